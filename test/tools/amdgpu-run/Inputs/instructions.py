"""Checks, against their definitions, instructions that random programs do not compile to."""

import random
import subprocess
import sys

import amdgpu_run
from crosscheck.inputs import edgy
from crosscheck.program import signed
from crosscheck.scalar import clamp


def split(word, width, is_signed=False):
    items = [word >> shift & (1 << width) - 1 for shift in range(0, 32, width)]
    return [signed(x, width) for x in items] if is_signed else items


def join(items, width):
    return sum(x % (1 << width) << i * width for i, x in enumerate(items))


def pairs(a, b, width, signs=(False, False)):
    return zip(split(a, width, signs[0]), split(b, width, signs[1]))


def sad(a, b, width):
    return sum(abs(x - y) for x, y in pairs(a, b, width))


def dot(a, b, width, *signs):
    return sum(x * y for x, y in pairs(a, b, width, signs))


def perm(a, b, c):
    data = split(b, 8) + split(a, 8)
    choices = data + [255 * (x >> 7) for x in data[1::2]] + [0] + [255] * 243
    return join([choices[i] for i in split(c, 8)], 8)


def swap(word):
    return join(split(word, 16)[::-1], 16)


ABC = "$0, $1, $2, $3"
# $0 is the result and starts as c; $1, $2 and $3 are a, b and c.
EVERYWHERE = {
    f"v_perm_b32 {ABC}": perm,
    "v_and_b32 $0, 0x0f0f0f0f, $3\\0Av_perm_b32 $0, $1, $2, $0":
        lambda a, b, c: perm(a, b, c & 0x0F0F0F0F),
    f"v_lerp_u8 {ABC}": lambda a, b, c: join(
        [(x + y + r % 2) // 2 for (x, y), r in zip(pairs(a, b, 8), split(c, 8))], 8),
    f"v_sad_u8 {ABC}": lambda a, b, c: sad(a, b, 8) + c,
    f"v_sad_hi_u8 {ABC}": lambda a, b, c: sad(a, b, 8) * 65536 + c,
    f"v_sad_u16 {ABC} clamp": lambda a, b, c: min(sad(a, b, 16) + c, 2**32 - 1),
    f"v_sad_u32 {ABC}": lambda a, b, c: abs(a - b) + c,
    f"v_msad_u8 {ABC}": lambda a, b, c: sum(abs(x - y) for x, y in pairs(a, b, 8) if y) + c,
    f"v_alignbyte_b32 {ABC}": lambda a, b, c: (a << 32 | b) >> c % 4 * 8,
    f"v_med3_i32 {ABC}": lambda *xs: sorted(signed(x, 32) for x in xs)[1],
    f"v_mad_i32_i16 {ABC} op_sel:[1,0,0,0]":
        lambda a, b, c: split(a, 16, True)[1] * split(b, 16, True)[0] + c,
    f"v_pk_mad_i16 {ABC} op_sel:[1,0,0] op_sel_hi:[0,1,1] clamp": lambda a, b, c: join(
        [clamp(x * y + z, 16, True)
         for x, y, z in zip(*(split(w, 16, True) for w in (swap(a), b, c)))], 16),
    "v_pk_add_u16 $0, $1, $2 neg_hi:[0,1]":
        lambda a, b, c: join(map(sum, pairs(a, b ^ 1 << 31, 16)), 16),
    "v_pk_sub_u16 $0, $1, 1 op_sel_hi:[1,0] clamp":
        lambda a, b, c: join([max(x - 1, 0) for x in split(a, 16)], 16),
    f"v_dot4_u32_u8 {ABC}": lambda a, b, c: dot(a, b, 8, False, False) + c,
    f"v_dot8_u32_u4 {ABC}": lambda a, b, c: dot(a, b, 4, False, False) + c,
}
ON_CHIP = {
    "gfx950": {
        f"v_bitop3_b32 {ABC} bitop3:0xca": lambda a, b, c: a & b | ~a & c,
        f"v_dot2_u32_u16 {ABC}": lambda a, b, c: dot(a, b, 16, False, False) + c,
        f"v_dot2_i32_i16 {ABC} clamp":
            lambda a, b, c: clamp(dot(a, b, 16, True, True) + signed(c, 32), 32, True),
        "v_dot4c_i32_i8 $0, $1, $2": lambda a, b, c: dot(a, b, 8, True, True) + c,
        "v_add_u16 $0, $1, $2": lambda a, b, c: (a + b) % 65536,
        f"v_max3_u16 {ABC} op_sel:[0,0,0,1]":
            lambda a, b, c: join([c, max(x % 65536 for x in (a, b, c))], 16),
        "v_add_u32_sdwa $0, sext($1), $2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE "
        "src0_sel:BYTE_2 src1_sel:BYTE_0":
            lambda a, b, c: join([c, split(a, 8, True)[2] + b % 256], 16),
        "v_mov_b32_sdwa $0, $1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_3":
            lambda a, b, c: split(a, 8, True)[3] * 256,
    },
    "gfx1201": {
        f"v_dot4_i32_iu8 {ABC} neg_lo:[1,0,0]": lambda a, b, c: dot(a, b, 8, True, False) + c,
        "v_add_nc_u16 $0, $1, $2": lambda a, b, c: join([a + b, c >> 16], 16),
        f"v_minmax_u32 {ABC}": lambda a, b, c: max(min(a, b), c),
    },
}
# These also take the lane.
COUNTS = {
    "v_mbcnt_lo_u32_b32 $0, $1, $2": lambda a, b, lane: bin(a % (1 << lane)).count("1") + b,
    "v_mbcnt_hi_u32_b32 $0, $1, $2":
        lambda a, b, lane: bin((a << 32) % (1 << lane)).count("1") + b,
}
KERNEL = """
define amdgpu_kernel void @k{}(ptr addrspace(1) %out, ptr addrspace(1) %in) {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %id
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %all = load <4 x i32>, ptr addrspace(1) %from
  %a = extractelement <4 x i32> %all, i32 0
  %b = extractelement <4 x i32> %all, i32 1
  %c = extractelement <4 x i32> %all, i32 2
  %r = call i32 asm "{}", "=&v,v,v,v,0"(i32 %a, i32 %b, i32 %c, i32 %c)
  store i32 %r, ptr addrspace(1) %to
  ret void
}}
"""

assembly, chip = sys.argv[1:]
rng = random.Random(0)
rows = [[edgy(rng, 32) for _ in range(4)] for _ in range(256)]
expected = {text: [meaning(*row[:3]) for row in rows]
            for text, meaning in {**EVERYWHERE, **ON_CHIP[chip]}.items()}
for text, meaning in COUNTS.items():
    expected[text] = [meaning(a, b, i % 64) for i, (a, b, _, _) in enumerate(rows)]
subprocess.run(
    ["llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}", "-mattr=+wavefrontsize64",
     "-verify-machineinstrs", "-o", assembly],
    input="".join(KERNEL.format(*item) for item in enumerate(expected)), text=True, check=True)
buffer = tuple(word for row in rows for word in row)
launches = [(f"k{i}", 256, [0] * 256, buffer) for i in range(len(expected))]
results = amdgpu_run.run(assembly, launches)
for (text, values), [got] in zip(expected.items(), results):
    assert got == [x % 2**32 for x in values], text
