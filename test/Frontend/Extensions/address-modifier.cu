// Stock Clang's back end crashes on the first, and prints nonsense for the
// second.
// RUN: %clang_bare %dialect -S %s -o %t.s -Xclang -verify

// clang-format off
__attribute__((global)) void kernel(unsigned X) {
  asm volatile("%a1" : "=r"(X) : "r"(X)); // expected-error {{'%a1' applies the modifier 'a', which needs a constant operand}}
  asm volatile("%a0" : "=r"(X));          // expected-error {{a register of that name is written '%%a0'}}
  asm volatile("%a0" :: "n"(5));
}
