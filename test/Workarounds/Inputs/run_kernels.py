"""Runs kernels that take one pointer, from their final PTX or AMDGPU assembly.

As a program, it runs each line "CALL: kernel word..." of a test with one thread, and prints the
kernel's name and the words that it leaves. Words are hexadecimal and have 32 bits.
"""
import argparse
import ctypes
import re
import struct
import subprocess
import sys
from pathlib import Path

import amdgpu_run
import gpu

TRANSLATOR = Path(__file__).parents[2] / "Toolchain" / "Inputs"
sys.path.append(str(TRANSLATOR))
import ptx_to_cpp  # noqa: E402


def on_host(ptx, calls):
    source, library = Path(f"{ptx}.cpp"), Path(f"{ptx}.so")
    source.write_text(ptx_to_cpp.translate(ptx.read_text()))
    subprocess.run(["clang++", "-w", "-fwrapv", "-ffp-contract=off", "-shared", "-fPIC",
                    f"-I{TRANSLATOR}", source, "-o", library], check=True)
    host = ctypes.CDLL(str(library.resolve()))
    for kernel, data in calls:
        buffer = ctypes.create_string_buffer(data, len(data))
        host[kernel](struct.pack("P", ctypes.addressof(buffer)))
        yield buffer.raw


def on_gpu(ptx, calls):
    cubin = Path(f"{ptx}.cubin")
    subprocess.run(["ptxas", f"-arch={gpu.architecture()}", ptx, "-o", cubin], check=True)
    module = gpu.Module(cubin)
    buffer = gpu.Buffer(bytes(max(len(data) for _, data in calls)))
    for kernel, data in calls:
        buffer.write(data.ljust(buffer.size.value, b"\0"))
        module.kernel(kernel).start_block(1, [bytes(buffer.address)])
        yield buffer.read()[:len(data)]


def in_interpreter(assembly, calls):
    launches = [(kernel, 1, list(memoryview(data).cast("I"))) for kernel, data in calls]
    for [words] in amdgpu_run.run(assembly, launches):
        yield struct.pack(f"{len(words)}I", *words)


def run(assembly, calls, use_gpu):
    """What each (kernel, bytes) of calls leaves in those bytes."""
    is_amd = ".amdgcn_target" in assembly.read_text()
    return list((in_interpreter if is_amd else on_gpu if use_gpu else on_host)(assembly, calls))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", type=Path)
    parser.add_argument("assembly", type=Path)
    parser.add_argument("--gpu", action="store_true", help="run PTX on the GPU, not on the host")
    args = parser.parse_args()
    calls = [(kernel, b"".join(int(word, 16).to_bytes(4, "little") for word in words.split()))
             for kernel, words in re.findall(r"\bCALL: +(\w+)(.*)", args.test.read_text())]
    for (kernel, _), data in zip(calls, run(args.assembly, calls, args.gpu)):
        print(f"{kernel}:", *(f"{word:x}" for word in memoryview(data).cast("I")))
