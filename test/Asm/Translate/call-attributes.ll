; The flag crosses every kind of call, and rebuilt asm keeps its flags.
; RUN: %opt -passes=carrylane-lift,carrylane-settle %gfx942 -S %s | FileCheck %s

@total = global i32 0

declare i32 @personality(...)
declare token @llvm.experimental.convergence.entry()

define internal void @sets(i32 %a) {
  call i32 asm "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  ret void
}

; CHECK-LABEL: @invokes(
; CHECK-NEXT:    [[BOTH:%.*]] = call { i1 } @sets.carry(i32 %a, i1 false)
; CHECK-NEXT:    [[FLAG:%.*]] = extractvalue { i1 } [[BOTH]], 0
; CHECK:         zext i1 [[FLAG]] to i32
; CHECK-NOT:     landingpad
define i32 @invokes(i32 %a) personality ptr @personality {
  invoke void @sets(i32 %a) to label %next unwind label %pad
next:
  %r = invoke i32 asm unwind "addc.u32 $0, 0, 0;", "=r"() to label %end unwind label %pad
end:
  ret i32 %r
pad:
  landingpad { ptr, i32 } cleanup
  ret i32 7
}

; Callers elsewhere would lose their variable arguments.
; CHECK:      define void @variadic({{.*}} #[[RETIRED:[0-9]+]]
; CHECK-NEXT:   call void @llvm.trap()
define void @variadic(i32 %a, ...) {
  call i32 asm "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  ret void
}

; CHECK-LABEL: @passes_more(
; CHECK-NEXT:    @variadic.carry(i32 signext %a, i1 false, ptr addrspace(5) byval(i64) %p)
define i32 @passes_more(i32 %a, ptr addrspace(5) %p) {
  call void (i32, ...) @variadic(i32 signext %a, ptr addrspace(5) byval(i64) %p)
  %r = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %r
}

define internal noundef range(i32 0, 9) i32 @decorated(i32 noundef returned %a) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %sum = call noundef range(i32 0, 9) i32 asm sideeffect "addc.u32 $0, $1, 0;", "=r,r,~{memory}"(i32 noundef %a) convergent [ "convergencectrl"(token %token) ]
  store i32 %sum, ptr @total
  ret i32 %a
}

; CHECK-LABEL: @calls_decorated(
; CHECK:         = call { i1, i32 } @decorated.carry(i32 noundef %a, i1 %{{[0-9]+}}) [ "convergencectrl"(token %token) ]{{$}}
define i32 @calls_decorated(i32 %a) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @sets(i32 %a)
  %r = musttail call noundef range(i32 0, 9) i32 @decorated(i32 noundef returned %a) [ "convergencectrl"(token %token) ], !range !{i32 0, i32 9}
  ret i32 %r
}

; CHECK-LABEL: @rebuilt(
; CHECK-NEXT:    tail call noundef i32 asm alignstack inteldialect unwind "", "=v,0"(i32 %a), !srcloc
; CHECK-NEXT:    call i32 asm sideeffect alignstack unwind "bogus.cc $0;", "=r"()
define i32 @rebuilt(i32 %a) {
  %r = tail call noundef i32 asm alignstack inteldialect unwind "", "=r,0"(i32 %a), !srcloc !{i64 1}
  call i32 asm alignstack unwind "bogus.cc $0;", "=r"()
  ret i32 %r
}

; CHECK: attributes #[[RETIRED]] = {{.*}}"dontcall-error"="it is variadic
