"""Compares AMD's final code for the kernels of benchmarks/division_cases.py with APInt.

The compiler's command follows the options, after `--`.
"""
import argparse
import array
import re
import subprocess
import sys
from pathlib import Path

import amdgpu_run
import division_cases

parser = argparse.ArgumentParser()
parser.add_argument("reference", type=Path, help="the library, which is built if it is missing")
parser.add_argument("--everything", action="store_true")
parser.add_argument("--only", default="", help="a regular expression for the kernels' names")
parser.add_argument("--threads", type=int, default=256)
parser.add_argument("--uniform", action="store_true", help="one thread in each wave")
parser.add_argument("--approximate", default="0")
parser.add_argument("--link", metavar="PLUGIN", help="optimise again for gfx942, as a link does")
separator = sys.argv.index("--")
args = parser.parse_args(sys.argv[1:separator])

if not args.reference.exists():
    division_cases.build_reference(args.reference)
cases = division_cases.everything() if args.everything else division_cases.essential()
cases = [case for case in cases if re.search(args.only, case.name)]
assembly = args.reference.with_suffix(".s")
flags = ["-DID=__builtin_amdgcn_workgroup_id_x()"] * args.uniform + ["-emit-llvm"] * bool(args.link)
commands = [[*sys.argv[separator + 1:], *flags, "-S", "-", "-o", "-"]]
if args.link:
    commands += [["opt", "-load-pass-plugin", args.link, "-passes=lto<O3>", "-S"],
                 ["llc", "-mcpu=gfx942"]]
text = division_cases.source(cases)
for command in commands:
    text = subprocess.check_output(command, input=text, text=True)
assembly.write_text(text)

references = [division_cases.Reference(args.reference, case) for case in cases]
pairs = [reference.pairs(args.threads * reference.case.run) for reference in references]
results = amdgpu_run.run(
    assembly,
    [(case.name, args.threads, [0] * (len(data) // 4), tuple(array.array("I", data)), case.run)
     for case, data in zip(cases, pairs)],
    [f"--approximate={args.approximate}", *["--group-size=1"] * args.uniform])
wrong = [message for reference, data, [words] in zip(references, pairs, results)
         if (message := reference.first_wrong(data, array.array("I", words).tobytes()))]
print(*wrong, f"{len(cases)} kernels, {len(wrong)} wrong", sep="\n")
sys.exit(bool(wrong))
