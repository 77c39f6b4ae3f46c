"""The three builds that the benchmarks compare. benchmarks/run sets up their tools."""
import argparse
import os
import subprocess
from pathlib import Path

KERNELS = Path(__file__).resolve().parent / "kernels"
INCLUDE = KERNELS.parent.parent / "llvm-plugin" / "include"
COMPILERS = ["nvcc", "clang", "carrylane"]


def plugin() -> Path:
    return Path(os.environ["CARRYLANE_BUILD_DIR"], "lib", "Carrylane.so")


def command(compiler: str, gpu: str) -> list[str]:
    """Compiles device code to a cubin, or for a gfx chip as HIP to assembly."""
    if compiler == "nvcc":
        return ["nvcc", "-w", "-cubin", f"-arch={gpu}", f"-I{KERNELS}"]
    flags = [f"-fpass-plugin={plugin()}"] if compiler == "carrylane" else []
    if gpu.startswith("gfx"):
        return ["clang++", "-x", "hip", "-S", "-O3", "--cuda-device-only", f"--offload-arch={gpu}",
                "-nogpuinc", "-nogpulib", "-mllvm", "-verify-machineinstrs", f"-I{KERNELS}",
                "-include", str(INCLUDE / "carrylane" / "simd.h"), *flags]
    return ["clang++", "-x", "cuda", "-c", "-O3", "--cuda-device-only", f"--offload-arch={gpu}",
            f"--cuda-path={os.environ['CUDA_HOME']}", "-Wno-unknown-cuda-version",
            f"-I{KERNELS}", *flags]


def build(compiler: str, gpu: str, source: Path, cubin: Path, *flags: str) -> Path:
    subprocess.run([*command(compiler, gpu), *flags, str(source), "-o", str(cubin)], check=True)
    return cubin


def command_line(description: str | None, *steps: str) -> argparse.ArgumentParser:
    """For a benchmark that is built on one machine and run on another."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("step", choices=["build", *steps],
                        help="build needs no GPU; the rest needs only its driver and Python")
    parser.add_argument("folder", type=Path, help="where the built kernels are")
    parser.add_argument("--gpu", default="sm_90", help="the NVIDIA target (default: sm_90)")
    return parser
