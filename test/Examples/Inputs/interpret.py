"""usage: interpret.py FOLDER

Runs the SIMD examples in the AMDGPU interpreter, beside their scalar code on the host.
"""
import pathlib
import sys

import amdgpu_run
import examples

WIDTH = 64

folder = pathlib.Path(sys.argv[1])
folder.mkdir(exist_ok=True)
for name in examples.NAMES:
    problem = examples.Problem(examples.build_scalar(name, folder), WIDTH)
    inputs = [tuple(memoryview(data).cast("I")) for data in problem.inputs]
    launch = ("example", WIDTH, *inputs, [0] * WIDTH * problem.output_rows, WIDTH)
    assembly = examples.build_kernel(name, "carrylane", "gfx942", folder)
    [[output]] = amdgpu_run.run(assembly, [launch])
    print(f"{name}: {len(output)} words, {problem.count_wrong(output, range(WIDTH))} wrong")
