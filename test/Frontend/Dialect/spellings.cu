// However a template is written, and however its file is saved.
// DEFINE: %{compile} = %clang_bare %dialect -I%root/test/Frontend/Inputs \
// DEFINE:   -Wall -Werror -Wno-trigraphs -o -
// RUN: %{compile} -S %s | FileCheck %s
// RUN: sed '1s/^/\xef\xbb\xbf/; s/^  /\t/; s/$/\r/' %s > %t.cu
// RUN: %{compile} -S %t.cu | FileCheck %s
// RUN: %{compile} -S -no-integrated-cpp %s | FileCheck %s

#include "cuda.h"

#define LANE "%laneid"
#define QUOTE(...) #__VA_ARGS__
#define READ(Name, To) asm volatile("mov.u32 %0, %" #Name ";" : "=r"(To))
#define PASTE(A, B) A##B
#define KEYWORD __asm__ __volatile__
#define OUTPUT(X) : "=r"(X)
#define TWICE(...) __VA_ARGS__ __VA_ARGS__

// clang-format off
__global__ void macros(unsigned R) {
  // CHECK: macro %r{{[0-9]+}}, %laneid;
  asm volatile("macro %0, " LANE ";" : "=r"(R));
  // CHECK: quoted %r{{[0-9]+}}, %tid.x;
  asm volatile(QUOTE(quoted %0, %tid.x;) : "=r"(R));
  // CHECK: mov.u32 %r{{[0-9]+}}, %smid;
  READ(smid, R);
  // CHECK: keyword %warpid
  KEYWORD("keyword %warpid" OUTPUT(R));
  // CHECK: pasted %clock
  PASTE(__as, m) volatile("pasted %clock" : "=r"(R));
  // CHECK-COUNT-2: twice %laneid
  TWICE(asm volatile("twice %laneid" : "=r"(R));)
  // The macro itself is as it was.
  // CHECK: basic %laneid %%laneid
  asm volatile("basic " LANE " %" LANE);
  static_assert(sizeof LANE == 8 && LANE[0] == '%', "");
}

__global__ void pieces(unsigned R) {
  // CHECK: split %laneid %laneid %r{{[0-9]+}} %p;
  asm volatile("split %" "laneid %" "" "%laneid %" "0 %" "p" ";" : "=r"(R));
  // CHECK: escapes %laneid %laneid %laneid "\ ??= é
  asm volatile("escapes \x25laneid \45laneid %\154aneid \"\\ ?\?= \u00e9" : "=r"(R));
  // CHECK: spliced %laneid
  asm volatile("spliced %\
laneid" : "=r"(R));
  // CHECK:      raw "\n" %top,
  // CHECK-NEXT: %laneid %r{{[0-9]+}}
  // CHECK-NEXT: after %smid
  asm volatile(R"ptx(raw "\n" %top,
    %laneid %0
  )ptx" "after %smid" : "=r"(R));
  // CHECK: comment // %laneid /* %p */
  asm volatile("comment // %laneid /* %p */" : "=r"(R));
}

__global__ void layout(unsigned R) {
  // CHECK: spaced %laneid %smid
  asm /* ( */ inline
    volatile ( // " : "
    "spaced %laneid" /* : */
#if 0
    " %wrong"
#else
    " %smid"
#endif
    : /* none */ : "r" ( ( R ) ) , "r"(R ? 1 : 2) );
  // CHECK: named %r{{[0-9]+}}, %laneid, 7
  asm volatile("named %[to], %laneid, %c[n]" : [to] "=r"(R) : [n] "n"(7));
  // CHECK: clobber only %p1 %laneid
  asm volatile("clobber only %p1 %laneid" ::: "memory");
  // CHECK: inner %smid
  // CHECK: outer %laneid
  asm volatile("outer %laneid" :: "r"(({ asm volatile("inner %smid" : "=r"(R)); R; })));
}
