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
    # It keeps a lone % in a comment. With no operands, %0 and %[x] start with one too.
    lone = r"//.*%([^A-Za-z0-9%=\[{}]|$)|^// %(0|\[x\])$"
    if has_plugin and expected == "error" and re.search(lone, template.replace("%%", "")):
        text = template.replace("%0, %1", "%r1, %r2").replace("%{", "{").replace("%}", "}")
        expected = "`" + text.removesuffix(r"\n") + "`"
    actual = compile_one(clang, body)
    results.append((body, expected, "error" if actual is None else f"`{actual}`"))
report(results)
