"""Builds HIP device code with the plugins, for the interpreter."""
import os
import pathlib
import subprocess

ROOT = pathlib.Path(__file__).resolve().parents[4]


def build(source, target, assembly):
    """A target is a chip and flags, such as gfx942,-O2,-g."""
    chip, *flags = target.split(",")
    subprocess.run(
        ["clang++", "-x", "hip", "--cuda-device-only", f"--offload-arch={chip}", "-nogpuinc",
         "-nogpulib", f"--config={os.environ['CARRYLANE_BUILD_DIR']}/carrylane.cfg",
         "-DCARRYLANE_WARP_SIZE=32",
         "-mllvm", "-verify-machineinstrs", f"-I{ROOT}/benchmarks/kernels", *flags, "-S", source,
         "-o", assembly], check=True)
    return assembly
