"""The integer PTX that is lifted for AMD: a statement for each form, inputs, and a CUDA file."""
import itertools
import random
import struct
import zlib
from typing import Iterator, NamedTuple, Sequence

import video_forms

LETTER = {8: "h", 16: "h", 32: "r", 64: "l"}
BITS = {"h": 16, "r": 32, "l": 64}
INTEGERS = "u16 s16 u32 s32 u64 s64".split()
UNTYPED = "b16 b32 b64".split()
WORDS = video_forms.TYPES
FORMS_PER_KERNEL = 16
RECORDED_THREADS = 512


class Form(NamedTuple):
    text: str
    outputs: str  # A constraint letter for each of at most two.
    inputs: str  # For each of at most four.


def letter(type_name: str) -> str:
    return LETTER[int(type_name[1:])]


def plain(mnemonic: str, letters: str, constants: str = "") -> Form:
    operands = ", ".join(f"%{index}" for index in range(len(letters)))
    return Form(f"{mnemonic} {operands}{constants};", letters[0], letters[1:])


def arithmetic() -> Iterator[Form]:
    for t in INTEGERS:
        x = letter(t)
        for op in "add sub mul.lo mul.hi div rem min max".split():
            yield plain(f"{op}.{t}", x * 3)
        for op in "mad.lo", "mad.hi", "sad":
            yield plain(f"{op}.{t}", x * 4)
        if t[0] == "s":
            yield from (plain(f"{op}.{t}", x * 2) for op in ("abs", "neg"))
        if wide := LETTER.get(2 * BITS[x]):
            yield plain(f"mul.wide.{t}", wide + x + x)
            yield plain(f"mad.wide.{t}", wide + x + x + wide)
    for half, t in itertools.product(("lo", "hi"), WORDS):
        yield plain(f"mul24.{half}.{t}", "rrr")
        yield plain(f"mad24.{half}.{t}", "rrrr")
        yield from (plain(f"dp2a.{half}.{t}.{u}", "rrrr") for u in WORDS)
    yield from (plain(f"dp4a.{t}.{u}", "rrrr") for t in WORDS for u in WORDS)
    yield from (plain(f"{op}.hi.sat.s32", "rrrr") for op in ("mad", "mad24"))
    for op in "add.sat.s32 sub.sat.s32 add.u16x2 add.s16x2".split():
        yield plain(op, "rrr")
    for op in "min", "max":
        for t in "u16x2", "s16x2", "relu.s16x2", "s16x2.relu", "relu.s32":
            yield plain(f"{op}.{t}", "rrr")


def carries() -> Iterator[Form]:
    """Each between an instruction that sets the flag and one that shows it."""
    for t in INTEGERS[2:]:
        for op in "add", "sub", "mad.lo", "mad.hi":
            name, half = op[:3], op[3:]
            operands = "%0, %2, %3, %4" if half else "%0, %2, %3"
            for mnemonic in f"{op}.cc", f"{name}c{half}", f"{name}c{half}.cc":
                yield Form(f"add.cc.u32 %1, %5, %5; {mnemonic}.{t} {operands}; addc.u32 %1, 0, 0;",
                           letter(t) + "r", letter(t) * 3 + "r")
    for first, second in itertools.product(("add", "sub"), repeat=2):
        yield Form(f"{first}.cc.u64 %0, %2, %3; {second}c.u32 %1, %4, 0;", "lr", "llr")
        yield Form("{ .reg .pred p; setp.lt.s32 p, %5, 0; add.cc.u32 %0, %4, %4; "
                   f"@p {first}.cc.u32 %0, %2, %3; {second}c.u32 %1, 0, 0; }}", "rr", "rrrr")
    yield Form("sub.cc.u32 %0, %2, 0; addc.u32 %1, 0, 0;", "rr", "r")


def bits(rng: random.Random) -> Iterator[Form]:
    for t in UNTYPED:
        x = letter(t)
        yield from (plain(f"{op}.{t}", x * 3) for op in ("and", "or", "xor"))
        yield from (plain(f"{op}.{t}", x * 2) for op in ("not", "cnot"))
        yield plain(f"shl.{t}", x + x + "r")
    for t in UNTYPED + INTEGERS:
        yield plain(f"shr.{t}", letter(t) * 2 + "r")
    for t in UNTYPED[1:]:
        x = letter(t)
        yield from (plain(f"{op}.{t}", "r" + x) for op in ("popc", "clz"))
        yield plain(f"brev.{t}", x * 2)
        yield plain(f"bfi.{t}", x * 3 + "rr")
        yield from (plain(f"bfi.{t}", x * 3, field) for field in (", 8, 8", ", 28, 40", ", 4, 0"))
    for t in INTEGERS[2:]:
        x = letter(t)
        yield from (plain(f"{op}.{t}", "r" + x) for op in ("bfind", "bfind.shiftamt"))
        yield plain(f"bfe.{t}", x * 2 + "rr")
        for field in ", 8, 8", ", 28, 40", ", 4, 0", ", 70, 3":
            # ptxas 13.0 miscompiles this one; with the start in a register it is right.
            if (t, field) != ("s32", ", 70, 3"):
                yield plain(f"bfe.{t}", x * 2, field)
    for mode in "wrap", "clamp":
        yield from (plain(f"shf.{side}.{mode}.b32", "rrrr") for side in "lr")
        yield from (plain(f"shf.{side}.{mode}.b32", "rrr", ", 40") for side in "lr")
        yield from (plain(f"szext.{mode}.{t}", "rrr") for t in WORDS)
        yield plain(f"bmsk.{mode}.b32", "rrr")
    yield from (plain(op, "rr", ", 32") for op in ("shl.b32", "shr.u32", "shr.s32"))
    for mode in "", ".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16":
        yield plain(f"prmt.b32{mode}", "rrrr")
    for selector in 0x0123, 0x5410, 0xBA98, 0xF7E1:
        yield plain("prmt.b32", "rrr", f", {selector:#06x}")
    for table in 0, 0xFF, 0x96, 0xE8, 0xCA, 0xD2, *rng.sample(range(256), 26):
        yield plain("lop3.b32", "rrrr", f", {table:#04x}")
    yield plain("lop3.b32", "rrrr", ", (0xf0 & ~0xcc | 0xaa) & 255")
    yield plain("add.u32", "rr", ", -(3 + 4 * 5 << 2) ^ 64 / 3 >> 1")


def conversions() -> Iterator[Form]:
    for to, source in itertools.product(["u8", "s8", *INTEGERS], repeat=2):
        yield plain(f"cvt.{to}.{source}", letter(to) + letter(source))
        # ptxas refuses to saturate where nothing can overflow.
        more = int(to[1:]) - int(source[1:])
        if more < 0 or (to[0], source[0]) == ("u", "s") or (more == 0 and to != source):
            yield plain(f"cvt.sat.{to}.{source}", letter(to) + letter(source))
    for types in "s8.u32 u8.s32 s16.s8 u16.s8 s32.s16 u32.s16 sat.s8.s16".split():
        yield from (plain(f"cvt.{types}", x * 2) for x in "rl")
    yield from (plain(f"cvt.pack.sat.{t}.s32", "rrr") for t in ("u16", "s16"))
    yield from (plain(f"cvt.pack.sat.{s}{n}.s32.b32", "rrrr") for s in "us" for n in (2, 4, 8))
    yield from (plain(f"mov.{t}", letter(t) * 2) for t in UNTYPED + INTEGERS)
    yield Form("mov.b32 %0, {%1, %2};", "r", "hh")
    yield Form("mov.b64 %0, {%1, %2};", "l", "rr")
    yield Form("mov.b64 %0, {%1, 7};", "l", "r")
    yield Form("mov.b64 %0, {%1, %2, %3, %4};", "l", "hhhh")
    yield Form("mov.b32 {%0, %1}, %2;", "hh", "r")
    yield Form("mov.b64 {%0, %1}, %2;", "rr", "l")
    yield Form("mov.b64 {_, %0, _, %1}, %2;", "hh", "l")
    yield Form("{ .reg .b8 t<4>; mov.b32 {t0, t1, t2, t3}, %1; mov.b32 %0, {t2, t0, t3, t1}; }",
               "r", "r")
    yield Form("mov.b32 %0, 0f3FC00000; mov.b64 %1, 0d4008000000000001;", "rl", "")


def predicates() -> Iterator[Form]:
    def scoped(text: str, inputs: str) -> Form:
        """p and q are shown, and r starts as the sign of the last input."""
        return Form(f"{{ .reg .pred p, q, r; setp.lt.s32 r, %4, 0; {text} "
                    "selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }", "r", inputs + "rr")

    for t in UNTYPED + INTEGERS:
        x = letter(t)
        tests = "eq ne lt le gt ge lo ls hi hs".split()[:{"b": 2, "s": 6, "u": 10}[t[0]]]
        yield from (scoped(f"setp.{test}.{t} p|q, %1, %2;", x * 2) for test in tests)
        yield from (plain(f"set.{tests[-1]}.{to}.{t}", "r" + x * 2) for to in WORDS)
        yield plain(f"slct.{t}.s32", x * 3 + "r")
        yield Form(f"{{ .reg .pred p; setp.lt.s32 p, %3, 0; selp.{t} %0, %1, %2, p; }}",
                   x, x + x + "r")
    yield Form("{ .reg .f32 t; set.lt.f32.s32 t, %1, %2; mov.b32 %0, t; }", "r", "rr")
    for op, r in itertools.product(("and", "or", "xor"), ("r", "!r")):
        yield scoped(f"setp.lt.{op}.u32 p|q, %1, %2, {r};", "rr")
        yield scoped(f"setp.lt.u32 p, %1, %2; {op}.pred q, p, {r};", "rr")
        yield Form("{ .reg .pred r; setp.lt.s32 r, %3, 0; "
                   f"set.gt.{op}.u32.s32 %0, %1, %2, {r}; }}", "r", "rrr")
    yield scoped("not.pred p, r; mov.pred q, r;", "rr")
    yield scoped("mov.pred p, 1; mov.pred q, 0; @!r setp.gt.u32 p|q, %1, %2;", "rr")


def scalar_video(rng: random.Random) -> Iterator[Form]:
    parts = [".b0", ".b1", ".b2", ".b3", ".h0", ".h1"]

    def part() -> str:
        return rng.choice(parts + [""] * 6)

    def endings(mnemonic: str) -> Iterator[Form]:
        yield Form(f"{mnemonic} %0, %1{part()}, %2{part()};", "r", "rr")
        yield Form(f"{mnemonic} %0{rng.choice(parts)}, %1{part()}, %2{part()}, %3;", "r", "rrr")
        for second in "add", "min", "max":
            yield Form(f"{mnemonic}.{second} %0, %1{part()}, %2{part()}, %3;", "r", "rrr")

    for d, a, b, sat in itertools.product(WORDS, WORDS, WORDS, ("", ".sat")):
        for op in "vadd vsub vabsdiff vmin vmax".split():
            yield from endings(f"{op}.{d}.{a}.{b}{sat}")
        for op in "vshl", "vshr":
            yield from endings(f"{op}.{d}.{a}.u32{sat}.{'wrap' if b == 'u32' else 'clamp'}")
        for scale in "", ".shr7", ".shr15":
            for po, x, y, z in [("", "", "", ""), (".po", "", "", ""), ("", "-", "", ""),
                                ("", "", "", "-"), ("", "-", "-", "")]:
                yield Form(f"vmad.{d}.{a}.{b}{po}{sat}{scale} %0, {x}%1{part()}, {y}%2{part()}, "
                           f"{z}%3;", "r", "rrr")
    for a, b, test in itertools.product(WORDS, WORDS, "eq ne lt le gt ge".split()):
        yield from endings(f"vset.{a}.{b}.{test}")


def constants() -> Iterator[Form]:
    for value in (
        "-7 / 2", "-7U / 2", "-7 %% 5", "7 %% 5 - 3 >> 1", "-8 >> 1U", "~7 >> 1", "(-8 & -1) >> 1",
        "(-8 | 0U) >> 1", "0x8000000000000000 >> 1", "1 << 65", "-8 >> 65", "(.s64)~7 >> 1",
        "(.u64)-8 >> 1", "(1 ? -8 : 0U) >> 1", "0 ? 1 : 0 ? 2 : 3", "!0U - 2 >> 1",
        "(-1 < 0U) + 2 * (-1 < 0) + 4 * (2 <= 2) + 8 * (2 > 2) + 16 * (2 >= 2) - 40 >> 1",
        "1 | 6 & 3 == 3 ^ 4 != 4 << 1", "(1 || 0 && 0) + 2 * (3 && 4) + 4 * (0 || 0)",
        "-WARP_SZ / 3 + WARP_SZ", "0B11 + 010 + 0X1e-3", "1.5", "-0d4008000000000001",
    ):
        yield Form(f"mov.b64 %0, {value};", "l", "")
    for value in "1e3", "1.5e-3", "-1E+3", ".5", "1.", "1e-40", "1e300", "0d3FD5555555555555":
        yield Form(f"{{ .reg .f32 t; mov.f32 t, {value}; mov.b32 %0, t; }}", "r", "")
    yield Form("{ .reg .b128 t; mov.b128 t, -5; mov.b128 {%0, %1}, t; }", "ll", "")

    # A constant is cut to its operand's width.
    for value in ", -5", ", 0x100010003":
        for op in "shl.b32 shr.s32 mul24.hi.s32 mul24.hi.u32 rem.s32 min.u32 add.sat.s32".split():
            yield plain(op, "rr", value)
        for op in "szext.clamp.s32 bmsk.clamp.b32 vadd.s32.u32.u32.sat".split():
            yield plain(op, "rr", value)
        for op in "shf.l.clamp.b32 prmt.b32 slct.b32.s32 selp.b32 dp2a.hi.s32.s32".split():
            yield plain(op, "rrr", value)
        yield from (plain(f"vmad.{t}.{t}.{t}.sat.shr7", "rrr", value) for t in WORDS)
        yield from (plain(op, "hh", value) for op in ("shl.b16", "shr.s16", "mul.hi.u16"))
        yield from (plain(f"mul.wide.{t}", "lr", value) for t in WORDS)
        yield from (plain(f"cvt.{t}", "r", value) for t in ("u32.u8", "s32.s16", "sat.u8.s16"))
        yield plain("shr.u64", "ll", value)
        yield plain("lop3.b32", "rrrr", value)
    # ptxas expands each of these on its own when the count is a constant.
    for count in 0, 31, 32, 33, 64, 255:
        yield from (plain(op, "rr", f", {count}") for op in (
            "szext.wrap.s32", "bmsk.wrap.b32", "vshl.s32.s32.u32.sat.clamp"))
        yield plain("shf.r.clamp.b32", "rrr", f", {count}")
        yield plain("shr.s64", "ll", f", {count}")
        yield plain("bfe.s32", "rr", f", 3, {count}")
        yield plain("bfe.s64", "ll", f", {count}, 5")
        yield plain("bfi.b32", "rrr", f", {count}, {count}")


def forms() -> list[Form]:
    rng = random.Random(1)
    # The prover covers every SIMD video instruction; a sample shows the way to AMD.
    simd = [Form(text.replace("$", "%"), "r", "rrr") for text in video_forms.templates()[::23]]
    return [*arithmetic(), *carries(), *bits(rng), *conversions(), *predicates(), *simd,
            *scalar_video(rng), *constants()]


def inputs(threads: int) -> bytes:
    """For each thread, four 64-bit slots of each width. More threads extend the same list."""
    rng = random.Random(2)

    def draw(width: int) -> int:
        power = 1 << rng.choice([0, 7, 8, 15, 16, 23, 24, 31, 32, width - 1, width - 1, width])
        return rng.choice([
            rng.getrandbits(width), rng.getrandbits(width), rng.randrange(36), rng.randrange(70),
            rng.randint(-2, 1), power + rng.randint(-1, 1), -power + rng.randint(-1, 1),
            rng.choice([1, -1]) * rng.getrandbits(rng.randint(1, width)),
        ]) % (1 << width)

    def row(width: int) -> list[int]:
        a, b, c, d = (draw(width) for _ in range(4))
        ones, top = (1 << width) - 1, 1 << width - 1
        a, b = rng.choice([(a, b)] * 28 + [(a, a), (a, ones - a), (top, ones), (a, 0)])
        return [a, b, c, d]

    values = [value for _ in range(threads) for width in BITS.values() for value in row(width)]
    return struct.pack(f"<{len(values)}Q", *values)


def kernels(chosen: Sequence[Form]) -> list[Sequence[Form]]:
    return [chosen[at:at + FORMS_PER_KERNEL] for at in range(0, len(chosen), FORMS_PER_KERNEL)]


def source(chosen: Sequence[Form]) -> str:
    """Kernel k<n>(out, in) gives each thread two 64-bit slots for each of its forms."""
    lines = ['#include "prelude.h"', "typedef unsigned short u16;"]
    for number, group in enumerate(kernels(chosen)):
        lines += [f"KERNEL k{number}(u64 *__restrict out, const u64 *__restrict in) {{",
                  f"  in += THREAD * 12, out += THREAD * {2 * FORMS_PER_KERNEL};"]
        lines += [f"  u{width} {x}{n} = in[{4 * at + n}], to_{x}{n};"
                  for at, (x, width) in enumerate(BITS.items()) for n in range(4)]
        for at, form in enumerate(group):
            results = ", ".join(f'"={x}"(to_{x}{n})' for n, x in enumerate(form.outputs))
            operands = ", ".join(f'"{x}"({x}{n})' for n, x in enumerate(form.inputs))
            lines.append(f'  asm volatile("{form.text}" : {results} : {operands});')
            lines += [f"  out[{2 * at + n}] = to_{x}{n};" for n, x in enumerate(form.outputs)]
        lines.append("}")
    return "\n".join(lines) + "\n"


def results(group: Sequence[Form], out: bytes) -> list[list[int]]:
    """From a kernel's buffer, each form's value in each thread. A second output is on top."""
    slots = struct.unpack(f"<{len(out) // 8}Q", out)
    step = 2 * FORMS_PER_KERNEL
    return [[low | high << BITS[form.outputs[0]]
             for low, high in zip(slots[2 * at::step], slots[2 * at + 1::step])]
            for at, form in enumerate(group)]


def row(form: Form, values: Sequence[int]) -> str:
    """A line of the recording: the first values in full, and a checksum of all."""
    shown = " ".join(f"{value:x}" for value in values[:6])
    return "\t".join([*form, shown, f"{zlib.crc32(repr(list(values)).encode()):08x}"])
