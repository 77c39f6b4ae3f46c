"""Inline PTX: single instructions, and chains that pass the carry flag."""
from __future__ import annotations

import functools
import operator
import random
import re
from dataclasses import dataclass, replace
from typing import Iterator

import video_forms

from .packed import average, distance, dot, lanewise, permute, product24
from .program import (Expression, Lanes, Literal, Meaning, State, Statement, Undefined, Variable,
                      apply, signed)
from .scalar import TESTS, clamp, lanes_of, pack, require

CONSTRAINTS = {16: "h", 32: "r", 64: "l"}


@dataclass(frozen=True)
class Instruction:
    """The text names the result %0. The meaning takes unsigned operands."""
    text: str
    result_width: int
    widths: tuple[int, ...]
    meaning: Meaning

    def __call__(self, *operands: Expression) -> Expression:
        text = self.text.replace("{", "{{").replace("}", "}}")
        inputs = ", ".join(f'"{CONSTRAINTS[width]}"({{{name}}})'
                           for name, width in zip("abcd", self.widths))
        return apply(self.result_width,
                     f'({{{{ u{self.result_width} r; asm("{text}" : '
                     f'"={CONSTRAINTS[self.result_width]}"(r) : {inputs}); r; }}}})',
                     self.meaning, *operands)


def instruction(mnemonic: str, result_width: int, widths: list[int], meaning: Meaning,
                tail: str = "") -> Instruction:
    operands = ", ".join(f"%{index}" for index in range(len(widths) + 1))
    return Instruction(f"{mnemonic} {operands}{tail};", result_width, tuple(widths), meaning)


def divide(a: int, b: int, width: int) -> int:
    require(b != 0 and (a, b) != (-1 << width - 1, -1))
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def typed_instructions(width: int, s: bool) -> Iterator[Instruction]:
    w, kind = width, f"{'us'[s]}{width}"

    def row(opcode: str, meaning: Meaning, widths: list[int], result: int = w) -> Instruction:
        return instruction(f"{opcode}.{kind}", result, widths, lambda *values: meaning(
            *(signed(x, bits) if s else x for x, bits in zip(values, widths))))

    binary: dict[str, Meaning] = {
        "add": operator.add, "sub": operator.sub, "mul.lo": operator.mul, "min": min, "max": max,
        "mul.hi": lambda a, b: a * b >> w, "div": lambda a, b: divide(a, b, w),
        "rem": lambda a, b: a - divide(a, b, w) * b}
    yield from (row(opcode, meaning, [w, w]) for opcode, meaning in binary.items())
    yield row("mad.lo", lambda a, b, c: a * b + c, [w] * 3)
    yield row("mad.hi", lambda a, b, c: (a * b >> w) + c, [w] * 3)
    yield row("sad", lambda a, b, c: abs(a - b) + c, [w] * 3)
    yield row("shr", lambda a, b: a >> require(0 <= b < 256, b), [w, 32])
    if w < 64:
        yield row("mul.wide", operator.mul, [w, w], 2 * w)
        yield row("mad.wide", lambda a, b, c: a * b + c, [w, w, 2 * w], 2 * w)
    if s:
        yield row("neg", operator.neg, [w])
        yield row("abs", abs, [w])
    for other in sorted({16, 32, 64} - {w}):
        yield row(f"cvt.{'us'[s]}{other}", int, [w], other)


def packed_instructions() -> Iterator[Instruction]:
    functions: dict[str, Meaning] = {"add": operator.add, "min": min, "max": max}
    for sign in "us":
        for name, function in functions.items():
            yield instruction(f"{name}.{sign}16x2", 32, [32, 32],
                              lanewise(16, sign == "s", function))


def word_instructions() -> Iterator[Instruction]:
    words = [32] * 3
    yield instruction("prmt.b32", 32, words, permute)
    yield instruction("shf.l.wrap.b32", 32, words, lambda a, b, c: (b << 32 | a) << c % 32 >> 32)
    yield instruction("shf.r.clamp.b32", 32, words, lambda a, b, c: (b << 32 | a) >> min(c, 32))
    yield Instruction("mov.b32 %0, {%1, %2};", 32, (16, 16), lambda a, b: b << 16 | a)
    yield Instruction("mov.b64 %0, {%1, %2};", 64, (32, 32), lambda a, b: b << 32 | a)
    for w in 16, 32:
        for at, names in enumerate(["%0, t", "t, %0"]):
            yield Instruction(f"{{ .reg .b{w} t; mov.b{2 * w} {{{names}}}, %1; }}", w, (2 * w,),
                              lambda a, shift=at * w: a >> shift)
    for sign, s in ("u", False), ("s", True):
        yield instruction(f"mul24.lo.{sign}32", 32, [32, 32],
                          functools.partial(product24, is_signed=s))
        for other in "us":
            signs = s, other == "s"
            yield instruction(f"dp4a.{sign}32.{other}32", 32, words, dot(8, signs))
            yield instruction(f"dp2a.hi.{sign}32.{other}32", 32, words, dot(16, signs, 2))


INSTRUCTIONS = [*word_instructions(), *(row for width in CONSTRAINTS for s in (False, True)
                                        for row in typed_instructions(width, s))]
# NVIDIA has these from sm_90 on.
PACKED_INSTRUCTIONS = list(packed_instructions())
VIDEO_FORMS = list(video_forms.all_forms())


def lop3(table: int) -> Instruction:
    def meaning(a: int, b: int, c: int) -> int:
        return functools.reduce(operator.or_, (
            (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
            for row in range(8) if table >> row & 1), 0)
    return instruction("lop3.b32", 32, [32] * 3, meaning, f", {table:#x}")


def bit_field(rng: random.Random) -> Instruction:
    width, sign = rng.choice([32, 32, 64]), rng.choice("us")
    start = rng.choice([0, 8, 16, 24, rng.randrange(width), rng.randrange(256)])
    length = rng.choice([8, 16, rng.randint(1, width), rng.randrange(1, 256)])
    bounds = f", {start}, {length}"
    if rng.random() < 0.3:
        mask = (1 << length) - 1 << start
        return instruction(f"bfi.b{width}", width, [width] * 2,
                           lambda a, b: a << start & mask | b & ~mask, bounds)
    s = sign == "s"
    return instruction(f"bfe.{sign}{width}", width, [width], lambda a: lanes_of(
        lanes_of(a, width, 1, s)[0] >> start, length, 1, s)[0], bounds)


def video(rng: random.Random) -> Instruction:
    """A SIMD video instruction, perhaps with a mask and selectors."""
    form = rng.choice(VIDEO_FORMS)
    name, *modifiers = form.split(".")
    count, signs = int(name[-1]), [m == "s32" for m in modifiers if m[1:] == "32"]
    bits, text = 32 // count, f"{form} $0, $1, $2, $3;"
    mask, left, right = range(count), range(count), range(count, 2 * count)
    selection = [list(mask), list(left), list(right)]
    if rng.random() < 0.5:
        text = video_forms.with_random_lanes(form, rng)
        selection = [[*map(int, digits[::-1])] for digits in re.findall(r"\$\d\.[bh](\d+)", text)]
    functions: dict[str, Meaning] = {"vadd": operator.add, "vsub": operator.sub, "vavrg": average,
                                     "vabsdiff": distance, "vmin": min, "vmax": max}
    function = functions.get(name[:-1]) or TESTS[modifiers[2]]

    def meaning(a: int, b: int, c: int) -> int:
        x, y = (lanes_of(b << 32 | a, bits, 2 * count, s) for s in signs[-2:])
        results = {at: function(x[selection[1][at]], y[selection[2][at]]) for at in selection[0]}
        if "add" in modifiers:
            return c + sum(results.values())
        if "sat" in modifiers:
            results = {at: clamp(value, bits, signs[0]) for at, value in results.items()}
        kept = lanes_of(c, bits, count, False)
        return pack([results.get(at, old) for at, old in enumerate(kept)], bits)
    return Instruction(text.replace("$", "%"), 32, (32,) * 3, meaning)


@dataclass(frozen=True)
class Link:
    """One instruction of a chain. Its sources and predicate are indices of the asm's operands."""
    operation: str
    is_signed: bool
    reads: bool
    writes: bool
    result: Variable
    sources: tuple[int, ...]
    predicate: int | None = None

    def mnemonic(self) -> str:
        return (f"{self.operation[:3]}{'c' * self.reads}{self.operation[3:]}{'.cc' * self.writes}"
                f".{'us'[self.is_signed]}{self.result.width}")

    def total(self, values: list[int], flag: int | None) -> int:
        """The flag is the adder's carry out, so a subtraction sets it when nothing is borrowed."""
        width = self.result.width
        a, b = values[:2]
        if self.operation.startswith("mad"):
            product = signed(a, width) * signed(b, width) if self.is_signed else a * b
            a, b = product >> width * (self.operation == "mad.hi") & (1 << width) - 1, values[2]
        if not self.reads:
            flag = self.operation == "sub"
        if flag is None:
            raise Undefined
        return a + (b ^ (1 << width) - 1 if self.operation == "sub" else b) + flag


@dataclass(frozen=True)
class Asm(Statement):
    """A source that is one of the results sees what earlier links wrote. Literals are inline."""
    links: tuple[Link, ...]
    is_volatile: bool

    def written(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(link.result for link in self.links))

    def lines(self) -> list[str]:
        registers: list[Expression] = list(self.written())

        def name(operand: Expression) -> str:
            if isinstance(operand, Literal):
                return hex(operand.value)
            if operand not in registers:
                registers.append(operand)
            return f"%{registers.index(operand)}"

        text = []
        for link in self.links:
            sources = (self.operands[index] for index in link.sources)
            operands = ", ".join(map(name, [link.result, *sources]))
            text.append(f"{link.mnemonic()} {operands};")
            if link.predicate is not None:
                text[-1] = (f"{{ .reg .pred p; setp.ne.u32 p, {name(self.operands[link.predicate])}"
                            f", 0; @p {text[-1]} }}")
        count = len(self.written())
        outputs, inputs = (", ".join(f'"{mode}{CONSTRAINTS[x.width]}"({x})' for x in part)
                           for mode, part in [("+", registers[:count]), ("", registers[count:])])
        return [f'asm{" volatile" * self.is_volatile}("{" ".join(text)}" : {outputs} : {inputs});']

    def run(self, state: State, lanes: Lanes) -> None:
        columns = {operand: operand.evaluate(state, lanes)
                   for operand in (*self.operands, *self.written())}
        for link in self.links:
            sources = [columns[self.operands[index]] for index in link.sources]
            tests = None if link.predicate is None else columns[self.operands[link.predicate]]
            results = list(columns[link.result])
            for at, lane in enumerate(lanes):
                if tests is None or tests[at]:
                    carry, results[at] = divmod(
                        link.total([column[at] for column in sources], state.flags.get(lane)),
                        1 << link.result.width)
                    if link.writes:
                        state.flags[lane] = carry
            columns[link.result] = results
        for variable in self.written():
            state.write(variable, lanes, columns[variable])

    def simpler(self) -> Iterator[Statement]:
        for at, link in enumerate(self.links):
            changes = [()] * (len(self.links) > 1) + [
                (other,) for other in (replace(link, predicate=None), replace(link, reads=False),
                                       replace(link, writes=False)) if other != link]
            for change in changes:
                links = (*self.links[:at], *change, *self.links[at + 1:])
                used = {index for x in links for index in (*x.sources, x.predicate)}
                yield replace(self, links=links, operands=tuple(
                    x if index in used else Literal(x.width, 0)
                    for index, x in enumerate(self.operands)))
