#!/usr/bin/env python3
"""usage: summarise.py RESULTS.json...: totals lit's results in one line."""
import json
import sys
from collections import Counter
from pathlib import Path

codes = Counter(test["code"] for path in sys.argv[1:]
                for test in json.loads(Path(path).read_text())["tests"])
passed, skipped = codes["PASS"], codes["UNSUPPORTED"]
print(f"{passed} passed, {codes.total() - passed - skipped} failed, {skipped} skipped")
