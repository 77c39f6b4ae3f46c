"""SASS instruction counts of the SIMD and DPX intrinsics, beside nvcc and stock Clang."""
import argparse
import tempfile
from pathlib import Path

import compilers
import programs
from count import sass_counts

Counts = dict[str, int]


def measure(compiler: str, gpu: str, source: Path, folder: Path) -> Counts:
    """Whole kernels, or each intrinsic's own cost where the source has floors."""
    counts = sass_counts(str(compilers.build(compiler, gpu, source, folder / "out.cubin")))
    if "floor1" not in counts:
        return counts
    return {name: counts[name] - counts[f"floor{arity}"] + 1
            for name, arity in programs.ARITY.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpus", nargs="*", default=["sm_80", "sm_90", "sm_120"])
    parser.add_argument("--no-stock", action="store_true", help="leave out stock Clang")
    parser.add_argument("--each", action="store_true", help="also print every kernel")
    arguments = parser.parse_args()
    names = [name for name in compilers.COMPILERS if name != "clang" or not arguments.no_stock]

    print("source", "gpu", "kernel", *names, sep="\t")
    with tempfile.TemporaryDirectory() as folder:
        sources = programs.write_all(Path(folder))
        for source in "simd", "dpx", "mixed":
            for gpu in arguments.gpus:
                counts = {name: measure(name, gpu, sources[source], Path(folder)) for name in names}
                for kernel, ours in counts["carrylane"].items():
                    note = ["LONGER"] if ours > counts["nvcc"][kernel] else []
                    if note or arguments.each:
                        print(source, gpu, kernel, *(counts[name][kernel] for name in names), *note,
                              sep="\t")
                print(source, gpu, "total", *(sum(counts[name].values()) for name in names),
                      sep="\t", flush=True)


if __name__ == "__main__":
    main()
