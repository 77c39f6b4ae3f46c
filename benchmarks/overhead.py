"""The plugin's cost in compile time and memory, on large files with nothing to rewrite."""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import compilers

FUNCTIONS = 1000
FUNCTION = """
static __attribute__((always_inline)) inline DEVICE unsigned mix{n}(unsigned a, unsigned b) {{
  return (a ^ (b >> {shift})) * {n}u + (a & b);
}}
DEVICE void work{n}(unsigned *p, float *f, int count) {{
  for (int i = 0; i < count; ++i) {{
    unsigned v = mix{n}(p[i], p[i + {n}]);
    asm volatile(NOP : "+r"(v));
    if (v & {n}) f[i] = f[i] * f[v & 63] + {n}; else p[i] = v - p[i + 1];
  }}
}}
"""
MODES = {
    "device": ["-x", "cuda", "--cuda-device-only", "--offload-arch=sm_90", "-nocudainc",
               "-nocudalib", "-Wno-unknown-cuda-version", "-DDEVICE=__attribute__((device))",
               '-DNOP="brev.b32 %0, %0;"'],
    "host": ["-x", "c++", "-DDEVICE=", '-DNOP=""'],
}


def cost(command: list[str]) -> tuple[float, float]:
    """CPU seconds and peak MiB."""
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    with tempfile.NamedTemporaryFile("w") as source:
        Path(source.name).write_text(
            "".join(FUNCTION.format(n=n + 1, shift=n % 31 + 1) for n in range(FUNCTIONS)))
        for mode, flags in MODES.items():
            stock = ["clang++", *flags, "-O3", "-S", source.name, "-o", os.devnull]
            turns = [(cost(stock), cost([*stock, f"-fpass-plugin={compilers.plugin()}"]))
                     for _ in range(repeats)]
            for column, unit in enumerate(["s", "MiB"]):
                base = statistics.median(before[column] for before, _ in turns)
                ratio = statistics.median(after[column] / before[column] for before, after in turns)
                print(f"{mode}: {base:.2f} {unit}, {ratio - 1:+.1%} with the plugin", flush=True)


if __name__ == "__main__":
    main()
