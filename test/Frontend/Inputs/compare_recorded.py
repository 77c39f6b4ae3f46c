"""usage: compare_recorded.py CLANG [FLAG...]

Checks Clang against the results of nvcc and stock Clang in templates.tsv.
"""
import pathlib
import re
import sys

from inline_asm import compile_one, report, should_match_nvcc

clang = [*sys.argv[1:], "-O2", "-S"]
has_plugin = any(flag.startswith("--config") for flag in clang)
results = []
for row in pathlib.Path(__file__).with_name("templates.tsv").read_text().splitlines()[1:]:
    template, operands, nvcc, stock = row.split("\t")
    operands = operands.replace("(basic)", "")
    body = f'int r = *(int *)p, b = ((int *)p)[1]; asm volatile("{template}" {operands});'
    # Only what stock Clang rejects may change.
    expected = nvcc if stock == "error" and should_match_nvcc(template, operands) else stock
    # The plugin also refuses to read a declared register as an operand.
    if has_plugin and nvcc == "error" and re.search(r"\.reg \S+ %[a-z]\d", template):
        expected = "error"
    actual = compile_one(clang, body)
    results.append((body, expected, "error" if actual is None else f"`{actual}`"))
report(results)
