"""Wide division on an NVIDIA GPU: its time beside nvcc's, and its values against APInt."""
import multiprocessing
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import compilers
import division_cases
import gpu

THREADS_PER_MULTIPROCESSOR, ROUNDS, REPEATS = 4096, 256, 7
TIMED = compilers.KERNELS / "modular.cu"
EXAMPLES = ["ntt", "miller-rabin"]
# The flags of each build of the checked kernels, and its share of the pairs.
CHECKED = {"O3": (["-O3"], 0.9), "fast": (["-O2", "-ffast-math"], 0.04),
           "Os": (["-Os"], 0.05), "O0": (["-O0"], 0.01)}
BATCH_BYTES = 1 << 23


def build(folder: Path, target: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "reference.so").exists():
        division_cases.build_reference(folder / "reference.so")
    source = folder / "values.cu"
    source.write_text(division_cases.source(division_cases.everything()))
    products = compilers.plugin().parent.parent
    config = f"--config={products / 'carrylane.cfg'}"
    stock = compilers.command("clang", target)
    commands: list[list[str | Path]] = [
        [*compilers.command("nvcc", target), TIMED, "-o", folder / "nvcc.cubin"],
        [*stock, TIMED, "-o", folder / "clang.cubin"],
        [*stock, config, TIMED, "-o", folder / "carrylane.cubin"]]
    for name, (flags, _) in CHECKED.items():
        commands.append([*stock, config, *flags, source, "-o", folder / f"{name}.cubin"])
    for name in EXAMPLES:
        for driver in Path("nvcc"), products / "bin" / "carrylane-nvcc":
            commands.append([driver, "-O2", f"-arch={target}",
                             "-o", folder / f"{name}.{driver.name}",
                             compilers.KERNELS.parents[1] / "examples" / f"{name}.cu"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(subprocess.check_call, commands))


def print_times(name: str, times: dict[str, float], *notes: str) -> None:
    print(name, *(f"{times[c]:.3f}" if c in times else "-" for c in compilers.COMPILERS),
          f"{times['nvcc'] / times['carrylane']:.2f}" if "nvcc" in times else "-", *notes,
          sep="\t", flush=True)


def time_all(folder: Path) -> int:
    """Prints milliseconds, and returns how many kernels differ between compilers."""
    threads = THREADS_PER_MULTIPROCESSOR * gpu.multiprocessors()
    inputs, out = (gpu.Buffer(random.Random(1).randbytes(32 * threads + 32)) for _ in range(2))
    modules = {name: gpu.Module(folder / f"{name}.cubin") for name in compilers.COMPILERS}
    print("kernel", *compilers.COMPILERS, "over nvcc", sep="\t")
    wrong = 0
    for name in re.findall(r"\b[tf]_\w+", TIMED.read_text()):
        times, results = {}, set()
        for compiler in compilers.COMPILERS if name.startswith("t_") else ["carrylane"]:
            kernel = modules[compiler].kernel(name)
            times[compiler] = min(kernel.launch(threads, inputs, out, ROUNDS)
                                  for _ in range(REPEATS))
            results.add(out.read())
        wrong += len(results) > 1
        print_times(name, times, *["WRONG"] * (len(results) > 1))
    for name in EXAMPLES:
        print_times(name, {
            compiler: float(re.findall(r"([\d.]+) ms", subprocess.check_output(
                [folder.resolve() / f"{name}.{driver}"], text=True))[0])
            for compiler, driver in [("nvcc", "nvcc"), ("carrylane", "carrylane-nvcc")]})
    return wrong


def check(folder: Path, jobs: list[tuple[str, division_cases.Case, int]]) -> tuple[int, int]:
    """Runs each kernel on about so many pairs. Returns the pairs and the wrong kernels."""
    modules = {name: gpu.Module(folder / f"{name}.cubin") for name in CHECKED}
    inputs, out = (gpu.Buffer(bytes(BATCH_BYTES)) for _ in range(2))
    total = wrong = 0
    for name, case, wanted in jobs:
        reference = division_cases.Reference(folder / "reference.so", case)
        step = gpu.BLOCK * case.run
        count = (min(BATCH_BYTES // (2 * reference.size) - step, wanted) // step + 1) * step
        for first in range(0, wanted, count):
            pairs = reference.pairs(count, seed=first)
            inputs.write(pairs.ljust(BATCH_BYTES, b"\0"))
            modules[name].kernel(case.name).launch(count // case.run, out, inputs, case.run)
            total += count
            if message := reference.first_wrong(pairs, out.read()):
                print(f"WRONG at {name}: {message}", flush=True)
                wrong += 1
                break
    return total, wrong


def check_all(folder: Path, pairs: int) -> int:
    """A kernel's share falls with the time that APInt takes for it."""
    weights = {case: max(case.limbs, 2) ** -2.0 for case in division_cases.everything()}
    jobs = [(name, case, 1 + int(pairs * share * weight / sum(weights.values())))
            for name, (_, share) in CHECKED.items() for case, weight in weights.items()]
    cores = multiprocessing.cpu_count()
    with multiprocessing.get_context("spawn").Pool() as pool:
        total, wrong = map(sum, zip(*pool.starmap(
            check, [(folder, jobs[core::cores]) for core in range(cores)])))
    print(f"{len(weights)} kernels in {len(CHECKED)} builds on {total} pairs: {wrong} wrong")
    return wrong


def main() -> None:
    parser = compilers.command_line(__doc__, "time", "values")
    parser.add_argument("--pairs", type=float, default=1e9, help="how many values to check")
    arguments = parser.parse_args()
    if arguments.step == "build":
        return build(arguments.folder, arguments.gpu)
    print(f"# {gpu.device_name()}")
    wrong = (time_all(arguments.folder) if arguments.step == "time"
             else check_all(arguments.folder, int(arguments.pairs)))
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
