// Newer Clangs have a two-letter modifier, which nvcc reads as a register name.
// REQUIRES: clang-21
// RUN: %clang_bare %dialect -S %s -o - -Xclang -verify | FileCheck %s

// clang-format off
__attribute__((global)) void kernel() {
  // CHECK: 5 5 %ccr %cc
  asm volatile("%cc0 %cc[five] %ccr %cc" :: [five] "n"(5));
  // CHECK: .reg .u32 5;
  asm volatile(".reg .u32 %cc1;" :: "n"(4), "n"(5)); // expected-warning {{'%cc1' is operand 1 with the modifier 'cc'}}
}
