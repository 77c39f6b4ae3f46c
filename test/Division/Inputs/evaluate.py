"""Compares NVIDIA's final IR, with its PTX carry chains, with APInt.

usage: evaluate.py REFERENCE COMPILER...
"""
import array
import subprocess
import sys
from pathlib import Path

import division_cases

THREADS = 24
library, *compiler = sys.argv[1:]
module = Path(library).with_suffix(".ll")
cases = division_cases.essential()
# The evaluator has one thread, so each call takes one thread's pairs.
subprocess.run([*compiler, "-S", "-emit-llvm", "-", "-o", module],
               input=division_cases.source(cases), text=True, check=True)
wrong = []
for case in cases:
    reference = division_cases.Reference(Path(library), case)
    batches = [reference.pairs(case.run, seed) for seed in range(THREADS)]
    spelled = [",".join(f"{word:x}" for word in array.array("I", pairs)) for pairs in batches]
    calls = [f"--call={case.name} {words} {words} {case.run}" for words in spelled]
    lines = subprocess.check_output(["carrylane-evaluate", module, *calls], text=True).splitlines()
    results = array.array("I", [int(word, 16) for line in lines
                                for word in line.split()[1].split(",")])
    assert len(lines) == THREADS
    if message := reference.first_wrong(b"".join(batches), results.tobytes()):
        wrong.append(message)
print(*wrong, f"{len(cases)} kernels, {len(wrong)} wrong", sep="\n")
sys.exit(bool(wrong))
