"""Random integer kernels in LLVM IR, each with the values that it must store.

A value is computed on the host, for every thread, as its instruction is written.
"""

import collections
import operator

THREADS = 67  # One full wave64 and a partial one.
INPUTS = 6  # Words of 64 bits: so many for each thread, and so many uniform.


def signed(x, width):
    return x - (x >> (width - 1) << width)


def saturate(x, width):
    return max(-(1 << width - 1), min(x, (1 << width - 1) - 1))


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def on_signed(function):
    return lambda w, *xs: function(w, *(signed(x, w) for x in xs))


def plain(function):
    return lambda w, *xs: function(*xs)


BINARY = {
    "add": plain(operator.add), "sub": plain(operator.sub), "mul": plain(operator.mul),
    "and": plain(operator.and_), "or": plain(operator.or_), "xor": plain(operator.xor),
}
SHIFTS = {
    "shl": plain(operator.lshift), "lshr": plain(operator.rshift),
    "ashr": lambda w, a, b: signed(a, w) >> b,
}
DIVISIONS = {
    "udiv": plain(operator.floordiv), "urem": plain(operator.mod),
    "sdiv": on_signed(plain(quotient)), "srem": on_signed(lambda w, a, b: a - quotient(a, b) * b),
}
# The number of operands, any further argument, and the meaning.
INTRINSICS = {
    "umin": (2, "", plain(min)), "smin": (2, "", on_signed(plain(min))),
    "umax": (2, "", plain(max)), "smax": (2, "", on_signed(plain(max))),
    "uadd.sat": (2, "", lambda w, a, b: min(a + b, (1 << w) - 1)),
    "usub.sat": (2, "", lambda w, a, b: max(a - b, 0)),
    "sadd.sat": (2, "", on_signed(lambda w, a, b: saturate(a + b, w))),
    "ssub.sat": (2, "", on_signed(lambda w, a, b: saturate(a - b, w))),
    "abs": (1, ", i1 0", on_signed(plain(abs))),
    "ctpop": (1, "", lambda w, a: bin(a).count("1")),
    "ctlz": (1, ", i1 0", lambda w, a: w - a.bit_length()),
    "cttz": (1, ", i1 0", lambda w, a: (a & -a).bit_length() - 1 if a else w),
    "bitreverse": (1, "", lambda w, a: int(f"{a:0{w}b}"[::-1], 2)),
    "fshl": (3, "", lambda w, a, b, c: (a << w | b) << c % w >> w),
    "fshr": (3, "", lambda w, a, b, c: (a << w | b) >> c % w),
}
PREDICATES = {"eq": plain(operator.eq), "ne": plain(operator.ne)}
for order in "lt", "le", "gt", "ge":
    PREDICATES["u" + order] = plain(getattr(operator, order))
    PREDICATES["s" + order] = on_signed(PREDICATES["u" + order])


class Value(collections.namedtuple("Value", "name width threads")):
    def __str__(self):
        return f"i{self.width} {self.name}"


def edgy(rng, width):
    """A number whose 32-bit limbs, or else bytes, lean to the values where carries turn."""
    step = min(width, rng.choice([8, 32, 32, 32]))
    top = 1 << step
    limbs = (
        rng.choice([0, 0, 1, top - 1, top - 1, top // 2, top // 2 - 1, *rng.sample(range(top), 2)])
        for _ in range(0, width, step)
    )
    return sum(limb << i * step for i, limb in enumerate(limbs)) % (1 << width)


def words(numbers, count=2):
    return [n >> 32 * i & 0xFFFFFFFF for n in numbers for i in range(count)]


class Inputs:
    """The data for several launches, which differ in their uniform arguments."""

    def __init__(self, rng, launches, threads=THREADS):
        self.threads = threads
        self.varying = [[edgy(rng, 64) for _ in range(INPUTS)] for _ in range(threads)]
        self.uniform = [[edgy(rng, 64) for _ in range(INPUTS)] for _ in range(launches)]
        self.buffer = tuple(words(n for row in self.varying for n in row))


class Kernel:
    """Writes instructions. A subclass picks them, in step()."""

    def __init__(self, name, rng, inputs, steps):
        self.name, self.rng, self.inputs = name, rng, inputs
        self.count = inputs.threads * len(inputs.uniform)
        self.lines, self.globals, self.serial, self.block = [], set(), 0, "entry"
        self.pool, self.unused = [], {}
        uniform_share = rng.choice([0, 0.3, 0.6, 1])
        for i in range(INPUTS):
            if rng.random() < uniform_share:
                values = [row[i] for row in inputs.uniform for _ in range(inputs.threads)]
                self.pool.append(Value(f"%u{i}", 64, values))
                continue
            self.lines.append(f"%p{i} = getelementptr [{INPUTS} x i64], ptr addrspace(1) %in, "
                              f"i32 %id, i32 {i}")
            values = [row[i] for row in inputs.varying] * len(inputs.uniform)
            self.pool.append(self.emit(64, f"load i64, ptr addrspace(1) %p{i}", values))
        for _ in range(steps):
            self.keep(self.step())
        self.stored = [self.cast(v, 64) for v in self.results()]

    def results(self):
        for value in list(self.unused.values()):
            yield value
            for shift in range(64, value.width, 64):
                yield self.binary("lshr", value, self.constant(value.width, shift))

    def keep(self, value):
        self.pool.append(value)
        self.unused[value.name] = value
        return value

    def fresh(self):
        self.serial += 1
        return f"v{self.serial}"

    def write(self, text):
        name = "%" + self.fresh()
        self.lines.append(f"{name} = {text}")
        return name

    def start(self, block):
        self.lines.append(block + ":")
        self.block = block

    def emit(self, width, text, values):
        mask = (1 << width) - 1
        return Value(self.write(text), width, [x & mask for x in values])

    def apply(self, width, text, meaning, *operands):
        w = operands[0].width
        return self.emit(width, text, (meaning(w, *x) for x in zip(*(v.threads for v in operands))))

    def constant(self, width, number=None):
        if number is None:
            number = self.rng.choice([edgy(self.rng, width), self.rng.randrange(-17, 66)])
        number %= 1 << width
        return Value(str(signed(number, width)), width, [number] * self.count)

    def cast(self, value, width, extension="zext"):
        if value.width == width:
            return value
        opcode = "trunc" if width < value.width else extension
        meaning = (lambda w, x: signed(x, w)) if opcode == "sext" else plain(int)
        return self.apply(width, f"{opcode} {value} to i{width}", meaning, value)

    def binary(self, opcode, a, b):
        meaning = {**BINARY, **SHIFTS, **DIVISIONS}[opcode]
        return self.apply(a.width, f"{opcode} {a}, {b.name}", meaning, a, b)

    def compare(self, predicate, a, b):
        return self.apply(1, f"icmp {predicate} {a}, {b.name}", PREDICATES[predicate], a, b)

    def select(self, test, a, b):
        return self.apply(a.width, f"select {test}, {a}, {b}",
                          lambda w, c, x, y: x if c else y, test, a, b)

    def divide(self, a, b):
        width = a.width
        # Neither 0 nor -1, which can trap.
        traps = self.compare("ult", self.binary("add", b, self.constant(width, 1)),
                             self.constant(width, 2))
        return self.binary(self.rng.choice(list(DIVISIONS)), a,
                           self.select(traps, self.constant(width, 7), b))

    def call_intrinsic(self, name, *operands):
        _, extra, meaning = INTRINSICS[name]
        width, arguments = operands[0].width, ", ".join(map(str, operands))
        return self.apply(width, f"call i{width} @llvm.{name}.i{width}({arguments}{extra})",
                          meaning, *operands)

    def overflow(self, name, a, b):
        """Returns the result and the flag of llvm.NAME.with.overflow."""
        w, pair = a.width, f"{{i{a.width}, i1}}"
        callee = f"{pair} @llvm.{name}.with.overflow.i{w}"
        call = self.write(f"call {callee}({a}, {b})")
        view = (lambda x: signed(x, w)) if name[0] == "s" else int
        exact = [BINARY[name[1:]](w, view(x), view(y)) for x, y in zip(a.threads, b.threads)]
        return (self.emit(w, f"extractvalue {pair} {call}, 0", exact),
                self.emit(1, f"extractvalue {pair} {call}, 1",
                          (x != view(x % (1 << w)) for x in exact)))

    def pick(self, width):
        """An earlier value, most often a recent one, brought to this width."""
        rng = self.rng
        value = rng.choice(self.pool[-3:] if rng.random() < 0.4 else self.pool)
        if value.width <= width and rng.random() < 0.7:
            self.unused.pop(value.name, None)
        if value.width > width and rng.random() < 0.5:
            shift = rng.randrange(value.width // width) * width
            value = self.binary("lshr", value, self.constant(value.width, shift))
        return self.cast(value, width, rng.choice(["zext", "zext", "sext"]))

    def operand(self, width):
        return self.constant(width) if self.rng.random() < 0.2 else self.pick(width)

    def condition(self, width):
        return self.compare(self.rng.choice(list(PREDICATES)), self.pick(width),
                            self.operand(width))

    def branch(self, width):
        test, other = self.condition(32), self.operand(width)
        before, inside, after = self.block, self.fresh(), self.fresh()
        self.lines.append(f"br {test}, label %{inside}, label %{after}")
        self.start(inside)
        pool, unused = list(self.pool), dict(self.unused)
        value = self.cast(self.step(), width)
        self.pool, self.unused, inside = pool, unused, self.block
        self.lines.append(f"br label %{after}")
        self.start(after)
        phi = f"phi i{width} [{value.name}, %{inside}], [{other.name}, %{before}]"
        return self.apply(width, phi, lambda w, c, x, y: x if c else y, test, value, other)

    def text(self):
        parameters = "".join(f", i64 %u{i}" for i in range(INPUTS))
        lines = ["%id = call i32 @llvm.amdgcn.workitem.id.x()", *self.lines]
        for i, value in enumerate(self.stored):
            lines += [f"%o{i} = getelementptr [{len(self.stored)} x i64], ptr addrspace(1) %out, "
                      f"i32 %id, i32 {i}", f"store {value}, ptr addrspace(1) %o{i}"]
        body = "\n  ".join(lines)
        return (f"define amdgpu_kernel void @{self.name}(ptr addrspace(1) %out, "
                f"ptr addrspace(1) %in{parameters}) {{\nentry:\n  {body}\n  ret void\n}}\n")

    def launches(self):
        out = [0] * (2 * len(self.stored) * self.inputs.threads)
        return [(self.name, self.inputs.threads, out, self.inputs.buffer, *row)
                for row in self.inputs.uniform]

    def mismatch(self, results):
        """Describes the first wrong value in the results of launches(), if there is one."""
        got = [word for [buffer] in results for word in buffer]
        want = words(x for row in zip(*(v.threads for v in self.stored)) for x in row)
        if got == want:
            return None
        index = next(i for i, (x, y) in enumerate(zip(got, want)) if x != y)
        thread, column = divmod(index // 2, len(self.stored))
        return (f"word {index % 2} of {self.stored[column]} is {got[index]:#x}, not "
                f"{want[index]:#x}, in launch and thread {divmod(thread, self.inputs.threads)}")


class GeneralKernel(Kernel):
    """Any integer code: it tests the interpreter."""

    def step(self):
        kind = self.rng.choice(
            [self.arithmetic] * 5 + [self.intrinsic] * 3 + [self.shift, self.vector] * 2
            + [self.choice, self.quotient, self.checked, self.high_product, self.bit_field,
               self.branch, self.loop, self.call, self.stack, self.table])
        return kind(self.rng.choice([8, 16, 16, 32, 32, 32, 64, 64]))

    def arithmetic(self, width):
        return self.binary(self.rng.choice(list(BINARY)), self.pick(width), self.operand(width))

    def shift(self, width):
        amount = self.binary("and", self.operand(width), self.constant(width, width - 1))
        return self.binary(self.rng.choice(list(SHIFTS)), self.operand(width), amount)

    def bit_field(self, width):
        left, right = (self.constant(width, self.rng.randrange(width)) for _ in range(2))
        return self.binary(self.rng.choice(["lshr", "ashr"]),
                           self.binary("shl", self.pick(width), left), right)

    def quotient(self, width):
        return self.divide(self.pick(width), self.operand(width))

    def choice(self, width):
        return self.select(self.condition(width), self.operand(width), self.operand(width))

    def checked(self, width):
        name = self.rng.choice("us") + self.rng.choice(["add", "sub", "mul"])
        result, flag = self.overflow(name, self.pick(width), self.operand(width))
        self.keep(flag)
        return result

    def high_product(self, width):
        extension, bits = self.rng.choice(["zext", "sext"]), self.rng.choice([width, 24])
        wide = max(2 * width, 32)
        a, b = (self.cast(self.cast(self.pick(width), bits), wide, extension) for _ in range(2))
        # Stock LLVM 22 miscompiles a sum with a wide product of 24-bit values.
        opcode = "xor" if bits == 24 and wide > 32 else "add"
        return self.binary(opcode, self.binary("mul", a, b), self.operand(wide))

    def intrinsic(self, width):
        name = self.rng.choice(list(INTRINSICS))
        return self.call_intrinsic(name, self.pick(width),
                                   *(self.operand(width) for _ in range(INTRINSICS[name][0] - 1)))

    def vector(self, width):
        w = 8 if width == 8 else 16
        count = 32 // w
        ty = f"<{count} x i{w}>"
        a, b = self.pick(32), self.operand(32)
        x, y = (self.write(f"bitcast {v} to {ty}") for v in (a, b))
        order = [self.rng.randrange(2 * count) for _ in range(count)]
        indices = ", ".join(f"i32 {i}" for i in order)
        x = self.write(f"shufflevector {ty} {x}, {ty} {y}, <{count} x i32> <{indices}>")
        name = self.rng.choice([*BINARY, *(n for n, row in INTRINSICS.items() if row[0] == 2)])
        meaning = BINARY.get(name) or INTRINSICS[name][2]
        result = self.write(f"{name} {ty} {x}, {y}" if name in BINARY else
                            f"call {ty} @llvm.{name}.v{count}i{w}({ty} {x}, {ty} {y})")

        def lanes(_, a, b):
            both = [(b << 32 | a) >> i * w & (1 << w) - 1 for i in range(2 * count)]
            return sum(meaning(w, both[source], both[count + i]) % (1 << w) << i * w
                       for i, source in enumerate(order))
        return self.apply(32, f"bitcast {ty} {result} to i32", lanes, a, b)

    def loop(self, width):
        last = self.binary("and", self.pick(32), self.constant(32, 3))
        first, addend = self.operand(width), self.pick(width)
        before, body, after = self.block, self.fresh(), self.fresh()
        self.lines.append(f"br label %{body}")
        self.start(body)
        self.lines += [
            f"%{body}.i = phi i32 [0, %{before}], [%{body}.next, %{body}]",
            f"%{body}.x = phi i{width} [{first.name}, %{before}], [%{body}.sum, %{body}]",
            f"%{body}.triple = mul i{width} %{body}.x, 3",
            f"%{body}.sum = add {addend}, %{body}.triple",
            f"%{body}.next = add i32 %{body}.i, 1",
            f"%{body}.done = icmp eq {last}, %{body}.i",
            f"br i1 %{body}.done, label %{after}, label %{body}"]
        self.start(after)
        return self.apply(width, f"phi i{width} [%{body}.sum, %{body}]",
                          lambda w, n, x, y: x * 3 ** (n + 1) + y * (3 ** (n + 1) // 2),
                          last, first, addend)

    def call(self, width):
        ty = f"i{width}"
        self.globals.add(
            f"define {ty} @subtract{width}({ty} %a, ptr %p) noinline {{\n"
            f"  %b = load {ty}, ptr %p\n  %r = sub {ty} %a, %b\n  ret {ty} %r\n}}\n")
        a, b = self.operand(width), self.pick(width)
        slot = self.write(f"addrspacecast ptr addrspace(5) {self.allocate(ty)} to ptr")
        self.lines.append(f"store {b}, ptr {slot}")
        return self.apply(width, f"call {ty} @subtract{width}({a}, ptr {slot})",
                          BINARY["sub"], a, b)

    def allocate(self, ty):
        name = "%" + self.fresh()
        self.lines.insert(0, f"{name} = alloca {ty}, addrspace(5)")
        return name

    def stack(self, width):
        # An array that is not volatile moves to registers, which are then indexed.
        count, volatile = self.rng.choice([(4, "volatile"), (4, ""), (16, "")])
        items = self.rng.choices([self.operand(width) for _ in range(4)], k=count)
        array = self.allocate(f"[{count} x i{width}]")
        element = f"getelementptr i{width}, ptr addrspace(5) {array}"
        for i, item in enumerate(items):
            address = self.write(f"{element}, i32 {i}")
            self.lines.append(f"store {volatile} {item}, ptr addrspace(5) {address}")
        written, read = (self.binary("and", self.pick(32), self.constant(32, count - 1))
                         for _ in range(2))
        new = self.operand(width)
        address = self.write(f"{element}, {written}")
        self.lines.append(f"store {volatile} {new}, ptr addrspace(5) {address}")
        address = self.write(f"{element}, {read}")
        return self.apply(width, f"load {volatile} i{width}, ptr addrspace(5) {address}",
                          lambda w, i, j, x, *xs: x if i == j else xs[i],
                          read, written, new, *items)

    def table(self, width):
        items = [self.constant(width) for _ in range(9)]
        name = f"@{self.name}.{self.fresh()}"
        self.globals.add(f"{name} = {self.rng.choice(['', 'internal'])} addrspace(4) constant "
                         f"[9 x i{width}] [{', '.join(map(str, items))}]\n")
        index = self.binary("and", self.pick(32), self.constant(32, 7))
        address = self.write(
            f"getelementptr [1 x i{width}], ptr addrspace(4) {name}, i32 1, {index}")
        return self.apply(width, f"load i{width}, ptr addrspace(4) {address}",
                          lambda w, i, *xs: xs[i + 1], index, *items)


class CarryKernel(Kernel):
    """Carries in every spelling, between limbs that are sums, zeros, uniform or per lane."""

    def __init__(self, *arguments):
        self.flags = []
        super().__init__(*arguments)

    def step(self):
        kind = self.rng.choice([self.link] * 5 + [self.wide] * 2
                               + [self.limb, self.saturated, self.short_product, self.branch])
        return kind(self.rng.choice([32, 32, 64]))

    def sum(self, width):
        return self.binary(self.rng.choice(["add", "add", "sub", "sub", "mul"]),
                           self.pick(width), self.operand(width))

    def joined(self, width):
        part = 32 if width <= 64 else self.rng.choice([32, 64, 64])
        value = self.cast(self.limb(part), width)
        for shift in range(part, width, part):
            piece = self.cast(self.limb(part), width)
            value = self.binary("or", value, self.binary("shl", piece, self.constant(width, shift)))
        return value

    def limb(self, width):
        rng = self.rng
        kinds = [self.pick, self.pick, self.sum, self.sum, self.constant,
                 lambda w: self.constant(w, 0), lambda w: self.cast(self.flag(), w)]
        if width > 32:
            kinds += [self.joined] * (width // 32) + [lambda w: self.cast(self.limb(32), w)]
        if rng.random() < 0.1:
            kinds = [
                lambda w: self.select(self.flag(), self.limb(w), self.limb(w)),
                lambda w: self.binary(rng.choice(["and", "or", "xor"]), self.sum(w), self.limb(w)),
                lambda w: self.binary(rng.choice(list(SHIFTS)), self.limb(w),
                                      self.constant(w, rng.choice([1, 31, w // 2])))]
        return rng.choice(kinds)(width)

    def flag(self):
        # Those from the arm of a branch are gone from the pool.
        live = [flag for flag in self.flags if flag in self.pool]
        if live and self.rng.random() < 0.7:
            return self.rng.choice(live[-2:])
        if self.rng.random() < 0.3:
            return self.condition(32)
        return self.overflow(self.rng.choice(["uadd", "usub"]), self.pick(32), self.pick(32))[1]

    def checked(self, opcode, a, b, spelling):
        if spelling == "intrinsic":
            return self.overflow("u" + opcode, a, b)
        if spelling == "widening":
            width = 2 * a.width
            exact = self.binary(opcode, self.cast(a, width), self.cast(b, width))
            high = self.binary("lshr", exact, self.constant(width, a.width))
            return self.cast(exact, a.width), self.cast(high, 1)
        result = self.binary(opcode, a, b)
        if opcode == "add":
            return result, self.compare("ult", result, self.rng.choice([a, b]))
        return result, self.compare("ugt", self.rng.choice([result, b]), a)

    def link(self, width):
        rng = self.rng
        opcode = rng.choice(["add", "sub"])
        spelling = rng.choice(["intrinsic", "intrinsic", "comparing", "comparing", "widening"])
        result, flag = self.checked(opcode, self.limb(width), self.limb(width), spelling)
        if rng.random() < 0.6:
            if rng.random() < 0.2:
                self.keep(result)
            result, second = self.checked(opcode, result, self.cast(self.flag(), width), spelling)
            flag = self.binary(rng.choice(["or", "or", "xor"]), flag, second)
        self.flags.append(self.keep(flag))
        return result

    def saturated(self, width):
        name = self.rng.choice(["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"])
        return self.call_intrinsic(name, self.limb(width), self.limb(width))

    def short_product(self, width):
        extension = self.rng.choice(["zext", "zext", "sext"])
        a, b = (self.cast(self.cast(self.pick(32), bits), 64, extension)
                for bits in self.rng.choices([8, 16, 23, 24, 24, 25], k=2))
        if self.rng.random() < 0.3:
            a = self.binary("shl", a, self.constant(64, self.rng.choice([1, 8, 16])))
        return self.binary(self.rng.choice(["add", "sub"]), self.binary("mul", a, b), self.limb(64))

    def wide(self, _):
        rng = self.rng
        width = rng.choice([96, 128, 128, 128, 192, 256])
        kind = rng.choice(["add", "sub"] * 3
                          + ["mul", "abs", "checked", "link", "saturated", "divide"])
        if kind == "divide":
            return self.divide(self.limb(128), self.limb(128))
        if kind == "abs":
            return self.call_intrinsic(kind, self.limb(width))
        if kind == "checked":
            name = rng.choice(["sadd", "ssub", "umul"])
            result, flag = self.overflow(name, self.limb(width), self.limb(width))
            self.keep(flag)
            return result
        if kind in BINARY:
            return self.binary(kind, self.limb(width), self.limb(width))
        return getattr(self, kind)(width)


class WideSumKernel(CarryKernel):
    """Trees of wide sums, which the back end may regroup."""

    def step(self):
        return self.tree(self.rng.choice([128, 128, 192, 256]), depth=2)

    def tree(self, width, depth):
        rng = self.rng
        roll = rng.random()
        if depth == 0 or roll < 0.25:
            if rng.random() < 0.6:
                return self.limb(width)
            part = self.cast(self.pick(64), width, rng.choice(["zext", "sext"]))
            shift = rng.choice([0, 32, 64, 64, width - 64])
            return self.binary("shl", part, self.constant(width, shift))
        if roll < 0.38:
            opcode, number = rng.choice([("shl", 1), ("shl", 64), ("xor", -1)])
            return self.binary(opcode, self.tree(width, depth - 1), self.constant(width, number))
        return self.binary(rng.choice(["add", "sub"]),
                           self.tree(width, depth - 1), self.tree(width, depth - 1))


def module(kernels):
    definitions = sorted(set().union(*(kernel.globals for kernel in kernels)))
    return ('target triple = "amdgcn-amd-amdhsa"\n' + "".join(definitions)
            + "".join(kernel.text() for kernel in kernels))
