"""Checks each form of PTX, built for AMD and interpreted, against an NVIDIA GPU's values.

usage: compare_with_gpu.py SCRATCH TARGET...    The targets take turns with the forms.
"""
import argparse
import pathlib
import struct
import sys

import amdgpu_run
import hip
import ptx_forms

RECORDING = pathlib.Path(__file__).with_name("gpu-values.tsv")


def compute(forms, target, scratch, threads):
    source = pathlib.Path(f"{scratch}.hip")
    source.write_text(ptx_forms.source(forms))
    assembly = hip.build(source, target, f"{scratch}.s")
    data = ptx_forms.inputs(threads)
    inputs = struct.unpack(f"<{len(data) // 4}I", data)
    out = [0] * (threads * ptx_forms.FORMS_PER_KERNEL * 4)
    groups = ptx_forms.kernels(forms)
    launches = [(f"k{number}", threads, out, inputs) for number in range(len(groups))]
    buffers = amdgpu_run.run(assembly, launches)
    for group, [words] in zip(groups, buffers):
        yield from ptx_forms.results(group, struct.pack(f"<{len(words)}I", *words))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch")
    parser.add_argument("targets", nargs="+")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth form")
    args = parser.parse_args()

    cases = list(zip(ptx_forms.forms(), RECORDING.read_text().splitlines()[1:], strict=True))
    cases, wrong = cases[::args.every], 0
    for turn, target in enumerate(args.targets):
        forms, rows = zip(*cases[turn::len(args.targets)])
        results = compute(forms, target, args.scratch, ptx_forms.RECORDED_THREADS)
        for form, recorded, values in zip(forms, rows, results, strict=True):
            if ptx_forms.row(form, values) != recorded:
                print(f"NVIDIA: {recorded}\n{target}: {ptx_forms.row(form, values)}")
                wrong += 1
    print(f"{len(cases)} forms, {wrong} wrong")
    return wrong != 0


if __name__ == "__main__":
    sys.exit(main())
