"""Writes IR for the prover. usage: generate.py FUNCTION [ARGUMENT...]"""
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


def parts():
    """Each operation, of which the top bits, one lane or every other byte is read."""
    masks = {"4": [0x80808080, 0xFF00, 0x00FF00FF, 0xFF00FF00], "2": [0x80008000, 0xFFFF]}
    for op in (op for op in ARITY if ARITY[op] < 3):
        for mask in masks[op[-1]]:
            function(f"{op}.{mask:x}", [marker("%v", op, "%a", "%b"), f"%r = and i32 %v, {mask}"])


def bounded(name, source, lanes):
    """Lines that make a word whose lanes lie near the edges of the rules' guards."""
    half = 1 << (32 // lanes - 1)

    def word(choices):
        varies = rng.random() < 0.2
        values = rng.choices(choices, k=lanes) if varies else rng.choices(choices) * lanes
        return sum(value % (2 * half) << 32 // lanes * at for at, value in enumerate(values))

    mask = word([0, 1, 4, 15, half // 2 - 1, half - 1, half - 1, half, -1, -1])
    if rng.random() < 0.15:
        mask &= rng.choice([0x00FF00FF, 0xFF00FF00, 0xFFFF, 0xFF])
    base = word([0, 0, 0, 1, 2, -1, -16, half // 2, half // 2 + 1, half - 1, half, half + 1])
    if rng.random() < 0.2:
        return [f"{name} = or i32 0, {base}"], base
    opcode = rng.choice(["add", "add", "add", "xor", "or", "sub"])
    return [f"{name}.masked = and i32 {source}, {mask}",
            f"{name} = {opcode} i32 {name}.masked, {base}"], name


def reader(value, lanes):
    """Lines that use a part of a value, or only test or count it."""
    bits = 32 // lanes
    ones, shift = 0xFFFFFFFF // ((1 << bits) - 1), bits * rng.randrange(lanes)
    mask = rng.choice([ones, ones << bits - 1, ones * 6, 0x08040201, 0x00FF00FF, 0xFF00FF00,
                       (1 << bits) - 1 << shift, 0xFFFFFFFF])
    masked = f"%m = and i32 {value}, {mask}"
    return rng.choice([
        [masked],
        [masked, f"%r = xor i32 %m, {rng.getrandbits(8) * ones}"],
        [f"%s = lshr i32 {value}, {shift}", f"%r = and i32 %s, {(1 << bits) - 1}"],
        [f"%s = shl i32 {value}, {shift}", f"%r = ashr i32 %s, {32 - bits}"],
        [f"%r = {rng.choice(['shl', 'lshr', 'ashr'])} i32 {value}, {rng.randrange(32)}"],
        [f"%s = trunc i32 {value} to i{bits}", f"%r = {rng.choice('sz')}ext i{bits} %s to i32"],
        [masked, f"%t = icmp {rng.choice(['eq', 'ne'])} i32 %m, {rng.choice([0, mask])}",
         "%r = zext i1 %t to i32"],
        [masked, "%s = call i32 @llvm.ctpop.i32(i32 %m)", "%r = add i32 %s, %c"],
        [f"%m = and i32 {value}, {ones}", f"%s = mul i32 %m, {ones}",
         f"%r = lshr i32 %s, {32 - bits}"],
        [f"%m = and i32 {value}, %x", f"%n = xor i32 {value}, -1", "%s = and i32 %n, %y",
         "%r = or i32 %m, %s"],
        [f"%r = or i32 {value}, 0"],
        [f"%r = or i32 {value}, 0"],
    ])


def masked(count, seed=1):
    """One to three operations on bounded operands, of whose result a part is read."""
    rng.seed(int(seed))
    for index in range(int(count)):
        lanes = rng.choice([2, 4])
        pool = [op for op in ARITY if ARITY[op] < 3 and op.endswith(str(lanes))]
        pool += [op for op in pool if op[1:4] not in ("set", "cmp")]
        (first, x), (second, y) = bounded("%x", "%a", lanes), bounded("%y", "%b", lanes)
        values, lines = rng.choice([[x, y], [x, y], ["%a", y], ["%a", "%b"]]), first + second
        for step in range(rng.choice([1, 1, 2, 3])):
            operands = [values[-1], rng.choice(values[:-1])] if rng.random() < 0.6 else values[:2]
            rng.shuffle(operands)
            gate = rng.choice(["and", "or", "xor"])
            lines.append(f"%v{step} = {gate} i32 {values[-1]}, {values[-2]}"
                         if step and rng.random() < 0.3 else
                         marker(f"%v{step}", rng.choice(pool), *operands))
            values.append(f"%v{step}")
        function(f"masked{index}", lines + reader(values[-1], lanes))
    print("declare i32 @llvm.ctpop.i32(i32)")


def video():
    for index, text in enumerate(video_forms.templates()):
        call = f'%r = call i32 asm "{text}", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)'
        function(f"{text.split()[0]}.{index}", [call])


KINDS = ops, intrinsics, contexts, programs, parts, masked, video
{f.__name__: f for f in KINDS}[sys.argv[1]](*sys.argv[2:])
for op, arity in ARITY.items():
    print(f"declare i32 @carrylane.{op}({', '.join(['i32'] * arity)})")
