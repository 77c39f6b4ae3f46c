// <carrylane/carry.h> on the host, with and without the plugin. kernels-*.test has it on GPUs.
// RUN: clang++ --config=%config -std=c++17 -Wall -Wextra -Wconversion -Werror -O2 %s -o %t && %t
// RUN: g++ -I%root/llvm-plugin/include -DNO_BIT_INT -std=c++17 -Wall -Wno-comment -Werror -fsyntax-only %s
// RUN: clang++ --config=%config -std=c++17 -DMISUSE -fsyntax-only %s -Xclang -verify \
// RUN:   -Xclang -verify-ignore-unexpected=note

#include <carrylane/carry.h>
#include <stdint.h>
#include <string.h>

using namespace carrylane;

static constexpr bool borrowsFromZero() {
  Borrow B = Borrow::Clear;
  return subBorrow(0U, 1, B) == ~0U && B == Borrow::Set;
}
static_assert(borrowsFromZero());

static constexpr bool fillsTwoLimbs() {
  uint64_t High = ~0ULL;
  return mulAdd(~0ULL, ~0ULL, ~0ULL, High) == ~0ULL && High == ~0ULL;
}
static_assert(fillsTwoLimbs());

#ifdef MISUSE
void misuse(Borrow B, Carry C) {
  addCarry(1U, 2, B); // expected-error {{no matching function}}
  // expected-error@carrylane/carry.h:* {{a limb is an unsigned integer of 32 or 64 bits}}
  addCarry(1, 2, C); // expected-error {{no matching function}}
}
#endif

#ifndef NO_BIT_INT
using Wide = unsigned _BitInt(512);

template <typename T, int N> static Wide valueOf(const T (&Limbs)[N]) {
  Wide Value = 0;
  memcpy(&Value, Limbs, sizeof Limbs);
  return Value;
}

/// Tries all numbers of three limbs that are each 0, 1, all ones or ordinary.
template <typename T> static bool agreesWithBitInt() {
  const T Edges[] = {0, 1, T(-1), T(0x9e3779b97f4a7c15)};
  const Wide Limit = Wide(1) << 3 * 8 * sizeof(T);
  for (unsigned Case = 0; Case != 1 << 13; ++Case) {
    auto Pick = [&](int Place) { return Edges[Case >> 2 * Place & 3]; };
    T A[] = {Pick(0), Pick(1), Pick(2)}, B[] = {Pick(3), Pick(4), Pick(5)};
    T Sum[3], Difference[3], Product[7];
    bool In = Case >> 12;
    Wide X = valueOf(A), Y = valueOf(B);
    Wide Over = Limit * bool(add(Sum, A, B, Carry(In)));
    Wide Under = Limit * bool(sub(Difference, A, B, Borrow(In)));
    int Order = compare(A, B);
    mul(Product, A, B);
    mul(A, A, B);
    if (valueOf(Sum) + Over != X + Y + In ||
        valueOf(Difference) - Under != X - Y - In ||
        Order != (X > Y) - (X < Y) || valueOf(Product) != X * Y ||
        valueOf(A) != (X * Y & (Limit - 1)))
      return false;
  }
  return true;
}

int main() {
  return !agreesWithBitInt<uint32_t>() || !agreesWithBitInt<uint64_t>();
}
#endif
