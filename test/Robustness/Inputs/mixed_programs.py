"""Integer programs that give every pass some work at once.

They are random_ir.py's carries and products, in branches and loops, among SIMD operations, video
asm, vectors and guarded poison.
"""
import copy
import subprocess

import random_ir
import video_forms

TABLE = subprocess.check_output(["carrylane-ops"], text=True).split()
ARITY = dict(zip(TABLE[::2], map(int, TABLE[1::2])))
# With these, the optimiser moves and drops markers as it does those that Lift makes.
PURE = "memory(none) nounwind speculatable willreturn"
DECLARATIONS = "".join(f"declare i32 @carrylane.{op}({', '.join(['i32'] * arity)}) {PURE}\n"
                       for op, arity in ARITY.items())
VIDEO = video_forms.templates()
OUTPUT_WORDS = 200


class MixedFunction(random_ir.Function):
    def store(self, bits, value):
        if 32 * self.stored + bits <= 32 * OUTPUT_WORDS:
            super().store(bits, value)

    def words(self, count):
        return ", ".join(f"i32 {self.pick(32)}" for _ in range(count))

    def marker(self):
        op = self.rng.choice(list(ARITY))
        return 32, self.emit(32, f"call i32 @carrylane.{op}({self.words(ARITY[op])})")

    def video(self):
        return 32, self.emit(32, f'call i32 asm "{self.rng.choice(VIDEO)}", "=r,r,r,r"'
                                 f"({self.words(3)})")

    def vector_step(self, count, bits, a, b):
        rng = self.rng
        vector, flags = f"<{count} x i{bits}>", f"<{count} x i1>"
        kind = rng.choice(["plain", "plain", "intrinsic", "shift", "test", "shuffle", "freeze"])
        if kind == "plain":
            return f"{rng.choice('add add sub mul and or xor'.split())} {vector} {a}, {b}"
        if kind == "intrinsic":
            name = rng.choice("smin umin smax umax sadd.sat uadd.sat ssub.sat usub.sat".split())
            return f"call {vector} @llvm.{name}.v{count}i{bits}({vector} {a}, {vector} {b})"
        if kind == "shift":
            amount = rng.choice([1, bits // 2, bits - 1])
            return f"{rng.choice(['shl', 'lshr', 'ashr'])} {vector} {a}, splat (i{bits} {amount})"
        if kind == "shuffle":
            mask = ", ".join(f"i32 {rng.randrange(2 * count)}" for _ in range(count))
            return f"shufflevector {vector} {a}, {vector} {b}, <{count} x i32> <{mask}>"
        if kind == "freeze":
            return f"freeze {vector} {a}"
        predicate = rng.choice("eq ne ult ult ule ugt slt sge".split())
        test = self.emit(0, f"icmp {predicate} {vector} {a}, {b}")
        return rng.choice([f"zext {flags} {test} to {vector}", f"sext {flags} {test} to {vector}",
                           f"select {flags} {test}, {vector} {b}, {vector} {a}"])

    def vectors(self):
        count, bits = self.rng.choice([(4, 8), (4, 8), (2, 16), (2, 16), (2, 32), (4, 32), (2, 64)])
        vector, whole = f"<{count} x i{bits}>", count * bits
        pool = [self.emit(0, f"bitcast i{whole} {self.pick(whole)} to {vector}") for _ in "ab"]
        for _ in range(self.rng.randint(1, 5)):
            pool.append(self.emit(0, self.vector_step(count, bits, pool[-1],
                                                      self.rng.choice(pool[:-1]))))
        return whole, self.emit(whole, f"bitcast {vector} {pool[-1]} to i{whole}")

    def guarded_poison(self):
        """A shift that is often too wide, and a carry from it that counts only where it is not."""
        amount = self.op("and", 32, self.pick(32), 63)
        fits = self.compare("ult", 32, amount, 32)
        shifted = self.emit(0, f"shl i32 {self.pick(32)}, {amount}")
        wide = self.emit(0, f"zext i32 {shifted} to i64")
        freezes = self.rng.random() < 0.5
        if freezes:
            wide = self.emit(0, f"freeze i64 {wide}")
        total = self.emit(0, f"add i64 {wide}, {self.cast(self.pick(32), 32, 64)}")
        carry = self.emit(0, f"trunc i64 {self.emit(0, f'lshr i64 {total}, 32')} to i1")
        return 1, self.emit(1, f"and i1 {fits}, {carry}" if freezes else
                            f"select i1 {fits}, i1 {carry}, i1 false")

    def poison_bit(self):
        """A borrow whose incoming bit is known to be 0 or 1, and is poison where it is not read."""
        x, y = self.load(32), self.load(32)
        tie = self.compare("eq", 32, x, y)
        amount = self.emit(0, f"select i1 {tie}, i32 1, i32 32")
        bit = self.emit(0, f"and i32 {self.emit(0, f'lshr i32 {self.load(32)}, {amount}')}, 1")
        self.store(32, self.op("sub", 32, x, y))
        less = self.cast(self.compare("ult", 32, x, y), 1, 32)
        return 32, self.emit(32, f"select i1 {tie}, i32 {bit}, i32 {less}")

    def stray(self):
        return self.rng.choice([super().stray, self.marker, self.video, self.vectors, self.vectors,
                                self.guarded_poison, self.poison_bit])()

    def block(self):
        name = f"b{len(self.lines)}"
        self.lines += [f"br label %{name}", f"{name}:"]
        return f"%{name}"

    def straight(self, bits, number):
        for _ in range(self.rng.randint(0, 3)):
            width, value = self.stray()
            number[self.rng.randrange(len(number))] = self.cast(value, width, bits)
        super().pass_over(bits, number)

    def condition(self, number):
        return self.pick(1)

    def branch(self, bits, number):
        before, condition = self.block(), self.condition(number)
        then, join = f"then{len(self.lines)}", f"join{len(self.lines)}"
        self.lines += [f"br i1 {condition}, label %{then}, label %{join}", f"{then}:"]
        visible, changed = copy.deepcopy(self.values), list(number)
        self.straight(bits, changed)
        self.values = visible
        self.lines += [f"br label %{join}", f"{join}:"]
        number[:] = [self.emit(bits, f"phi i{bits} [{old}, {before}], [{new}, %{then}]")
                     for old, new in zip(number, changed)]

    def loop(self, bits, number):
        last = self.op("and", 32, self.pick(32), 3)
        before, body = self.block(), self.block()
        first_phi = len(self.lines)
        index = self.emit(32, f"phi i32 [0, {before}]")
        count = len(number)
        number[:] = [self.emit(bits, f"phi i{bits} [{limb}, {before}]") for limb in number]
        self.straight(bits, number)
        for at, value in enumerate([self.op("add", 32, index, 1), *(number * 2)[:count]]):
            self.lines[first_phi + at] += f", [{value}, {body}]"
        again, done = self.compare("ult", 32, index, last), f"done{len(self.lines)}"
        self.lines += [f"br i1 {again}, label {body}, label %{done}", f"{done}:"]

    def pass_over(self, bits, number):
        self.rng.choice([self.straight, self.straight, self.branch, self.loop])(bits, number)
