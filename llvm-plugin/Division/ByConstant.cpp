//===- ByConstant.cpp - Division by a constant ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A remainder may first be shortened by folds. If N = Low + sum of h * 2^p over
// some pieces h, and c is congruent to 2^p, then N is congruent to
//
//   Low + sum of h * c + K * D
//
// where K is just large enough to keep that from being negative. No form of
// modulus is known by name. Those such as 2^k - c, Goldilocks's and NIST's have
// residues whose words are mostly 0, 1 or -1, so their folds come out cheap.
// Each candidate is priced by a trial of the code that would emit it.
//
//===----------------------------------------------------------------------===//

#include "Division/ByConstant.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

/// No modulus has been seen to gain from more.
static constexpr unsigned MaxFolds = 4;

namespace {
/// The residue Plus - Minus.
struct Residue {
  APInt Plus, Minus;

  APInt value() const { return Plus - Minus; }
};
} // namespace

/// The cost of multiplying a word by \p C.
static unsigned costOfRow(const APInt &C) {
  unsigned Cost = 0;
  for (unsigned I = 0; I != wordsFor(C); ++I)
    if (uint64_t Word = C.extractBitsAsZExtValue(wordBits(), I * wordBits()))
      Cost += Word == 1 ? WordCost : ProductCost;
  return Cost;
}

/// Writes the signed number \p C with words in [-B/2, B/2).
static Residue balance(APInt C) {
  unsigned Width = C.getBitWidth();
  Residue Result{APInt::getZero(Width), APInt::getZero(Width)};
  for (unsigned Position = 0; !C.isZero(); Position += wordBits()) {
    APInt Word = C.trunc(wordBits()).sext(Width);
    (Word.isNegative() ? Result.Minus : Result.Plus) += Word.abs() << Position;
    C = (C - Word).ashr(wordBits());
  }
  return Result;
}

/// The best spelling of a number congruent to \p Least, which is in [0, D).
static Residue chooseResidue(const APInt &Least, const APInt &D, Fold F) {
  APInt Zero = APInt::getZero(D.getBitWidth());
  if (!F.MaySubtract)
    return {Least, Zero};
  if (!F.ByWords)
    return {Zero, D - Least};
  auto CostOf = [](const Residue &R) {
    return costOfRow(R.Plus) + costOfRow(R.Minus) + !R.Minus.isZero();
  };
  return std::min<Residue>(
      {{Least, Zero}, {Zero, D - Least}, balance(Least), balance(Least - D)},
      [&](const Residue &A, const Residue &B) {
        return CostOf(A) < CostOf(B);
      });
}

static Number fold(WordBuilder &WB, const Number &N, const APInt &D, Fold F) {
  Number Low = WB.lowBits(N, F.Position);
  APInt HighMax = N.Max.lshr(F.Position);
  Number High{WB.shiftRight(N.Digits, F.Position, wordsFor(HighMax)), HighMax};
  SmallVector<Number> Pieces;
  if (F.ByWords)
    for (unsigned I = 0; I != High.size(); ++I)
      Pieces.push_back({{High.Digits[I]}, WB.bound(WB.maxOfWord(High, I))});
  else
    Pieces.push_back(High);

  SmallVector<Term> Terms = {{Low.Digits}};
  APInt Max = Low.Max, Deficit = WB.bound(0);
  APInt Least = WB.powerOfTwo(F.Position).urem(D);
  for (const Number &Piece : Pieces) {
    Residue C = chooseResidue(Least, D, F);
    Terms.push_back({Piece.Digits, WB.constant(C.Plus).Digits});
    Terms.push_back({Piece.Digits, WB.constant(C.Minus).Digits, 0, true});
    (C.value().isNegative() ? Deficit : Max) += C.value().abs() * Piece.Max;
    Least = (Least << wordBits()).urem(D);
  }
  APInt Offset = APIntOps::RoundingUDiv(Deficit, D, APInt::Rounding::UP) * D;
  Terms.push_back({WB.constant(Offset).Digits});
  Max += Offset;
  return {WB.sum(Terms, wordsFor(Max)), Max};
}

/// With a word more than the dividend has, the multiplier's own rounding is a
/// small part of the error. The estimate omits the words that it can spare.
static Reciprocal reciprocalOf(const WordBuilder &WB, const APInt &D,
                               const Number &N, bool FillsWords) {
  unsigned Shift = (N.size() + 1) * wordBits();
  if (FillsWords)
    Shift += (D.getActiveBits() - 1) % wordBits();
  return {WB.constant(WB.powerOfTwo(Shift).udiv(D)), Shift, WB.bound(1)};
}

/// Long division, with DigitWords words of the dividend brought down at a time.
static QuotientAndRemainder divideInSteps(WordBuilder &WB, const Number &N,
                                          const APInt &D,
                                          const ConstantPlan &Plan,
                                          bool WantsQuotient) {
  unsigned Length = wordsFor(D);
  APInt Negated = WB.powerOfTwo(Length * wordBits()) - D;
  bool Negates = costOfRow(Negated) <= costOfRow(D) + WordCost;
  Subtrahend Divisor{
      WB.slice(WB.constant(Negates ? Negated : D).Digits, 0, Length), Negates,
      D};

  unsigned QuotientWords = wordsFor(N.Max.udiv(D));
  unsigned First = alignDown(QuotientWords - 1, Plan.DigitWords);
  Number Part = WB.bounded(ArrayRef(N.Digits).drop_front(First),
                           N.Max.lshr(First * wordBits()));
  Words Quotient;
  for (;; First -= Plan.DigitWords) {
    auto [Digit, Rest] = divideByReciprocal(
        WB, Part, Divisor, reciprocalOf(WB, D, Part, Plan.FillsWords),
        {Part.Max.udiv(D), WantsQuotient, Plan.Tolerance});
    if (WantsQuotient) {
      Digit.resize(Plan.DigitWords, WB.word(0));
      Quotient.insert(Quotient.begin(), Digit.begin(), Digit.end());
    }
    if (!First)
      return {Quotient, Rest};
    Words Next = WB.slice(N.Digits, First - Plan.DigitWords, Plan.DigitWords);
    append_range(Next, Rest);
    Part = WB.bounded(Next, (D << (Plan.DigitWords * wordBits())) - 1);
  }
}

/// Updates \p Best with the ways to go on from \p Begun, whose folds have cost
/// what \p Spent has counted, and have left \p N.
static void searchPlans(const WordBuilder &Spent, const Number &N,
                        const APInt &D, bool WantsQuotient, ConstantPlan Begun,
                        ConstantPlan &Best) {
  unsigned Length = wordsFor(D), Bits = D.getActiveBits();
  unsigned QuotientBits = N.Max.udiv(D).getActiveBits();
  if (!WantsQuotient && QuotientBits > 1 && Begun.Folds.size() != MaxFolds) {
    unsigned Whole = Length * wordBits(), More = Whole + wordBits();
    for (Fold F : {Fold{Whole, true, false}, Fold{Whole, true, true},
                   Fold{More, true, false}, Fold{Bits, false, false},
                   Fold{Bits - 1, false, true}}) {
      if (!F.Position || F.Position >= N.Max.getActiveBits())
        continue;
      WordBuilder Trial = Spent;
      Number Folded = fold(Trial, N, D, F);
      // A fold that takes less than a quarter of the quotient leads nowhere.
      if (Trial.cost() >= Best.Cost ||
          4 * Folded.Max.udiv(D).getActiveBits() > 3 * QuotientBits)
        continue;
      ConstantPlan Longer = Begun;
      Longer.Folds.push_back(F);
      searchPlans(Trial, Folded, D, WantsQuotient, Longer, Best);
    }
  }

  // One step needs a triangle of products, and several need more corrections.
  for (Begun.DigitWords = 1;; Begun.DigitWords *= 2) {
    for (unsigned Tolerance : {1, 3})
      for (bool FillsWords : {false, true}) {
        Begun.Tolerance = Tolerance;
        Begun.FillsWords = FillsWords;
        WordBuilder Trial = Spent;
        divideInSteps(Trial, N, D, Begun, WantsQuotient);
        Begun.Cost = Trial.cost();
        if (Begun.Cost < Best.Cost)
          Best = Begun;
      }
    if (Begun.DigitWords >= wordsFor(QuotientBits))
      return;
  }
}

ConstantPlan division::planConstantDivision(const WordBuilder &WB,
                                            const APInt &Max, const APInt &D,
                                            bool WantsQuotient) {
  ConstantPlan Best;
  searchPlans(WB.trial(), WB.unknown(Max), WB.bound(D), WantsQuotient, {},
              Best);
  Best.Cost -= WB.cost();
  return Best;
}

unsigned division::costOfMagicProduct(const WordBuilder &WB, const APInt &Max,
                                      const APInt &D, bool WantsRemainder) {
  WordBuilder Trial = WB.trial();
  Words N = WB.unknown(Max).Digits, Magic = WB.unknown(WB.allOnes(2)).Digits;
  Words Quotient = Trial.shiftRight(Trial.sum({{N, Magic}}, 4),
                                    2 * wordBits() + 1, /*Count=*/2);
  if (WantsRemainder)
    Trial.sum({{N}, {Quotient, WB.constant(D).Digits}}, wordsFor(D));
  return Trial.cost() - WB.cost();
}

QuotientAndRemainder division::divideByConstant(WordBuilder &WB, Number N,
                                                const APInt &D,
                                                const ConstantPlan &Plan,
                                                bool WantsQuotient) {
  for (Fold F : Plan.Folds)
    N = fold(WB, N, WB.bound(D), F);
  return divideInSteps(WB, N, WB.bound(D), Plan, WantsQuotient);
}
