// What cannot be lifted draws one error at its line, if it is emitted.
// DEFINE: %{build} = %hip_ptx --cuda-device-only --offload-arch=gfx942 -ferror-limit=0 -S %s -o %t.s
// RUN: %{build} -O0 -Xclang -verify
// RUN: %{build} -O2 -g -Xclang -verify
// RUN: %{build} -O2 -fgpu-rdc -Xclang -verify
// RUN: %hip_ptx --cuda-host-only --offload-arch=gfx942 -fsyntax-only %s -Xclang -verify=host
// host-no-diagnostics

#include "prelude.h"

// clang-format off
DEVICE void multiply(float *D, u32 A) {
  // expected-error@+1 {{cannot compile this PTX for AMD: 'mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32' is not supported}}
  asm volatile("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%0}, {%1, %1};" : "+f"(*D) : "r"(A));
}
KERNEL manyCopies(float *D) {
  UNROLL for (int I = 0; I < 4; ++I) multiply(D + I, I);
}

DEVICE void unused() { asm volatile("bar.sync 0;"); }
template <bool Emit> DEVICE void guarded() {
  if (Emit)
    asm volatile("bar.sync 1;");
}
KERNEL neverEmitted() { guarded<false>(); }

KERNEL instructions(u32 *P, u64 W) {
  asm volatile("{ .reg .b32 %tmp;\n"
               "  mov.b32 %tmp, %0;\n"
               "  shfl.sync.up.b32 %0, %tmp, 1, 0, -1; }" : "+r"(*P)); // expected-error {{'shfl.sync.up.b32' is not}}
  asm volatile("add.f32 %0, %0, %0;" : "+r"(*P)); // expected-error {{'add.f32' is not supported}}
  asm volatile("add.cc.u16 %0, %0, %0;" : "+r"(*P)); // expected-error {{'add.cc.u16' is not}}
  asm volatile("again%=: bra again%=;" ::); // expected-error {{'bra' is not supported}}
  asm volatile("tex.1d.v4.u32.s32 {%0}, [%1, {%0}];" : "+r"(*P) : "l"(W)); // expected-error {{'tex.1d.v4.u32.s32' is not}}
  asm volatile("ld.u32 %0, %1;" : "=r"(*P) : "m"(P[1])); // expected-error {{'ld.u32' is not}}
}

KERNEL operands(u32 *P, u64 W) {
  asm volatile("add.u32 %0, %0;" : "+r"(*P)); // expected-error {{add.u32 needs 3 operands}}
  asm volatile("add.u32 %0, %0, 1" : "+r"(*P)); // expected-error {{expected ';' in 'add.u32'}}
  asm volatile("add.u32 %0, %0, %1;" : "+r"(*P) : "l"(W)); // expected-error {{operand 1 holds 64 bits instead of 32 bits in 'add.u32'}}
  asm volatile("@%0 not.b32 %0, %0;" : "+r"(*P)); // expected-error {{instead of a predicate}}
  asm volatile("add.u32 %0, %0, -%0;" : "+r"(*P)); // expected-error {{expected a plain operand}}
  asm volatile("add.u32 %0, %0, 1 / 0;" : "+r"(*P)); // expected-error {{constant out of range}}
  asm volatile("add.u32 %0, %0, 1 ? 2 : 3 %% 0;" : "+r"(*P)); // expected-error {{constant out of range}}
  asm volatile("add.u32 %0, %0, (.u32)1;" : "+r"(*P)); // expected-error {{expected '.s64' or '.u64'}}
  asm volatile("add.u32 %0, %0, 1 ? 2;" : "+r"(*P)); // expected-error {{expected ':'}}
  asm volatile("mov.f32 %0, 1.5f;" : "=r"(*P)); // expected-error {{'1.5f' does not suit the type}}
  asm volatile("mov.u32 %0, 1.5;" : "=r"(*P)); // expected-error {{'1.5' does not suit the type}}
  asm volatile("mov.f32 %0, 1;" : "=r"(*P)); // expected-error {{an integer does not suit the type}}
  asm volatile("mov.f32 %0, %1;" : "=r"(*P) : "n"(1)); // expected-error {{an integer does not suit the type}}
  asm volatile("set.lo.u32.s32 %0, %0, 1;" : "+r"(*P)); // expected-error {{the comparison does not suit the type}}
  asm volatile("set.lt.u32.b32 %0, %0, 1;" : "+r"(*P)); // expected-error {{the comparison does not suit the type}}
  asm volatile("mov.u32 %0, %1;" : "=r"(*P) : "m"(P[1])); // expected-error {{neither a register nor a constant}}
  asm volatile("vadd.u32.u32.u32 %0.b1, %0, %0;" : "+r"(*P)); // expected-error {{takes a fourth operand}}
}

KERNEL names(u32 *P) {
  asm volatile("mov.u32 %0, %smid;" : "=r"(*P)); // expected-error {{'%smid' is neither declared here nor a special register}}
  asm volatile("mov.u32 %0, %lanemask_lt;" : "=r"(*P)); // expected-error {{'%lanemask_lt' depends on the size of a warp}}
  asm volatile("mov.u32 %0, %tid;" : "=r"(*P)); // expected-error {{'%tid' needs '.x'}}
  asm volatile("mov.u32 %laneid, 0;"); // expected-error {{'%laneid' cannot be written}}
  asm volatile("{ .reg .v2 .b32 t; }"); // expected-error {{'t' has a type, '.v2'}}
  asm volatile("}"); // expected-error {{has no}}
}

// Statements that rely on a refused one add no errors of their own.
KERNEL consequences(u32 *P) {
  asm volatile("{ .reg .pred %ok; vote.sync.all.pred %ok, 1, -1;"); // expected-error {{'vote.sync.all.pred'}}
  asm volatile("add.cc.f32 %0, %0, %0;" : "+r"(*P)); // expected-error {{'add.cc.f32'}}
  asm volatile("@%ok addc.u32 %0, %0, 0; }" : "+r"(*P));
}

KERNEL branches(u32 *P) {
  asm goto("bra.uni %l0;" :::: Out); // expected-error {{'bra.uni'}}
  *P = 0;
Out:;
}
