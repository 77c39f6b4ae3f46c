// The config file does no harm in a host compile or link.
// RUN: clang --config=%config -Werror -O2 %s -o %t
// RUN: %t | FileCheck %s
// CHECK: host 42

#include <stdio.h>

int main(void) { printf("host %d\n", 6 * 7); }
