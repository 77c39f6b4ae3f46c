"""Turns the output of `simd run` and `counts --each` into the docs' table and chart."""
import argparse
import statistics
from pathlib import Path

# Throughput over nvcc's, for stock Clang and for Carrylane.
Ratios = dict[str, tuple[float, float]]

ROW, LABEL, PANEL, UNIT, TOP = 14, 90, 400, 72, 46


def rows(path: Path) -> list[list[str]]:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return [line.split("\t") for line in lines[1:]]


def text(x: float, y: float, words: object, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}">{words}</text>'


def bar(x: int, y: int, ratio: float, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{ratio * UNIT:.0f}" height="{height}" fill="{colour}"/>'


def chart(ratios: Ratios) -> str:
    height = TOP + ROW * len(ratios) // 2 + 24
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * PANEL}" height="{height}" '
             'font-family="sans-serif" font-size="11">',
             '<rect width="100%" height="100%" fill="white"/>',
             text(8, 18, "Throughput as a multiple of nvcc's (the line)"),
             bar(PANEL, 9, 0.2, 10, "#1f6fb2"), text(PANEL + 20, 18, "Carrylane"),
             bar(PANEL + 100, 12, 0.2, 4, "#f0a030"), text(PANEL + 120, 18, "stock Clang")]
    for panel, lanes in enumerate("24"):
        x = panel * PANEL + LABEL
        for row, name in enumerate(name for name in ratios if name.endswith(lanes)):
            y, (stock, ours) = TOP + row * ROW, ratios[name]
            parts += [text(x - 6, y + 9, f"__{name}", "end"), bar(x, y, ours, 10, "#1f6fb2"),
                      bar(x, y + 3, stock, 4, "#f0a030")]
        parts += [text(x + step * UNIT, TOP - 8, f"{step}×", "middle") for step in range(5)]
        parts.append(f'<path d="M{x + UNIT} {TOP - 4}V{height - 20}" stroke="black"/>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "throughput", "counts", "chart":
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    speeds = {name: list(map(float, cells)) for name, *cells in rows(arguments.throughput)}
    # The other two compilers' counts are in the table that utils/superopt/page.py writes.
    stock_counts = {(gpu, kernel): stock for source, gpu, kernel, _, stock, *_
                    in rows(arguments.counts) if source == "simd"}
    gpus = ["sm_80", "sm_90", "sm_120", "gfx942", "gfx1100"]
    ratios = {name: (stock / nvcc, ours / nvcc) for name, (nvcc, stock, ours) in speeds.items()}
    arguments.chart.write_text(chart(ratios))

    def print_row(*cells: str) -> None:
        print("|", " | ".join(cells), "|")

    def print_result(label: str, kernel: str, speed: list[float]) -> None:
        print_row(label, *(f"{value:.0f}" for value in speed), f"{speed[2] / speed[0]:.2f}",
                  ", ".join(stock_counts[gpu, kernel] for gpu in gpus))

    heading = ["Intrinsic", "nvcc", "Stock Clang", "Carrylane", "Over nvcc",
               "Stock Clang's instructions"]
    print_row(*heading)
    print_row(*["---"] * len(heading))
    for name, speed in speeds.items():
        print_result(f"`__{name}`", name, speed)
    print_result("Geomean, total", "total",
                 [statistics.geometric_mean(column) for column in zip(*speeds.values())])


if __name__ == "__main__":
    main()
