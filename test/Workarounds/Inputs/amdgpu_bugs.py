"""Runs the launches that the comments of a source file give.

usage: amdgpu_bugs.py SOURCE ASSEMBLY right TARGET... -- COMPILER...
       amdgpu_bugs.py SOURCE ASSEMBLY built --
       amdgpu_bugs.py SOURCE ASSEMBLY stock -- COMPILER...

The first form wants every launch right on each CHIP,LEVEL, and the second in ASSEMBLY as it is.
The third wants a launch wrong in exactly the releases that the source names.
"""

import functools
import pathlib
import re
import subprocess
import sys

split = sys.argv.index("--")
source, assembly, mode, *targets = sys.argv[1:split]
compiler = sys.argv[split + 1:]
CASES = re.findall(r"^// (\w+ \d+ .*) -> (.*)\n(?:// stock (\d+)-(\d+): (\w+) (.*)\n)?",
                   pathlib.Path(source).read_text(), re.MULTILINE)


@functools.lru_cache(maxsize=1)
def build(chip, level):
    subprocess.run([*compiler, "-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-w",
                    f"--offload-arch={chip}", level, "-S", source, "-o", assembly], check=True)


def result(launch):
    run = subprocess.run(["carrylane-amdgpu-run", assembly, "-e", launch],
                         capture_output=True, text=True)
    words = re.findall(r"\b[0-9a-f]{8}\b", run.stdout)
    return run.stderr or " ".join(f"{int(word, 16):x}" for word in words)


problems, checked = [], 0
if mode != "stock":
    for target in targets or [assembly]:
        if mode == "right":
            build(*target.split(","))
        for launch, right, *_ in CASES:
            checked += 1
            if (got := result(launch)) != right:
                problems.append(f"{target}: {launch} gives {got}, not {right}")
else:
    release = int(subprocess.check_output([*compiler, "-dumpversion"]).split(b".")[0])
    for launch, right, first, last, chip, level in sorted(CASES, key=lambda case: case[4:]):
        if first and int(first) <= release:
            checked += 1
            build(chip, level)
            if ((got := result(launch)) != right) != (release <= int(last)):
                problems.append(f"{chip},{level}: {launch} gives {got} with LLVM {release}")
print(*problems, f"{len(problems)} of {checked} launches differ", sep="\n")
sys.exit(bool(problems) or not checked)
