"""usage: compare_with_host.py PREFIX CHIP...

Runs the benchmarks' generated kernels in the AMDGPU interpreter, and compares their results with
those of the header's plain C on the host. The back end treats constant and uniform operands apart.
"""
import ctypes
import pathlib
import random
import re
import subprocess
import sys

import amdgpu_run
import compilers
import programs
import situations
from simd import EDGE_BYTES, PARAMETER

THREADS = 32
HOST_PRELUDE = """#include <carrylane/simd.h>
typedef unsigned u32;
#define KERNEL extern "C" void
#define THREAD 0
"""

prefix, *chips = sys.argv[1:]
source = programs.contexts() + programs.mixed() + situations.source(every=7)
source = source.replace("blockIdx.x", "q")
pathlib.Path(f"{prefix}.cu").write_text(source)
subprocess.run(["clang++", "-x", "c++", "-shared", "-fPIC", f"-I{compilers.INCLUDE}", "-",
                "-o", f"{prefix}.so"],
               input=source.replace(programs.PRELUDE, HOST_PRELUDE), text=True, check=True)

rng = random.Random(1)
half = 2 * THREADS * programs.WORDS
data = rng.randbytes(half).translate(EDGE_BYTES) + rng.randbytes(half)
words = list(memoryview(data).cast("I"))
names = re.findall(r"KERNEL (\w+)", source)


def on_host(name):
    memory = (ctypes.c_uint32 * len(words))(*words)
    for thread in range(THREADS):
        getattr(host, name)(ctypes.byref(memory, 4 * programs.WORDS * thread),
                            ctypes.c_uint32(PARAMETER))
    return [list(memory)]


host = ctypes.CDLL(f"{prefix}.so")
expected = list(map(on_host, names))
for chip in chips:
    assembly = compilers.build("carrylane", chip, f"{prefix}.cu", f"{prefix}.{chip}.s")
    results = amdgpu_run.run(assembly, [(name, THREADS, words, PARAMETER) for name in names])
    wrong = [name for name, got, want in zip(names, results, expected) if got != want]
    print(f"{chip}: {len(results)} kernels, {len(wrong)} wrong", *wrong, flush=True)
