"""Seeded operands for remainders, and the host libm's verdict on results; see libm.cpp."""
import ctypes
import subprocess
from pathlib import Path

# The bits of fraction and the bytes of each type.
TYPES = {"bfloat": (7, 2), "half": (10, 2), "float": (23, 4), "double": (52, 8)}
KINDS = ["random", "close", "close-anywhere", "within-24", "within-40", "hard", "edges", "all"]
EDGE_PAIRS = 64 * 64

Memory = ctypes.Array[ctypes.c_char]


def build(library: Path | str) -> Path | str:
    subprocess.run(["clang++", "-O1", "-mf16c", "-fno-builtin", "-shared", "-fPIC",
                    Path(__file__).with_suffix(".cpp"), "-o", library], check=True)
    return library


class Libm:
    def __init__(self, library: Path | str) -> None:
        self.library = ctypes.CDLL(str(Path(library).resolve()))

    def pairs(self, type_: str, kind: str, count: int, first: int = 0) -> Memory:
        fraction, size = TYPES[type_]
        pairs = ctypes.create_string_buffer(2 * size * count)
        self.library.generate(fraction, KINDS.index(kind), ctypes.c_uint64(first),
                              ctypes.c_uint64(count), pairs)
        return pairs

    def count_wrong(self, type_: str, flushes: bool, pairs: Memory | bytes,
                    results: Memory | bytes) -> int:
        """Prints the first wrong result."""
        fraction, size = TYPES[type_]
        return int(self.library.countWrong(fraction, flushes, 2 * len(results) // len(pairs),
                                           ctypes.c_uint64(len(pairs) // 2 // size),
                                           pairs, results))
