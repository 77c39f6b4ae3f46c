"""Seeded CUDA sources. Each kernel works on its thread's WORDS words at p."""
import random
import re
from pathlib import Path

import video_forms
from compilers import KERNELS

WORDS = 32
PRELUDE = '#include "prelude.h"\n'


def intrinsics() -> dict[str, int]:
    """The 82 names, without their underscores, and their operand counts."""
    found = re.findall(r"OP([12])\((v\w+)\)", (KERNELS / "simd.cu").read_text())
    return {stem + lanes: int(arity) for arity, stem in found for lanes in "24"}


ARITY = intrinsics()


def call(name: str, *operands: str) -> str:
    return f"__{name}({', '.join(operands[:ARITY[name]])})"


def kernel(name: str, body: str) -> str:
    return (f"KERNEL {name}(u32 *p, u32 q) {{ p += THREAD * {WORDS}; "
            f"u32 a = p[1], b = p[2], c = p[3], d = p[4]; {body} }}\n")


def mixed() -> str:
    """Kernels of many intrinsics, on one pair of words and in chains."""
    rng = random.Random(1)
    source = PRELUDE
    for index in range(36):
        pool = [name for name in ARITY if name[-1] in ("2", "4", "24")[index % 3]]
        names = rng.sample(pool, rng.choice([8, 16, 24]))
        source += kernel(f"side_by_side{index}", "".join(
            f"p[{at + 8}] = {call(name, 'a', 'b')};" for at, name in enumerate(names)))
        source += kernel(f"chained{index}", "".join(
            f"{rng.choice('abcd')} {rng.choice(['^=', '+='])} "
            f"{call(name, *rng.sample('abcd', 2))};" for name in names
        ) + "p[1] = a; p[2] = b; p[3] = c; p[4] = d;")
    for name, join in ("xor", " ^ "), ("sum", " + "):
        source += kernel(f"{name}_of_all", f"p[0] = {join.join(call(n, 'a', 'b') for n in ARITY)};")
    return source


def contexts() -> str:
    """Each intrinsic among the operands and users that ptxas treats differently."""
    pairs = [("a", "0"), ("0", "a"), ("a", "0x9c31f085"), ("0x20202020", "a"), ("a", "q"),
             ("q", "a"), ("q", "q * blockIdx.x"), ("a & 0x3f3f3f3f", "b | 0x80808080"), ("~a", "b"),
             ("a", "0x80008000"), ("0x80808080", "a"), ("a", "0x7fff7fff"), ("0xffffffff", "a")]
    source = PRELUDE
    for name in ARITY:
        body = "".join(f"p[{at + 8}] = {call(name, *pair)};" for at, pair in enumerate(pairs))
        body += f"if ({call(name, 'c', 'd')}) p[5] = a;"
        body += f"for (u32 i = 0; i < (a & 3); ++i) d ^= {call(name, 'p[i + 24]', 'b')}; p[6] = d;"
        source += kernel(name, body)
    # ptxas fuses packed adds, subtractions, mins and maxes.
    stems = "vadd vsub vneg vabs vmaxs vmins vmaxu vminu vsetne vsubss".split()
    for inner in (stem + "2" for stem in stems):
        source += kernel(f"after_{inner}", "".join(
            f"p[{at + 8}] = {call(outer + '2', call(inner, f'p[{at + 18}]', 'b'), 'c')};"
            for at, outer in enumerate(stems)))
    return source


def video() -> str:
    """A kernel for each of video_forms.templates(), which writes p[0]."""
    return PRELUDE + "".join(
        kernel(f"video{index}",
               f'asm("{text.replace("$", "%")}" : "=r"(p[0]) : "r"(a), "r"(b), "r"(c));')
        for index, text in enumerate(video_forms.templates()))


def write_all(folder: Path) -> dict[str, Path]:
    """Every source of the SIMD benchmarks, by name."""
    sources = {name: KERNELS / f"{name}.cu" for name in ("simd", "dpx")}
    for generate in mixed, contexts, video:
        sources[generate.__name__] = folder / f"{generate.__name__}.cu"
        sources[generate.__name__].write_text(generate())
    return sources
