// Newer Clangs have a two-letter modifier, which nvcc reads as a register name.
// REQUIRES: clang-21
// RUN: %clang_bare %dialect -S %s -o - | FileCheck %s
// RUN: %clang_bare %dialect -fsyntax-only -DDECLARED %s -Xclang -verify

// clang-format off
__attribute__((global)) void kernel() {
  // CHECK: 5 5 %ccr %cc
  asm volatile("%cc0 %cc[five] %ccr %cc" :: [five] "n"(5));
#ifdef DECLARED
  asm volatile(".reg .u32 %cc1;" :: "n"(4), "n"(5)); // expected-error {{'%cc1' is operand 1 with the modifier 'cc'}}
#endif
}
