; Only a function that the flag passes into or out of changes its signature.
; RUN: %opt -passes=carrylane-lift %gfx942 -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=define --implicit-check-not=alloca < %t.ll
; RUN: %opt -passes=carrylane-lift,carrylane-lift %gfx942 -S %s | diff %t.ll -

; CHECK:      define internal i32 @whole_chain(i32 %a)
; CHECK-NEXT:   call { i1 } @produce.carry(i32 %a, i1 false)
; CHECK-NEXT:   [[FLAG:%.*]] = extractvalue
; CHECK-NEXT:   call { i1, i32 } @consume.carry(i1 [[FLAG]])
define internal i32 @whole_chain(i32 %a) {
  call void @produce(i32 %a)
  %r = call i32 @consume()
  ret i32 %r
}

; Other files still find this one.
; CHECK:      define void @produce(i32 %0)
; CHECK-NEXT:   call { i1 } @produce.carry(i32 %0, i1 false)
define void @produce(i32 %a) {
  call i32 asm "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  ret void
}

define internal i32 @consume() {
  %r = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %r
}

; CHECK:      define i32 @caller(i32 %a)
; CHECK-NEXT:   call i32 @whole_chain(i32 %a)
define i32 @caller(i32 %a) {
  %r = call i32 @whole_chain(i32 %a)
  ret i32 %r
}

; CHECK-DAG:  define internal { i1 } @produce.carry(i32 %a, i1 %0)
; CHECK-DAG:  define internal { i1, i32 } @consume.carry(i1 %0)
