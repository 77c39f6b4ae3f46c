//===- NVPTXSimd.cpp - Recipes for NVIDIA GPUs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lower/NVPTXSimd.h"
#include "Lower/NVPTXInstrs.h"

using namespace llvm;
using namespace carrylane;

Word NVPTXSimd::signMask(Word A) const {
  A = A.onlyFor(Top);
  if (A.isConstant())
    return GenericSimd::signBit(A) * L.laneMask();
  return nvptx::permute(A, A.constant(0), L == Bytes ? 0xba98 : 0xbb99);
}

// Against a constant, the last logic has an input to spare for the mask.
Word NVPTXSimd::compare(Comparison C, Word A, Word B) const {
  if (C.AsMask || (!A.isConstant() && !B.isConstant()))
    return GenericSimd::compare(C, A, B);
  return GenericSimd::signBit(flags(C, A, B));
}

// The mask is the bits times laneMask, whose inverse modulo 2^32 is -Ones.
Word NVPTXSimd::signBit(Word A) const { return signMask(A) * -Ones; }

Word NVPTXSimd::dot(Sign S, Word A, Word Weights, Word Sum) const {
  return nvptx::dotProduct(L, S, A, Weights, Sum);
}

Word NVPTXSimd::max(Sign S, Word A, Word B) const {
  std::optional<Word> Tuned =
      minMax(S == Signed ? Intrinsic::smax : Intrinsic::umax, A, B);
  return Tuned ? *Tuned : GenericSimd::max(S, A, B);
}

Word NVPTXSimd::min(Sign S, Word A, Word B) const {
  std::optional<Word> Tuned =
      minMax(S == Signed ? Intrinsic::smin : Intrinsic::umin, A, B);
  return Tuned ? *Tuned : GenericSimd::min(S, A, B);
}

// PRMT selectors for the odd lanes of the first word, beside the second's even
// lanes or its odd ones.
static uint32_t oddAndEven(Lanes L) { return L == Bytes ? 0x3614 : 0x3254; }
static uint32_t oddAndOdd(Lanes L) { return L == Bytes ? 0x3715 : 0x3276; }

Word NVPTXSimd::interleave(Word Odd, Word Even) const {
  return nvptx::permute(Odd, Even, oddAndEven(L));
}

/// Two words whose odd lanes are \p A's odd and even ones. In a chain of
/// operations they exist already, and need not be joined in between.
static std::pair<Word, Word> split(Lanes L, Word A) {
  if (auto Rounds = nvptx::matchPermute(A, oddAndOdd(L)))
    return *Rounds;
  auto [Odd, Even] =
      nvptx::matchPermute(A, oddAndEven(L)).value_or(std::pair(A, A));
  return {Odd, Even << L.bits()};
}

Word NVPTXSimd::inTwoRounds(function_ref<Word(Word, Word)> Wide, Word A,
                            Word B) const {
  auto [OddA, EvenA] = split(L, A);
  auto [OddB, EvenB] = split(L, B);
  return nvptx::permute(Wide(OddA, OddB), Wide(EvenA, EvenB), oddAndOdd(L));
}

Word NVPTXSimd::packedSub(Word A, Word B) const {
  if (Features.HasPackedNegate || B.isConstant() || !nvptx::looksUniform(A))
    return nvptx::subHalves(A, B);
  return nvptx::addHalves(~B, nvptx::addHalves(A, A.constant(Halves.ones())));
}
