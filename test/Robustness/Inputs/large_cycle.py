"""Prints a dispatcher and 4,000 handlers, which call it again and read the flag that it leaves."""
HANDLERS = range(4000)
print("define i32 @dispatch(i32 %x) {\n  switch i32 %x, label %done [")
print("".join(f"    i32 {n}, label %case{n}\n" for n in HANDLERS) + "  ]")
for n in HANDLERS:
    print(f"case{n}:\n  %r{n} = call i32 @handle{n}(i32 %x)\n  ret i32 %r{n}")
print('done:\n  %r = call i32 asm "add.cc.u32 $0, $1, 1;", "=v,v"(i32 %x)\n  ret i32 %r\n}')
for n in HANDLERS:
    print(f"define internal i32 @handle{n}(i32 %x) {{\n  %y = call i32 @dispatch(i32 %x)")
    print('  %r = call i32 asm "addc.cc.u32 $0, $1, 1;", "=v,v"(i32 %y)\n  ret i32 %r\n}')
