// An abstract class's table links.
// RUN: %nvptx %with_plugin -O0 -g -S %s -o - | FileCheck %s
// RUN: %nvptx -O0 -S %s -o - | FileCheck %s --check-prefix=STOCK

// CHECK-NOT: .extern
// CHECK:     .weak .func __cxa_pure_virtual()
// CHECK:     trap;
// STOCK:     .extern .func __cxa_pure_virtual

#define DEVICE __attribute__((device))

struct Shape {
  DEVICE virtual int sides() = 0;
};

struct Square : Shape {
  DEVICE int sides() override { return 4; }
};

__attribute__((global)) void count(int *P) { *P = Square().sides(); }
