"""Writes kernels that convert between integers and floating point, or checks their machine code.

The expected values come from exact arithmetic, since the host's compiler shares LLVM's bugs.
"""
import argparse
import itertools
import random
import sys
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import run_kernels


class Format(NamedTuple):
    name: str
    suffix: str
    width: int
    fraction: int

    @property
    def infinity(self):
        return (1 << self.width - 1) - (1 << self.fraction)

    @property
    def bias(self):
        return self.infinity >> self.fraction + 1

    def encode(self, number):
        """Python rounds a Fraction to nearest, ties to even."""
        if not number:
            return 0
        exponent = abs(number).bit_length() - 1
        significand = round(Fraction(abs(number) << self.fraction, 1 << exponent))
        bits = (exponent + self.bias - 1 << self.fraction) + significand
        return (number < 0) << self.width - 1 | min(bits, self.infinity)

    def truncate(self, bits):
        """None for a NaN."""
        negative, bits = divmod(bits, 1 << self.width - 1)
        if bits > self.infinity:
            return None
        exponent, fraction = divmod(bits, 1 << self.fraction)
        whole = (1 << 99999 if bits == self.infinity else
                 (1 << self.fraction | fraction) << exponent >> self.bias + self.fraction)
        return -whole if negative else whole


FORMATS = [Format("half", "f16", 16, 10), Format("bfloat", "bf16", 16, 7),
           Format("float", "f32", 32, 23), Format("double", "f64", 64, 52)]
OPERATIONS = ["sitofp", "uitofp", "fptosi", "fptoui", "fptosi.sat", "fptoui.sat"]


class Kernel(NamedTuple):
    """It converts the start of its buffer in place."""
    operation: str
    width: int
    format: Format

    @property
    def name(self):
        return f"{self.operation.replace('.', '_')}_{self.width}_{self.format.name}"

    @property
    def room(self):
        return (self.width + 63) // 64 * 64

    def source(self, convention):
        integer, real, stored = f"i{self.width}", self.format.name, f"i{self.room}"
        narrow, widen = ("bitcast", "bitcast") if integer == stored else ("trunc", "zext")
        declaration = ""
        if self.operation.endswith("fp"):
            body = [f"%a = load {stored}, ptr %p", f"%b = {narrow} {stored} %a to {integer}",
                    f"%c = {self.operation} {integer} %b to {real}", f"store {real} %c, ptr %p"]
        else:
            conversion = f"{self.operation} {real} %a to {integer}"
            if self.operation.endswith("sat"):
                callee = f"{integer} @llvm.{self.operation}.{integer}.{self.format.suffix}"
                declaration, conversion = f"declare {callee}({real})\n", f"call {callee}({real} %a)"
            body = [f"%a = load {real}, ptr %p", f"%b = {conversion}",
                    f"%c = {widen} {integer} %b to {stored}", f"store {stored} %c, ptr %p"]
        return (f"{declaration}define {convention} void @{self.name}(ptr %p) {{\n"
                + "".join(f"  {line}\n" for line in body) + "  ret void\n}\n")

    def cases(self, rng, count):
        """Each is the operand, the result, and the result's width."""
        low = -(1 << self.width - 1) * ("si" in self.operation)
        high = low + (1 << self.width) - 1
        form = self.format
        numbers = [0, 1, -1, low, low + 1, high, high + 1, -1 << 63, 1 << 63, 1 << 64, 65519, 65520]
        for _ in range(count):
            # A tie, perhaps broken by one bit far below it, at a length that favours limbs' ends.
            length = rng.choice([rng.randint(1, self.width), rng.randint(1, form.bias + 2),
                                 rng.randrange(0, self.width + 1, 64) + rng.randint(-1, 1)]) or 1
            length = abs(length)
            digits = rng.choice([rng.getrandbits(form.fraction), (1 << form.fraction) - 1, 0])
            tie = ((1 << form.fraction | digits) * 2 + 1) << length >> form.fraction + 2
            nudge = rng.choice([0, 1, -1]) << rng.choice([0, rng.randrange(length)])
            numbers.append(rng.choice([1, -1]) * (tie + nudge))
        if self.operation.endswith("fp"):
            return [(number % (1 << self.width), form.encode(number), form.width)
                    for number in numbers if low <= number <= high]
        one = form.encode(1)
        special = [1, one - 1, one + 1, form.infinity - 1, form.infinity, form.infinity + 1]
        patterns = [*map(form.encode, numbers), *special,
                    *(bits | 1 << form.width - 1 for bits in [0, *special])]
        return [(bits, min(max(whole or 0, low), high) % (1 << self.width), self.width)
                for bits, whole in zip(patterns, map(form.truncate, patterns))
                if self.operation.endswith("sat") or whole is not None and low <= whole <= high]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("widths", type=lambda text: [int(width) for width in text.split(",")])
parser.add_argument("--write", metavar="CALLING_CONVENTION")
parser.add_argument("--check", metavar="ASSEMBLY", type=Path)
parser.add_argument("--only", default="", help="the kernels with this in their names")
parser.add_argument("--gpu", action="store_true")
parser.add_argument("--count", type=int, default=150, help="random operands for each kernel")
args = parser.parse_args()
kernels = itertools.starmap(Kernel, itertools.product(OPERATIONS, args.widths, FORMATS))
kernels = [kernel for kernel in kernels if args.only in kernel.name]
if args.write:
    print(*(kernel.source(args.write) for kernel in kernels))
    sys.exit()

rng = random.Random(0)
cases = [(kernel, *case) for kernel in kernels for case in kernel.cases(rng, args.count)]
calls = [(kernel.name, operand.to_bytes(kernel.room // 8, "little"))
         for kernel, operand, *_ in cases]
wrong = {}
results = run_kernels.run(args.check, calls, args.gpu)
for (kernel, operand, want, width), data in zip(cases, results):
    if (got := int.from_bytes(data, "little") % (1 << width)) != want:
        wrong.setdefault(kernel, f"{kernel.name}({operand:#x}) gives {got:#x}, not {want:#x}")
print(*wrong.values(), f"{len(wrong)} of {len(kernels)} kernels are wrong", sep="\n")
sys.exit(bool(wrong))
