// PTX's constraints and names are taken on PTX statements, and only there.
// DEFINE: %{device} = %hip_ptx --cuda-device-only --offload-arch=gfx90a -O2 -fuse-cuid=none
// RUN: %{device} -S -emit-llvm %s -o %t.ll -Xclang -verify
// RUN: FileCheck %s --implicit-check-not=' asm ' < %t.ll
// RUN: %hip_ptx --cuda-host-only --offload-arch=gfx90a -fsyntax-only %s -Werror
// RUN: %{device} -fsyntax-only -DNATIVE_SLIPS %s -Xclang -verify=expected,native

// A byte order mark, CRLF and tabs change nothing.
// RUN: sed -e '1s/^/\xef\xbb\xbf/; s/$/\r/; s/u16 %/u16\t%/' %s > %t.hip
// RUN: %{device} -w -S -emit-llvm %t.hip -o - | FileCheck %s --implicit-check-not=' asm '

#include "prelude.h"

// CHECK-LABEL: @classes(
// CHECK-DAG:   add i16
// CHECK-DAG:   store float 1.5
// CHECK-DAG:   store double -2.0
// CHECK-DAG:   xor i64 {{.*}}, -3
KERNEL classes(unsigned short *H, float *F, double *D, u64 *L) {
  asm("add.u16 %0, %0, %1;" : "+h"(*H) : "h"(H[1]));
  asm("mov.f32 %0, 1.5; mov.f64 %1, %2;" : "=f"(*F), "=&d"(*D) : "d"(-2.0));
  asm(R"( // a comment comes first
      /* and another */ xor .b64 %[x], %[x], %[k] ; ; )"
      : [x] "+l"(*L)
      : [k] "n"(-3));
}

template <const char *Half> DEVICE u32 multiply(u32 A, u32 B) {
  // expected-warning@+1 {{missing ',' between asm operands}}
  asm("mul%1.u32 %0, %0, %2;" : "+r"(A) : "C"(Half) "r"(B));
  return A;
}
constexpr char High[] = ".hi";
// CHECK-LABEL: @dialect(
// CHECK:       mul nuw i64
// CHECK:       lshr i64 {{.*}}, 32
KERNEL dialect(u32 *P) { *P = multiply<High>(P[1], P[2]); }

// CHECK-LABEL: @native(
// CHECK:       asm sideeffect "v_add_u32 $0, $0, $1", "=v,r,0"
// CHECK:       asm sideeffect ".p2align 4\0Aagain: s_nop 0 ; add.cc.u32", ""
// CHECK:       asm sideeffect "s_branch .Lout\0A.Lout:", ""
// CHECK:       asm sideeffect "", "=s,0"
KERNEL native(u32 *P, u32 S) {
  asm volatile("v_add_u32 %0, %0, %1" : "+v"(*P) : "r"(S));
  asm volatile(".p2align 4\nagain: s_nop 0 ; add.cc.u32");
  asm volatile("s_branch .Lout\n.Lout:");
  asm volatile("" : "+s"(S));
#ifdef NATIVE_SLIPS
  asm("v_mov_b32 %0, %vcc_lo" : "=v"(*P)); // native-error {{invalid % escape}}
  asm("v_mov_b32 %0, 0"
      : "=l"(*P)); // native-error {{invalid output constraint}}
#endif
}

// CHECK-LABEL: @barriers(
// CHECK:       asm sideeffect "", "=v,=v,0,1"
// CHECK:       asm sideeffect "", "~{memory}"
// CHECK:       asm sideeffect "", "~{memory}"
KERNEL barriers(u32 *P, u64 *L) {
  asm volatile("" : "+r"(*P), "+l"(*L));
  asm volatile("not.b32 %0, %0;" : "+r"(*P)::"memory");
}

void host(u32 R) { asm("" : "+r"(R)); }
