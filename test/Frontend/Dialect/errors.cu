// What is still wrong is reported at the user's own text.
// RUN: not %clang_bare %dialect -I%root/test/Frontend/Inputs -fsyntax-only %s \
// RUN:   2>&1 | FileCheck %s --implicit-check-not='{{error:|warning:|scratch}}'

#include "cuda.h"

#define TAIL " %smid %9"

// clang-format off
__device__ void templates(unsigned R) {
  // CHECK: :[[@LINE+2]]:30: error: invalid operand number
  // CHECK-NEXT: asm("%laneid %smid %tid.x %7"
  asm("%laneid %smid %tid.x %7" : "=r"(R));
  // CHECK: :[[@LINE+2]]:15: error: invalid % escape
  asm("%laneid\n"
      "%smid % 4" : "=r"(R));
  // CHECK: :[[@LINE+1]]:18: error: unknown symbolic operand name
  asm("%laneid %[nobody]" : "=r"(R));
  // CHECK: :[[@LINE+2]]:17: error: invalid operand number
  // CHECK: :7:23: note: expanded from macro 'TAIL'
  asm("%laneid" TAIL : "=r"(R));
  // CHECK: :[[@LINE+1]]:16: warning: unknown escape sequence '\q'
  asm("%laneid \q" : "=r"(R));
  // CHECK: :[[@LINE+1]]:24: error: use of undeclared identifier 'Missing'
  asm("%laneid" : "=r"(Missing));
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: cannot use wide string literal
  asm(L"%laneid" : "=r"(R));
}

__device__ void syntax(unsigned R) {
  // CHECK: :[[@LINE+1]]:26: error: expected ')'
  asm("%laneid" : "=r"(R);
}

__device__ void noParenthesis() {
  // CHECK: :[[@LINE+1]]:7: error: expected 'volatile', 'inline', 'goto', or '('
  asm "%laneid";
}
