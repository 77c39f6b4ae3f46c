"""Instruction counts of multi-limb kernels, without and with the plugin."""
import argparse
import subprocess
import tempfile
from pathlib import Path

import compilers
import limb_kernels
from count import amdgpu_counts, sass_counts


def measure(compiler: str, gpu: str, source: Path, folder: Path) -> dict[str, int]:
    if gpu.startswith("sm_"):
        cubin = compilers.build(compiler, gpu, source, folder / "out.cubin", *limb_kernels.FLAGS)
        return sass_counts(str(cubin))
    plugin = [f"-fpass-plugin={compilers.plugin()}"] if compiler == "carrylane" else []
    subprocess.run(["clang++", "-x", "hip", "-O3", "-S", "--cuda-device-only", "-nogpuinc",
                    "-nogpulib", f"--offload-arch={gpu}", *limb_kernels.FLAGS, *plugin,
                    str(source), "-o", str(folder / "out.s")], check=True)
    return amdgpu_counts(str(folder / "out.s"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpus", nargs="*", default=["sm_90", "gfx942", "gfx1100"])
    gpus = parser.parse_args().gpus
    print("kernel", *gpus, sep="\t")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        catalogue = folder / "catalogue.cu"
        catalogue.write_text(limb_kernels.source(limb_kernels.catalogue()))
        for source in compilers.KERNELS / "portable.cu", compilers.KERNELS / "mixed.cu", catalogue:
            counts = [[measure(compiler, gpu, source, folder)
                       for compiler in ("clang", "carrylane")] for gpu in gpus]
            for kernel in sorted(counts[0][0]):
                is_longer = any(ours[kernel] > stock[kernel] for stock, ours in counts)
                print(kernel, *(f"{stock[kernel]} / {ours[kernel]}" for stock, ours in counts),
                      *["LONGER"] * is_longer, sep="\t", flush=True)


if __name__ == "__main__":
    main()
