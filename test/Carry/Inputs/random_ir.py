"""usage: random_ir.py nvptx|amdgpu SEED COUNT

Prints random kernels that mix carries, products and near misses of both. Steps draw their
operands from all earlier values, so partial sums are shared, carries dropped and reused, and
results needed before later inputs are loaded.
"""
import random
import sys

WIDTHS = [32, 32, 32, 64, 64, 128]
ODD_WIDTHS = [8, 33, 65, 96, 100, 160, 255, 256]


class Function:
    def __init__(self, rng):
        self.rng, self.lines, self.values, self.stored = rng, [], {}, 0

    def emit(self, bits, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        if bits:
            self.values.setdefault(bits, []).append(name)
        return name

    def op(self, opcode, bits, a, b):
        return self.emit(bits, f"{opcode} i{bits} {a}, {b}")

    def compare(self, predicate, bits, a, b):
        return self.emit(1, f"icmp {predicate} i{bits} {a}, {b}")

    def cast(self, value, source, bits, extension="zext"):
        if source == bits:
            return value
        return self.emit(bits, f"{extension if source < bits else 'trunc'} i{source} {value} "
                               f"to i{bits}")

    def load(self, bits):
        if bits % 32:  # A load must find its padding bits clear.
            return self.cast(self.load(bits + -bits % 32), bits + -bits % 32, bits)
        base = "%in" if self.rng.random() < 0.3 else "%lane"
        at = self.emit(0, f"getelementptr i32, ptr {base}, i64 {self.rng.randrange(40)}")
        return self.emit(bits, f"load i{bits}, ptr {at}, align 4")

    def store(self, bits, value):
        at = self.emit(0, f"getelementptr i32, ptr %out, i64 {self.stored}")
        self.lines.append(f"store i{bits} {value}, ptr {at}, align 4")
        self.stored += -(-bits // 32)

    def pick(self, bits):
        choice = self.rng.random()
        if choice < 0.15:
            edge = self.rng.choice([0, 1, 2, -1, -2, 2**31, 2**32 - 1, self.rng.getrandbits(bits)])
            return str(edge % 2**bits)
        if choice < 0.25 and self.values:
            source = self.rng.choice(list(self.values))
            return self.cast(self.rng.choice(self.values[source][-6:]), source, bits,
                             self.rng.choice(["zext", "zext", "sext"]))
        if choice < 0.6 and bits in self.values:
            return self.rng.choice(self.values[bits][-12:])
        if bits == 1:
            return self.compare("ult", 32, self.pick(32), self.load(32))
        return self.load(bits)

    def order(self, bits, low, high):
        """low < high, or now and then something like it."""
        if self.rng.random() < 0.04:
            return self.compare(self.rng.choice(["ule", "ugt", "slt", "eq", "ne"]), bits, low, high)
        return self.rng.choice([lambda: self.compare("ult", bits, low, high),
                                lambda: self.compare("ugt", bits, high, low)])()

    def link(self, style, opcode, bits, a, b, carry):
        """A digit and a carry, which is an i1."""
        rng = self.rng
        if style == "widening":
            wide = rng.choice([2 * bits, 2 * bits, bits + 1, bits + 32])
            total = self.cast(a, bits, wide)
            for addend in rng.sample([self.cast(b, bits, wide), self.cast(carry, 1, wide)], 2):
                total = self.op(opcode, wide, total, addend)
            shift = wide - 1 if opcode == "sub" and rng.random() < 0.5 else bits
            top = self.op(rng.choice(["lshr", "ashr"]), wide, total, shift)
            return self.cast(total, wide, bits), self.cast(top, wide, 1)
        bit, digit, flags = self.cast(carry, 1, bits), a, []
        for addend in [b, bit] if style == "tying" else rng.sample([b, bit], 2):
            before = digit
            if style == "builtin":
                pair = f"{{i{bits}, i1}}"
                both = self.emit(0, f"call {pair} @llvm.u{opcode}.with.overflow.i{bits}"
                                    f"(i{bits} {digit}, i{bits} {addend})")
                digit = self.emit(bits, f"extractvalue {pair} {both}, 0")
                flags.append(self.emit(1, f"extractvalue {pair} {both}, 1"))
                continue
            digit = self.op(opcode, bits, digit, addend)
            if style == "comparing":
                flags.append(self.order(bits, digit, rng.choice([before, addend]))
                             if opcode == "add" else
                             self.order(bits, before, rng.choice([digit, addend])))
        if style == "tying":
            x, y = (digit, a) if opcode == "add" else (a, b)
            less, tie = self.order(bits, x, y), self.compare("eq", bits, x, y)
            if rng.random() < 0.3:
                return digit, self.emit(1, f"select i1 {tie}, i1 {carry}, i1 {less}")
            if rng.random() < 0.3:
                loose = self.compare("ule", bits, x, y)
                return digit, self.emit(1, f"select i1 {carry}, i1 {loose}, i1 {less}")
            flags = [less, self.op("and", 1, tie, carry)]
        return digit, self.op(rng.choice(["or"] * 8 + ["xor", "add", "and"]), 1, *flags)

    def multiply_add(self, bits, a, b, addend, high):
        wide = 2 * bits
        total = self.op("mul", wide, self.cast(a, bits, wide), self.cast(b, bits, wide))
        for value in self.rng.sample([addend, high], 2):
            total = self.op("sub" if self.rng.random() < 0.03 else "add", wide, total,
                            self.cast(value, bits, wide))
        low = self.cast(total, wide, bits)
        return low, self.cast(self.op("lshr", wide, total, bits), wide, bits)

    def stray(self):
        rng = self.rng
        bits = rng.choice(WIDTHS + ODD_WIDTHS)
        opcode = rng.choice("add add sub sub mul and or xor shl lshr ashr icmp select".split())
        a, b = self.pick(bits), self.pick(bits)
        if opcode in ("shl", "lshr", "ashr"):
            b = rng.choice([1, 31, 32, 64, bits - 1]) % bits
        if opcode == "icmp":
            predicate = rng.choice("eq ne ult ule ugt uge slt sgt".split())
            return 1, self.compare(predicate, bits, a, rng.choice([b, 0, -1]))
        if opcode == "select":
            return bits, self.emit(bits, f"select i1 {self.pick(1)}, i{bits} {a}, i{bits} {b}")
        return bits, self.op(opcode, bits, a, b)

    def pass_over(self, bits, number):
        """Adds a number or a row of products to the limbs of `number`, or subtracts it."""
        rng = self.rng
        kind = rng.choice(["add", "sub", "row", "row"])
        style = rng.choice(["widening", "builtin", "comparing", "tying"])
        start = rng.choice([0, 0, 1]) % len(number)
        factor = self.pick(bits)
        if rng.random() < 0.3:
            factor = self.op("mul", bits, number[start], self.pick(bits))
        carry = self.pick(bits if kind == "row" else 1) if rng.random() < 0.3 else "0"
        stores = rng.random() < 0.15
        for at in range(start, len(number)):
            if kind == "row":
                number[at], carry = self.multiply_add(bits, self.pick(bits), factor, number[at],
                                                      carry)
            else:
                number[at], carry = self.link(style, kind, bits, number[at], self.pick(bits), carry)
            if stores:
                self.store(bits, number[at])
        if rng.random() < 0.6:
            number.append(carry if kind == "row" else
                          self.cast(carry, 1, bits, rng.choice(["zext", "sext"])))
        if rng.random() < 0.3 and len(number) > 1:
            number.pop(0)

    def text(self, name, convention, thread):
        rng = self.rng
        bits = rng.choice([32, 32, 64])
        number = [self.pick(bits) for _ in range(rng.randint(1, 5))]
        for _ in range(rng.randint(1, 5)):
            self.pass_over(bits, number)
            for _ in range(rng.choice([0, 0, 0, 1, 4])):
                width, value = self.stray()
                self.store(-(-width // 32) * 32, self.cast(value, width, -(-width // 32) * 32))
            if rng.random() < 0.1:
                self.lines += [f"br label %b{len(self.lines)}", f"b{len(self.lines)}:"]
        for limb in number:
            if rng.random() < 0.9:
                self.store(bits, limb)
        return self.kernel(name, convention, thread)

    def kernel(self, name, convention, thread):
        body = "".join(f"  {line}\n" for line in self.lines)
        return (f"define {convention} void @{name}(ptr %out, ptr %in) {{\n"
                f"  %id = call i32 @llvm.{thread}.x()\n"
                "  %lane = getelementptr i32, ptr %in, i32 %id\n"
                f"{body}  ret void\n}}\n").replace("ptr %", "ptr addrspace(1) %")


TARGETS = {"nvptx": ("ptx_kernel", "nvvm.read.ptx.sreg.tid"),
           "amdgpu": ("amdgpu_kernel", "amdgcn.workitem.id")}
if __name__ == "__main__":
    seed, count = map(int, sys.argv[2:])
    for number in range(seed, seed + count):
        print(Function(random.Random(number)).text(f"random{number}", *TARGETS[sys.argv[1]]))
