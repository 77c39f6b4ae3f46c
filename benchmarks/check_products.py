"""usage: check_products.py CUBIN...

Runs builds of benchmarks/kernels/handwritten.cu on an NVIDIA GPU, and compares
their results with Python's integers. Needs only the driver.
"""
import itertools
import random
import sys
from typing import Callable

import gpu

MODULUS = 0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47
R_INVERSE = pow(2**256, -1, MODULUS)
KERNELS: dict[str, Callable[[int, int], int]] = {
    "add256_ptx": lambda a, b: (a + b) % 2**256,
    "mont256_ptx": lambda a, b: a * b * R_INVERSE % MODULUS,
}
COUNT, BYTES = 65536, 32


def run(kernel: gpu.Kernel, pairs: list[tuple[int, int]]) -> list[int]:
    results = gpu.Buffer(bytes(COUNT * BYTES))
    operands = [gpu.Buffer(b"".join(number.to_bytes(BYTES, "little") for number in numbers))
                for numbers in zip(*pairs)]
    kernel.launch(COUNT, results, *operands)
    data = results.read()
    return [int.from_bytes(data[at:at + BYTES], "little") for at in range(0, len(data), BYTES)]


edges = [0, 1, MODULUS - 2, MODULUS - 1]
edges += [2**bits - low for bits in range(32, 256, 32) for low in (0, 1)]
pairs = list(itertools.product(edges, edges))
rng = random.Random(1)
pairs += [(rng.randrange(MODULUS), rng.randrange(MODULUS)) for _ in range(COUNT - len(pairs))]

failed = False
for cubin, (name, exact) in itertools.product(sys.argv[1:], KERNELS.items()):
    kernel = gpu.Module(cubin).kernel(name)
    wrong = sum(result != exact(*pair) for result, pair in zip(run(kernel, pairs), pairs))
    print(f"{cubin} {name}: {wrong} of {COUNT} wrong")
    failed |= wrong > 0
sys.exit(failed)
