"""SIMD programs for the context rules.

Bounded words pass through branches that test their bits and round loops, and only parts of the
results are stored.
"""
import re

import mixed_programs
from mixed_programs import ARITY


class LaneFunction(mixed_programs.MixedFunction):
    def __init__(self, rng):
        super().__init__(rng)
        self.bits = rng.choice([8, 16])
        self.ones = (2**32 - 1) // (2**self.bits - 1)
        self.ops = [op for op in ARITY if op.endswith(str(32 // self.bits))]
        self.ops += [op for op in self.ops if not re.match("vset|vcmp|vdot", op)]
        # Most masks of a program agree on the lanes that matter, so the others go unread.
        self.part = rng.choice([0xFF, 0xFF00, 0xFFFF, 0xFF00FF, 0xFF000000, 0xFFFF0000, 2**32 - 1])

    def constant(self):
        half = 2**(self.bits - 1)
        return self.ones * self.rng.choice([0, 1, 1, 3, 15, half // 2, half - 1, half, half + 1,
                                            2 * half - 1])

    def mask(self):
        return self.rng.choice([self.constant(), self.part, self.constant() & self.part])

    def operand(self, words):
        return self.rng.choice([lambda: self.rng.choice(words), lambda: self.load(32),
                                lambda: self.op("and", 32, self.load(32), self.mask()),
                                self.constant])()

    def test(self, word):
        if self.rng.random() < 0.3:
            return self.compare(self.rng.choice(["ult", "ugt", "slt"]), 32, word, self.mask())
        mask = self.mask()
        return self.compare(self.rng.choice(["eq", "ne"]), 32, self.op("and", 32, word, mask),
                            self.rng.choice([0, 0, mask]))

    def apply(self, *operands):
        op = self.rng.choice(self.ops)
        arguments = ", ".join(f"i32 {word}" for word in [*operands, 0][:ARITY[op]])
        return self.emit(32, f"call i32 @carrylane.{op}({arguments})")

    def step(self, a, b):
        rng = self.rng
        kind = rng.choice(["marker"] * 8 + ["mask"] * 4 + ["plain", "shift", "blend", "select"])
        if kind == "marker":
            return self.apply(*rng.sample([a, b], 2))
        if kind == "mask":
            return self.op(rng.choice(["and", "and", "and", "or", "xor"]), 32, a, self.mask())
        if kind == "plain":
            return self.op(rng.choice("and or xor add sub mul".split()), 32, a, b)
        if kind == "shift":
            return self.op(rng.choice("shl lshr ashr".split()), 32, a,
                           rng.choice([1, 7, 8, 16, 24]))
        if kind == "select":
            return self.emit(32, f"select i1 {self.test(self.apply(a, b))}, i32 {a}, i32 {b}")
        mask = self.apply(a, b)
        return self.op("or", 32, self.op("and", 32, a, mask),
                       self.op("and", 32, b, self.op("xor", 32, mask, -1)))

    def straight(self, bits, number):
        for _ in range(self.rng.randint(1, 5)):
            at = self.rng.randrange(len(number))
            number[at] = self.step(number[at], self.operand(number))
        if self.rng.random() < 0.4:
            number[:] = [self.op("and", 32, word, self.part) for word in number]

    def condition(self, number):
        return self.test(self.rng.choice(number))

    def text(self, name, convention, thread):
        words = [self.op("and", 32, self.load(32), self.rng.choice([self.mask(), self.part]))
                 for _ in range(self.rng.randint(1, 2))]
        for _ in range(self.rng.randint(1, 2)):
            self.rng.choice([self.straight, self.branch, self.loop, self.loop])(32, words)
        for word in words:
            self.store(32, self.op("and", 32, word, self.part))
        return self.kernel(name, convention, thread)
