"""Values and throughput of the SIMD intrinsics on a GPU, beside nvcc and stock Clang."""
import json
import random
import statistics
import sys
from pathlib import Path

import compilers
import gpu
import programs
import situations
import video_forms

# The builds whose values must be nvcc's.
CHECKED: dict[str, list[str]] = {"carrylane": [], "carrylane-O0": ["-O0"]}
VALUE_THREADS = 1 << 16
EDGE_BYTES = bytes([0x00, 0x00, 0x01, 0x7F, 0x80, 0x81, 0xFF, 0xFF]) * 32
PARAMETER = 0x80FF7F03
ROUNDS, CALLS_A_ROUND, REPEATS = 1024, 64, 9
RECORDED_ROWS = {"video": 12, "dpx": 64}


def build(folder: Path, target: str) -> None:
    from count import sass_counts

    folder.mkdir(parents=True, exist_ok=True)
    kernels = {}
    sources = programs.write_all(folder) | {"situations": folder / "situations.cu"}
    sources["situations"].write_text(situations.source())
    for name, source in sources.items():
        print(f"building {name}", file=sys.stderr)
        reference = compilers.build("nvcc", target, source, folder / f"{name}.nvcc.cubin")
        kernels[name] = sorted(sass_counts(str(reference)))
        for label, flags in CHECKED.items():
            compilers.build("carrylane", target, source, folder / f"{name}.{label}.cubin", *flags)
    for compiler in compilers.COMPILERS:
        print(f"building throughput with {compiler}", file=sys.stderr)
        compilers.build(compiler, target, compilers.KERNELS / "throughput.cu",
                        folder / f"throughput.{compiler}.cubin")
    (folder / "kernels.json").write_text(json.dumps(kernels))


def inputs(threads: int) -> bytes:
    """Threads with edge values in every lane, then as many with random ones."""
    half = threads * programs.WORDS * 2
    rng = random.Random(1)
    return rng.randbytes(half).translate(EDGE_BYTES) + rng.randbytes(half)


def result(kernel: gpu.Kernel, memory: gpu.Buffer, data: bytes, threads: int, q: int) -> bytes:
    memory.write(data)
    kernel.launch(threads, memory, q)
    return memory.read()


def count_mismatches(folder: Path) -> int:
    data = inputs(VALUE_THREADS)
    memory = gpu.Buffer(data)
    wrong = 0
    for source, names in json.loads((folder / "kernels.json").read_text()).items():
        # These two pack their threads closer, so more of them fit.
        threads = VALUE_THREADS * {"simd": 8, "dpx": 4}.get(source, 1)
        modules = {label: gpu.Module(folder / f"{source}.{label}.cubin")
                   for label in ["nvcc", *CHECKED]}
        for name in names:
            results = {label: result(module.kernel(name), memory, data, threads, PARAMETER)
                       for label, module in modules.items()}
            for label in CHECKED:
                if results[label] != results["nvcc"]:
                    print(f"MISMATCH: {source} {name}, {label}", file=sys.stderr)
                    wrong += 1
        print(f"{source}: {len(names)} kernels on {threads} inputs each", file=sys.stderr)
    return wrong


def time_intrinsics(folder: Path) -> int:
    """Prints 10^9 calls a second, and returns how many loops end unlike nvcc's."""
    threads = gpu.multiprocessors() * 2048
    data = random.Random(1).randbytes(threads * 32)
    memory = gpu.Buffer(data)
    modules = [gpu.Module(folder / f"throughput.{name}.cubin") for name in compilers.COMPILERS]
    wrong = 0
    print(f"# {gpu.device_name()}")
    print("intrinsic", *compilers.COMPILERS, sep="\t")
    for name in programs.ARITY:
        kernels = [module.kernel(name) for module in modules]
        if len({result(kernel, memory, data, threads, 2) for kernel in kernels}) > 1:
            print(f"MISMATCH: throughput {name}", file=sys.stderr)
            wrong += 1
        # Taking turns spreads any drift of the clock over all three.
        turns = [[k.launch(threads, memory, ROUNDS) for k in kernels] for _ in range(REPEATS)]
        calls = threads * ROUNDS * CALLS_A_ROUND
        print(name, *(f"{calls / statistics.median(ms) / 1e6:.0f}" for ms in zip(*turns)), sep="\t")
    return wrong


def record(folder: Path, source: str, stride: int, outputs: list[tuple[str, str, int]]) -> None:
    """Writes a table of nvcc's results. An output is a heading, a kernel and one of its words."""
    data = inputs(gpu.BLOCK * stride // programs.WORDS)
    memory = gpu.Buffer(data)
    module = gpu.Module(folder / f"{source}.nvcc.cubin")
    columns = {letter: memoryview(data).cast("I")[at:] for at, letter in enumerate("abc", 1)}
    for heading, name, at in outputs:
        words = result(module.kernel(name), memory, data, gpu.BLOCK, 0)
        columns[heading] = memoryview(words).cast("I")[at:]
    rows = RECORDED_ROWS[source]
    with open(folder / f"{source}-values.tsv", "w") as table:
        print(f"# Built by nvcc, run on an {gpu.device_name()}.", file=table)
        print(*columns, sep="\t", file=table)
        for thread in (row * gpu.BLOCK // rows for row in range(rows)):
            print(*(f"{column[thread * stride]:x}" for column in columns.values()), sep="\t",
                  file=table)


def record_all(folder: Path) -> None:
    record(folder, "video", programs.WORDS,
           [(text, f"video{index}", 0) for index, text in enumerate(video_forms.templates())])
    names = json.loads((folder / "kernels.json").read_text())["dpx"]
    flags = [(f"__{name}.{flag}", name, at) for name in names if name.startswith("vib")
             for flag, at in (("high", 4), ("low", 5))]
    record(folder, "dpx", 8, [(f"__{name}", name, 0) for name in names] + flags)


def main() -> None:
    arguments = compilers.command_line(__doc__, "run", "record").parse_args()
    if arguments.step == "build":
        build(arguments.folder, arguments.gpu)
    elif arguments.step == "record":
        record_all(arguments.folder)
    else:
        wrong = count_mismatches(arguments.folder) + time_intrinsics(arguments.folder)
        print(f"{wrong} mismatches", file=sys.stderr)
        sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
