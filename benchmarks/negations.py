"""16-bit operations of which ptxas may make a negation, each followed by each kind of use."""
import ctypes
import itertools
import struct
import subprocess
import sys
from pathlib import Path

import compilers
import gpu

EDGES = [0, 1, 2, 3, 127, 128, 255, 256, 0x3fff, 0x4000, 0x7ffe, 0x7fff, 0x8000, 0x8001, 0xc000,
         0xffff]


def call(intrinsic: str, *operands: str) -> str:
    return f"call i16 @llvm.{intrinsic}.i16({', '.join(operands)})"


def pair(*steps: str) -> str:
    """Steps from the vector %v to the vector %w, whose second lane is the result."""
    return "; ".join(["%u = insertelement <2 x i16> poison, i16 %y, i32 0",
                      "%v = insertelement <2 x i16> %u, i16 %x, i32 1", *steps,
                      "%n0 = extractelement <2 x i16> %w, i32 0", "store i16 %n0, ptr %spare",
                      "%n = extractelement <2 x i16> %w, i32 1"])


SOURCES = {
    "load": "%x = load i16, ptr %in",
    "trunc": "%word = load volatile i32, ptr %in; %x = trunc i32 %word to i16",
    "sum": "%first = load i16, ptr %in; %x = xor i16 %first, %y",
}
# Each makes %n of %x and %y. ptxas, unlike LLVM, sees that %zero is 0.
PRODUCERS = {
    "neg": "%n = sub i16 0, %x",
    "sub": "%n = sub i16 %y, %x",
    "sub_from_1": "%n = sub i16 1, %x",
    "sub_from_zero": "%n = sub i16 %zero, %x",
    "add": "%n = add i16 %y, %x",
    "not": "%n = xor i16 %x, -1",
    "not_plus_1": "%t = xor i16 %x, -1; %n = add i16 %t, 1",
    "not_of_less": "%t = add i16 %x, -1; %n = xor i16 %t, -1",
    "neg_of_shl": "%t = sub i16 0, %x; %n = shl i16 %t, 2",
    "neg_of_sum": "%t = add i16 %x, %y; %n = sub i16 0, %t",
    "neg_wide": "%t = zext i16 %x to i32; %u = sub i32 0, %t; %n = trunc i32 %u to i16",
    "neg_if": "%t = icmp slt i16 %y, 0; %u = sub i16 0, %x; %n = select i1 %t, i16 %u, i16 %x",
    "mul": "%n = mul i16 %x, %y",
    "mul_minus_1": "%n = mul i16 %x, -1",
    "mul_minus_2": "%n = mul i16 %x, -2",
    "mul_minus_3": "%n = mul i16 %x, -3",
    "mul_not_zero": "%t = xor i16 %zero, -1; %n = mul i16 %x, %t",
    "div_minus_2": "%n = sdiv i16 %x, -2",
    "shl": "%n = shl i16 %x, 1",
    "abs": "%n = " + call("abs", "i16 %x", "i1 false"),
    "neg_abs": f"%t = {call('abs', 'i16 %x', 'i1 false')}; %n = sub i16 0, %t",
    "abs_of_sub": f"%t = sub i16 %x, %y; %n = {call('abs', 'i16 %t', 'i1 false')}",
    "neg_sat": "%n = " + call("ssub.sat", "i16 0", "i16 %x"),
    "sub_sat": "%n = " + call("ssub.sat", "i16 %y", "i16 %x"),
    "sub_sat_from_zero": "%n = " + call("ssub.sat", "i16 %zero", "i16 %x"),
    "neg_overflows": "%t = call {i16, i1} @llvm.ssub.with.overflow.i16(i16 0, i16 %x); "
                     "%u = extractvalue {i16, i1} %t, 1; %n = sext i1 %u to i16",
    **{f"{name}_byte": f"%t = trunc i16 %x to i8; %u = {step}; %n = sext i8 %u to i16"
       for name, step in [("neg", "sub i8 0, %t"), ("abs", "call i8 @llvm.abs.i8(i8 %t, i1 false)"),
                          ("neg_sat", "call i8 @llvm.ssub.sat.i8(i8 0, i8 %t)")]},
    "neg_pair": pair("%w = sub <2 x i16> zeroinitializer, %v"),
    "abs_pair": pair("%w = call <2 x i16> @llvm.abs.v2i16(<2 x i16> %v, i1 false)"),
    "neg_sat_pair": pair("%w = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> zeroinitializer, "
                         "<2 x i16> %v)"),
}
WIDEN = "; %r = zext i16 %m to i32"
# Each makes the 32-bit %r of %n and %y.
USES = {
    "sext": "%r = sext i16 %n to i32",
    "zext": "%r = zext i16 %n to i32",
    "sext64": "%m = sext i16 %n to i64; %h = lshr i64 %m, 9; %r = trunc i64 %h to i32",
    "sitofp": "%m = sitofp i16 %n to float; %r = bitcast float %m to i32",
    "uitofp": "%m = uitofp i16 %n to float; %r = bitcast float %m to i32",
    "mul_wide": "%m = sext i16 %n to i32; %h = sext i16 %y to i32; %r = mul i32 %m, %h",
    "abs": f"%m = {call('abs', 'i16 %n', 'i1 false')}" + WIDEN,
    **{test: f"%m = icmp {test} i16 %n, %y; %r = zext i1 %m to i32"
       for test in ("eq", "slt", "ult")},
    **{op: f"%m = {op} i16 %n, 3" + WIDEN for op in ("ashr", "lshr", "sdiv", "udiv", "srem")},
    **{op: f"%m = {call(op, 'i16 %n', 'i16 %y')}" + WIDEN for op in ("smin", "smax", "umin")},
}
NAMES = [f"{source}__{producer}__{use}"
         for source, producer, use in itertools.product(SOURCES, PRODUCERS, USES)]
BUILDS = {"stock": "default<O2>", "carrylane": "default<O2>", "unoptimised": "carrylane"}
THREADS = len(EDGES) ** 2


def function(name: str, on_gpu: bool) -> str:
    source, producer, use = name.split("__")
    head, thread, zero = "define void", "add i32 %index, 0", "add i16 0, 0"
    if on_gpu:
        head, thread = "define ptx_kernel void", "call i32 @llvm.nvvm.read.ptx.sreg.tid.x()"
        zero = 'call i16 asm "mov.u16 $0, 0;", "=h"()'
    steps = [f"%thread = {thread}", f"%zero = {zero}" if "zero" in producer else "",
             "%in = getelementptr [4 x i32], ptr %memory, i32 %thread",
             *(f"%{part} = getelementptr i32, ptr %in, i32 {at}"
               for at, part in enumerate(["second", "out", "spare"], 1)),
             "%y = load i16, ptr %second", SOURCES[source], PRODUCERS[producer], USES[use],
             "store i32 %r, ptr %out", "ret void"]
    body = "; ".join(steps).replace("; ", "\n  ")
    return f"{head} @{name}(ptr %memory, i32 %index) {{\n  {body}\n}}\n"


def build(folder: Path, target: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)

    subprocess.run(["clang", "-x", "ir", "-", "-w", "-shared", "-fPIC", "-o", folder / "host.so"],
                   input="".join(function(name, False) for name in NAMES), text=True, check=True)
    source = "".join(function(name, True) for name in NAMES).encode()
    flags = ["-mtriple=nvptx64-nvidia-cuda", f"-mcpu={target}", "-mattr=+ptx87"]
    for name, passes in BUILDS.items():
        plugin = [f"-load-pass-plugin={compilers.plugin()}"] * (name != "stock")
        code = subprocess.check_output(["opt", *flags, *plugin, f"-passes={passes}"], input=source)
        subprocess.run(["llc", *flags, "-o", folder / f"{name}.ptx"], input=code, check=True)


def count_wrong(folder: Path, compiler: str, target: str) -> int:
    cubin = folder / f"{compiler}.cubin"
    subprocess.run(["ptxas", f"-arch={target}", folder / f"{compiler}.ptx", "-o", cubin],
                   check=True)
    host, module = ctypes.CDLL(str(folder.resolve() / "host.so")), gpu.Module(cubin)
    operands = b"".join(struct.pack("4I", x | 0x5a5a0000, y, 0, 0)
                        for x, y in itertools.product(EDGES, EDGES))
    memory, wrong = gpu.Buffer(operands), []
    for name in NAMES:
        wanted = ctypes.create_string_buffer(operands, len(operands))
        for thread in range(THREADS):
            getattr(host, name)(wanted, thread)
        memory.write(operands)
        module.kernel(name).launch(THREADS, memory, 0)
        if memory.read() != wanted.raw:
            wrong.append(name)
    print(f"{compiler}: {len(NAMES)} kernels, {len(wrong)} wrong", *wrong)
    return len(wrong)


def main() -> None:
    arguments = compilers.command_line(__doc__, "run").parse_args()
    if arguments.step == "build":
        return build(arguments.folder, arguments.gpu)
    print(f"# {gpu.device_name()}")
    wrong = {name: count_wrong(arguments.folder, name, arguments.gpu) for name in BUILDS}
    sys.exit(wrong["carrylane"] + wrong["unoptimised"] > 0)


if __name__ == "__main__":
    main()
