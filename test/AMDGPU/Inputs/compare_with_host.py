"""Compiles seeded random kernels, interprets them and compares the results with the host's."""

import argparse
import pathlib
import random
import subprocess
import sys

import amdgpu_run
import programs

KINDS = {
    "general": programs.GeneralKernel,
    "carry": programs.CarryKernel,
    "wide": programs.WideSumKernel,
}


def check(kernels, target, args):
    """Returns what went wrong, or None."""
    chip, level, *features = target.split(",")
    source, assembly = args.scratch / "kernels.ll", args.scratch / "kernels.s"
    source.write_text(programs.module(kernels))
    flags = [f"-mcpu={chip}", *(f"-mattr={feature}" for feature in features)]
    commands = [["llc", f"-{level}", "-verify-machineinstrs", *flags, source, "-o", assembly]]
    if args.passes:
        commands.insert(0, ["opt", f"-load-pass-plugin={args.plugin}", f"-passes={args.passes}",
                            *flags, "-S", source, "-o", source])
    for command in commands:
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            reasons = [line for line in result.stderr.splitlines() if "Bad machine code" in line]
            return f"{command[0]} failed: {reasons[0] if reasons else result.stderr[:300]}"
    try:
        results = iter(amdgpu_run.run(assembly, (x for k in kernels for x in k.launches())))
    except amdgpu_run.Failure as failure:
        return str(failure)
    for kernel in kernels:
        if problem := kernel.mismatch([next(results) for _ in kernel.inputs.uniform]):
            return problem
    return None


def find_failures(kernels, target, args):
    problem = check(kernels, target, args)
    if problem and len(kernels) > 1:
        half = len(kernels) // 2
        found = [failure for part in (kernels[:half], kernels[half:])
                 for failure in find_failures(part, target, args)]
        return found or [f"{target}, only together: {problem}"]
    if problem:
        (args.scratch / f"{kernels[0].name}.ll").write_text(programs.module(kernels))
    return [f"{kernels[0].name} on {target}: {problem.strip()}"] if problem else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=pathlib.Path, help="a folder; failing kernels stay in it")
    parser.add_argument("targets", nargs="+", metavar="CHIP,LEVEL[,FEATURE...]")
    parser.add_argument("--kind", choices=KINDS, default="general")
    parser.add_argument("--seed", type=int, default=0, help="the first kernel's seed")
    parser.add_argument("--kernels", type=int, default=10, help="new kernels for each target")
    parser.add_argument("--steps", type=int, default=12)
    parser.add_argument("--launches", type=int, default=2)
    parser.add_argument("--threads", type=int, default=programs.THREADS)
    parser.add_argument("--plugin", help="the path of Carrylane.so")
    parser.add_argument("--passes", help="what opt runs first, with the plugin loaded")
    args = parser.parse_args()
    args.scratch.mkdir(parents=True, exist_ok=True)

    inputs = programs.Inputs(random.Random(0), args.launches, args.threads)
    failures = 0
    for index, target in enumerate(args.targets):
        first = args.seed + index * args.kernels
        kernels = [KINDS[args.kind](f"seed{seed}", random.Random(seed), inputs, args.steps)
                   for seed in range(first, first + args.kernels)]
        for failure in find_failures(kernels, target, args):
            print(failure, flush=True)
            failures += 1
    print(f"{failures} of {len(args.targets) * args.kernels} kernels failed")
    return failures != 0


if __name__ == "__main__":
    sys.exit(main())
