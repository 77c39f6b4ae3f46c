"""Prints one block with 20,000 guarded traps, and some work between them."""
print("define void @f(i32 %x, ptr %p) {")
for n in range(20000):
    print(f'  call void asm "{{ .reg .pred p; setp.eq.u32 p, $0, {n}; @p trap; }}", "v"(i32 %x)')
    print("  store i32 %x, ptr %p\n" * 8, end="")
print("  ret void\n}")
