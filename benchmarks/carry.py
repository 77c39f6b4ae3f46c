"""Multi-limb arithmetic on an NVIDIA GPU: its values, and the time of Montgomery products."""
import random
import sys
from pathlib import Path

import compilers
import gpu
import limb_kernels

THREADS_PER_MULTIPROCESSOR, PRODUCTS, REPEATS = 4096, 256, 7
CHECKED = 4096
# The compiler and the flags of each build of kernels/montgomery.cu.
BUILDS = {
    "nvcc-ptx": ("nvcc", "-DHANDWRITTEN"),
    "nvcc": ("nvcc",),
    "clang": ("clang",),
    "carrylane": ("carrylane",),
}


def build(folder: Path, target: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (compiler, *flags) in BUILDS.items():
        compilers.build(compiler, target, compilers.KERNELS / "montgomery.cu",
                        folder / f"{name}.cubin", *flags)
    source = folder / "values.cu"
    source.write_text(limb_kernels.source(limb_kernels.everything()))
    compilers.build("carrylane", target, source, folder / "values.cubin", *limb_kernels.FLAGS)


def upload(numbers: list[int], bits: int, copies: int = 1) -> gpu.Buffer:
    return gpu.Buffer(b"".join(n.to_bytes(bits // 8, "little") for n in numbers) * copies)


def download(buffer: gpu.Buffer, bits: int, count: int) -> list[int]:
    data, size = buffer.read(), bits // 8
    return [int.from_bytes(data[at:at + size], "little") for at in range(0, count * size, size)]


def count_wrong(folder: Path) -> int:
    module, kernels, wrong = gpu.Module(folder / "values.cubin"), limb_kernels.everything(), 0
    for kernel in kernels:
        pairs = kernel.operands(random.Random(1), CHECKED)
        out = upload([0] * CHECKED, kernel.result)
        module.kernel(kernel.name).launch(
            CHECKED, out, *(upload(list(side), kernel.operand) for side in zip(*pairs)))
        if download(out, kernel.result, CHECKED) != [kernel.expected(*pair) for pair in pairs]:
            print(f"WRONG {kernel.name}")
            wrong += 1
    print(f"# {len(kernels)} kernels on {CHECKED} operand pairs each: {wrong} wrong")
    return wrong


def time_products(folder: Path, bits: int, p: int) -> int:
    """Prints the best time of each build, and returns how many gave wrong values."""
    threads = THREADS_PER_MULTIPROCESSOR * gpu.multiprocessors()
    rng = random.Random(1)
    a, b = ([rng.randrange(p) for _ in range(gpu.BLOCK)] for _ in range(2))
    wanted = [x * pow(y * pow(2**bits, -1, p), PRODUCTS, p) % p for x, y in zip(a, b)]
    out, *operands = (upload(side, bits, threads // gpu.BLOCK) for side in (a, a, b))
    wrong, reference = 0, 0.0
    for name in BUILDS:
        module = gpu.Module(folder / f"{name}.cubin")
        for form in [""] if name == "nvcc-ptx" else ["", "_full"]:
            kernel = module.kernel(f"mont{bits}{form}_repeated")
            time = min(kernel.launch(threads, out, *operands, PRODUCTS) for _ in range(REPEATS))
            reference = reference or time
            is_right = download(out, bits, gpu.BLOCK) == wanted
            wrong += not is_right
            print(f"mont{bits}{form}", name, f"{time:.2f}", f"{time / reference:.2f}",
                  kernel.registers(), kernel.local_bytes(), *[] if is_right else ["WRONG"],
                  sep="\t")
    return wrong


def main() -> None:
    arguments = compilers.command_line(__doc__, "run").parse_args()
    if arguments.step == "build":
        return build(arguments.folder, arguments.gpu)
    print(f"# {gpu.device_name()}")
    print("kernel", "build", "ms", "over PTX", "registers", "spilled bytes", sep="\t")
    wrong = sum(time_products(arguments.folder, bits, limb_kernels.MODULI[name])
                for bits, name in [(256, "bn254"), (384, "bls381")])
    sys.exit(wrong + count_wrong(arguments.folder) > 0)


if __name__ == "__main__":
    main()
