"""Prints functions that repeat one step thousands of times, and then multiply wide numbers."""
for opcode, bits, count in ("mul", 32, 6000), ("add", 64, 2500):
    print(f"define i128 @{opcode}(i{bits} %v0, i{bits} %y, i128 %w) {{")
    print(f"  %odd = or i{bits} %y, 1")
    for step in range(count):
        print(f"  %v{step + 1} = {opcode} i{bits} %v{step}, %odd")
    print(f"  %wide = zext i{bits} %v{count} to i128\n  %sum = add i128 %wide, %w")
    print("  %product = mul i128 %sum, %w\n  ret i128 %product\n}")
