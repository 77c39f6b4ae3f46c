"""usage: compare_with_nvcc.py SEED COUNT CLANG [FLAG...]

Checks that Clang and nvcc print the same PTX for COUNT random statements, and
that the differences in their templates are as docs/internals/inline-ptx.md describes them.
"""
import random
import re
import sys

from inline_asm import compile_one, compile_valid, report, should_match_nvcc

NVCC = ["nvcc", "-ptx", "-w"]

# Fragments are joined with nothing between, so they also combine into new forms.
FRAGMENTS = (
    "%laneid %tid.x %clock64 %pm0 %envreg %lanemask_lt %rd1 %top %ccr %cc "
    "%p %r %c %n %a %l %T %% %% % %0 %0 %1 %2 %01 %10 %=~ "
    "mov.u32 .reg @ @! , ; { } | $ $0 ${ _ x c 1 7 [ ] <2> // ? \" \\"
).split() + [" ", " ", "\t", "\n"]

# Statement, then what nvcc and Clang make of it. None is an error.
DIFFERENCES = [
    ('"%n0" :: "n"(5)', None, "-5"),
    ('"%[x]" :: [x] "n"(5)', None, "5"),
    ('"%c[x]" :: [x] "n"(5)', "%c[x]", "5"),
    ('"%%[x]" :: "n"(5)', None, "%[x]"),
    ('"%0[x]" :: "n"(5)', None, "5[x]"),
    ('"%{ a %}" :: "n"(5)', "a", "{ a }"),
    ('"%_x 7 % 4" :: "n"(5)', "x 7 4", None),
    ('"%%laneid" ::: "memory"', "%%laneid", "%laneid"),
    ('"%0" ::: "memory"', "%0", None),
    ('"%1" : "+h"(*p)', None, "<0>"),
    ('"%0" :: "i"(5)', None, "5"),
]


def spell_piece(rng, text):
    """One string literal, or a macro call that makes one."""
    style = rng.choice(["plain", "plain", "escaped", "raw", "stringised"])
    if style == "raw":
        return f'R"ptx({text})ptx"'
    if style == "stringised" and re.fullmatch(r"[%\w.,;@!]+", text):
        return f"QUOTE({text})"
    must_escape = '"\\\n?' + "%0" * (style == "escaped")
    return '"' + "".join(f"\\{ord(c):03o}" if c in must_escape else c for c in text) + '"'


def spell(rng, template):
    cuts = sorted(rng.choices(range(len(template) + 1), k=rng.randrange(4)))
    pieces = [template[begin:end] for begin, end in zip([0, *cuts], [*cuts, None])]
    return " ".join(spell_piece(rng, piece) for piece in pieces)


def random_operands(rng):
    """Their source text, and a template that names each in turn."""
    if rng.random() < 0.2:
        return rng.choice(["", ":", "::", ':::"memory"']), ""
    outputs = [f'"{rng.choice("=+")}h"(p[{i}])' for i in range(rng.randrange(3))]
    # An immediate is negative so that it cannot lengthen a register's name.
    inputs = [
        rng.choice([f'"h"(p[{i + 2}])', f'"n"({-i - 1})']) for i in range(rng.choice([1, 2, 11]))
    ][rng.randrange(2) if outputs else 0:]
    roll_call = "".join(f"%{i} " for i in range(len(outputs + inputs)))
    return f':{",".join(outputs)}:{",".join(inputs)}', roll_call


def random_statement(rng):
    operands, roll_call = random_operands(rng)
    while True:
        template = roll_call + "".join(rng.choices(FRAGMENTS, k=rng.randint(1, 10)))
        if should_match_nvcc(template, operands):
            return f"asm volatile({spell(rng, template)} {operands});"


def normalise(text):
    """Hides each compiler's choice of registers, and of a number for %=."""
    if text is None:
        return None
    registers = {}
    text = re.sub(r"\d+~", "~", text)
    return re.sub(r"%rs\d+", lambda m: f"<{registers.setdefault(m[0], len(registers))}>", text)


rng = random.Random(int(sys.argv[1]))
bodies = [random_statement(rng) for _ in range(int(sys.argv[2]))]
clang = [*sys.argv[3:], "-O1", "-S"]
texts = [map(normalise, compile_valid(compiler, bodies)) for compiler in (NVCC, clang)]
results = list(zip(bodies, *texts))
for statement, *expected in DIFFERENCES:
    body = f"asm volatile({statement});"
    results.append((body, expected, [normalise(compile_one(cc, body)) for cc in (NVCC, clang)]))
report(results)
