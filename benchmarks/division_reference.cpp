//===- division_reference.cpp - Operands, and APInt's verdict -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Operands that reach every correction of a division, and APInt's results for
// them. division_cases.py loads this as a library.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include <cstring>
#include <random>

using llvm::APInt;

/// A pair is two numbers of Limbs 64-bit limbs, and so are its results.
struct Shape {
  unsigned Limbs, DividendBits, DivisorBits;
  bool IsSigned, HasQuotient, HasRemainder;
  /// This many pairs in a row have one divisor.
  unsigned Run;
  /// The divisor, if it is a constant.
  const uint64_t *Constant;
};

static APInt read(const uint64_t *From, unsigned Limbs) {
  return {64 * Limbs, llvm::ArrayRef(From, Limbs)};
}

namespace {
class Generator {
public:
  Generator(const Shape &S, uint64_t Seed) : S(S), Random(Seed) {}

  APInt divisor();
  APInt dividend(const APInt &Divisor);

private:
  APInt number(unsigned MaxBits);
  APInt withSign(const APInt &N) { return S.IsSigned && Random() % 2 ? -N : N; }

  const Shape &S;
  std::mt19937_64 Random;
};
} // namespace

/// Half have the full length. The estimates err most where words are all ones
/// or all zeros, and next to a power of two.
APInt Generator::number(unsigned MaxBits) {
  unsigned Width = 64 * S.Limbs, Kind = Random() % 8;
  if (!MaxBits)
    return APInt::getZero(Width);
  unsigned Bits = Random() % 2 ? MaxBits : 1 + Random() % MaxBits;
  APInt N = APInt::getZero(Width);
  for (unsigned At = 0; At < Width; At += 32) {
    uint64_t Word = Random();
    const uint32_t Edges[] = {0, ~0U, ~0U, 1, 1U << 31, uint32_t(Word)};
    N.insertBits(Kind < 3 ? Edges[(Word >> 32) % 6] : uint32_t(Word), At, 32);
  }
  if (Kind == 3 || Kind == 4)
    N.lshrInPlace(Width - Random() % (Width / 2));
  if (Kind == 4)
    N.flipAllBits();
  if (Kind == 0)
    return N.getLoBits(Bits);
  N.lshrInPlace(Width - Bits);
  N.setBit(Bits - 1);
  return N;
}

APInt Generator::divisor() {
  if (S.Constant)
    return read(S.Constant, S.Limbs);
  if (S.IsSigned && Random() % 64 == 0)
    return APInt::getSignedMinValue(S.DivisorBits).sext(64 * S.Limbs);
  APInt D = number(S.DivisorBits - S.IsSigned);
  return withSign(D.isZero() ? D + 1 : D);
}

/// Most lie next to a multiple of the divisor, where an estimate falls short.
APInt Generator::dividend(const APInt &Divisor) {
  unsigned Bits = S.DividendBits - S.IsSigned, Kind = Random() % 8;
  APInt D = S.IsSigned ? Divisor.abs() : Divisor;
  if (S.IsSigned && Random() % 64 == 0 && !Divisor.isAllOnes())
    return APInt::getSignedMinValue(S.DividendBits).sext(64 * S.Limbs);
  APInt N = number(Bits);
  if (Kind < 2)
    return withSign(N);
  if (Kind < 5)
    N -= N.urem(D);
  else
    N = D * number(Bits - std::min(Bits, D.getActiveBits()));
  uint64_t Step = Random() % 3;
  return withSign((Random() % 2 ? N + Step : N - Step).getLoBits(Bits));
}

extern "C" void makePairs(const Shape &S, uint64_t Seed, uint64_t Count,
                          uint64_t *Pairs) {
  Generator G(S, Seed);
  APInt D;
  for (uint64_t I = 0; I != Count; ++I, Pairs += 2 * S.Limbs) {
    if (I % S.Run == 0)
      D = G.divisor();
    std::memcpy(Pairs, G.dividend(D).getRawData(), 8 * S.Limbs);
    std::memcpy(Pairs + S.Limbs, D.getRawData(), 8 * S.Limbs);
  }
}

/// The index of the first wrong result, or else Count.
extern "C" uint64_t findWrong(const Shape &S, uint64_t Count,
                              const uint64_t *Pairs, const uint64_t *Results) {
  APInt Quotient, Remainder;
  for (uint64_t I = 0; I != Count; ++I) {
    uint64_t First = 2 * S.Limbs * I, Second = First + S.Limbs;
    APInt N = read(Pairs + First, S.Limbs), D = read(Pairs + Second, S.Limbs);
    if (S.IsSigned)
      APInt::sdivrem(N, D, Quotient, Remainder);
    else
      APInt::udivrem(N, D, Quotient, Remainder);
    if ((S.HasQuotient && Quotient != read(Results + First, S.Limbs)) ||
        (S.HasRemainder && Remainder != read(Results + Second, S.Limbs)))
      return I;
  }
  return Count;
}
