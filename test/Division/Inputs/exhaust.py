"""Lowers divisions in short words, and runs the result on the host for all operands.

usage: exhaust.py PLUGIN WORD-BITS CASE... [-OPTION...]
A case is TYPE/DIVISOR or TYPE%DIVISOR, as in u15/10. The divisor is a width, or
constants FIRST:LAST:STEP.
The hardware's reciprocal is 2 ulps too high in one pass, and as much too low in another.
"""
import re
import subprocess
import sys

plugin, word_bits, *rest = sys.argv[1:]
options = [word for word in rest if word.startswith("-")]
functions, checks = [], []


def add(signed, bits, operator, divisor_bits, constant):
    name, kind, extend = f"f{len(functions)}", "us"[signed], "sext" if signed else "zext"

    def body(width):
        """Both results in one number, for operands that are extended to the given width."""
        def read(to, source, size):
            return (f"%{to}.short = trunc i64 %{source} to i{size}\n"
                    f"%{to}.long = {extend} i{size} %{to}.short to i64\n"
                    f"%{to} = {'bitcast' if width == 64 else 'trunc'} i64 %{to}.long to i{width}\n")
        y = constant or "%y"
        wide = "bitcast" if width == 64 else extend
        quotient = f"{kind}div i{width} %x, {y}" if operator == "/" else f"add i{width} 0, 0"
        return read("x", "n", bits) + read("y", "d", divisor_bits) + f"""
            %q = {quotient}
            %r = {kind}rem i{width} %x, {y}
            %q.long = {wide} i{width} %q to i64
            %r.long = {wide} i{width} %r to i64
            %high = shl i64 %q.long, 32
            %both = xor i64 %high, %r.long
            ret i64 %both"""

    # A bit more holds the least value divided by -1.
    width = max(bits, divisor_bits) + signed
    functions.append(f"define i64 @{name}(i64 %n, i64 %d) {{\n{body(width)}\n}}")
    checks.append((name, f"define i64 @{name}.host(i64 %n, i64 %d) {{\n{body(32)}\n}}",
                   1 << bits, 2 if constant else 1 << divisor_bits))


for case in rest:
    if match := re.fullmatch(r"([us])(\d+)([/%])(\d+|(\d+):(\d+):(\d+))", case):
        shape = match[1] == "s", int(match[2]), match[3]
        if not match[5]:
            add(*shape, int(match[4]), 0)
            continue
        for constant in range(int(match[5]), int(match[6]) + 1, int(match[7])):
            add(*shape, 2, constant)

lowered = subprocess.run(
    ["opt", "-load-pass-plugin", plugin, "-mtriple=amdgcn-amd-amdhsa", "-S", *options,
     "-passes=carrylane-lower-division", f"-carrylane-division-word-bits={word_bits}"],
    input="\n".join(functions), stdout=subprocess.PIPE, text=True, check=True).stdout
lowered = re.sub(r"^(target |declare float @llvm.amdgcn).*|,? addrspace\(5\)", "", lowered,
                 flags=re.M)
calls = "".join(f"call void @check(ptr @{name}, ptr @{name}.host, i64 {ns}, i64 {ds}, i32 {at})\n"
                for at, (name, _, ns, ds) in enumerate(checks))
errors = [2, -2] if "rcp" in lowered else [0]
driver = """
@ulps = global i32 0
@count = global i64 0
@wrong = constant [32 x i8] c"case %d is wrong for %ld, %ld\\0a\\00\\00"
@done = constant [17 x i8] c"%ld pairs agree\\0a\\00"
declare i32 @printf(ptr, ...)
declare void @exit(i32)

define float @rcp(float %x) {
  %exact = fdiv float 1.0, %x
  %bits = bitcast float %exact to i32
  %ulps = load i32, ptr @ulps
  %off = add i32 %bits, %ulps
  %result = bitcast i32 %off to float
  ret float %result
}

define void @check(ptr %ours, ptr %host, i64 %ns, i64 %ds, i32 %case) {
  %total = mul i64 %ns, %ds
  br label %loop
loop:
  %i = phi i64 [%ns, %0], [%next, %right]
  %mask = sub i64 %ns, 1
  %n = and i64 %i, %mask
  %shift = call i64 @llvm.cttz.i64(i64 %ns, i1 false)
  %d = lshr i64 %i, %shift
  %a = call i64 %ours(i64 %n, i64 %d)
  %b = call i64 %host(i64 %n, i64 %d)
  %same = icmp eq i64 %a, %b
  br i1 %same, label %right, label %fail
right:
  %old = load i64, ptr @count
  %new = add i64 %old, 1
  store i64 %new, ptr @count
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %total
  br i1 %more, label %loop, label %end
fail:
  call i32 (ptr, ...) @printf(ptr @wrong, i32 %case, i64 %n, i64 %d)
  call void @exit(i32 1)
  unreachable
end:
  ret void
}

define i32 @main() {
""" + "".join(f"store i32 {ulps}, ptr @ulps\n{calls}" for ulps in errors) + """
  %count = load i64, ptr @count
  call i32 (ptr, ...) @printf(ptr @done, i64 %count)
  ret i32 0
}
"""
host = "\n".join(check[1] for check in checks)
program = lowered.replace("llvm.amdgcn.rcp.f32", "rcp") + host + driver
sys.exit(subprocess.run(["lli", "-O1"], text=True, input=program).returncode)
