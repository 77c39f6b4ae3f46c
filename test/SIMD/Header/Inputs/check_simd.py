"""usage: check_simd.py OUTPUT COMPILER FLAG...

Compiles a kernel for each of the 118 intrinsics of <carrylane/simd.h>, and compares its results
with those recorded on an NVIDIA GPU. An OUTPUT that ends in .s runs in the AMDGPU interpreter,
and any other is loaded as a shared library.
"""
import csv
import ctypes
import pathlib
import subprocess
import sys

import amdgpu_run
from programs import ARITY

WORDS = 8
PRELUDE = """#include <carrylane/simd.h>
#if defined(__OPENCL_C_VERSION__)
#define KERNEL(name) kernel void name(global unsigned *p)
#elif defined(__HIP__)
#define KERNEL(name) extern "C" __attribute__((global)) void name(unsigned *p)
#elif defined(__cplusplus)
#define KERNEL(name) extern "C" void name(unsigned *p)
#else
#include <stdbool.h>
#define KERNEL(name) void name(unsigned *p)
#endif
#ifdef __AMDGCN__
#define THREAD __builtin_amdgcn_workitem_id_x()
#else
#define THREAD 0
#endif
"""


def operands(name):
    if name in ARITY:
        return ["p[1]", "p[2]"][:ARITY[name]]
    if name.startswith("vib"):
        return ["p[1]", "p[2]", *["&high"] * name.endswith("x2"), "&low"]
    return ["p[1]", "p[2]", *["p[3]"] * ("3_" in name or "add" in name)]


def kernel(name):
    return (f"KERNEL({name}) {{ p += THREAD * {WORDS}; bool high = false, low = false; "
            f"p[0] = __{name}({', '.join(operands(name))}); p[4] = high; p[5] = low; }}\n")


def run_on_host(library, launches):
    for name, threads, words in launches:
        memory = (ctypes.c_uint32 * len(words))(*words)
        for thread in range(threads):
            getattr(ctypes.CDLL(library), name)(ctypes.byref(memory, 4 * WORDS * thread))
        yield [list(memory)]


output, *compiler = sys.argv[1:]
launches, expected = [], []
for table in "simd", "dpx":
    text = (pathlib.Path(__file__).parents[3] / "Inputs" / f"{table}-values.tsv").read_text()
    rows = [{heading: int(cell, 16) for heading, cell in row.items()}
            for row in csv.DictReader((line for line in text.splitlines() if line[0] != "#"),
                                      delimiter="\t")]
    for name in (heading for heading in rows[0] if heading[0] == "_" and "." not in heading):
        inputs = [[0, row["a"], row["b"], row.get("c", 0), 0, 0, 0, 0] for row in rows]
        launches.append((name[2:], len(rows), sum(inputs, [])))
        for words, row in zip(inputs, rows):
            words[0] = row[name]
            words[4:6] = row.get(f"{name}.high", 0), row.get(f"{name}.low", 0)
        expected.append([sum(inputs, [])])

source = PRELUDE + "".join(kernel(name) for name, *_ in launches)
subprocess.run([*compiler, "-", "-o", output], input=source, text=True, check=True)
results = (amdgpu_run.run if output.endswith(".s") else run_on_host)(output, launches)
wrong = [name for (name, *_), got, want in zip(launches, results, expected) if got != want]
assert len(launches) == 118, f"found {len(launches)} intrinsics"
sys.exit(f"wrong: {' '.join(wrong)}" if wrong else 0)
