"""usage: run_random.py IR ASSEMBLY...

Runs the kernels of random_ir.py as AMDGPU assembly, and compares with APInt's results for the IR.
"""
import random
import re
import subprocess
import sys

import amdgpu_run

source, *assemblies = sys.argv[1:]
rng = random.Random(1)
launches = [
    (name, 1, [0] * 200, [rng.choice([0, 1, lean, lean, rng.getrandbits(32)]) for _ in range(48)])
    for name in re.findall(r"define .*@(\w+)", open(source).read())
    for lean in (0, 2**32 - 1, 2**32 - 1, 2**31)
]
calls = [f"--call={name} " + " ".join(",".join(f"{word:x}" for word in words) for words in buffers)
         for name, _, *buffers in launches]
lines = subprocess.check_output(["carrylane-evaluate", source, *calls], text=True).splitlines()
wanted = [[[int(word, 16) for word in words.split(",")] for words in line.split()[1:]]
          for line in lines]
for assembly in assemblies:
    results = amdgpu_run.run(assembly, launches)
    wrong = {launch[0] for launch, got, right in zip(launches, results, wanted) if got != right}
    print(f"{len(results)} launches, wrong:", *sorted(wrong) or ["none"])
