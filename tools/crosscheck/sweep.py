"""One-line kernels: every operation of a family, with every source of an operand and every use."""
import functools
import itertools
from typing import Callable, NamedTuple, Sequence

from . import inputs, packed, ptx, scalar
from .generate import has_packed_ptx
from .program import Expression, If, Kernel, Load, Statement, Store, Undefined
from .scalar import literal, op, resize


class Subject(NamedTuple):
    apply: Callable[..., Expression]
    widths: Sequence[int]


def subjects(family: str, gpu: str) -> list[Subject]:
    if family == "ptx":
        rows = ptx.INSTRUCTIONS + ptx.PACKED_INSTRUCTIONS * has_packed_ptx(gpu)
        return [Subject(row, row.widths) for row in rows + [ptx.lop3(0xe8), ptx.lop3(0x96)]]
    if family == "short":
        return [Subject(row, [16] * row.arity) for row in scalar.OPERATIONS.values()]
    table = packed.SIMD | packed.DPX | ({} if gpu.startswith("gfx") else packed.CUDA_ONLY)
    return [Subject(row, [32] * row.arity) for row in table.values()]


def other(at: int, width: int) -> Expression:
    return Load(width, "global", 256 // width + at)


def sources() -> list[Callable[[int], Expression | None]]:
    """Each makes an operand of a given width. None stands for the next operand again."""
    def extended(load: Load, is_signed: bool) -> Callable[[int], Expression]:
        return lambda width: resize(load, width, is_signed)

    # Both halves of a word and each of its bytes, since machines load whole words.
    loads = [(Load(8, "parameter", at), at > 3) for at in (0, 1, 2, 3, 5)]
    loads += [(Load(16, "parameter", at), at > 7) for at in (4, 5, 8, 9)]
    loads += [(Load(32, "parameter", 6), False), (Load(32, "parameter", 7), False),
              (Load(64, "parameter", 5), False)]
    for space in "record", "constant", "shared", "global":
        loads += [(Load(8, space, 3), False), (Load(16, space, 2), False),
                  (Load(16, space, 1), False), (Load(16, space, 3), True),
                  (Load(32, space, 1), False)]
    result: list[Callable[[int], Expression | None]] = [extended(*load) for load in loads]
    result += [functools.partial(literal, value=value)
               for value in (0, 5, 0x00050005, 0x80008000, 0x9c31f085, -1)]
    return result + [lambda width: resize(op("ushr", Load(64, "parameter", 5), 48), width),
                     lambda width: op("ushr", Load(width, "global", 1), width // 2),
                     lambda width: None]


def store(value: Expression) -> Statement:
    return Store((value,), 0)


def half(value: Expression, at: int) -> Expression:
    """The low or high half, as a value of half the width."""
    return resize(op("ushr", value, at * value.width // 2), value.width // 2)


SOURCES = sources()
USES: list[Callable[[Expression], Statement]] = [
    store,
    lambda x: store(half(x, 0)),
    lambda x: store(half(x, 1)),
    lambda x: store(resize(op("ushr", x, 8), 8)),
    lambda x: store(resize(half(x, 0), 64, True)),
    lambda x: store(resize(half(x, 1), 32)),
    lambda x: store(resize(x, 64, True)),
    lambda x: store(op("sfloat", resize(x, 16))),
    lambda x: store(op("slt", resize(x, 16), other(3, 16))),
    lambda x: store(op("sshr", resize(x, 16), 3)),
    lambda x: store(op("xor", x, other(0, x.width))),
    lambda x: store(packed.SIMD["vmaxs2"](resize(x, 32), other(3, 32))),
    lambda x: If((x,), body=(store(other(3, 32)),)),
]
FAMILIES = ["intrinsics", "short", "ptx"]


@functools.cache
def combinations(family: str, gpu: str) -> list[tuple[Subject, int, int, int]]:
    """The subject, which operand is varied, its source, and the use."""
    return [(subject, *rest) for subject in subjects(family, gpu) for rest in itertools.product(
        range(len(subject.widths)), range(len(SOURCES)), range(len(USES)))]


def sweep_kernel(index: int, family: str, gpu: str) -> Kernel | None:
    """None if the combination is undefined on the inputs, like a division by zero."""
    subject, position, source, use = combinations(family, gpu)[index]
    operands = [other(at, width) for at, width in enumerate(subject.widths)]
    width = subject.widths[position]
    operands[position] = SOURCES[source](width) or resize(operands[position - 1], width)
    kernel = Kernel(f"{family}_{index}", inputs.inputs_for(index),
                    (USES[use](subject.apply(*operands)),))
    try:
        kernel.expected()
    except Undefined:
        return None
    return kernel
