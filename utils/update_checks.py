#!/usr/bin/env python3
"""Rewrites the FileCheck lines of IR tests from what the passes emit now.

usage: update_checks.py TEST.ll...    after utils/check has built the tree

It follows each RUN line of the form `%opt ... -S %s | FileCheck %s`. A function
gets the first of that line's prefixes on which all its users agree. After a note
that says so, it also writes a function for each operation of the table.
"""
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CARRYLANE_BUILD_DIR", ROOT / "build"))
RUN = re.compile(r"^; RUN: %opt (.*) -S %s \| FileCheck %s(?: --check-prefixes=(\S+))?", re.M)
GENERATED = "; NOTE: utils/update_checks.py generates all that follows.\n"
DEFINE = r"^define [^@]*(@[\w.]+\().*\n"


def emitted(options: str, test: Path) -> dict[str, str]:
    """Each function's body. The targets are spelled out as in test/lit.cfg.py."""
    options = re.sub(r"%(sm_\d+)", r"-mtriple=nvptx64 -mcpu=\1 -mattr=+ptx87", options)
    options = re.sub(r"%(gfx\w+)", r"-mtriple=amdgcn-amd-amdhsa -mcpu=\1", options)
    command = ["opt-22", f"-load-pass-plugin={BUILD}/lib/Carrylane.so", *options.split(), "-S"]
    module = subprocess.check_output([*command, test], text=True)
    return dict(re.findall(DEFINE + r"((?:.*\n)*?)^}", module, re.M))


def update(test: Path) -> None:
    source, note, _ = test.read_text().partition(GENERATED)
    if note:
        path = f"{BUILD}/bin{os.pathsep}{os.environ['PATH']}"
        source += note + "\n" + subprocess.check_output(
            [sys.executable, ROOT / "test/Inputs/generate.py", "ops"], text=True,
            env={**os.environ, "PATH": path})
        test.write_text(source)
    runs = [((prefixes or "CHECK").split(","), emitted(options, test))
            for options, prefixes in RUN.findall(source)]

    def with_checks(define: re.Match[str]) -> str:
        name, checks = define[1], {}
        for prefixes, bodies in runs:
            prefix = next(p for p in prefixes if all(
                others[name] == bodies[name] for theirs, others in runs if p in theirs))
            lines = [re.sub(r" #\d+$| +; preds.*", "", line) for line in bodies[name].splitlines()]
            checks[prefix] = f"; {prefix}-LABEL: {name}\n" + "".join(
                f"; {prefix}-NEXT: {line}\n" if line else f"; {prefix}-EMPTY:\n" for line in lines)
        return define[0] + "".join(checks.values())

    source = re.sub(r"^;( [\w-]+-(LABEL|NEXT|EMPTY):.*)?\n", "", source, flags=re.M)
    test.write_text(re.sub(DEFINE, with_checks, source, flags=re.M))


if __name__ == "__main__":
    for path in sys.argv[1:] or sys.exit(__doc__):
        update(Path(path))
