"""Interprets kernels of the form f(out, a, b) on long integers, and compares them with Python's.

usage: check_kernels.py SOURCE SCRATCH TARGET...
"""
import itertools
import pathlib
import random
import re
import sys

import amdgpu_run
import hip

WORD = 2**32
MODULUS = 0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47
THREADS = 128


def limb(number, index):
    return number // WORD**index % WORD


def join(*limbs):
    return sum(value % WORD * WORD**index for index, value in enumerate(limbs))


def carry(a, b, index):
    return limb(a, index) + limb(b, index) >= WORD


SUMS = "rolledLoop externalHelpers functionPointers recursion resultInMemory add256_ptx".split()
EXACT = {
    **dict.fromkeys(SUMS, lambda a, b: a + b),
    "mont256_ptx": lambda a, b: a * b * pow(2**256, -1, MODULUS) % MODULUS,
    "realCalls": lambda a, b: a - b,
    "divergent": lambda a, b: carry(a, b, 0) if limb(a, 3) & 1 else limb(a, 0) >= limb(b, 0),
    "unusedResults": lambda a, b: join(carry(a, b, 0), carry(a, b, 1)),
    "scopeInHelpers": lambda a, b: b if limb(a, 0) < limb(b, 0) else a,
    "shadowing": lambda a, b: join(a >> 1 & 1, a & 1),
    "earlyReturn": lambda a, b: join(~a & 1, a >> 1 & 1),
    "openedOnBothSides": lambda a, b: limb(a if a & 1 else ~b, 1),
    "registerInLoop": lambda a, b: sum(3 * limb(a, index) for index in range(b % 4 + 1)),
    "sameNameInCallee": lambda a, b: join(2 * b, a),
    "narrowHidden": lambda a, b: join(
        a & 255, (limb(a, 1) & 255 ^ 128) - 128, limb(a, 2) & 1),
    "operands": lambda a, b: join(0, a, a ^ ~limb(a, 1) & limb(a, 2), limb(b, 1) ^ limb(a, 3)),
}


def is_right(assembly, kernel):
    limbs, limit = (8, MODULUS) if "256" in kernel else (4, WORD**4)
    rng = random.Random(1)
    edges = [0, 1, WORD - 1, WORD, WORD**3 - 1, limit - WORD, limit - 2, limit - 1]
    pairs = list(itertools.product(edges, edges))
    pairs += [(rng.randrange(limit), rng.randrange(limit)) for _ in range(THREADS - len(pairs))]

    def words(numbers):
        return [limb(number, index) for number in numbers for index in range(limbs)]

    operands = [tuple(words(numbers)) for numbers in zip(*pairs)]
    [[out]] = amdgpu_run.run(assembly, [(kernel, THREADS, [0] * THREADS * limbs, *operands)])
    return out == words(EXACT[kernel](a, b) for a, b in pairs)


source, scratch, *targets = sys.argv[1:]
for target in targets:
    assembly = hip.build(source, target, f"{scratch}.s")
    kernels = re.findall(r"\.amdhsa_kernel (\w+)", pathlib.Path(assembly).read_text())
    wrong = [kernel for kernel in kernels if not is_right(assembly, kernel)]
    print(f"{target}: {len(kernels)} kernels, {len(wrong)} wrong", *wrong)
