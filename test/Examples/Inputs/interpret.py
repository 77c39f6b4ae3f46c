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
    [[output]] = amdgpu_run.run(examples.build_kernel(name, "carrylane", "gfx942", folder),
                                [("example", WIDTH, *inputs, [0] * WIDTH * problem.output_rows, WIDTH)])
    print(f"{name}: {len(output)} words, {problem.count_wrong(output, range(WIDTH))} wrong")
