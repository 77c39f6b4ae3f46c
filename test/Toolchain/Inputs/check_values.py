"""Builds kernels with the patched Clang, runs the assembly on the host and checks the values."""
import argparse
import ctypes
import struct
import subprocess
import sys
from pathlib import Path

import amdgpu_run
import ptx_to_cpp
import series
import series_cases
from compilers import KERNELS


def run_ptx(ptx, cases):
    source, library = ptx.with_suffix(".cpp"), ptx.with_suffix(".so")
    source.write_text(ptx_to_cpp.translate(ptx.read_text()))
    subprocess.run([series_cases.HOST_CLANG, "-w", "-fwrapv", "-ffp-contract=off", "-shared",
                    "-fPIC", f"-I{Path(__file__).parent}", source, "-o", library], check=True)
    host = ctypes.CDLL(str(library))
    for case in cases:
        buffer = ctypes.create_string_buffer(case.before, len(case.before))
        for offset in range(0, len(buffer), len(buffer) // case.threads):
            host[case.kernel](struct.pack("P", ctypes.addressof(buffer) + offset))
        yield buffer.raw


def run_amdgpu(assembly, cases):
    launches = [(case.kernel, case.threads, list(memoryview(case.before).cast("I")))
                for case in cases]
    for [words] in amdgpu_run.run(assembly, launches):
        yield struct.pack(f"{len(words)}I", *words)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("scratch", type=Path)
parser.add_argument("kind", choices=["carries", "remainders", "wide"])
parser.add_argument("builds", nargs="+", metavar="GPU,FLAG,...")
parser.add_argument("--kernels", type=int, default=20, help="how many of carries")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--threads", type=int, default=100)
args = parser.parse_args()
args.scratch.mkdir(parents=True, exist_ok=True)

if args.kind == "remainders":
    source = series_cases.write_remainders(args.scratch / "remainders.ll")
    cases = series_cases.remainder_cases(args.threads)
else:
    source = (KERNELS / "wide.cu" if args.kind == "wide" else
              series_cases.write_carries(args.scratch / "carries.cu", args.kernels, args.seed))
    cases = series_cases.host_cases(source, args.scratch, args.threads)

wrong = 0
for index, build in enumerate(args.builds):
    gpu, *flags = build.split(",")
    assembly = series.compile_patched(source, gpu, args.scratch / f"build{index}.s", *flags)
    run = run_amdgpu if gpu.startswith("gfx") else run_ptx
    for case, got in zip(cases, run(assembly, cases), strict=True):
        if got != case.after:
            wrong += 1
            print(build, series_cases.describe_difference(case, got))
print(f"{wrong} of {len(cases) * len(args.builds)} kernels are wrong")
sys.exit(wrong != 0)
