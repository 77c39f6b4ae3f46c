"""Kernels as trees that print as source and run on the host.

Every value is an unsigned integer. Running a statement raises Undefined if the source would be
undefined on the kernel's inputs, so a generator or a reducer may try any edit and keep those that
run.
"""
from __future__ import annotations

import copy
from dataclasses import dataclass, field, replace
from typing import Callable, Iterator, Sequence

from . import inputs

Lanes = Sequence[int]
Meaning = Callable[..., int]


class Undefined(Exception):
    pass


def signed(value: int, width: int) -> int:
    return value - (value >> width - 1 << width)


class State:
    """The variables, carry flag and output of every lane."""

    def __init__(self, data: inputs.Inputs) -> None:
        self.data = data
        self.lanes = range(len(data.lanes))
        self.variables: dict[Variable, list[int]] = {}
        self.flags: dict[int, int] = {}
        self.stored: dict[tuple[int, int], dict[int, int]] = {}

    def write(self, variable: Variable, lanes: Lanes, values: Sequence[int]) -> None:
        # A new list leaves copies of this state as they were.
        column = list(self.variables.get(variable) or [0] * len(self.lanes))
        for lane, value in zip(lanes, values):
            column[lane] = value
        self.variables[variable] = column

    def copy(self) -> State:
        other = copy.copy(self)
        other.variables, other.flags = dict(self.variables), dict(self.flags)
        other.stored = dict(self.stored)
        return other


@dataclass(frozen=True)
class Expression:
    width: int
    operands: tuple[Expression, ...] = field(default=(), kw_only=True)

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        raise NotImplementedError

    def walk(self) -> Iterator[Expression]:
        yield self
        for operand in self.operands:
            yield from operand.walk()


@dataclass(frozen=True)
class Literal(Expression):
    value: int

    def __str__(self) -> str:
        words = [f"u{self.width}({self.value >> at & 2**64 - 1:#x})" + f" << {at}" * (at > 0)
                 for at in range(0, self.width, 64)]
        return words[0] if len(words) == 1 else f"({' | '.join(words)})"

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        return [self.value] * len(lanes)


@dataclass(frozen=True)
class Variable(Expression):
    """Starts as zero."""
    number: int

    def __str__(self) -> str:
        return f"v{self.number}"

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        column = state.variables.get(self)
        return [column[lane] for lane in lanes] if column else [0] * len(lanes)


@dataclass(frozen=True)
class Thread(Expression):
    def __str__(self) -> str:
        return f"u{self.width}(THREAD)"

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        return [state.data.lanes[lane][1] for lane in lanes]


@dataclass(frozen=True)
class Load(Expression):
    """An element of a row. An operand, if there is one, is added to the index."""
    space: str
    index: int

    def __str__(self) -> str:
        if self.space == "parameter":
            return f"u{self.width}(p{self.index * self.width // 8})"
        index = " + ".join(map(str, [self.index, *self.operands]))
        return f"((const m{self.width} *)&{inputs.SPACES[self.space]})[{index}]"

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        steps = self.operands[0].evaluate(state, lanes) if self.operands else [0] * len(lanes)
        if (self.index + max(steps, default=0)) * self.width >= 8 * inputs.ROW:
            raise Undefined
        rows, mask = state.data.rows[self.space], (1 << self.width) - 1
        return [rows[lane] >> (self.index + step) * self.width & mask
                for lane, step in zip(lanes, steps)]


@dataclass(frozen=True)
class Apply(Expression):
    """The template names its operands {a}, {b} and so on. Its result wraps to the width."""
    template: str
    meaning: Meaning
    is_signed: bool = False

    def __str__(self) -> str:
        sign, text, locals_ = "us"[self.is_signed], self.template, ""
        values = {}
        for name, operand in zip("abcdef", self.operands):
            values[name] = f"s{operand.width}({operand})" if self.is_signed else str(operand)
            if text.count(f"{{{name}}}") > 1 and operand.operands:
                locals_ += f"{sign}{operand.width} {name} = {operand}; "
                values[name] = name
        text = f"u{self.width}({text.format(**values)})"
        return f"({{ {locals_}{text}; }})" if locals_ else text

    def evaluate(self, state: State, lanes: Lanes) -> list[int]:
        columns = [operand.evaluate(state, lanes) for operand in self.operands]
        if self.is_signed:
            columns = [[signed(value, operand.width) for value in column]
                       for operand, column in zip(self.operands, columns)]
        mask = (1 << self.width) - 1
        return [value & mask for value in map(self.meaning, *columns)]


def apply(width: int, template: str, meaning: Meaning, *operands: Expression,
          is_signed: bool = False) -> Expression:
    return Apply(width, template, meaning, is_signed, operands=operands)


@dataclass(frozen=True)
class Statement:
    operands: tuple[Expression, ...]
    body: tuple[Statement, ...] = field(default=(), kw_only=True)

    def lines(self) -> list[str]:
        raise NotImplementedError

    def run(self, state: State, lanes: Lanes) -> None:
        raise NotImplementedError

    def written(self) -> tuple[Variable, ...]:
        return ()

    def simpler(self) -> Iterator[Statement]:
        """Smaller statements, other than by a change of operands or body."""
        yield from ()

    def block(self, head: str) -> list[str]:
        return [head + " {", *("  " + line for s in self.body for line in s.lines()), "}"]


def walk(body: Sequence[Statement]) -> Iterator[Statement]:
    for statement in body:
        yield statement
        yield from walk(statement.body)


def expressions(body: Sequence[Statement]) -> Iterator[Expression]:
    return (e for statement in walk(body) for operand in statement.operands for e in operand.walk())


def run(body: Sequence[Statement], state: State, lanes: Lanes) -> None:
    for statement in body if lanes else ():
        statement.run(state, lanes)


@dataclass(frozen=True)
class Assign(Statement):
    variable: Variable

    def lines(self) -> list[str]:
        return [f"{self.variable} = {self.operands[0]};"]

    def run(self, state: State, lanes: Lanes) -> None:
        state.write(self.variable, lanes, self.operands[0].evaluate(state, lanes))

    def written(self) -> tuple[Variable, ...]:
        return (self.variable,)


@dataclass(frozen=True)
class Store(Statement):
    """Writes the thread's output, at an offset in bytes."""
    offset: int

    def lines(self) -> list[str]:
        [value] = self.operands
        return [f"*(m{value.width} *)(out + {self.offset}) = {value};"]

    def run(self, state: State, lanes: Lanes) -> None:
        [value] = self.operands
        place = self.offset, value.width // 8
        state.stored[place] = state.stored.get(place, {}) | dict(
            zip(lanes, value.evaluate(state, lanes)))


@dataclass(frozen=True)
class If(Statement):
    def lines(self) -> list[str]:
        return self.block(f"if ({self.operands[0]})")

    def run(self, state: State, lanes: Lanes) -> None:
        tests = self.operands[0].evaluate(state, lanes)
        run(self.body, state, [lane for lane, test in zip(lanes, tests) if test])


@dataclass(frozen=True)
class Loop(Statement):
    """Runs as often as its operand says on entry."""
    counter: Variable
    MOST_TRIPS = 8

    def lines(self) -> list[str]:
        i, n = f"i{self.counter.number}", f"n{self.counter.number}"
        head, *rest = self.block(f"for (u32 {i} = 0, {n} = {self.operands[0]}; {i} < {n}; ++{i})")
        return [head, f"  {self.counter} = {i};", *rest]

    def run(self, state: State, lanes: Lanes) -> None:
        trips = self.operands[0].evaluate(state, lanes)
        if max(trips) > self.MOST_TRIPS:
            raise Undefined
        for trip in range(max(trips)):
            active = [lane for lane, count in zip(lanes, trips) if trip < count]
            state.write(self.counter, active, [trip] * len(active))
            run(self.body, state, active)

    def written(self) -> tuple[Variable, ...]:
        return (self.counter,)


@dataclass(frozen=True)
class Kernel:
    name: str
    data: inputs.Inputs
    body: tuple[Statement, ...]

    @property
    def stride(self) -> int:
        """The bytes of output for each thread."""
        return max((s.offset // 8 * 8 + 8 for s in walk(self.body) if isinstance(s, Store)),
                   default=8)

    def with_body(self, body: Sequence[Statement]) -> Kernel:
        return replace(self, body=tuple(body))

    def spaces(self) -> set[str]:
        return {e.space for e in expressions(self.body) if isinstance(e, Load)}

    def source(self) -> str:
        variables = {e for e in expressions(self.body) if isinstance(e, Variable)}
        variables.update(v for statement in walk(self.body) for v in statement.written())
        shares = any(space.startswith("shared") for space in self.spaces())
        lines = ["FILL_TILE();"] * shares + [f"out += THREAD * {self.stride};"]
        lines += [f"u{v.width} {v} = 0;" for v in sorted(variables, key=lambda v: v.number)]
        lines += [line for statement in self.body for line in statement.lines()]
        return "\n  ".join([f"KERNEL({self.name}) {{", *lines]) + "\n}\n"

    def expected(self) -> bytes:
        """The output of all lanes, which starts as zeros."""
        state, stride = State(self.data), self.stride
        run(self.body, state, state.lanes)
        output = bytearray(stride * len(state.lanes))
        for (offset, size), values in state.stored.items():
            for lane, value in values.items():
                at = lane * stride + offset
                output[at:at + size] = value.to_bytes(size, "little")
        return bytes(output)
