"""Translates the PTX that LLVM emits for test kernels into C++ for the host.

A register is a uint64_t of raw bits, and every address is the host's. Anything
unknown raises KeyError or fails to compile.
"""
import re

TYPES = {
    "pred": "bool", "f16": "_Float16", "bf16": "BFloat", "f32": "float", "f64": "double",
    **{f"{kind}{bits}": f"{'u' * (kind != 's')}int{bits}_t"
       for kind in "bus" for bits in (8, 16, 32, 64)},
}
# a, b and c are the operands, read as the instruction's type T.
OPERATIONS = {
    "add": "a + b", "sub": "a - b", "mul": "a * b", "mul.lo": "a * b", "mad.lo": "a * b + c",
    "div": "a / b", "rem": "a % b", "neg": "-a", "abs": "magnitude(a)", "fma": "fused(a, b, c)",
    "and": "a & b", "or": "a | b", "xor": "a ^ b", "not": "complement(a)", "mov": "a",
    "min": "a < b ? a : b", "max": "a > b ? a : b", "mul.hi": "wide(a) * b >> 8 * sizeof a",
    "shl": "shiftLeft(a, y)", "shr": "shiftRight(a, y)", "selp": "z ? a : b",
    "bfe": "shiftRight(T(shiftLeft(a, 8 * sizeof a - y - z)), 8 * sizeof a - z)",
    "clz": "leadingZeros(a)", "rcp.approx": "approximateReciprocal(a)", "cvta": "a", "cvta.to": "a",
    "mad.hi": "(wide(a) * b >> 8 * sizeof a) + c", "sad": "c + (a > b ? a - b : b - a)",
    "popc": "__builtin_popcountll(a)", "prmt": "permute(a, b, c)",
    "bfi": "insertBits(a, b, z, w)", "shf.l.wrap": "(wide(b) << 32 | a) << z % 32 >> 32",
    "shf.r.wrap": "(wide(b) << 32 | a) >> z % 32", "vabsdiff4.u32.u32": "byteDistances(a, b)",
}
COMPARISONS = {"eq": "a == b", "ne": "a < b || a > b", "lt": "a < b", "le": "a <= b",
               "gt": "a > b", "ge": "a >= b", "nan": "a != a || b != b"}
COMPARISONS |= {f"{name}u": f"{test} || a != a || b != b" for name, test in COMPARISONS.items()}
COMPARISONS |= {"lo": "a < b", "ls": "a <= b", "hi": "a > b", "hs": "a >= b",
                "num": "a == a && b == b"}
IGNORED = {"rn", "ftz", "uni", "global", "local", "param", "volatile", "nc"}


def operand(text):
    text = re.sub(r"\b0[fd]([0-9A-F]{8,16})\b", r"0x\1", text.strip("[]"))
    return f"uint64_t({text.replace('%', '').replace('.', '_')})"


def register(text):
    return text.replace("%", "")


def memory(name, parts, kind, operands):
    address, *values = operands if name == "st" else operands[-1:] + operands[:-1]
    places = [f"Place<{kind}>{{{operand(address)}, {index}}}" for index in range(len(values))]
    return " ".join(f"{place}.store({operand(value)});" if name == "st"
                    else f"{register(value)} = {place}.load();"
                    for place, value in zip(places, values))


def instruction(mnemonic, text):
    operands = re.findall(r"[^\s,(){}]+", text)
    parts = [part for part in mnemonic.split(".") if part not in IGNORED]
    name, ftz = parts[0], str("ftz" in mnemonic).lower()
    if name in ("ret", "bra"):
        return f"goto {operands[0]};" if operands else "return;"
    if name == "call":
        result, callee, *arguments = operands
        return f"{callee}({', '.join([result, *arguments])});"
    kind = TYPES[parts.pop()]
    if name in ("ld", "st"):
        return memory(name, parts, kind, operands)
    if name == "mov" and "{" in text:
        half = int(mnemonic[-2:]) // 2
        if text.startswith("{"):
            low, high, whole = map(register, operands)
            return " ".join(f"{part} = {whole} >> {shift};"
                            for part, shift in ((low, 0), (high, half)) if part != "_")
        whole, low, high = operands
        return f"{register(whole)} = {operand(high)} << {half} | uint{half}_t({operand(low)});"

    result = kind
    if name == "cvt":
        result = TYPES[parts.pop()]
        expression = {"cvt": "a", "cvt.rzi": "__builtin_trunc(a)"}[".".join(parts)]
    elif name == "setp":
        result, expression = "bool", COMPARISONS[parts[1]]
    elif parts == ["mul", "wide"]:
        result, expression = "uint64_t", "wide(a) * b"
    elif name in ("addc", "subc") or "cc" in parts:
        carry_in = "Flag" if name.endswith("c") else int(name == "sub")
        second = "T(~b)" if name.startswith("sub") else "b"
        expression = f"addWithCarry(a, {second}, {carry_in}, {int('cc' in parts)})"
    else:
        expression = OPERATIONS[".".join(parts)]
    reads = "".join(f"uint64_t {raw} = {operand(source)}; T {typed} = read<T, {ftz}>({raw}); "
                    for raw, typed, source in zip("xyzw", "abcd", operands[1:]))
    return (f"{{ typedef {kind} T; {reads}"
            f"{register(operands[0])} = write<{result}, {ftz}>({expression}); }}")


def declaration(text):
    """A register, a range of them, or a variable in memory."""
    if match := re.fullmatch(r"\.reg\s+\.\w+\s+%?(\w+)(?:<(\d+)>)?", text):
        name, count = match.groups()
        names = [f"{name}{index}" for index in range(int(count))] if count else [name]
        return f"uint64_t {', '.join(names)};"
    name, size = re.fullmatch(r"\.(?:param|local)\s.*?(\w+)(?:\[(\d+)\])?", text).groups()
    # The back end adds to an aligned address with `or`.
    return f"alignas(128) char {name}[{size or 8}];"


def statement(text):
    if text.startswith("."):
        return "" if text.startswith(".pragma") else declaration(text)
    negated, guard, mnemonic, operands = re.fullmatch(
        r"(?:@(!?)%(\w+)\s+)?(\S+)\s*(.*)", text, re.S).groups()
    code = instruction(mnemonic, operands)
    return f"if ({negated}({guard} & 1)) {{ {code} }}" if guard else code


def translate(ptx):
    """Each function takes pointers to its result and parameters."""
    ptx = re.sub(r"//.*", "", ptx)
    heads, bodies = [], []
    for head, body in re.findall(r"\.(?:entry|func)([^;{]*)\{(.*?)\n\s*\n\}", ptx, re.S):
        name = re.search(r"(\w+)\(", head)[1]
        parameters = re.findall(r"\.param[^,)]*?(\w+)(?:\[\d+\])?\s*[,)]", head)
        heads.append(f'extern "C" void {name}({", ".join(f"char *{p}" for p in parameters)})')
        pieces = re.findall(r"[{}]|[\w$]+:|[^\s;][^;]*;", body)
        bodies.append("\n".join(statement(piece[:-1].strip()) if piece.endswith(";")
                                else piece + ";" * piece.endswith(":") for piece in pieces))
    return '#include "ptx_on_host.h"\n' + "".join(f"{head};\n" for head in heads) + "".join(
        f"{head} {{\n{body}\n}}\n" for head, body in zip(heads, bodies))
