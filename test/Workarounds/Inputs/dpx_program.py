"""Prints a program that checks each DPX intrinsic against a table of recorded values.

In the kernel `folded` the operands are literals, so any store left in its PTX is a wrong value.
"""

import csv
import sys

with open(sys.argv[1]) as table:
    rows = list(csv.DictReader((line for line in table if line[0] != "#"), delimiter="\t"))
names = [name for name in rows[0] if name.startswith("__") and "." not in name]
columns = list(rows[0])

print("#include <cstdio>")
print(f"struct Row {{ unsigned Cell[{len(columns)}]; }};")
print("__device__ __forceinline__ void check(Row R, volatile unsigned *Wrong) {")
print("  bool High, Low;")
for name in names:
    operands = ["R.Cell[0]", "R.Cell[1]"]
    results = {}
    if name.startswith("__vib"):
        # A whole word has one predicate, which is recorded as the low one.
        results = {"High": ".high", "Low": ".low"} if name.endswith("x2") else {"Low": ".low"}
        operands += [f"&{result}" for result in results]
    elif "3_" in name or "add" in name:
        operands.append("R.Cell[2]")
    for value, suffix in {f"{name}({', '.join(operands)})": "", **results}.items():
        column = columns.index(name + suffix)
        print(f"  if (unsigned({value}) != R.Cell[{column}]) *Wrong = {column};")
print("}")

literals = ["{{" + ", ".join(f"0x{cell}" for cell in row.values()) + "}}" for row in rows]
print("#ifdef FOLDED")
print("__global__ void folded(unsigned *Wrong) {")
for literal in literals[:24]:
    print(f"  check({literal}, Wrong);")
print("}\n#else")
print(f"__device__ Row Rows[] = {{{', '.join(literals)}}};")
print(f"""__global__ void loaded(unsigned *Wrong) {{ check(Rows[blockIdx.x], Wrong); }}
int main() {{
  unsigned *Wrong;
  cudaMallocManaged(&Wrong, 4);
  *Wrong = 0;
  loaded<<<{len(rows)}, 1>>>(Wrong);
  int Status = cudaGetLastError() | cudaDeviceSynchronize();
  printf("status %d, wrong column %u\\n", Status, *Wrong);
}}
#endif""")
