"""Plain C on integers of any width."""
import operator
import struct
from dataclasses import dataclass
from typing import Callable

from .program import Expression, Literal, Meaning, Undefined, apply, signed

WORD_WIDTHS = [8, 16, 32, 64]
WIDE_WIDTHS = [24, 33, 48, 65, 96, 128, 128, 128, 192, 256]


def require(condition: bool, value: int = 0) -> int:
    if not condition:
        raise Undefined
    return value


def fitted(width: int, value: int) -> int:
    """Signed arithmetic must not overflow, but narrow operands are promoted to int."""
    half = 1 << (32 if width in (8, 16) else width) - 1
    return require(-half <= value < half, value)


def clamp(value: int, width: int, is_signed: bool) -> int:
    low = -(is_signed << width - 1)
    return max(low, min(value, low + (1 << width) - 1))


def quotient(width: int, a: int, b: int) -> int:
    require(b != 0)
    magnitude = abs(a) // abs(b)
    return -magnitude if (a < 0) != (b < 0) else fitted(width, magnitude) if a < 0 else magnitude


def remainder(width: int, a: int, b: int) -> int:
    return a - quotient(width, a, b) * b


def to_float(value: int) -> float:
    """Rounds once, where going through a double would round twice."""
    excess = max(abs(value).bit_length() - 26, 0)
    sticky = value >> excess << excess | (value % (1 << excess) != 0) << excess
    require(abs(value) < 1 << 127)
    return float(struct.unpack("f", struct.pack("f", sticky))[0])


def bits_of(code: str, value: float) -> int:
    return int.from_bytes(struct.pack(code, value), "little")


@dataclass(frozen=True)
class Operation:
    """The meaning takes the width first. In the template, W is the width."""
    template: str
    meaning: Meaning
    is_signed: bool = False
    result_width: int | None = None

    @property
    def arity(self) -> int:
        return sum(f"{{{name}}}" in self.template for name in "abcdef")

    def __call__(self, *operands: Expression) -> Expression:
        width = operands[0].width
        return apply(self.result_width or width, self.template.replace("W", str(width)),
                     lambda *values: self.meaning(width, *values), *operands,
                     is_signed=self.is_signed)


def plain(function: Callable[..., int]) -> Meaning:
    return lambda _, *values: function(*values)


def both_signs(name: str, template: str, meaning: Meaning,
               result_width: int | None = None) -> dict[str, Operation]:
    """In the template, T is the operands' type."""
    return {sign + name: Operation(template.replace("T", sign + "W"), meaning, sign == "s",
                                   result_width) for sign in "us"}


ARITHMETIC = {
    "add": Operation("{a} + {b}", plain(operator.add)),
    "sub": Operation("{a} - {b}", plain(operator.sub)),
    "mul": Operation("1u * {a} * {b}", plain(operator.mul)),
    "and": Operation("{a} & {b}", plain(operator.and_)),
    "or": Operation("{a} | {b}", plain(operator.or_)),
    "xor": Operation("{a} ^ {b}", plain(operator.xor)),
    "not": Operation("~{a}", plain(operator.invert)),
    "neg": Operation("-{a}", plain(operator.neg)),
}
SHIFTS = {
    "shl": Operation("{a} << {b}", lambda w, a, b: a << require(b < w, b)),
    **both_signs("shr", "{a} >> {b}", lambda w, a, b: a >> require(0 <= b < w, b)),
    "sshl": Operation("{a} << {b}", lambda w, a, b: fitted(w, a << require(0 <= b < w, b)), True),
}
DIVISIONS = both_signs("div", "{a} / {b}", quotient) | both_signs("rem", "{a} % {b}", remainder)
TESTS = {"eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le,
         "gt": operator.gt, "ge": operator.ge}
SYMBOLS = dict(zip(TESTS, "== != < <= > >=".split()))
COMPARISONS = {key: row for name, test in TESTS.items() for key, row in
               both_signs(name, f"{{a}} {SYMBOLS[name]} {{b}}", plain(test), 32).items()}
# These tell the optimiser that they do not overflow.
EXACT = {
    "add.nsw": Operation("{a} + {b}", lambda w, a, b: fitted(w, a + b), True),
    "sub.nsw": Operation("{a} - {b}", lambda w, a, b: fitted(w, a - b), True),
    "mul.nsw": Operation("{a} * {b}", lambda w, a, b: fitted(w, a * b), True),
    "neg.nsw": Operation("-{a}", lambda w, a: fitted(w, -a), True),
    "abs.nsw": Operation("{a} < 0 ? -{a} : {a}", lambda w, a: fitted(w, abs(a)), True),
}
IDIOMS = {
    **both_signs("min", "{a} < {b} ? {a} : {b}", plain(min)),
    **both_signs("max", "{a} > {b} ? {a} : {b}", plain(max)),
    **both_signs("distance", "{a} < {b} ? uW({b}) - uW({a}) : uW({a}) - uW({b})",
                 lambda w, a, b: abs(a - b)),
    **both_signs("average", "({a} & {b}) + (({a} ^ {b}) >> 1)", lambda w, a, b: a + b >> 1),
    **both_signs("sign", "({a} > {b}) - ({a} < {b})", lambda w, a, b: (a > b) - (a < b)),
    "abs": Operation("{a} < 0 ? -uW({a}) : uW({a})", plain(abs), True),
    "not-plus-1": Operation("~{a} + 1u", plain(operator.neg)),
    "uaddsat": Operation("uW({a} + {b}) < {a} ? ~uW(0) : {a} + {b}",
                         lambda w, a, b: clamp(a + b, w, False)),
    "usubsat": Operation("{a} > {b} ? {a} - {b} : 0", lambda w, a, b: max(a - b, 0)),
    "blend": Operation("{a} & {c} | {b} & ~{c}", lambda w, a, b, c: a & c | b & ~c),
    "popcount": Operation("__builtin_popcountg({a})", plain(int.bit_count)),
    "clz": Operation("__builtin_clzg({a}, W)", lambda w, a: w - a.bit_length()),
    "ctz": Operation("__builtin_ctzg({a}, W)", lambda w, a: (a & -a).bit_length() - 1 if a else w),
    "call": Operation("subtractInCall<uW>({a}, {b})", plain(operator.sub)),
    "array": Operation("({{ uW t[4] = {{{a}, {b}, 1, 2}}; t[u32({c}) >> 2 & 3] = {d}; "
                       "t[u32({c}) & 3]; }})",
                       lambda w, a, b, c, d: d if c >> 2 & 3 == c & 3 else [a, b, 1, 2][c & 3]),
}
# Only for 8, 16, 32 and 64 bits.
WORD_IDIOMS = {
    **both_signs("mulhi", "u128({a}) * u128({b}) >> W", lambda w, a, b: a * b >> w),
    "rotate": Operation("__builtin_rotateleftW({a}, {b})",
                        lambda w, a, b: (a << w | a) << b % w >> w),
    "funnel": Operation("{a} >> {c} % W | {b} << 1 << (W - 1 - {c} % W)",
                        lambda w, a, b, c: (b << w | a) >> c % w),
    "reverse": Operation("__builtin_bitreverseW({a})", lambda w, a: int(f"{a:0{w}b}"[::-1], 2)),
    "swap": Operation("__builtin_bswap64({a}) >> (64 - W)",
                      lambda w, a: int.from_bytes(a.to_bytes(w // 8, "little"), "big")),
    **{f"s{name}sat": Operation(
        f"({{{{ sW r; __builtin_{name}_overflow({{a}}, {{b}}, &r) "
        "? uW(uW(~0ull) / 2 + ({a} < 0)) : uW(r); }})",
        lambda w, a, b, exact=exact: clamp(exact(a, b), w, True), True)
       for name, exact in [("add", operator.add), ("sub", operator.sub)]},
    **{f"{sign}{name}-overflows": Operation(
        f"({{{{ {sign}W r; __builtin_{name}_overflow({{a}}, {{b}}, &r); }}}})",
        lambda w, a, b, exact=exact, s=sign == "s": clamp(exact(a, b), w, s) != exact(a, b),
        sign == "s")
       for name, exact in [("add", operator.add), ("sub", operator.sub), ("mul", operator.mul)]
       for sign in "us"},
}
CONVERSIONS = {
    **both_signs("double", "__builtin_bit_cast(u64, double({a}))",
                 lambda w, a: bits_of("d", float(a)), 64),
    **both_signs("float", "__builtin_bit_cast(u32, float({a}))",
                 lambda w, a: bits_of("f", to_float(a)), 32),
    **both_signs("from-double", "T(double({a}) * 0.75)", lambda w, a: int(float(a) * 0.75)),
    **both_signs("from-float", "T(float({a}) * 0.25f)", lambda w, a: int(to_float(a) / 4)),
}
OPERATIONS = (ARITHMETIC | SHIFTS | DIVISIONS | COMPARISONS | EXACT | IDIOMS | WORD_IDIOMS
              | CONVERSIONS)


def literal(width: int, value: int) -> Expression:
    return Literal(width, value % (1 << width))


def op(name: str, first: Expression, *rest: Expression | int) -> Expression:
    """An operation by name. Numbers take the width of the first operand."""
    return OPERATIONS[name](first, *(literal(first.width, x) if isinstance(x, int) else x
                                     for x in rest))


def resize(value: Expression, width: int, is_signed: bool = False) -> Expression:
    if value.width == width:
        return value
    return apply(width, "{a}", int, value, is_signed=is_signed and width > value.width)


def field(value: Expression, offset: int, bits: int, is_signed: bool) -> Expression:
    """Some bits of a value, extended to its width."""
    width = value.width
    if is_signed:
        return op("sshr", op("shl", value, width - offset - bits), width - bits)
    shifted = op("ushr", value, offset) if offset else value
    return shifted if offset + bits == width else op("and", shifted, (1 << bits) - 1)


def select(test: Expression, a: Expression, b: Expression) -> Expression:
    return apply(a.width, "{a} ? {b} : {c}", lambda c, x, y: x if c else y, test, a, b)


def assume_range(value: Expression, low: int, high: int) -> Expression:
    """Tells the compiler that the value, read as signed, lies between the bounds."""
    return apply(value.width, f"({{{{ auto x = {{a}}; __builtin_assume(x >= {low} && x <= {high}); "
                 "x; }})", lambda x: require(low <= x <= high, x), value, is_signed=True)


def with_carry(name: str, spelling: str, a: Expression, b: Expression,
               carry: Expression) -> tuple[Expression, Expression]:
    """The result and the carry of `add`, or the borrow of `sub`, as people write them."""
    width = a.width
    if spelling == "widening":
        exact = op(name, op(name, resize(a, 2 * width), resize(b, 2 * width)),
                   resize(carry, 2 * width))
        return resize(exact, width), resize(field(exact, width, 1, False), width)
    if spelling == "builtin":
        sign = 1 if name == "add" else -1
        call = f"__builtin_{name}c{'ll' * (width == 64)}({{a}}, {{b}}, {{c}}, &k)"
        return (apply(width, f"({{{{ u{width} k; {call}; }}}})",
                      lambda x, y, c: x + sign * (y + require(c < 2, c)), a, b, carry),
                apply(width, f"({{{{ u{width} k; {call}; k; }}}})",
                      lambda x, y, c: x + sign * (y + require(c < 2, c)) >> width & 1, a, b, carry))
    first = op(name, a, b)
    second, wrapped = op(name, first, carry), "ult" if name == "add" else "ugt"
    return second, resize(op("or", op(wrapped, first, a), op(wrapped, second, first)), width)


def lanes_of(word: int, bits: int, count: int, is_signed: bool) -> list[int]:
    parts = [word >> at * bits & (1 << bits) - 1 for at in range(count)]
    return [signed(part, bits) for part in parts] if is_signed else parts


def pack(lanes: list[int], bits: int) -> int:
    return sum(lane % (1 << bits) << at * bits for at, lane in enumerate(lanes))
