"""Shrinks a failing kernel for as long as it stays defined and fails in the same way."""
from dataclasses import replace
from pathlib import Path
from typing import Iterator, Sequence

from . import machine
from .program import (Assign, Expression, Kernel, Literal, Load, Statement, Store, Undefined,
                      Variable, expressions, walk)
from .scalar import WORD_WIDTHS, resize

Body = tuple[Statement, ...]
# Candidates are built together, since starting the compiler costs as much as dozens of them.
BATCH = 60


def simpler_expressions(value: Expression) -> Iterator[Expression]:
    if isinstance(value, Literal):
        return
    yield Literal(value.width, 0)
    if value.operands or isinstance(value, Variable):
        yield Literal(value.width, 1)
        width = value.width if value.width in WORD_WIDTHS else 64
        for space in "global", "common":
            yield resize(Load(width, space, len(str(value)) % 8), value.width)
    for at, operand in enumerate(value.operands):
        yield from (resize(x, value.width) for x in (operand, *operand.operands))
        for change in simpler_expressions(operand):
            yield replace(value, operands=(*value.operands[:at], change, *value.operands[at + 1:]))


def simpler_statements(statement: Statement) -> Iterator[Body]:
    yield ()
    if statement.body:
        yield statement.body
    yield from ((other,) for other in statement.simpler())
    yield from ((replace(statement, body=body),) for body in simpler_bodies(statement.body))
    operands = statement.operands
    for at, operand in enumerate(operands):
        for change in simpler_expressions(operand):
            yield (replace(statement, operands=(*operands[:at], change, *operands[at + 1:])),)


def simpler_bodies(body: Body) -> Iterator[Body]:
    for at, statement in enumerate(body):
        for change in simpler_statements(statement):
            yield (*body[:at], *change, *body[at + 1:])


def without(body: Body, unwanted: Sequence[Statement]) -> Body:
    return tuple(replace(s, body=without(s.body, unwanted)) if s.body else s for s in body
                 if not any(s is other for other in unwanted))


def without_dead_code(body: Body) -> Body:
    while True:
        read = {e for e in expressions(body) if isinstance(e, Variable)}
        read.update(v for s in walk(body) if not isinstance(s, Assign) for v in s.written())
        dead = [s for s in walk(body) if isinstance(s, Assign) and s.variable not in read]
        if not dead:
            return body
        body = without(body, dead)


def slices(body: Body) -> Iterator[Body]:
    """What each store needs by itself, and what each result would."""
    stores = [s for s in walk(body) if isinstance(s, Store)]
    for store in stores:
        yield without(body, [other for other in stores if other is not store])
    for variable in {v: None for s in walk(body) for v in s.written() if v.width in WORD_WIDTHS}:
        yield (*without(body, stores), Store((variable,), 0))


def is_defined(kernel: Kernel) -> bool:
    try:
        kernel.expected()
    except Undefined:
        return False
    return True


def without_runs(body: Body) -> Iterator[Body]:
    """Drops a half of the statements, then a quarter, and so on."""
    statements = list(walk(body))
    length = len(statements) // 2
    while length:
        for start in range(0, len(statements), length):
            yield without(body, statements[start:start + length])
        length //= 2


def shorter_failure(kernel: Kernel, kind: str, bodies: list[Body], target: machine.Target,
                    folder: Path) -> tuple[Kernel, machine.Problem] | None:
    size, batches = len(kernel.source()), -(-len(bodies) // BATCH)
    # Neighbouring edits fail or pass together, so each batch has some from everywhere.
    for start in range(batches):
        sample = {(other := kernel.with_body(without_dead_code(body))).source(): other
                  for body in bodies[start::batches]}
        batch = [replace(sample[text], name=f"candidate_{number}")
                 for number, text in enumerate(sorted(sample, key=len))
                 if len(text) < size and is_defined(sample[text])]
        for other, problem in machine.failures(batch, target, folder):
            if problem.kind == kind:
                return kernel.with_body(other.body), problem
    return None


def reduce(kernel: Kernel, kind: str, target: machine.Target,
           folder: Path) -> Iterator[tuple[Kernel, machine.Problem]]:
    """Yields ever shorter kernels that fail. Coarse edits come first, since they are few."""
    for edits in slices, without_runs, simpler_bodies:
        while found := shorter_failure(kernel, kind, list(edits(kernel.body)), target, folder):
            kernel = found[0]
            yield found
