#!/usr/bin/env python3
"""Prints test/Asm/Translate/Inputs/gpu-values.tsv: what an NVIDIA GPU computes for each
form of PTX.

usage: record_ptx.py source > forms.cu
       nvcc -cubin -arch=native -I benchmarks/kernels forms.cu
       record_ptx.py forms.cubin
"""
import sys

import gpu
import ptx_forms


def record(cubin: str) -> None:
    threads = ptx_forms.RECORDED_THREADS
    module, inputs = gpu.Module(cubin), gpu.Buffer(ptx_forms.inputs(threads))
    print(f"# Built by nvcc, run on an {gpu.device_name()}.")
    for number, group in enumerate(ptx_forms.kernels(ptx_forms.forms())):
        out = gpu.Buffer(bytes(threads * ptx_forms.FORMS_PER_KERNEL * 16))
        module.kernel(f"k{number}").launch(threads, out, inputs)
        for form, values in zip(group, ptx_forms.results(group, out.read())):
            print(ptx_forms.row(form, values))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "source":
        print(ptx_forms.source(ptx_forms.forms()), end="")
    else:
        record(sys.argv[1])
