"""Updates the tables of docs/results/simd-counts.md from results.tsv and today's counts."""
import argparse
import difflib
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterable, NamedTuple

HERE = Path(__file__).resolve().parent
PAGE = HERE.parents[1] / "docs" / "results" / "simd-counts.md"
TARGETS = ["sm_80", "sm_90", "sm_120", "gfx942", "gfx1100"]
PARTS = {"instructions": "Instructions", "constants": "Constants", "selectors": "Selectors",
         "shifts": "Shift counts", "constants an instruction": "Constants an instruction"}

# By target and operation.
Key = tuple[str, str]


class Finding(NamedTuple):
    bound: int
    length: int
    sequence: str


class Counts(NamedTuple):
    ours: int
    nvcc: int  # 0 on AMD


def tool(name: str, *arguments: str) -> list[str]:
    build = Path(os.environ.get("CARRYLANE_BUILD_DIR", HERE.parents[1] / "build"))
    return subprocess.check_output([build / "bin" / name, *arguments], text=True).splitlines()


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines() if line[:1] not in "#"]


def table(heading: list[str], body: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [heading, ["---"] * len(heading), *body])


def counts_on(page: str) -> dict[Key, Counts]:
    found = {}
    for op, cells in re.findall(r"^\| `__(\w+)` \| (\d.*) \|$", page, re.M):
        for target, cell in zip(TARGETS, cells.split(" | ")):
            ours, _, nvcc = cell.split(",")[0].partition(" / ")
            found[target, op] = Counts(int(ours), int(nvcc or 0))
    return found


def both(counts: Counts) -> str:
    return " / ".join(str(count) for count in counts if count)


def bounds_table(ops: list[str], counts: dict[Key, Counts], found: dict[Key, Finding]) -> str:
    def is_minimal(key: Key) -> bool:
        return counts[key].ours <= found[key].bound

    def cell(key: Key) -> str:
        claim = "minimal" if is_minimal(key) else f"≥ {found[key].bound}"
        return f"{both(counts[key])}, {claim}"

    def total(target: str) -> str:
        sums = Counts(*map(sum, zip(*(counts[target, op] for op in ops))))
        bound = sum(min(found[target, op].bound, counts[target, op].ours) for op in ops)
        return f"{both(sums)}, ≥ {bound}"

    return table(["Intrinsic", *TARGETS], [
        *([f"`__{op}`", *(cell((target, op)) for target in TARGETS)] for op in ops),
        ["Total", *map(total, TARGETS)],
        ["Minimal", *(f"{sum(is_minimal((target, op)) for op in ops)} of {len(ops)}"
                      for target in TARGETS)],
        ["Longest exhausted", *(str(max(found[target, op].bound for op in ops) - 1)
                                for target in TARGETS)]])


def unused_table(ops: list[str], counts: dict[Key, Counts], found: dict[Key, Finding]) -> str:
    return table(["Target", "Intrinsic", "Ours", "Found", "Sequence"], (
        [target, f"`__{op}`", str(counts[target, op].ours), str(finding.length),
         f"`{finding.sequence}`"]
        for target in TARGETS for op in ops
        if 0 < (finding := found[target, op]).length < counts[target, op].ours))


def model_table() -> str:
    """One row for each set of targets and lane counts that share a value."""
    sharers: dict[tuple[str, str], list[Key]] = {}
    for line in tool("carrylane-superopt", "--print-model"):
        target, lanes, part, value = line.split("\t")
        sharers.setdefault((part, value), []).append((target, lanes))
    return table(["Part", "Targets", "Subwords", "Model"], (
        [title, *(", ".join(dict.fromkeys(names)) for names in zip(*keys)), f"`{value}`"]
        for wanted, title in PARTS.items()
        for (part, value), keys in sharers.items() if part == wanted))


def updated(page: str, count_files: list[Path]) -> str:
    ops = [line.split()[0] for line in tool("carrylane-ops") if not line.startswith("vdot")]
    found = {(target, op): Finding(int(bound), int(length), sequence)
             for target, op, _, bound, length, sequence in rows(HERE / "results.tsv")}
    counts = counts_on(page)
    for path in count_files:
        measured = {(row[1], row[2]): Counts(int(row[5]), int(row[3].strip("-") or 0))
                    for row in rows(path) if row[0] == "simd" and row[2] in ops}
        if not measured:
            sys.exit(f"error: {path} is not the output of `benchmarks/run counts --each`")
        counts |= measured
    for key in ((target, op) for target in TARGETS for op in ops):
        if key not in found or key not in counts:
            missing = "count" if key in found else "search result"
            sys.exit(f"error: {' '.join(key)} has no {missing}")
    tables = {"bounds": bounds_table(ops, counts, found),
              "unused": unused_table(ops, counts, found), "model": model_table()}
    for name, text in tables.items():
        mark = f"<!-- {name}: written by utils/superopt/page.py -->\n"
        if mark not in page:
            sys.exit(f"error: the page lacks the line {mark.strip()}")
        page = re.sub(rf"{re.escape(mark)}(\|.*\n)*", mark + text, page)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path, nargs="*",
                        help="output of `benchmarks/run counts --each`; other targets keep theirs")
    parser.add_argument("--page", type=Path, default=PAGE)
    parser.add_argument("--check", action="store_true", help="show what would change, and fail")
    arguments = parser.parse_args()
    try:
        old = arguments.page.read_text(encoding="utf-8")
        new = updated(old, arguments.counts)
    except OSError as problem:
        sys.exit(f"error: {problem}")
    if not arguments.check:
        arguments.page.write_text(new, encoding="utf-8")
    elif old != new:
        sys.stdout.writelines(difflib.unified_diff(old.splitlines(True), new.splitlines(True), n=0))
        sys.exit(f"error: {arguments.page} is out of date; see docs/internals/superoptimiser.md")


if __name__ == "__main__":
    main()
