"""Compiles asm statements, and knows where Clang differs from nvcc on purpose."""
import re
import subprocess
import tempfile

# Operand modifiers, and '%' before anything but a letter, a digit or '='.
DIFFERENT_ESCAPE = re.compile(r"%(cc|[A-Za-z])\d|%(?![A-Za-z\d=])")
# nvcc takes these for a named operand, even after "%%".
BRACKET = re.compile(r"%(cc|.)?\[", re.DOTALL)


def should_match_nvcc(template, operands):
    """Whether no difference in docs/internals/inline-ptx.md applies.

    OPERANDS starts at the first colon.
    """
    if not operands:
        return True
    if BRACKET.search(template):
        return False
    count = operands.count('"(')
    if not count:
        return not re.search("%(?![A-Za-z])", template)
    escapes = template.replace("%%", "_")
    return not DIFFERENT_ESCAPE.search(escapes) and all(
        int(number) < count for number in re.findall(r"%(\d+)", escapes)
    )


def compile_bodies(compiler, bodies):
    """The inline PTX of each kernel body, and the errors. On failure the first is None."""
    with tempfile.NamedTemporaryFile("w", suffix=".cu") as source:
        source.write("#define QUOTE(...) #__VA_ARGS__\n")
        for index, body in enumerate(bodies):
            source.write(f'extern "C" __attribute__((global)) void k{index}(short *p) {{{body}}}\n')
        source.flush()
        run = subprocess.run([*compiler, source.name, "-o", "-"], capture_output=True, text=True)
    if run.returncode:
        assert "Stack dump" not in run.stderr, run.stderr
        return None, run.stderr
    pattern = r"\.entry k(\d+)\(.*?// begin inline asm\n(.*?)// end inline asm"
    # The renaming of declared registers has a test of its own.
    texts = dict(re.findall(pattern, run.stdout.replace("%asm__", "%"), re.DOTALL))
    return [" ".join(texts.get(str(index), "").split()) for index in range(len(bodies))], ""


def compile_valid(compiler, bodies):
    texts, errors = compile_bodies(compiler, bodies)
    assert texts is not None, errors
    return texts


def compile_one(compiler, body):
    """The inline PTX of one kernel body, or None if it is rejected."""
    texts, _ = compile_bodies(compiler, [body])
    return texts and texts[0]


def report(results):
    """Prints each mismatch among (source, expected, actual), then the totals."""
    wrong = [result for result in results if result[1] != result[2]]
    for source, expected, actual in wrong:
        print(f"{source}\n  expected: {expected}\n  actual:   {actual}")
    print(f"{len(results)} compared, {len(wrong)} wrong")
