"""Writes IR for the prover. usage: generate.py FUNCTION [ARGUMENT]"""
import itertools
import random
import subprocess
import sys

import video_forms

rng = random.Random(1)
table = subprocess.check_output(["carrylane-ops"], text=True).split()
ARITY = dict(zip(table[::2], map(int, table[1::2])))


def function(name, lines):
    """The last line's value is returned."""
    print(f"define i32 @{name}(i32 %a, i32 %b, i32 %c) {{")
    print("".join(f"  {line}\n" for line in lines), end="")
    print(f"  ret i32 {lines[-1].split()[0]}\n}}")


def marker(result, op, *operands):
    arguments = ", ".join(f"i32 {operand}" for operand in operands[:ARITY[op]])
    return f"{result} = call i32 @carrylane.{op}({arguments})"


def ops():
    for op in ARITY:
        function(op, [marker("%r", op, "%a", "%b", "%c")])


def intrinsics():
    """The operations that CUDA names, whose sums start from zero."""
    for op in ARITY:
        if not op.startswith("vdot"):
            function(op, [marker("%r", op, "%a", "%b", 0)])


def contexts():
    """Each operation on the operands that take a recipe down another path."""
    prelude = [
        f"%{x}.{name} = {opcode} i32 %{x}, {bits}"
        for x in "ab"
        for name, opcode, bits in [("clear", "and", 0x7F7F7F7F), ("set", "or", 0x80808080)]
    ]
    constant = rng.getrandbits(32)
    pairs = [("%a", 0), (0, "%b"), ("%a", constant), (constant, "%b"), ("%a", 0x20202020),
             ("%a", 0x80808080), ("%a", 0x80008000),
             ("%a", "%a"), ("%a.clear", "%b"), ("%a", "%b.set"), ("%a.set", "%b.clear")]
    # A sum of differences is slow to prove, and has no path of its own.
    chosen = [op for op in ARITY if not op.startswith("vsad")]
    for op, (index, pair) in itertools.product(chosen, enumerate(pairs)):
        function(f"{op}.{index}", prelude + [marker("%r", op, *pair, "%c")])


def programs(widths="24"):
    """A few operations and gates that share operands and feed each other."""
    lanewise = [op for op in ARITY if ARITY[op] < 3]
    for index in range(80):
        width = rng.choice(widths)
        pool = [op for op in lanewise if op.endswith(width)]
        pool += [op for op in pool if op[1:4] in ("max", "min")] * 8
        values, lines = ["%a", "%b"], []
        for step in range(rng.randint(2, 3)):
            lines.append(marker(f"%v{step}", rng.choice(pool), *rng.sample(values, 2)))
            values.append(f"%v{step}")
        result = "%c"
        for value in values[2:]:
            lines.append(f"{value}.mixed = {rng.choice(['and', 'or', 'xor', 'xor'])} "
                         f"i32 {result}, {value}")
            result = f"{value}.mixed"
        function(f"program{index}", lines)


def video():
    for index, text in enumerate(video_forms.templates()):
        call = f'%r = call i32 asm "{text}", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)'
        function(f"{text.split()[0]}.{index}", [call])


{f.__name__: f for f in (ops, intrinsics, contexts, programs, video)}[sys.argv[1]](*sys.argv[2:])
for op, arity in ARITY.items():
    print(f"declare i32 @carrylane.{op}({', '.join(['i32'] * arity)})")
