"""Kernels built from kernels/spellings.h, each with its value in Python's integers."""
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterable, Iterator

MODULI = {
    "bn254": 0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47,
    "secp256k1": 2**256 - 2**32 - 977,
    "p256": 2**256 - 2**224 + 2**192 + 2**96 - 1,
    "bls381": int("1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
                  "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab", 16),
}
ADDS = ["widening", "exceeding", "comparing", "counting", "either", "choosing", "tying",
        "saturated", "builtin", "overflow"]
SUBS = ["widening", "top_bit", "signed", "shifting", "comparing", "wrapping", "choosing", "tying",
        "keeping", "complementing", "builtin", "overflow"]
ROOT = Path(__file__).resolve().parents[1]
# What Clang needs for them, short of the plugin.
FLAGS = [f"-I{ROOT}/benchmarks/kernels", f"-I{ROOT}/llvm-plugin/include",
         "-Xclang", "-fexperimental-max-bitint-width=8192"]
HEADER = '#include "spellings.h"\n#include <carrylane/carry.h>\n'


@dataclass
class Kernel:
    """Sets r from a and b. Sizes are in bits, and the operands lie below `limit` if it is set."""
    name: str
    limb: int
    operand: int
    result: int
    body: str
    exact: Callable[[int, int], int]
    limit: int = 0

    def source(self) -> str:
        return (f"LIMB_KERNEL({self.name}, u{self.limb}, {self.operand // self.limb}, "
                f"{self.result // self.limb}, {self.body})\n")

    def operands(self, rng: random.Random, count: int) -> list[tuple[int, int]]:
        """Limbs lean to 0, 1 and all ones, and b to a and its complement, so carries run far."""
        pairs = []
        for _ in range(count):
            a = b = 0
            for _ in range(self.operand // 32):
                x = rng.choice([0, 1, 2**32 - 1, 2**32 - 1, rng.getrandbits(32)])
                y = rng.choice([0, 1, 2**32 - 1, x, 2**32 - 1 - x, rng.getrandbits(32)])
                a, b = a << 32 | x, b << 32 | y
            pairs.append((a % self.limit, b % self.limit) if self.limit else (a, b))
        return pairs

    def expected(self, a: int, b: int) -> int:
        return self.exact(a, b) & ((1 << self.result) - 1)


def source(kernels: Iterable[Kernel]) -> str:
    return HEADER + "".join(kernel.source() for kernel in kernels)


def array(name: str, value: int, limb: int, bits: int) -> str:
    limbs = (f"{value >> at & (2**limb - 1):#x}" for at in range(0, bits, limb))
    return f"const u{limb} {name}[] = {{{', '.join(limbs)}}};"


def bit_int(bits: int, result: int, expression: str) -> str:
    return (f"unsigned _BitInt({bits}) x, y; __builtin_memcpy(&x, a, sizeof a); "
            f"__builtin_memcpy(&y, b, sizeof b); typedef unsigned _BitInt({result}) R; "
            f"R z = {expression}; __builtin_memcpy(r, &z, sizeof r)")


def sums(limb: int, bits: int) -> Iterator[Kernel]:
    """Every spelling, with the carry out unused."""
    for operation, names, sign in ("add", ADDS, 1), ("sub", SUBS, -1):
        def exact(a: int, b: int, sign: int = sign) -> int:
            return a + sign * b
        bodies = {name: f"chain<{operation}_{name}>(r, a, b)" for name in names}
        bodies["header"] = f"carrylane::{operation}(r, a, b)"
        bodies["bitint"] = bit_int(bits, bits, "x + y" if sign > 0 else "x - y")
        for name, body in bodies.items():
            yield Kernel(f"{operation}{bits}_{name}_u{limb}", limb, bits, bits, body, exact)


def constant_sums(limb: int, bits: int, constant: int) -> Iterator[Kernel]:
    """Every spelling with a constant operand, and the carry out as a further limb."""
    constant %= 2**bits
    for operation, names, sign in ("add", ADDS, 1), ("sub", SUBS, -1):
        def exact(a: int, _: int, sign: int = sign) -> int:
            return (a + sign * constant) % (2 << bits)
        for name in names:
            body = (f"{array('k', constant, limb, bits)} T s[{bits // limb}]; "
                    f"r[{bits // limb}] = chain<{operation}_{name}>(s, a, k); "
                    f"EACH(i, 0, {bits // limb}) r[i] = s[i]")
            yield Kernel(f"{operation}{bits}_constant_{name}_u{limb}", limb, bits, bits + limb,
                         body, exact)


def products(limb: int, bits: int) -> Iterator[Kernel]:
    def kernel(name: str, result: int, body: str, exact: Callable[[int, int], int]) -> Kernel:
        return Kernel(f"{name}_u{limb}", limb, bits, result, body, exact)

    for name, body in {
        "rows": "byRows<mac_widening>(r, a, b)",
        "comparing": "byRows<mac_comparing>(r, a, b)",
        "columns": "byColumns(r, a, b)",
        "header": "carrylane::mul(r, a, b)",
        "bitint": bit_int(bits, 2 * bits, "R(x) * y"),
    }.items():
        yield kernel(f"mul{bits}_{name}", 2 * bits, body, lambda a, b: a * b)
    yield kernel(f"mul{bits}_low", bits, "byRows<mac_widening>(r, a, b)", lambda a, b: a * b)
    yield kernel(f"mul{bits}_low_bitint", bits, bit_int(bits, bits, "x * y - x"),
                 lambda a, b: a * b - a)
    yield kernel(f"square{bits}_rows", 2 * bits, "byRows<mac_widening>(r, a, a)",
                 lambda a, _: a * a)
    yield kernel(f"square{bits}_doubling", 2 * bits, "square(r, a)", lambda a, _: a * a)
    yield kernel(f"compare{bits}", limb, "r[0] = carrylane::compare(a, b)",
                 lambda a, b: (a > b) - (a < b))


def field(limb: int, name: str) -> Iterator[Kernel]:
    p = MODULI[name]
    bits = -(-p.bit_length() // 64) * 64
    inverse, r_inverse = f"T({-pow(p, -1, 2**limb) % 2**limb:#x})", pow(2**bits, -1, p)

    def kernel(what: str, call: str, exact: Callable[[int, int], int]) -> Kernel:
        return Kernel(f"{name}_{what}_u{limb}", limb, bits, bits,
                      f"{array('p', p, limb, bits)} {call}", exact, p)

    yield kernel("add", "addModulo(r, a, b, p)", lambda a, b: (a + b) % p)
    yield kernel("sub", "subModulo(r, a, b, p)", lambda a, b: (a - b) % p)
    forms = {"full": "interleaved<true>", "separated": "separated"}
    if p.bit_length() < bits:
        forms["short"] = "interleaved<false>"
    for what, function in forms.items():
        yield kernel(f"mont_{what}", f"{function}(r, a, b, p, {inverse})",
                     lambda a, b: a * b * r_inverse % p)


def catalogue() -> list[Kernel]:
    kernels: list[Kernel] = []
    for limb in 32, 64:
        kernels += sums(limb, 256)
        kernels += constant_sums(limb, 256, MODULI["bn254"])
        kernels += products(limb, 256)
        for name in MODULI:
            kernels += field(limb, name)
    return kernels


def other_sizes(seed: int, count: int) -> list[Kernel]:
    """A seeded sample of every kind, at other lengths and with other constants."""
    rng = random.Random(seed)
    kernels: dict[str, Kernel] = {}
    while len(kernels) < count:
        limb = rng.choice([32, 64])
        bits = rng.choice([64, 128, 192, 320, 384, 576])
        constant = sum(rng.choice([0, 1, 2**32 - 1, rng.getrandbits(32)]) << at
                       for at in range(0, bits, 32))
        kind = rng.choice([sums(limb, bits), constant_sums(limb, bits, constant),
                           products(limb, bits)])
        kernel = rng.choice(list(kind))
        kernels[kernel.name] = kernel
    return list(kernels.values())


def everything() -> list[Kernel]:
    return catalogue() + other_sizes(1, 100)
