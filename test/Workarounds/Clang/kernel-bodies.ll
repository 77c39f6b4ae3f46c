; This is how Clang 21 emits an OpenCL kernel. The workaround can go with that release.
; RUN: %opt %sm_90 -passes='default<O2>' -S %s | FileCheck %s
; RUN: opt %sm_90 -passes='default<O2>' -S %s | FileCheck %s --check-prefix=STOCK

; CHECK-LABEL: define ptx_kernel void @k(
; CHECK-NEXT:  store i32 7
; STOCK-LABEL: define ptx_kernel void @k(
; STOCK-NEXT:  unreachable
define ptx_kernel void @k(ptr addrspace(1) %p) {
  call void @__clang_ocl_kern_imp_k(ptr addrspace(1) %p)
  ret void
}

; CHECK: define void @__clang_ocl_kern_imp_k(
define ptx_kernel void @__clang_ocl_kern_imp_k(ptr addrspace(1) %p) {
  store i32 7, ptr addrspace(1) %p
  ret void
}
