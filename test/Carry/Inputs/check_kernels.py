"""usage: check_kernels.py source SET | run SET ASSEMBLY... | limit FILE PATTERN=COUNT...

source  prints the kernels of benchmarks/limb_kernels.py that SET names.
run     runs them as AMDGPU assembly, on two waves, and compares with Python's integers.
limit   checks the instruction counts of the kernels whose names match.
"""
import random
import re
import sys

import amdgpu_run
import count
import limb_kernels as k

THREADS = 70
SETS = {
    "sums": lambda: [*k.sums(32, 256), *k.sums(64, 256)],
    "constants": lambda: [*k.constant_sums(32, 256, k.MODULI["bn254"])],
    "products": lambda: [*k.products(32, 256), *k.products(64, 128), *k.field(32, "bn254"),
                         *k.field(64, "p256")],
    "others": lambda: [kernel for kernel in k.other_sizes(2, 40) if kernel.operand < 500],
}


def words(numbers, bits):
    return [number >> at & 0xFFFFFFFF for number in numbers for at in range(0, bits, 32)]


def run(kernels, assemblies):
    launches, wanted = [], []
    for kernel in kernels:
        pairs = kernel.operands(random.Random(1), THREADS)
        wanted.append([words([kernel.expected(*pair) for pair in pairs], kernel.result)])
        launches.append((kernel.name, THREADS, [0] * len(wanted[-1][0]),
                         *(tuple(words(side, kernel.operand)) for side in zip(*pairs))))
    return [f"{assembly}: {launch[0]} is wrong" for assembly in assemblies
            for launch, got, right in zip(launches, amdgpu_run.run(assembly, launches), wanted)
            if got != right]


def limit(path, limits):
    counts = (count.sass_counts if path.endswith(".cubin") else count.amdgpu_counts)(path)
    for pattern, most in (text.split("=") for text in limits):
        names = [name for name in counts if re.match(pattern, name)]
        if not names:
            yield f"no kernel matches {pattern}"
        yield from (f"{name} takes {counts[name]} instructions, not {most}" for name in names
                    if counts[name] > int(most))


command, subject, *rest = sys.argv[1:]
if command == "source":
    print(k.source(kernel for name in subject.split(",") for kernel in SETS[name]()))
elif command == "run":
    sys.exit("\n".join(run([x for name in subject.split(",") for x in SETS[name]()], rest)) or 0)
else:
    sys.exit("\n".join(limit(subject, rest)) or 0)
