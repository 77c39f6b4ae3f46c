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
BATCH = 40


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
    return tuple(replace(s, body=without(s.body, unwanted)) for s in body if s not in unwanted)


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
        yield without(body, [other for other in stores if other != store])
    for variable in {v: None for s in walk(body) for v in s.written() if v.width in WORD_WIDTHS}:
        yield (*without(body, stores), Store((variable,), 0))


def is_defined(kernel: Kernel) -> bool:
    try:
        kernel.expected()
    except Undefined:
        return False
    return True


def reduce(kernel: Kernel, problem: machine.Problem, target: machine.Target,
           folder: Path) -> tuple[Kernel, machine.Problem]:
    """Greedy: the shortest candidate that still fails goes on."""
    tried: set[str] = set()
    while True:
        size = len(kernel.source())
        candidates = {(other := kernel.with_body(without_dead_code(body))).source(): other
                      for body in (*slices(kernel.body), *simpler_bodies(kernel.body))}
        texts = sorted((text for text in candidates if len(text) < size and text not in tried),
                       key=len)
        for start in range(0, len(texts), BATCH):
            tried.update(texts[start:start + BATCH])
            batch = [replace(candidates[text], name=f"candidate{number}")
                     for number, text in enumerate(texts[start:start + BATCH])
                     if is_defined(candidates[text])]
            found = next((pair for pair in machine.failures(batch, target, folder)
                          if pair[1].kind == problem.kind), None) if batch else None
            if found:
                kernel, problem = kernel.with_body(found[0].body), found[1]
                break
        else:
            return kernel, problem
