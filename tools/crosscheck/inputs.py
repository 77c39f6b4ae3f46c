"""The data that kernels run on. A lane is one thread of one launch."""
import functools
import random
from typing import NamedTuple

ROW = 64
# Whole and partial waves of both sizes, and short launches that only vary the uniform values.
THREADS = [67, 64, 33, 5, 3, 2, 1, 1, 1, 1, 2, 1, 3, 1]
# The offset and size in bytes of each scalar parameter. The last parameter is the whole row.
PARAMETERS = [(offset, size) for start, end, size in [(0, 8, 1), (8, 24, 2), (24, 40, 4),
                                                      (40, 64, 8)]
              for offset in range(start, end, size)]

# How the source names a row in each place that an operand can come from.
UNIFORM_SPACES = {"parameter": "", "record": "record", "common": "common[0]",
                  "constant": "table[1]", "shared-first": "tile[0]"}
DIVERGENT_SPACES = {"global": "rows[THREAD]", "shared": "tile[THREAD / 2]",
                    "constant-lane": "table[THREAD % 4]"}
SPACES = UNIFORM_SPACES | DIVERGENT_SPACES


def edgy(rng: random.Random, width: int) -> int:
    """A number whose bytes, halves or words lean to the values where signs and carries turn."""
    step = min(width, rng.choice([8, 8, 16, 16, 32, 32, 32]))
    half = 1 << step - 1
    edges = [0, 0, 1, 2, half - 1, half, half + 1, 2 * half - 2, 2 * half - 1, 2 * half - 1]
    parts = (rng.choice(edges) if rng.random() < 0.65 else rng.getrandbits(step)
             for _ in range(0, width, step))
    return sum(part << at * step for at, part in enumerate(parts)) % (1 << width)


def random_row(rng: random.Random) -> bytes:
    return b"".join(edgy(rng, 64).to_bytes(8, "little") for _ in range(ROW // 8))


TABLE = [random_row(random.Random(seed)) for seed in range(4)]


def table_definition() -> str:
    rows = ", ".join("{{" + ", ".join(map(hex, memoryview(row).cast("Q"))) + "}}" for row in TABLE)
    return f"__attribute__((constant)) Row table[] = {{{rows}}};\n"


class Launch(NamedTuple):
    rows: list[bytes]
    common: bytes
    parameters: bytes

    def arguments(self) -> list[bytes]:
        """Those after the three pointers."""
        return [*(self.parameters[at:at + size] for at, size in PARAMETERS), self.parameters]

    def row(self, space: str, thread: int) -> bytes:
        return {"parameter": self.parameters, "record": self.parameters, "common": self.common,
                "constant": TABLE[1], "shared-first": self.rows[0], "global": self.rows[thread],
                "shared": self.rows[thread // 2], "constant-lane": TABLE[thread % 4]}[space]


class Inputs:
    def __init__(self, seed: int) -> None:
        rng = random.Random(seed)
        self.launches = [Launch([random_row(rng) for _ in range(count)], random_row(rng),
                                random_row(rng)) for count in THREADS]
        self.lanes = [(launch, thread) for launch in self.launches
                      for thread in range(len(launch.rows))]
        self.rows = {space: [int.from_bytes(launch.row(space, thread), "little")
                             for launch, thread in self.lanes] for space in SPACES}


@functools.cache
def data_set(number: int) -> Inputs:
    return Inputs(number)


def inputs_for(seed: int) -> Inputs:
    """Kernels share a few sets, which then need copying to the GPU only once."""
    return data_set(seed % 13)
