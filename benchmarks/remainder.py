"""Remainders on an NVIDIA GPU: their values against the host's libm, and their time."""
import itertools
import multiprocessing
import sys
from pathlib import Path

import compilers
import gpu
import libm

THREADS_PER_MULTIPROCESSOR, TIMED_PAIRS, ROUNDS, REPEATS = 4096, 4096, 4, 5
TIMED_KINDS = ["close", "close-anywhere", "within-24", "within-40", "random"]
BATCH = 1 << 20
HEADER = ["-DHEADER", f"-I{compilers.INCLUDE}"]
# The compiler and the flags of each build of kernels/remainder.cu.
BUILDS = {
    "nvcc": ["nvcc"],
    "carrylane": ["carrylane", *HEADER],
    "flush": ["carrylane", *HEADER, "-fgpu-flush-denormals-to-zero"],
}


def build(folder: Path, target: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    libm.build(folder / "reference.so")
    for name, (compiler, *flags) in BUILDS.items():
        compilers.build(compiler, target, compilers.KERNELS / "remainder.cu",
                        folder / f"{name}.cubin", *flags)


def time_all(folder: Path) -> None:
    host = libm.Libm(folder / "reference.so")
    threads = THREADS_PER_MULTIPROCESSOR * gpu.multiprocessors()
    results = gpu.Buffer(bytes(8 * threads))
    modules = [gpu.Module(folder / f"{name}.cubin") for name in ("nvcc", "carrylane")]
    print("function", "type", "operands", "nvcc ms", "carrylane ms", "speed-up", sep="\t")
    for type_, function, kind in itertools.product(
            ["float", "double"], ["fmod", "remainder", "remquo"], TIMED_KINDS):
        pairs = gpu.Buffer(host.pairs(type_, kind, TIMED_PAIRS).raw)
        theirs, ours = (min(kernel.launch(threads, pairs, results, ROUNDS) for _ in range(REPEATS))
                        for kernel in (module.kernel(f"{function}_{type_}") for module in modules))
        print(function, type_, kind, f"{theirs:.3f}", f"{ours:.3f}", f"{theirs / ours:.2f}",
              sep="\t", flush=True)


def count_wrong(folder: Path, name: str, type_: str, kind: str, batches: range) -> int:
    host, size = libm.Libm(folder / "reference.so"), libm.TYPES[type_][1]
    kernel = gpu.Module(folder / f"{name}.cubin").kernel(f"values_{type_}")
    pairs, results = (gpu.Buffer(bytes(columns * size * BATCH)) for columns in (2, 4))
    flushes, wrong = name == "flush" and type_ == "float", 0
    for batch in batches:
        operands = host.pairs(type_, kind, BATCH, batch * BATCH).raw
        pairs.write(operands)
        kernel.launch(BATCH, pairs, results)
        wrong += host.count_wrong(type_, flushes, operands, results.read())
    return wrong


def check_all(folder: Path, share: float) -> int:
    """Every core checks a part of each set."""
    sets = [(name, "half", "all", 4096) for name in ("carrylane", "flush")] + [
        (name, type_, kind, count)
        for name, type_ in [("carrylane", "float"), ("flush", "float"), ("carrylane", "double")]
        for kind, count in [("edges", 1), ("hard", 128), ("close-anywhere", 64),
                            ("within-40", 64), ("random", 1024)]]
    cores, total = multiprocessing.cpu_count(), 0
    print("build", "type", "operands", "pairs", "wrong", sep="\t")
    with multiprocessing.get_context("spawn").Pool() as pool:
        for name, type_, kind, count in sets:
            batches = range(0, count, round(1 / share))
            wrong = sum(pool.starmap(count_wrong, [
                (folder, name, type_, kind, batches[core::cores]) for core in range(cores)]))
            print(name, type_, kind, len(batches) * BATCH, wrong, sep="\t", flush=True)
            total += wrong
    return total


def main() -> None:
    parser = compilers.command_line(__doc__, "time", "values")
    parser.add_argument("--share", type=float, default=1, help="the part of the values to check")
    arguments = parser.parse_args()
    if arguments.step == "build":
        return build(arguments.folder, arguments.gpu)
    print(f"# {gpu.device_name()}")
    if arguments.step == "time":
        return time_all(arguments.folder)
    sys.exit(check_all(arguments.folder, arguments.share) > 0)


if __name__ == "__main__":
    main()
