"""usage: attributes.py OUTPUT COMPILER FLAG...

Compiles attributes.h under each attribute, which also takes the place of the headers' own
always_inline. Assembly runs in the AMDGPU interpreter, and IR in carrylane-evaluate.
"""
import math
import pathlib
import random
import struct
import subprocess
import sys
from fractions import Fraction

import amdgpu_run

THREADS, RESULTS = 12, 22


def number(words):
    return sum(word << 32 * at for at, word in enumerate(words))


def limbs(value):
    return [value >> 32 * at & 0xFFFFFFFF for at in range(4)]


def lanes(word, code):
    return memoryview(struct.pack("I", word)).cast(code).tolist()


def word(values, code):
    return struct.unpack("I", struct.pack(f"{len(values)}{code}", *values))[0]


def expected(row):
    pairs = list(zip(lanes(row[0], "B"), lanes(row[4], "B")))
    [x], [y] = lanes(row[3] & 0xFEFFFFFF, "f"), lanes(row[7] & 0xFEFFFFFF | 1, "f")
    fmod, rest = word([math.fmod(x, y)], "f"), word([math.remainder(x, y)], "f")
    quotient = round(Fraction(x) / Fraction(y))
    return [
        word([min(a + b, 255) for a, b in pairs], "B"),
        word([min(-a, 32767) for a in lanes(row[0], "h")], "h"),
        sum(abs(a - b) for a, b in pairs),
        word([a > b for a, b in pairs], "B"),
        *2 * limbs(number(row[:4]) + number(row[4:])),
        *limbs(number(row[:2]) * number(row[4:6])),
        rest, fmod, rest, word([abs(quotient) % 128 * (-1 if quotient < 0 else 1)], "i"),
        fmod, rest]


def run(rows):
    if output.endswith(".s"):
        launch = "matrix", THREADS, tuple(sum(rows, [])), [0] * THREADS * RESULTS
        return amdgpu_run.run(output, [launch])[0][0]
    calls = [f"--call=matrix {','.join(f'{w:x}' for w in row)} {','.join('0' * RESULTS)}"
             for row in rows]
    lines = subprocess.check_output(["carrylane-evaluate", output, *calls], text=True).splitlines()
    return [int(text, 16) for line in lines for text in line.split()[2].split(",")]


output, *compiler = sys.argv[1:]
rng = random.Random(1)
rows = [[rng.choice([0xFFFFFFFF, 0x80008000, rng.getrandbits(32), rng.getrandbits(32)])
         for _ in range(8)] for _ in range(THREADS)]
for hint in "noinline", "always_inline", "optnone", "unheard_of", "":
    subprocess.run([*compiler, "-w", f"-DHINT={hint}", f"-Dalways_inline={hint}", "-o", output,
                    pathlib.Path(__file__).with_suffix(".h")], check=True)
    got, wanted = run(rows), sum(map(expected, rows), [])
    wrong = {at % RESULTS for at in range(len(wanted)) if got[at] != wanted[at]}
    print(f"{hint or 'none'}: {len(got)} results, wrong columns: {sorted(wrong)}")
