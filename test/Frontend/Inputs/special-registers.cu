#define READ(Name, Type)                                                       \
  asm volatile("{ .reg ." Type " one, two; mov." Type " one, " Name            \
               "; mov." Type " two, %" Name "; }" ::"r"(X));

__attribute__((global)) void readAll(int X) {
#include REGISTERS
}
