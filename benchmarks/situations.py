"""A kernel for each intrinsic in each situation that the context rules are for."""
import re

import programs

POPCOUNT = """#ifdef __NVCC__
#define POPCOUNT __popc
#else
#define POPCOUNT __builtin_popcount
#endif
"""
# For bytes, and for halves.
OPERANDS = {
    "small": [("a & 0x0f0f0f0f", "b & 0x0f0f0f0f"), ("a & 0x03ff03ff", "b & 0x03ff03ff")],
    "positive": [("a & 0x7f7f7f7f", "b & 0x7f7f7f7f"), ("a & 0x7fff7fff", "b & 0x7fff7fff")],
    "one_small": [("a", "b & 0x0f0f0f0f"), ("a", "b & 0x03ff03ff")],
    "offset": [("a & 0x3f3f3f3f", "0x20202020"), ("a & 0x03ff03ff", "0x02000200")],
    "constant": [("a", "0x05050505"), ("a", "0x00050005")],
    "zero": [("a", "0")] * 2,
    "spaced": [("a & 0x00ff00ff", "b & 0x00ff00ff"), ("a & 0xffff", "b & 0xffff")],
}
USES = {
    "low_lane": ["p[0] = r & 0xff", "p[0] = r & 0xffff"],
    "inner_lane": ["p[0] = r >> 8 & 0xff", "p[0] = r & 0xffff0000"],
    "top_lane": ["p[0] = r >> 24", "p[0] = r >> 16"],
    "top_bits": ["p[0] = r & 0x80808080", "p[0] = r & 0x80008000"],
    "shifted": ["p[0] = r << 3"] * 2,
    "tested": ["if (r) p[0] = c"] * 2,
}
USES_OF_COMPARES = {
    "counted": ["p[0] = POPCOUNT(r & 0x01010101)",
                "p[0] = POPCOUNT(r & 0x10001)"],
    "summed": ["p[0] = c + ((r & 0x01010101) * 0x01010101 >> 24)",
               "p[0] = c + __vsadu2(r & 0x10001, 0)"],
    "selecting": ["p[0] = (a & r) | (b & ~r)"] * 2,
    "census": ["p[0] = c << 1 | r"] * 2,
}


def source() -> str:
    text = programs.PRELUDE + POPCOUNT
    for name, arity in programs.ARITY.items():
        width = name.endswith("2")
        for label, pairs in OPERANDS.items():
            if arity == 2 or label in ("small", "spaced"):
                text += programs.kernel(f"{label}_{name}",
                                        f"p[0] = {programs.call(name, *pairs[width])};")
        for label, uses in (USES | USES_OF_COMPARES).items():
            if label in USES or re.match("vset|vcmp", name):
                text += programs.kernel(
                    f"{label}_{name}", f"u32 r = {programs.call(name, 'a', 'b')}; {uses[width]};")
    return text
