"""CUDA's integer intrinsics, and vector types."""
import functools
import operator
import random
from typing import Callable

from .program import Expression, Meaning, apply
from .scalar import SYMBOLS, TESTS, Operation, clamp, lanes_of, pack


def lanewise(bits: int, is_signed: bool, function: Meaning, width: int = 32,
             join: Callable[[list[int], int], int] = pack) -> Meaning:
    return lambda *words: join(list(map(
        function, *(lanes_of(word, bits, width // bits, is_signed) for word in words))), bits)


def total(lanes: list[int], _: int) -> int:
    return sum(lanes)


def distance(a: int, b: int) -> int:
    return abs(a - b)


def average(a: int, b: int) -> int:
    """Halves round away from zero."""
    return a + b + (a + b >= 0) >> 1


def saturating(function: Meaning, bits: int, is_signed: bool) -> Meaning:
    return lambda *values: clamp(function(*values), bits, is_signed)


def intrinsic(name: str, arity: int, meaning: Meaning, is_signed: bool = False) -> Operation:
    return Operation(f"__{name}({', '.join(f'{{{x}}}' for x in 'abc'[:arity])})",
                     lambda _, *words: meaning(*words), is_signed)


def simd_intrinsics(bits: int) -> dict[str, Operation]:
    rows: dict[str, tuple[int, bool, Meaning]] = {
        "vabs": (1, True, abs), "vabsss": (1, True, saturating(abs, bits, True)),
        "vneg": (1, True, operator.neg), "vnegss": (1, True, saturating(operator.neg, bits, True)),
        "vadd": (2, False, operator.add), "vsub": (2, False, operator.sub),
        "vhaddu": (2, False, lambda a, b: a + b >> 1),
    }
    for sign, s in ("u", False), ("s", True):
        functions: dict[str, Meaning] = {
            f"vabsdiff{sign}": distance, f"vsad{sign}": distance, f"vavg{sign}": average,
            f"vmin{sign}": min, f"vmax{sign}": max,
            f"vadd{sign}s": saturating(operator.add, bits, s),
            f"vsub{sign}s": saturating(operator.sub, bits, s)}
        for name, test in TESTS.items():
            name += sign * (name not in ("eq", "ne"))
            functions |= {f"vset{name}": test,
                          f"vcmp{name}": lambda a, b, test=test: -test(a, b)}
        rows |= {name: (2, s, function) for name, function in functions.items()}
    return {(name := f"{stem}{32 // bits}"): intrinsic(
        name, arity, lanewise(bits, s, function, join=total if "sad" in stem else pack))
        for stem, (arity, s, function) in rows.items()}


def dpx_intrinsics(name: str, kind: str) -> dict[str, Operation]:
    pick, first = (max, operator.ge) if name == "max" else (min, operator.le)
    bits, s = int(kind[1:3]), kind[0] == "s"

    def add(a: int, b: int) -> int:
        return lanes_of(a + b, bits, 1, s)[0]

    rows: dict[str, tuple[int, Meaning]] = {
        f"vi{name}3_{kind}": (3, pick),
        f"viadd{name}_{kind}": (3, lambda a, b, c: pick(add(a, b), c))}
    if s:
        rows |= {f"{stem}_relu": (arity, lambda *values, f=function: max(f(*values), 0))
                 for stem, (arity, function) in [*rows.items(), (f"vi{name}_{kind}", (2, pick))]}
    result = {stem: intrinsic(stem, arity, lanewise(bits, s, function))
              for stem, (arity, function) in rows.items()}
    # The flags go into the top bits of the lanes.
    flags, tops = "&h" + ", &l" * (bits == 16), "h * 0x80000000u" + " ^ l << 15" * (bits == 16)
    meaning = lanewise(bits, s, lambda a, b: pick(a, b) ^ first(a, b) << bits - 1)
    return result | {f"vib{name}_{kind}": Operation(
        f"({{{{ bool h, l; u32 r = __vib{name}_{kind}({{a}}, {{b}}, {flags}); r ^ {tops}; }}}})",
        lambda _, a, b: meaning(a, b))}


def dot(bits: int, signs: tuple[bool, bool], skip: int = 0) -> Meaning:
    """The lanes of the first word times as many bytes of the second, plus the third."""
    return lambda a, b, c: c + sum(map(operator.mul, lanes_of(a, bits, 32 // bits, signs[0]),
                                       lanes_of(b, 8, 4, signs[1])[skip:]))


def permute(a: int, b: int, selector: int) -> int:
    """PTX's prmt: the top bit of a nibble spreads the byte's sign."""
    source = lanes_of(b << 32 | a, 8, 8, True)
    return pack([source[n & 7] >> (7 if n & 8 else 0) for n in lanes_of(selector, 4, 4, False)], 8)


def product24(a: int, b: int, is_signed: bool) -> int:
    return lanes_of(a, 24, 1, is_signed)[0] * lanes_of(b, 24, 1, is_signed)[0]


def typed_intrinsics(s: bool) -> dict[str, Operation]:
    rows: list[tuple[str, int, Meaning]] = [
        ("dp4a", 3, dot(8, (s, s))), ("dp2a_lo", 3, dot(16, (s, s))),
        ("dp2a_hi", 3, dot(16, (s, s), 2)), ("sad", 3, lambda a, b, c: abs(a - b) + c),
        ("mul24", 2, lambda a, b: product24(a, b, s)), ("mulhi", 2, lambda a, b: a * b >> 32),
        ("hadd", 2, lambda a, b: a + b >> 1), ("rhadd", 2, lambda a, b: a + b + 1 >> 1)]
    # The dot products are overloaded, and the others have a prefix.
    return {"us"[s] + name: intrinsic(name if s or "dp" in name else "u" + name, arity, meaning, s)
            for name, arity, meaning in rows}


SIMD = simd_intrinsics(16) | simd_intrinsics(8)
DPX = {stem: row for name in ("max", "min") for kind in ("s32", "u32", "s16x2", "u16x2")
       for stem, row in dpx_intrinsics(name, kind).items()}
# Those that <carrylane/simd.h> does not offer to HIP.
CUDA_ONLY = {
    "byte_perm": intrinsic("byte_perm", 3, lambda a, b, c: permute(a, b, c & 0x7777)),
    "funnelshift_l": intrinsic("funnelshift_l", 3, lambda a, b, c: (b << 32 | a) << c % 32 >> 32),
    "funnelshift_rc": intrinsic("funnelshift_rc", 3, lambda a, b, c: (b << 32 | a) >> min(c, 32)),
    **typed_intrinsics(False), **typed_intrinsics(True),
}


def shuffle(order: list[int], bits: int, *words: int) -> int:
    lanes = [lane for word in words for lane in lanes_of(word, bits, len(order), False)]
    return pack([lanes[at] for at in order], bits)


def vector_operation(rng: random.Random, a: Expression, b: Expression) -> Expression:
    """Reads words of 32 or 64 bits as vectors, perhaps widened, and packs or sums the result."""
    width, s = a.width, rng.random() < 0.5
    bits = rng.choice([8, 16] + [32] * (width == 64))
    whole, amount = width // bits, rng.choice([1, bits // 2, bits - 1])
    # A vector may leave the last lanes out.
    count = rng.choice([whole] * 6 + [2, 3]) if whole > 2 else whole
    lane, wide = f"{'us'[s]}{bits}", f"s{64 if bits == 32 else 32}x{count}"
    x, y, ux, uy = (f"unpack<{kind}x{count}, {kind}x{whole}>({{{name}}})"
                    for kind in (lane, f"u{bits}") for name in "ab")
    wx, wy = (f"__builtin_convertvector({v}, {wide})" for v in (x, y))
    test = rng.choice(list(TESTS))
    compared = f"{x} {SYMBOLS[test]} {y}"
    narrow: list[tuple[str, Meaning]] = [
        (f"{ux} + {uy}", operator.add), (f"{ux} - {uy}", operator.sub),
        (f"{ux} * {uy}", operator.mul), (f"-{ux} ^ {uy}", lambda p, q: -p ^ q),
        (f"{ux} << {amount} | {uy}", lambda p, q: p << amount | q),
        (f"{x} >> {amount} ^ {y}", lambda p, q: p >> amount ^ q),
        (f"__builtin_elementwise_min({x}, {y})", min),
        (f"__builtin_elementwise_max({x}, {y})", max),
        (f"__builtin_elementwise_add_sat({x}, {y})", saturating(operator.add, bits, s)),
        (f"__builtin_elementwise_sub_sat({x}, {y})", saturating(operator.sub, bits, s)),
        (compared, lambda p, q: -TESTS[test](p, q)),
        (f"{compared} ? {y} : ~{x}", lambda p, q: q if TESTS[test](p, q) else ~p),
        (f"{ux} / ({uy} | 1)", lambda p, q: p % (1 << bits) // (q % (1 << bits) | 1))]
    widened: list[tuple[str, Meaning]] = [
        (f"__builtin_elementwise_abs({wx} - {wy})", distance),
        (f"({wx} + {wy} + 1) >> 1", lambda p, q: p + q + 1 >> 1),
        (f"({wx} + {wy}) >> 1", lambda p, q: p + q >> 1),
        (f"__builtin_elementwise_max({wx}, {wy})", max)]
    if bits == 8:
        widened.append((f"{wx} * {wy}", operator.mul))
    kind = rng.choice(["narrow"] * 5 + ["widened", "sum", "shuffle"])
    text, function = rng.choice(narrow if kind == "narrow" else widened)
    meaning = lanewise(bits, s, function, count * bits, total if kind == "sum" else pack)
    if kind == "sum":
        return apply(width, f"__builtin_reduce_add({text})", meaning, a, b)
    if kind == "widened":
        text = f"__builtin_convertvector({text}, {lane}x{count})"
    if kind == "shuffle":
        order = [rng.randrange(2 * count) for _ in range(count)]
        text = f"__builtin_shufflevector({x}, {y}, {', '.join(map(str, order))})"
        meaning = functools.partial(shuffle, order, bits)
    return apply(width, f"pack<u{width}, u{bits}x{whole}>({text})", meaning, a, b)
