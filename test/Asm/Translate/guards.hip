// The guard of an instruction with an effect is a branch, and that of a pure
// one a select.
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O2 -S -emit-llvm %s -o - | FileCheck %s
// DEFINE: %{run} = carrylane-amdgpu-run %t.s -e 'Small = [1 2 3]' -e 'Large = [1 20 3]'
// DEFINE: %{check} = %{run} -e 'bounded 3 Small' -e 'Fresh = [1 2 3]' -e 'looped 3 Fresh' | FileCheck %s --check-prefix=VALUE \
// DEFINE:   && not %{run} -e 'bounded 3 Large' 2>&1 | FileCheck %s --check-prefix=TRAP \
// DEFINE:   && not %{run} -e 'looped 3 Large' 2>&1 | FileCheck %s --check-prefix=TRAP
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O2 -S %s -o %t.s && %{check}
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx1100 -O0 -g -S %s -o %t.s && %{check}

// A register, a scope and the carry flag all live across the branch.
// CHECK-LABEL: @bounded(
// CHECK:       br i1
// CHECK:       call void @llvm.trap()
// CHECK:       select i1
// VALUE: bounded: [00000002 00000104 00000006]
// TRAP: s_trap
extern "C" __attribute__((global)) void bounded(unsigned *P) {
  unsigned &X = P[__builtin_amdgcn_workitem_id_x()];
  asm volatile("{ .reg .pred p; .reg .u32 t; add.cc.u32 t, %0, -1;"
               "  setp.gt.u32 p, %0, 9; @p trap; add.u32 t, t, %0;" ::"r"(X));
  asm volatile("  setp.le.u32 p, %0, 9; @!p trap; addc.u32 t, t, 0;"
               "  setp.eq.u32 p, %0, 2; @p add.u32 t, t, 256; mov.u32 %0, t; }"
               : "+r"(X));
}

// The same round a loop, with the guard in a helper and in the loop's own block.
// VALUE: looped: [00000004 00000007 0000000a]
static __attribute__((device)) void trapIfAbove(unsigned X) {
  asm volatile("setp.gt.u32 over, %0, 19; @over trap;" ::"r"(X));
}
extern "C" __attribute__((global)) void looped(unsigned *P) {
  unsigned &X = P[__builtin_amdgcn_workitem_id_x()], Trips = X;
  asm volatile("{ .reg .pred over; .reg .u32 sum; mov.u32 sum, 0;"
               "  add.cc.u32 %0, %0, -1;"
               : "+r"(X));
  do {
    trapIfAbove(Trips);
    asm volatile("@over trap; addc.cc.u32 sum, sum, 3;");
  } while (--Trips);
  asm volatile("mov.u32 %0, sum; }" : "=r"(X));
}
