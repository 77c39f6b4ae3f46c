"""Builds seeded random series of carry instructions, and compares them with a model of the flag.

usage: random_chains.py SCRATCH SEED KERNELS TARGET...
"""
import pathlib
import random
import sys

import amdgpu_run
import hip

WORD, REGISTERS, THREADS = 2**32, 6, 64
EDGES = [0, 1, 2, 2**31, WORD - 2, WORD - 1]


def random_step(rng):
    """(operation, reads the flag, writes it, predicated, destination, sources)"""
    op = rng.choice(["add", "add", "sub", "sub", "mad.lo", "mad.hi"])
    sources = [rng.choice([f"r{rng.randrange(REGISTERS)}"] * 3 + [rng.choice(EDGES), 0])
               for _ in range(3 if op.startswith("mad") else 2)]
    return (op, rng.random() < 0.75, rng.random() < 0.8, rng.random() < 0.1,
            f"r{rng.randrange(REGISTERS)}", sources)


def statement(op, reads, writes, predicated, to, sources):
    mnemonic = f"{'@odd ' * predicated}{op[:3]}{'c' * reads}{op[3:]}{'.cc' * writes}.u32"
    operands = ", ".join(f"%{index}" for index in range(len(sources) + 1))
    inputs = ", ".join(f'"r"(u32({source}))' for source in sources)
    return f'asm volatile("{mnemonic} {operands};" : "+r"({to}) : {inputs});'


def kernel(name, steps, uniform):
    """The first `uniform` registers hold what thread 0 was given."""
    loads = [f"u32 r{n} = in[{n}{'' if n < uniform else f' + THREAD * {REGISTERS}'}];"
             for n in range(REGISTERS)]
    stores = [f"out[{n} + THREAD * {REGISTERS}] = r{n};" for n in range(REGISTERS)]
    return "\n".join([
        f"KERNEL {name}(u32 *__restrict out, const u32 *__restrict in) {{", *loads,
        'asm volatile("{ .reg .pred odd; setp.ne.u32 odd, %0, 0;" ::"r"(r0 & 1));',
        *(statement(*step) for step in steps), 'asm volatile("}");', *stores, "}\n"])


def model(steps, values):
    registers, flag = {f"r{n}": value for n, value in enumerate(values)}, None
    for op, reads, writes, predicated, to, sources in steps:
        if predicated and not values[0] & 1:
            continue
        a, b, *c = (registers.get(source, source) for source in sources)
        if c:
            a, b = divmod(a * b, WORD)[op == "mad.lo"], c[0]
        total = a + (WORD - 1 - b if op == "sub" else b) + (flag if reads else op == "sub")
        registers[to] = total % WORD
        flag = total >= WORD if writes else flag
    return list(registers.values())


def count_wrong(scratch, rng, count, target):
    start = ("add", False, True, False, "r1", ["r1", "r2"])
    programs = [(f"k{n}", [start, *(random_step(rng) for _ in range(rng.randint(3, 14)))],
                 rng.choice([0, 0, 3, REGISTERS])) for n in range(count)]
    source = pathlib.Path(f"{scratch}.hip")
    source.write_text('#include "prelude.h"\n' + "".join(kernel(*p) for p in programs))
    inputs = [[[rng.choice(EDGES + [rng.getrandbits(32)] * 3) for _ in range(REGISTERS)]
               for _ in range(THREADS)] for _ in programs]
    results = amdgpu_run.run(hip.build(source, target, f"{scratch}.s"), [
        (name, THREADS, [0] * THREADS * REGISTERS, tuple(sum(rows, [])))
        for (name, *_), rows in zip(programs, inputs)])
    wrong = 0
    for (name, steps, uniform), rows, [out] in zip(programs, inputs, results):
        if out != [x for row in rows for x in model(steps, rows[0][:uniform] + row[uniform:])]:
            print(kernel(name, steps, uniform))
            wrong += 1
    return wrong


scratch, seed, count, *targets = sys.argv[1:]
rng = random.Random(int(seed))
for target in targets:
    print(f"{target}: {count_wrong(scratch, rng, int(count), target)} of {count} wrong")
