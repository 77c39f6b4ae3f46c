"""Writes a caller for each device function in the output of `nvcc -E`, read from stdin.

Each passes exactly the declared types and insists on the declared result. Names that match
the first argument are left out.
"""
import re
import sys

text = re.sub(r"^#.*", "", sys.stdin.read(), flags=re.M)
text = text.replace("__attribute__((device))", "@")
PLAIN = r'[^()"]|"[^"]*"'
text = re.sub(rf"__attribute__ *\(\((?:{PLAIN}|\((?:{PLAIN})*\))*\)\)", "", text)
text = re.sub(r'\b(extern|static|inline|__inline__|constexpr)\b|"C"', "", text)
TYPE_WORDS = {"void", "char", "short", "int", "long", "unsigned", "float", "double", "const"}


def without_name(parameter):
    words = re.findall(r"[\w:]+|\S", parameter.split("=")[0])
    named = len([w for w in words if w not in ("const", "enum", "struct")]) > 1
    if named and words[-1].isidentifier() and words[-1] not in TYPE_WORDS:
        words.pop()
    return " ".join(words)


functions = {}
for result, name, parameters in re.findall(
        r"(?<=[;{}])\s*@\s*([\w\s]+?[\s*]+)(\w+)\s*\(([^()]*)\)", text):
    types = tuple(t for t in map(without_name, parameters.split(",")) if t not in ("", "void"))
    if not re.fullmatch(sys.argv[1], name) and ". . ." not in types:
        functions[name, types] = " ".join(result.split())

for number, ((name, types), result) in enumerate(functions.items()):
    parameters = ", ".join(f"{t} a{i}" for i, t in enumerate(types))
    call = f"{name}({', '.join(f'a{i}' for i in range(len(types)))})"
    print(f'__device__ {result} call{number}_{name}({parameters}) {{',
          f"static_assert(__is_same({result}, decltype({call}))); return {call}; }}")
