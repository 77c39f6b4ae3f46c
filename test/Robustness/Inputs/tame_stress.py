"""Makes a program with defined values out of llvm-stress's output.

That is mostly undefined behaviour on constants. Its integer instructions are kept, with their
types and the way they feed each other. Every other operand becomes an input, shift counts and lane
numbers are brought into range, and each result that nothing uses is stored.
"""
import re

from mixed_programs import MixedFunction

TYPE = r"(?:<\d+ x i\d+>|i\d+)"
VALUE = r"(?:<[^>]*>|splat \([^)]*\)|[-%\w]+)"


def shape(type_):
    *count, bits = map(int, re.findall(r"\d+", type_))
    return count[0] if count else 1, bits


def size(type_):
    count, bits = shape(type_)
    return count * bits


class TamedFunction(MixedFunction):
    def __init__(self, rng, stress):
        super().__init__(rng)
        self.stress, self.names, self.unused = stress, {}, {}

    def operand(self, type_, name):
        if name in self.names:
            self.unused.pop(name, None)
            return self.names[name]
        bits = size(type_)
        whole = self.pick(bits) if bits <= 256 else self.cast(self.load(256), 256, bits, "sext")
        return self.emit(0, f"bitcast i{bits} {whole} to {type_}")

    def tame(self, text):
        """The instruction and its type, or None if it is dropped."""
        if found := re.fullmatch(rf"(icmp \w+|\w+) ({TYPE}) ({VALUE}), ({VALUE})", text):
            opcode, type_, *operands = found.groups()
            a, b = (self.operand(type_, name) for name in operands)
            bits = shape(type_)[1]
            if opcode.endswith(("shl", "shr")):
                limit = f"splat (i{bits} {bits - 1})" if "x" in type_ else bits - 1
                b = self.emit(0, f"and {type_} {b}, {limit}")
            if opcode.endswith(("div", "rem")):
                opcode = "mul"
            return (f"{opcode} {type_} {a}, {b}",
                    re.sub(r"i\d+", "i1", type_) if "icmp" in opcode else type_)

        opcode, _, rest = text.partition(" ")
        operands = re.findall(rf"({TYPE}) ({VALUE})", rest.partition(" to ")[0])
        if re.search(r"\b(half|float|double|ptr)\b", text) or not operands:
            return None
        first = operands[0][0]
        count, bits = shape(first)
        if opcode == "shufflevector":
            mask = operands.pop()
            last = f", {mask[0]} {mask[1].replace('poison', '0').replace('undef', '0')}"
            last = last.replace("> 0", "> zeroinitializer")
        elif opcode.endswith("element"):
            operands.pop()
            last = f", i32 {self.rng.randrange(count)}"
        else:
            last = "".join(rest.partition(" to ")[1:])
        type_ = (last[4:] if last.startswith(" to ") else
                 f"i{bits}" if opcode == "extractelement" else
                 operands[1][0] if opcode == "select" else first)
        listed = ", ".join(f"{t} {self.operand(t, name)}" for t, name in operands)
        return f"{opcode} {listed}{last}", type_

    def pass_over(self, bits, number):
        stress, self.stress = self.stress, ""
        for name, text in re.findall(r"(%\w+) = (.*)", stress):
            if tamed := self.tame(text):
                self.names[name], self.unused[name] = self.emit(0, tamed[0]), tamed[1]
        for name, type_ in reversed(self.unused.items()):
            width = size(type_)
            whole = self.emit(width, f"bitcast {type_} {self.names[name]} to i{width}")
            self.store(width + -width % 32, self.cast(whole, width, width + -width % 32))
        self.unused = {}
        self.straight(bits, number)
