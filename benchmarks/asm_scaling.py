"""How the time and memory of a compile grow with the size of its inline PTX."""
import argparse
import os
import tempfile
from pathlib import Path

import compilers
from overhead import cost

TARGETS = {"sm_90": "cuda", "gfx942": "hip"}
HELPER = "static __attribute__((device, noinline)) void"


def asm(*lines: str) -> str:
    return "asm volatile(" + "\n".join(f'"{line}\\n"' for line in lines) + ' : "+r"(x));\n'


def kernel(body: str, helpers: str = "") -> str:
    return (f'#include "prelude.h"\n{helpers}\n'
            f"KERNEL run(u32 *p) {{ u32 x = *p;\n{body}*p = x; }}\n")


def instructions(count: int) -> str:
    """One statement."""
    return kernel(asm("{ .reg .b32 %t; mov.b32 %t, %0;",
                      *["xor.b32 %t, %t, %0;", "add.u32 %0, %0, %t;"] * (count // 2),
                      "vadd4.u32.u32.u32 %0, %0, %t, %t; }"))


def literal(count: int) -> str:
    """The same in one string literal."""
    return instructions(count).replace('"\n"', "")


def links(count: int) -> str:
    """One carry chain, with a statement for each link."""
    return kernel(asm("add.cc.u32 %0, %0, %0;") + asm("addc.cc.u32 %0, %0, %0;") * count)


def registers(count: int) -> str:
    """All are live at once, between statements."""
    writes = "".join(asm(f".reg .b32 %t_{n}; add.u32 %t_{n}, %0, {n};") for n in range(count))
    reads = "".join(asm(f"xor.b32 %0, %0, %t_{n};") for n in range(count))
    return kernel(asm("{") + writes + reads + asm("}"))


def scopes(count: int) -> str:
    """Each is within the last, and reads a name of the outermost."""
    return kernel(asm("{ .reg .b32 %outer; mov.b32 %outer, %0;")
                  + asm("{ .reg .b32 %t; add.u32 %t, %0, %outer; mov.b32 %0, %t;") * (count - 1)
                  + asm("}") * count)


def calls(count: int) -> str:
    """Calls to a helper that may leave the flag as it is."""
    helper = f"{HELPER} f(u32 &x) {{ if (x) {asm('add.cc.u32 %0, %0, %0;')} }}"
    return kernel(asm("add.cc.u32 %0, %0, %0; addc.u32 %0, %0, 0;") + "f(x);\n" * count, helper)


def helpers(count: int) -> str:
    """Each calls the last, and the flag comes back through them all."""
    chain = f"{HELPER} f0(u32 &x) {{ {asm('add.cc.u32 %0, %0, %0;')} }}\n"
    chain += "".join(f"{HELPER} f{n + 1}(u32 &x) {{ f{n}(x); }}\n" for n in range(count))
    return kernel(f"f{count}(x);\n" + asm("addc.u32 %0, %0, 0;"), chain)


# The first size of each is about the most that real libraries have.
SIZES = {instructions: 400, literal: 400, links: 400, registers: 100, scopes: 10, calls: 400,
         helpers: 20}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="0", help="the optimisation level")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--factors", type=int, nargs="+", default=[1, 10, 100])
    args = parser.parse_args()
    config = compilers.plugin().parent.parent / "carrylane.cfg"
    print("program", "gpu", "size", "ms", "MiB", sep="\t")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.cu")

        def measure(text: str, gpu: str) -> tuple[float, float]:
            path.write_text(text)
            command = ["clang++", "-x", TARGETS[gpu], f"--config={config}", "--cuda-device-only",
                       f"--offload-arch={gpu}", "-nogpuinc", "-nogpulib", f"-O{args.level}",
                       "-Wno-unknown-cuda-version", f"-I{compilers.KERNELS}", "-S", "-emit-llvm",
                       str(path), "-o", os.devnull]
            return min(cost(command) for _ in range(args.repeats))

        empty = {gpu: measure(kernel(""), gpu) for gpu in TARGETS}
        for shape, usual in SIZES.items():
            for gpu in TARGETS:
                for size in (usual * factor for factor in args.factors):
                    seconds, memory = measure(shape(size), gpu)
                    print(shape.__name__, gpu, size, f"{(seconds - empty[gpu][0]) * 1e3:.0f}",
                          f"{memory - empty[gpu][1]:.0f}", sep="\t", flush=True)


if __name__ == "__main__":
    main()
