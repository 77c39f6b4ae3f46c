//===- Barrett.cpp - Division by way of a reciprocal ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Let M be the multiplier and S the shift. N * M is a sum of products of words,
// n[i] * m[j] * B^(i + j), and the estimate leaves out the smallest of them:
//
//   Q' = floor((N * M - Omitted) / 2^S)
//
// Nothing is rounded up, so Q' <= Q. In the other direction,
//
//   N / D - (N * M - Omitted) / 2^S <= (N * Slack + Omitted) / 2^S = E
//
// and the floor loses less than 1. So Q - Q' < E + 1, which for integers means
// Q - Q' <= ceil(E). E is computed exactly from the bounds of the words.
//
// Then N - Q' * D is below (ceil(E) + 1) * D, and only that many of its bits
// need computing. Each bit of Q - Q' takes one conditional subtraction.
//
//===----------------------------------------------------------------------===//

#include "Division/Barrett.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

namespace {
/// The product of word Row of the dividend and word Index of the multiplier.
struct PartialProduct {
  unsigned Row, Index;
  APInt Max;
};
} // namespace

static unsigned roundUp(const APInt &Scaled, unsigned Shift) {
  return Scaled.isZero() ? 0 : (Scaled - 1).lshr(Shift).getZExtValue() + 1;
}

Estimate division::estimateQuotient(WordBuilder &WB, const Number &N,
                                    const Reciprocal &R,
                                    const StepOptions &Options,
                                    unsigned Count) {
  if (Options.MaxQuotient.ule(Options.Tolerance))
    return {{WB.word(0)}, unsigned(Options.MaxQuotient.getZExtValue())};

  const Number &M = R.Multiplier;
  SmallVector<PartialProduct, 0> Products;
  for (unsigned I = 0; I != N.size(); ++I)
    for (unsigned J = 0; J != M.size(); ++J)
      // Any product that starts above the binary point is needed.
      if (unsigned Weight = (I + J) * wordBits(); Weight <= R.Shift)
        Products.push_back(
            {I, J,
             WB.bound(WB.maxOfWord(N, I) * WB.maxOfWord(M, J)) << Weight});
  stable_sort(Products, [](const PartialProduct &A, const PartialProduct &B) {
    return A.Max.ult(B.Max);
  });

  SmallVector<Term> Rows;
  for (unsigned I = 0; I != N.size(); ++I)
    Rows.push_back({{N.Digits[I]}, M.Digits, I});
  APInt Error = N.Max * R.Slack;
  APInt Allowed = WB.bound(std::max(Options.Tolerance, roundUp(Error, R.Shift)))
                  << R.Shift;
  for (const PartialProduct &P : Products) {
    if ((Error + P.Max).ugt(Allowed))
      break;
    Error += P.Max;
    Rows[P.Row].Y[P.Index] = WB.word(0);
  }
  // The back ends have good code for a whole product.
  if (all_of(Rows, [&](const Term &Row) { return Row.Y == M.Digits; }))
    Rows = {{N.Digits, M.Digits}};

  unsigned Bits =
      std::min(Options.MaxQuotient.getActiveBits(), Count * wordBits());
  Words Scaled = WB.sum(Rows, wordsFor(R.Shift + Bits));
  return {WB.shiftRight(Scaled, R.Shift, wordsFor(Bits)),
          roundUp(Error, R.Shift)};
}

/// (X - K * D) mod B^Count.
static Words subtractMultiple(WordBuilder &WB, const Words &X, const Words &K,
                              const Subtrahend &D, unsigned Count) {
  SmallVector<Term> Terms = {{X}, {K, D.Digits, 0, !D.IsNegated}};
  if (D.IsNegated)
    Terms.push_back({K, {}, unsigned(D.Digits.size()), /*IsNegative=*/true});
  return WB.sum(Terms, Count);
}

/// The largest remainder that an estimate with this error can leave.
static APInt maxLeftOver(const Number &N, const Subtrahend &D, unsigned Error) {
  return APIntOps::umin(N.Max, D.Max * (Error + 1) - 1);
}

QuotientAndRemainder division::correctEstimate(WordBuilder &WB, const Number &N,
                                               const Subtrahend &D,
                                               const Estimate &Guess,
                                               bool WantsQuotient) {
  Words Rest = subtractMultiple(WB, N.Digits, Guess.Quotient, D,
                                wordsFor(maxLeftOver(N, D, Guess.Error)));
  SmallVector<Term> Quotient = {{Guess.Quotient}};
  // Before each round Rest < 2 * K * D, and after it Rest < K * D.
  for (unsigned K = llvm::bit_floor(Guess.Error); K; K /= 2) {
    APInt Multiple = D.Max * K;
    if (!WantsQuotient && Rest.size() == 1 && wordsFor(Multiple) == 1) {
      // A difference that wraps is the larger of the two.
      Rest[0] = WB.minimum(Rest[0],
                           subtractMultiple(WB, Rest, {WB.word(K)}, D, 1)[0]);
      continue;
    }
    // The difference lies in [-K * D, K * D), so one more bit holds its sign.
    Words Less = subtractMultiple(WB, Rest, {WB.word(K)}, D,
                                  wordsFor(Multiple.getActiveBits() + 1));
    Value *Fits = WB.isNotNegative(Less.back());
    unsigned Count = wordsFor(maxLeftOver(N, D, K - 1));
    Rest = WB.select(Fits, WB.slice(Less, 0, Count), WB.slice(Rest, 0, Count));
    if (WantsQuotient)
      Quotient.push_back({WB.select(Fits, WB.word(K), WB.word(0))});
  }
  if (!WantsQuotient)
    return {{}, Rest};
  return {WB.sum(Quotient, Guess.Quotient.size()), Rest};
}

QuotientAndRemainder division::divideByReciprocal(WordBuilder &WB,
                                                  const Number &N,
                                                  const Subtrahend &D,
                                                  const Reciprocal &R,
                                                  const StepOptions &Options) {
  unsigned Count = wordsFor(Options.MaxQuotient);
  // A remainder depends on no more words of the quotient than it has itself.
  if (!Options.WantsQuotient)
    Count = wordsFor(maxLeftOver(
        N, D, std::max(Options.Tolerance, roundUp(N.Max * R.Slack, R.Shift))));
  return correctEstimate(WB, N, D, estimateQuotient(WB, N, R, Options, Count),
                         Options.WantsQuotient);
}
