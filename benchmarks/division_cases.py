"""Kernels that divide in every way that the plugin knows, and the check of their results."""
import ctypes
import dataclasses
import subprocess
from pathlib import Path

# A thread divides this many dividends by one divisor, in the forms that have a loop.
RUN = 4
GOLDILOCKS = 2**64 - 2**32 + 1
BN254 = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1
FORMS = {
    "once": "DIVIDE(ID, ID);",
    # The reciprocal is hoisted.
    "loop": '_Pragma("unroll 1") for (int i = 0; i < n; ++i) DIVIDE(ID * RUN + i, ID * RUN);',
    # It is computed on its first use, and then kept.
    "lazy": '_Pragma("unroll 1") for (int i = 0; i < 2 * n; ++i)'
            " if (i >= n) DIVIDE(ID * RUN + i - n, ID * RUN); else asm volatile(\"\");",
    # It is shared.
    "row": "UNROLL for (int i = 0; i < RUN; ++i) DIVIDE(ID * RUN + i, ID * RUN);",
    # The divisor is loaded on each trip. On the first it is another one.
    "reload": "auto *slot = out + 2 * (ID + 1) * RUN - 1; *slot = (in[2 * ID * RUN + 1] & ~2) | 1;"
              ' _Pragma("unroll 1") for (int i = -1; i < n; ++i) {'
              ' asm volatile("" ::: "memory"); DIVIDE_BY(ID * RUN + (i < 0 ? 0 : i), *slot);'
              " if (i < 0) *slot = in[2 * ID * RUN + 1]; }",
}
PRELUDE = f"""#include "prelude.h"
#ifndef ID
#define ID THREAD
#endif
#define RUN {RUN}
#define DIVIDE(i, j) DIVIDE_BY(i, in[2 * (j) + 1])
"""


@dataclasses.dataclass(frozen=True)
class Case:
    bits: int
    divisor_bits: int = 0
    constant: int = 0
    # Of / and %.
    operators: str = "/%"
    signed: bool = False
    form: str = "once"
    # The dividend's, where it is extended to the type.
    dividend_bits: int = 0

    @property
    def name(self) -> str:
        divisor = (f"x{abs(self.constant):x}"[:18] + "n" * (self.constant < 0) if self.constant
                   else self.divisor_bits)
        operators = self.operators.replace("/", "div").replace("%", "rem")
        narrow = f"of{self.dividend_bits}" * bool(self.dividend_bits)
        return f"{'us'[self.signed]}{self.bits}{narrow}_{operators}_{divisor}_{self.form}"

    @property
    def limbs(self) -> int:
        return -(-self.bits // 64)

    @property
    def run(self) -> int:
        return 1 if self.form == "once" else RUN

    def source(self) -> str:
        def integer(bits: int) -> str:
            return f"{'unsigned ' * (not self.signed)}_BitInt({bits})"

        whole, stored = integer(self.bits), integer(64 * self.limbs)
        divisor = (f"{self.constant}__{'u' * (not self.signed)}wb" if self.constant
                   else f"({integer(self.divisor_bits)})(d)")
        stores = "".join(f" out[2 * (i) + {at}] = x {operator} y;"
                         for at, operator in enumerate("/%") if operator in self.operators)
        return f"""#define DIVIDE_BY(i, d) do {{ \\
  {whole} x = ({integer(self.dividend_bits or self.bits)})in[2 * (i)], y = {divisor}; \\
 {stores} }} while (0)
KERNEL {self.name}({stored} *__restrict out, const {stored} *__restrict in, int n) {{
  {FORMS[self.form]}
}}
#undef DIVIDE_BY
"""


def essential() -> list[Case]:
    """Each method once."""
    return [
        *(Case(128, constant=d, operators="%")
          for d in (GOLDILOCKS, 2**61 - 1, 2**64 - 59, 0x9e3779b97f4a7c15)),
        Case(128, constant=10), Case(128, constant=-10**19 // 7, signed=True),
        Case(64, constant=998244353, operators="%", dividend_bits=60),
        Case(64, 64), Case(64, 32, operators="%", form="loop"),
        Case(64, 64, signed=True, form="lazy"), Case(128, 64, operators="%", form="loop"),
        Case(64, 32, form="loop", dividend_bits=33), Case(128, 64, form="lazy"),
        Case(128, 128), Case(97, 40, signed=True), Case(128, 128, form="reload"),
        Case(64, 64, signed=True, form="reload"),
        Case(256, constant=10), Case(512, constant=P256, operators="%"), Case(1100, 1100),
    ]


def everything() -> list[Case]:
    words = [3, 7, 10**9, 2**31 - 1, 2**32 - 5, 2**32 + 15, 10**18, 10**19, GOLDILOCKS, 2**61 - 1,
             0x3fffffffffe80001, 2**63 + 29, 2**64 - 1, 0xb5297a4d3f84d5b5, 2**64 + 13,
             2**127 - 1, 10**38]
    fields = [2**255 - 19, 2**256 - 2**32 - 977, BN254, P256]
    return list(dict.fromkeys([
        *essential(),
        *(Case(128, constant=d, operators=o) for d in words for o in ("%", "/")),
        *(Case(64, constant=d, operators="%", signed=s) for d in words[:7] for s in (False, True)),
        *(Case(bits, divisor, signed=s, form=form)
          for bits, divisor in [(64, 32), (64, 64), (128, 32), (128, 64), (128, 128)]
          for s in (False, True) for form in FORMS),
        *(Case(bits, divisor, signed=s) for s in (False, True)
          for bits, divisor in [(33, 33), (48, 17), (65, 65), (96, 96), (127, 70), (192, 64),
                                (256, 256), (512, 256), (1184, 100)]),
        *(Case(128, divisor, signed=s, dividend_bits=bits) for s in (False, True)
          for bits, divisor in [(32, 32), (64, 64), (32, 128), (80, 64)]),
        *(Case(64, 32, operators=o, signed=s, form="lazy", dividend_bits=34)
          for o in "/%" for s in (False, True)),
        *(Case(512, constant=d, operators="%") for d in fields),
        Case(512, constant=BN254), Case(256, constant=10**19), Case(255, constant=-7, signed=True),
        Case(1024, constant=10), Case(1024, constant=GOLDILOCKS, operators="%"),
        Case(768, constant=2**384 - 2**128 - 2**96 + 2**32 - 1, operators="%"),
        Case(1152, constant=2**521 - 1, operators="%"), Case(768, 384, form="loop"),
        Case(4096, 4096), Case(4096, constant=10),
    ]))


def source(cases: list[Case]) -> str:
    return PRELUDE + "".join(case.source() for case in cases)


def build_reference(library: Path) -> Path:
    def config(*options: str) -> list[str]:
        return subprocess.check_output(["llvm-config", *options], text=True).splitlines()

    headers, libraries = config("--includedir", "--libdir")
    subprocess.run(["clang++", "-std=c++17", "-O2", "-shared", "-fPIC", "-isystem", headers,
                    Path(__file__).with_name("division_reference.cpp"), "-o", library,
                    f"-L{libraries}",
                    *config("--link-static", "--libs", "support")[0].split()], check=True)
    return library


class Shape(ctypes.Structure):
    _fields_ = [("limbs", ctypes.c_uint), ("dividend_bits", ctypes.c_uint),
                ("divisor_bits", ctypes.c_uint), ("signed", ctypes.c_bool),
                ("has_quotient", ctypes.c_bool), ("has_remainder", ctypes.c_bool),
                ("run", ctypes.c_uint), ("constant", ctypes.c_char_p)]


class Reference:
    def __init__(self, library: Path, case: Case) -> None:
        self.library, self.case = ctypes.CDLL(str(library.resolve())), case
        self.library.findWrong.restype = ctypes.c_uint64
        self.size = 8 * case.limbs
        constant = (case.constant % (1 << 8 * self.size)).to_bytes(self.size, "little")
        self.shape = ctypes.pointer(Shape(
            case.limbs, case.dividend_bits or case.bits, case.divisor_bits, case.signed,
            "/" in case.operators, "%" in case.operators, case.run,
            constant if case.constant else None))

    def pairs(self, count: int, seed: int = 1) -> bytes:
        data = ctypes.create_string_buffer(2 * self.size * count)
        self.library.makePairs(self.shape, ctypes.c_uint64(seed), ctypes.c_uint64(count), data)
        return data.raw

    def first_wrong(self, pairs: bytes, results: bytes) -> str | None:
        count = len(pairs) // (2 * self.size)
        index = self.library.findWrong(self.shape, ctypes.c_uint64(count), pairs, results)
        if index == count:
            return None
        n, d, q, r = (hex(int.from_bytes(data[at * self.size:][:self.size], "little"))
                      for data in (pairs, results) for at in (2 * index, 2 * index + 1))
        return f"{self.case.name}: {n} by {d} gave {q} and {r}"
