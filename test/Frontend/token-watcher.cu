// Coverage mapping also watches tokens, to find the lines that hold no code.
// DEFINE: %{clang} = %clang_bare --cuda-host-only -S -o %t.s %s \
// DEFINE:   -fprofile-instr-generate -fcoverage-mapping \
// DEFINE:   -Xclang -dump-coverage-mapping
// RUN: %{clang} > %t.stock
// RUN: %{clang} %dialect | diff %t.stock -
// RUN: FileCheck %s < %t.stock

#define IDENTITY(...) __VA_ARGS__

int host(int X) {
  // CHECK: Skipped,File 0, [[@LINE]]:
  IDENTITY(asm("" : "+r"(X));) // Code before a comment.
  return X;
}
