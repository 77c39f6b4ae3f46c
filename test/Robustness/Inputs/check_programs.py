"""Runs seeded programs through the passes with the verifier on, and compares their values."""
import argparse
import pathlib
import random
import re
import subprocess

import lane_programs
import mixed_programs
import random_ir
from tame_stress import TamedFunction

TRIPLES = {"nvptx": "nvptx64-nvidia-cuda", "amdgpu": "amdgcn-amd-amdhsa"}
PIPELINES = ["carrylane", "default<O3>"]
# The verifier reads the whole module after each pass on a function.
PROGRAMS_IN_MODULE = 20


def stress(seed, size=400):
    text = subprocess.check_output(["llvm-stress", f"-seed={seed}", f"-size={size}"], text=True)
    # Its variables are in the wrong address space for AMDGPU, and stores to them would be dropped.
    return re.sub("alloca .*", "getelementptr i8, ptr %1, i32 %3", text[text.index("define"):])


def program(kind, seed, vendor):
    if kind == "stress":
        return stress(seed)
    rng = random.Random(seed)
    if kind == "tamed":
        # llvm-stress has no integers wider than i64.
        function = TamedFunction(rng, stress(seed, 100).replace("i64", rng.choice(["i64", "i128"])))
    elif kind == "lanes":
        function = lane_programs.LaneFunction(rng)
    else:
        function = mixed_programs.MixedFunction(rng)
    return function.text(f"{kind}{seed}", *random_ir.TARGETS[vendor])


def check(kind, gpu, seeds, args):
    vendor = "amdgpu" if gpu.startswith("gfx") else "nvptx"
    source, result = (args.scratch / f"{kind}-{gpu}.{suffix}" for suffix in ("ll", "bc"))
    source.write_text(mixed_programs.DECLARATIONS + "".join(
        program(kind, seed, vendor) for seed in seeds))
    opt = ["opt", f"-load-pass-plugin={args.plugin}", f"-mtriple={TRIPLES[vendor]}", f"-mcpu={gpu}",
           *(["-mattr=+ptx80"] if gpu == "sm_90" else []), "-verify-each", source, "-o", result]
    for pipeline in PIPELINES:
        subprocess.run([*opt, f"-passes={pipeline}"], check=True)
        if kind != "stress":
            print(kind, gpu, pipeline, end=": ", flush=True)
            subprocess.run(["carrylane-evaluate", source, result, f"--trials={args.trials}",
                            f"--buffer-words={mixed_programs.OUTPUT_WORDS}"], check=True)
    if kind == "stress":
        print(f"{kind} {gpu}: {len(seeds)} verified", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=pathlib.Path, help="a folder; a failing module stays in it")
    parser.add_argument("--plugin", required=True, help="the path of Carrylane.so")
    parser.add_argument("--kinds", nargs="+", default=["stress", "tamed", "mixed", "lanes"])
    parser.add_argument("--gpus", nargs="+", default=["sm_90", "gfx942"])
    parser.add_argument("--seed", type=int, default=0, help="the first program's seed")
    parser.add_argument("--count", type=int, default=100, help="programs of each kind")
    parser.add_argument("--trials", type=int, default=6, help="inputs for each program")
    args = parser.parse_args()
    args.scratch.mkdir(parents=True, exist_ok=True)
    seeds = range(args.seed, args.seed + args.count)
    for kind in args.kinds:
        for gpu in args.gpus:
            for first in range(0, args.count, PROGRAMS_IN_MODULE):
                check(kind, gpu, seeds[first:first + PROGRAMS_IN_MODULE], args)


if __name__ == "__main__":
    main()
