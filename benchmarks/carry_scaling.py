"""How the carry pass's time and memory grow with the size of the IR."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

import compilers
from overhead import cost

TARGETS = {"sm_90": "nvptx64", "gfx942": "amdgcn-amd-amdhsa"}


class Program:
    """Loads two numbers, and collects the instructions that work on them."""

    def __init__(self, limbs: int) -> None:
        self.lines: list[str] = []
        self.a, self.b = (
            [self.emit(f"zext i32 {self.emit(f'load i32, ptr {self.at(side, i)}')} to i64")
             for i in range(limbs)] for side in "ab")

    def emit(self, text: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def at(self, array: str, index: int) -> str:
        return self.emit(f"getelementptr i32, ptr %{array}, i64 {index}")

    def add(self, x: str, y: str, carry: str) -> tuple[str, str]:
        total = self.emit(f"add i64 {self.emit(f'add i64 {x}, {y}')}, {carry}")
        return self.emit(f"and i64 {total}, 4294967295"), self.emit(f"lshr i64 {total}, 32")

    def finish(self, limbs: list[str]) -> str:
        for index, limb in enumerate(limbs):
            digit, address = self.emit(f"trunc i64 {limb} to i32"), self.at("r", index)
            self.lines.append(f"store i32 {digit}, ptr {address}")
        return "\n".join(["define void @f(ptr %r, ptr %a, ptr %b) {", *self.lines, "ret void }"])


def chain(limbs: int) -> str:
    program, carry = Program(limbs), "0"
    digits = []
    for x, y in zip(program.a, program.b):
        digit, carry = program.add(x, y, carry)
        digits.append(digit)
    return program.finish(digits)


def product(limbs: int) -> str:
    program, t = Program(limbs), ["0"] * (2 * limbs)
    for i, y in enumerate(program.b):
        for j, x in enumerate(program.a):
            t[i + j], t[i + limbs] = program.add(program.emit(f"mul i64 {x}, {y}"), t[i + j],
                                                 t[i + limbs])
    return program.finish(t)


def pass_seconds(command: list[str]) -> float:
    report = subprocess.run([*command, "-time-passes"], check=True, text=True,
                            capture_output=True).stderr
    line = next(line for line in report.splitlines() if "CarryPass" in line or "carrylane-carry" in line)
    return float(re.findall(r"([\d.]+) \(", line)[-2])


def main() -> None:
    print("program", "gpu", "IR lines", "ms", "us a line", "MiB", sep="\t")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.ll")
        for shape, bits in (chain, 256), (chain, 2560), (chain, 25600), (product, 1024), \
                (product, 4096):
            text = shape(bits // 32)
            path.write_text(text)
            for gpu, triple in TARGETS.items():
                opt = ["opt", f"-load-pass-plugin={compilers.plugin()}", f"-mtriple={triple}",
                       f"-mcpu={gpu}", str(path), "-o", os.devnull]
                ours = [*opt, "-passes=carrylane-carry"]
                seconds = min(pass_seconds(ours) for _ in range(5))
                memory = cost(ours)[1] - cost([*opt, "-passes=verify"])[1]
                lines = text.count("\n")
                print(f"{shape.__name__} {bits}", gpu, lines, f"{seconds * 1e3:.1f}",
                      f"{seconds * 1e6 / lines:.1f}", f"{memory:.0f}", sep="\t", flush=True)


if __name__ == "__main__":
    main()
