"""usage: check.py LIBM OUTPUT FORM[,FORM...] [--flush] [--pairs=N] -- COMPILER FLAG...

Compiles a kernel for each type of each FORM, and compares its results with the host's libm. A FORM
that is a file names ready-made kernels instead. OUTPUT says where they run:

  .s    in the AMDGPU interpreter
  .ll   on the host, with a model of NVPTX's reciprocal
  .o    on the host

A GPU's reciprocals are as far off as is allowed: upwards, and then downwards.
"""
import argparse
import ctypes
import pathlib
import re
import subprocess
import sys

import amdgpu_run
import libm

HERE = pathlib.Path(__file__).parent
C_TYPES = {"half": ("_Float16", "short"), "float": ("float", "int"), "double": ("double", "long")}
SUFFIXES = {"half": "f16", "float": "f", "double": ""}
OPERATIONS = ["fmod", "remainder", "remquo", "div", "sqrt"]
# The spelling of each form, and its types.
FORMS = {
    "builtin": ("__builtin_{op}{suffix}", ["float", "double"]),
    "libm": ("{op}{suffix}", ["float", "double"]),
    "ocml": ("__ocml_{op}_f{bits}", list(C_TYPES)),
    "opencl": ("{op}", list(C_TYPES)),
    "header": ("carrylane_{op}{suffix}", list(C_TYPES)),
    "constants": ("carrylane_{op}{suffix}", ["float", "double"]),
    "plain_header": ("carrylane_{op}{suffix}", ["float", "double"]),
}


def constant_cases(type_):
    """Operands that occur among the edges, with tests for them."""
    tiny, huge = ("0x1p-149f", "0x1p127f") if type_ == "float" else ("0x1p-1074", "0x1p1023")
    for x in "1.5", huge:
        for y in "0.75", "1", "-3", tiny:
            yield f"x == {x} && y == {y}", f"x = {x}, y = {y}"
    for y in "0.5", "1", "-2", "1.5", tiny, huge:
        yield f"y == {y}", f"y = {y}"


def kernel(form, type_):
    real, integer = C_TYPES[type_]
    real = type_ if form == "opencl" else real
    names = [FORMS[form][0].format(op=op, suffix=SUFFIXES[type_], bits=8 * libm.TYPES[type_][1])
             for op in OPERATIONS]
    declared = "".join(
        f"C_NAME DEVICE {real} {name}({real}, {real}{', int *' * ('quo' in name)});\n"
        for name in names[:3] if form == "ocml")
    rounded = f"out[4] = {names[3]}(x, y); out[5] = {names[4]}(x);" * ("header" in form)
    remainders = (f"out[0] = {names[0]}(x, y); out[1] = {names[1]}(x, y); "
                  f"out[2] = {names[2]}(x, y, &quotient);")
    if form == "constants":
        remainders = "".join(
            f"if ({case}) {{ {real} {values}; {remainders} }} else " for case, values in
            constant_cases(type_)) + f"{{ {remainders} }}"
    return f"""{declared}KERNEL {form}_{type_}(GLOBAL {real} *in, GLOBAL {real} *out) {{
  {real} x = in[2 * THREAD], y = in[2 * THREAD + 1];
  int quotient;
  out += {columns(form)} * THREAD;
  {remainders}
  {integer} wide = ({integer})quotient;
  __builtin_memcpy(out + 3, &wide, sizeof wide);
  {rounded}
}}
"""


def columns(name):
    return 6 if "header" in name else 1 if "frem" in name else 4


def words(data):
    return memoryview(data).cast("I").tolist()


def run_on_amd(name, count, pairs, size, flushes):
    # The back end's division counts on more than the manual's bound.
    for error in [0] if "header" in name else [1, -1]:
        [[results]] = amdgpu_run.run(
            arguments.output, [(name, count, tuple(words(pairs)), [0] * (size // 4))],
            [f"--approximate={error}"])
        yield b"".join(word.to_bytes(4, "little") for word in results)


def run_on_host(name, count, pairs, size, flushes):
    for error in [1, -1] if arguments.output.endswith(".ll") else [0]:
        results = ctypes.create_string_buffer(size)
        host.launch(getattr(host, name), count, pairs, results, error, flushes)
        yield results


def link_for_host():
    code = pathlib.Path(arguments.output)
    if code.suffix == ".ll":
        text = re.sub(r'^target .*|(?<=")target-|ptx_kernel', "", code.read_text(), flags=re.M)
        text = re.sub(r'asm "(div|sqrt)\.rn(?:\.ftz)?\.(f\d+) [^"]*", "[^"]*"', r"@ptx_\1_\2", text)
        # The workarounds for ptxas pass some values through asm unchanged.
        text = re.sub(r'asm "(mov|prmt)\.b\d+ \$0, \$1(, 0, 0x3210)?;", "[^"]*"',
                      'asm "", "=r,0"', text)
        text += "".join(f"declare {t} @ptx_div_f{n}({t}, {t})\ndeclare {t} @ptx_sqrt_f{n}({t})\n"
                        for t, n in [("float", 32), ("double", 64)])
        code = code.with_suffix(".host.ll")
        code.write_text(re.sub(r"@llvm\.nvvm\.([\w.]+)",
                               lambda name: "@nvvm_" + name[1].replace(".", "_"), text))
    library = code.with_suffix(".so")
    subprocess.run(["clang", "-w", "-O1", "-mf16c", "-fno-builtin", "-shared", "-fPIC", code,
                    HERE / "launch.c", "-lm", "-o", library], check=True)
    return ctypes.CDLL(str(library.resolve()))


parser = argparse.ArgumentParser()
parser.add_argument("libm", help="what libm.build() made")
parser.add_argument("output")
parser.add_argument("forms")
parser.add_argument("--flush", action="store_true", help="floats are flushed")
parser.add_argument("--pairs", type=int, default=256, help="of each random kind")
parser.add_argument("compiler", nargs="+")
arguments = parser.parse_args()

if pathlib.Path(arguments.forms).exists():
    source = pathlib.Path(arguments.forms).read_text()
    names = re.findall(r"^define .*void @(\w+)", source, re.M)
else:
    kernels = [(form, type_) for form in arguments.forms.split(",") for type_ in FORMS[form][1]]
    source = f'#include "{HERE}/language.h"\n' + "".join(kernel(*each) for each in kernels)
    names = [f"{form}_{type_}" for form, type_ in kernels]
subprocess.run([*arguments.compiler, "-", "-o", arguments.output], input=source, text=True,
               check=True)

reference = libm.Libm(arguments.libm)
host = None if arguments.output.endswith(".s") else link_for_host()
wrong = []
for name in names:
    type_ = name.split("_")[-1]
    pairs = b"".join(reference.pairs(type_, kind, count).raw for kind, count in [
        ("edges", libm.EDGE_PAIRS), ("hard", 4 * arguments.pairs), ("random", arguments.pairs),
        ("within-40", arguments.pairs), ("close-anywhere", arguments.pairs)])
    count = len(pairs) // 2 // libm.TYPES[type_][1]
    lanes = int(re.search(r"(?:_v(\d+))?_[a-z]+$", name)[1] or 1)
    flushes = arguments.flush and type_ in ("float", "bfloat")
    for results in (run_on_host if host else run_on_amd)(
            name, count // lanes, pairs, len(pairs) // 2 * columns(name), flushes):
        if reference.count_wrong(type_, flushes, pairs, results):
            wrong.append(name)
assert names
sys.exit(f"wrong: {' '.join(wrong)}" if wrong else 0)
