"""Writes IR for the prover. usage: generate.py contexts|programs|video [SEED]"""
import itertools
import random
import subprocess
import sys

from video_forms import all_forms, with_random_lanes

rng = random.Random(int(sys.argv[2]) if sys.argv[2:] else 0)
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


def contexts():
    """Each operation on the operands that take a recipe down another path."""
    prelude = [
        f"%{x}.{name} = {opcode} i32 %{x}, {bits}"
        for x in "ab"
        for name, opcode, bits in [("clear", "and", 0x7F7F7F7F), ("set", "or", 0x80808080)]
    ]
    constant = rng.getrandbits(32)
    pairs = [("%a", 0), (0, "%b"), ("%a", constant), (constant, "%b"), ("%a", 0x20202020),
             ("%a", "%a"), ("%a.clear", "%b"), ("%a", "%b.set"), ("%a.set", "%b.clear")]
    for op, (index, pair) in itertools.product(ARITY, enumerate(pairs)):
        function(f"{op}.{index}", prelude + [marker("%r", op, *pair, "%c")])


def programs():
    """A few operations and gates that share operands and feed each other."""
    lanewise = [op for op in ARITY if ARITY[op] < 3]
    for index in range(150):
        width = rng.choice("24")
        ops = [op for op in lanewise if op.endswith(width)]
        ops += [op for op in ops if op[1:4] in ("max", "min")] * 8
        values, lines = ["%a", "%b"], []
        for step in range(rng.randint(2, 3)):
            lines.append(marker(f"%v{step}", rng.choice(ops), *rng.sample(values, 2)))
            values.append(f"%v{step}")
        result = "%c"
        for value in values[2:]:
            lines.append(f"{value}.mixed = {rng.choice(['and', 'or', 'xor', 'xor'])} "
                         f"i32 {result}, {value}")
            result = f"{value}.mixed"
        function(f"program{index}", lines)


def video():
    """Every video instruction, as it stands and with a mask and selectors."""
    for form in all_forms():
        texts = {"plain": f"{form} $0, $1, $2, $3;", "lanes": with_random_lanes(form, rng)}
        for name, text in texts.items():
            call = f'%r = call i32 asm "{text}", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)'
            function(f"{form}.{name}", [call])


{"contexts": contexts, "programs": programs, "video": video}[sys.argv[1]]()
for op, arity in ARITY.items():
    print(f"declare i32 @carrylane.{op}({', '.join(['i32'] * arity)})")
