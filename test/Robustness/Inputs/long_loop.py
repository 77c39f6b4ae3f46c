"""Prints a loop whose phis hand a word on from each to the next, 3,000 times each way."""
COUNT = 3000
print("declare i32 @carrylane.vmaxu4(i32, i32)")
for name, order in ("up", range(COUNT)), ("down", reversed(range(COUNT))):
    print(f"define i8 @{name}(i32 %a, i32 %n) {{\nentry:\n  br label %loop\nloop:")
    for at in order:
        print(f"  %v{at + 1} = phi i32 [0, %entry], [%v{at}, %loop]")
    print("  %i = phi i32 [0, %entry], [%next, %loop]\n  %next = add i32 %i, 1")
    print(f"  %v0 = call i32 @carrylane.vmaxu4(i32 %v{COUNT}, i32 %a)")
    print("  %again = icmp ult i32 %next, %n\n  br i1 %again, label %loop, label %exit")
    print("exit:\n  %r = trunc i32 %v0 to i8\n  ret i8 %r\n}")
