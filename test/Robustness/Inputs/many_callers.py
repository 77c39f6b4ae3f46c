"""Prints four levels of functions that each call the one below 150 times, and hand a short on."""
print("define i16 @f0(i16 %a, i16 %x) {\n  %r = sub i16 %a, %x\n  ret i16 %r\n}")
for level in range(4):
    print(f"define i16 @f{level + 1}(i16 %a, i16 %x) {{")
    print(f"  call i16 @f{level}(i16 %a, i16 %x)\n" * 150 + "  ret i16 %a\n}")
