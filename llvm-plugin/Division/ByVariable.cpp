//===- ByVariable.cpp - Division by a variable ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/ByVariable.h"
#include "Division/Reciprocal.h"
#include "IR/GPU.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

/// A second word of the reciprocal costs about what the correction that it
/// saves does. A third would pay only in a loop.
static constexpr unsigned MaxDigitWords = 2;

SmallVector<Value **> PreparedDivisor::values() {
  SmallVector<Value **> Places;
  for (Words *Part :
       {&Inverse.Multiplier.Digits, &Shift.ByWords, &Normalized.Digits})
    append_range(Places, make_pointer_range(*Part));
  if (Shift.ByBits)
    Places.push_back(&Shift.ByBits);
  return Places;
}

static Value *countLeadingZeros(IRBuilderBase &IR, Value *V) {
  return IR.CreateBinaryIntrinsic(Intrinsic::ctlz, V, IR.getFalse());
}

//===----------------------------------------------------------------------===//
// Operands of two words
//===----------------------------------------------------------------------===//

/// The multiplier is floor((B^2 - 1) / D), which is within 1 of B^2 / D. So the
/// dividend needs no shift.
///
/// If D has b bits, B^2 / D is the normalised reciprocal times B^2 / 2^(b - 1).
/// Its error comes to less than 1/4 there, and the floor loses less than 1.
PreparedDivisor division::prepareShort(WordBuilder &WB, const Number &D) {
  IRBuilderBase &IR = WB.IR;
  Value *Whole = WB.join(D.Digits, D.size());
  // With the lowest bit set, both shifts are in range for a zero as well.
  Value *Zeros = countLeadingZeros(IR, IR.CreateOr(Whole, 1));
  Reciprocal Close = approximateReciprocal(
      WB, WB.split(IR.CreateShl(Whole, Zeros), D.size()), /*DigitWords=*/2);
  Value *Top = WB.join(ArrayRef(Close.Multiplier.Digits).take_back(2), 2);
  Value *TopBit = IR.CreateSub(
      ConstantInt::get(Whole->getType(), D.size() * wordBits() - 1), Zeros);
  Estimate Guess{
      WB.split(IR.CreateLShr(Top, IR.CreateZExt(TopBit, Top->getType())), 2),
      /*Error=*/1};
  Words Exact = correctEstimate(WB, WB.constant(WB.allOnes(2)),
                                {D.Digits, /*IsNegated=*/false, D.Max}, Guess,
                                /*WantsQuotient=*/true)
                    .Quotient;
  PreparedDivisor Prepared;
  Prepared.Inverse = {{Exact, WB.allOnes(2)}, 2 * wordBits(), WB.bound(1)};
  return Prepared;
}

QuotientAndRemainder division::divideShort(WordBuilder &WB, const Number &N,
                                           const Number &D,
                                           const APInt &MinDivisor,
                                           const PreparedDivisor &Prepared,
                                           bool WantsQuotient) {
  Reciprocal Inverse = Prepared.Inverse;
  Inverse.Multiplier = WB.bounded(Inverse.Multiplier.Digits,
                                  WB.allOnes(2).udiv(WB.bound(MinDivisor)));
  return divideByReciprocal(WB, N, {D.Digits, /*IsNegated=*/false, D.Max},
                            Inverse,
                            {N.Max.udiv(WB.bound(MinDivisor)), WantsQuotient});
}

//===----------------------------------------------------------------------===//
// Long division
//===----------------------------------------------------------------------===//

static Words moveUp(WordBuilder &WB, Value *Condition, const Words &X,
                    unsigned Count) {
  Words Moved(Count, WB.word(0));
  append_range(Moved, X);
  return WB.select(Condition, WB.slice(Moved, 0, X.size()), X);
}

static Words shiftBitsUp(WordBuilder &WB, Words X, Value *Bits) {
  if (!Bits)
    return X;
  IRBuilderBase &IR = WB.IR;
  auto Funnel = [&](Intrinsic::ID Direction, unsigned I, Value *Count) {
    return IR.CreateIntrinsic(WB.wordType(), Direction,
                              {X[I], X[I - 1], Count});
  };
  // AMD's funnel shift goes only to the right.
  bool GoesLeft = isNVPTX(*IR.GetInsertBlock()->getModule());
  Value *Stays = IR.CreateIsNull(Bits);
  Value *Rest = IR.CreateSub(WB.word(wordBits()), Bits);
  X.insert(X.begin(), WB.word(0));
  for (unsigned I = X.size(); --I;)
    if (X[I] != WB.word(0) || X[I - 1] != WB.word(0))
      X[I] = GoesLeft ? Funnel(Intrinsic::fshl, I, Bits)
                      : IR.CreateSelect(Stays, X[I],
                                        Funnel(Intrinsic::fshr, I, Rest));
  return Words(drop_begin(X));
}

/// The lowest \p Count words of \p X after the shift.
static Words shiftUp(WordBuilder &WB, const Words &X,
                     const VariableShift &Shift, unsigned Count) {
  Words Result = shiftBitsUp(WB, WB.slice(X, 0, Count), Shift.ByBits);
  for (auto [Stage, Moves] : enumerate(Shift.ByWords))
    Result = moveUp(WB, Moves, Result, 1U << Stage);
  return Result;
}

static Words shiftDown(WordBuilder &WB, Words X, const VariableShift &Shift) {
  for (auto [Stage, Moves] : enumerate(Shift.ByWords))
    X = WB.select(Moves, WB.slice(X, 1U << Stage, X.size()), X);
  if (Shift.ByBits)
    for (unsigned I = 0; I != X.size(); ++I)
      X[I] =
          WB.IR.CreateIntrinsic(WB.wordType(), Intrinsic::fshr,
                                {WB.slice(X, I + 1, 1)[0], X[I], Shift.ByBits});
  return X;
}

PreparedDivisor division::prepareLong(WordBuilder &WB, const Number &D,
                                      const APInt &MinDivisor,
                                      const APInt &MaxDividend) {
  IRBuilderBase &IR = WB.IR;
  unsigned MaxShift = D.size() * wordBits() - MinDivisor.getActiveBits();
  VariableShift Shift;
  Words Normal = D.Digits;
  // This is a binary search for the highest word that is not zero.
  Shift.ByWords.resize(llvm::bit_width(MaxShift / wordBits()));
  for (unsigned Stage = Shift.ByWords.size(); Stage--;) {
    ArrayRef<Value *> Top = ArrayRef(Normal).take_back(1U << Stage);
    Shift.ByWords[Stage] = IR.CreateIsNull(IR.CreateOr(Top));
    Normal = moveUp(WB, Shift.ByWords[Stage], Normal, 1U << Stage);
  }
  if (MaxShift)
    Shift.ByBits = countLeadingZeros(IR, Normal.back());
  Normal = shiftBitsUp(WB, Normal, Shift.ByBits);

  // Operands of one length mostly have a quotient of one word. On AMD, where
  // a wave is wider, the longest quotient counts for more.
  unsigned DigitWords =
      wordsFor(MaxDividend) <= D.size() &&
              isNVPTX(*IR.GetInsertBlock()->getModule())
          ? 1
          : std::min(wordsFor(MaxDividend.udiv(WB.bound(MinDivisor))),
                     MaxDigitWords);
  Words Negated = WB.sum({{Normal, {}, 0, /*IsNegative=*/true}}, D.size());
  return {approximateReciprocal(WB, Normal, DigitWords),
          Shift,
          {Negated, /*IsNegated=*/true, WB.allOnes(D.size())},
          DigitWords};
}

namespace {
/// Schoolbook division of the shifted dividend by the normalised divisor. Each
/// step divides the remainder so far, with DigitWords more words brought down.
/// That is below D * B^DigitWords, so its quotient fits a digit.
class LongDivision {
public:
  LongDivision(WordBuilder &WB, const Number &N, const Number &D,
               const APInt &MinDivisor, const PreparedDivisor &Prepared,
               bool WantsQuotient)
      : WB(WB), N(N), D(D), Prepared(Prepared), WantsQuotient(WantsQuotient),
        MaxQuotient(N.Max.udiv(WB.bound(MinDivisor))),
        QuotientWords(wordsFor(MaxQuotient)),
        Shifted(
            shiftUp(WB, N.Digits, Prepared.Shift, D.size() + QuotientWords)) {}

  /// Divides the words from \p First on. Gives the remainder's words, and then
  /// those of the quotient.
  Words divideFrom(unsigned First);

private:
  Words skipIfZero(unsigned First);

  WordBuilder &WB;
  const Number &N, &D;
  const PreparedDivisor &Prepared;
  bool WantsQuotient;
  APInt MaxQuotient;
  unsigned QuotientWords;
  Words Shifted;
};
} // namespace

/// As divideFrom, but with no steps where the quotient turns out to be zero.
/// That is the usual case in a product of two residues.
Words LongDivision::skipIfZero(unsigned First) {
  auto Skip = [&] {
    Words Results = WB.slice(Shifted, First, D.size());
    if (WantsQuotient)
      Results.append(QuotientWords - First, WB.word(0));
    return Results;
  };
  if (First == QuotientWords)
    return Skip();
  unsigned Count = std::max(N.size() - First, D.size());
  Value *High = WB.join(ArrayRef(N.Digits).drop_front(First), Count);
  return emitBranches(
      WB.IR, WB.IR.CreateICmpUGE(High, WB.join(D.Digits, Count)),
      [&] { return divideFrom(First); }, Skip);
}

Words LongDivision::divideFrom(unsigned First) {
  unsigned Count = std::min(Prepared.DigitWords, QuotientWords - First);
  Words Above = skipIfZero(First + Count);
  Words Part = WB.slice(Shifted, First, Count);
  append_range(Part, ArrayRef(Above).take_front(D.size()));

  APInt MaxDigit =
      APIntOps::umin(MaxQuotient.lshr(First * wordBits()), WB.allOnes(Count));
  APInt Max = ((MaxDigit + 1) << (D.size() * wordBits())) - 1;
  auto [Digit, Rest] =
      divideByReciprocal(WB, WB.bounded(Part, Max), Prepared.Normalized,
                         Prepared.Inverse, {MaxDigit, WantsQuotient});
  Words Results = WB.slice(Rest, 0, D.size());
  if (WantsQuotient)
    append_range(Results, WB.slice(Digit, 0, Count));
  append_range(Results, drop_begin(Above, D.size()));
  return Results;
}

QuotientAndRemainder division::divideLong(WordBuilder &WB, const Number &N,
                                          const Number &D,
                                          const APInt &MinDivisor,
                                          const PreparedDivisor &Prepared,
                                          bool WantsQuotient) {
  Words Results =
      LongDivision(WB, N, D, MinDivisor, Prepared, WantsQuotient).divideFrom(0);
  return {Words(drop_begin(Results, D.size())),
          shiftDown(WB, WB.slice(Results, 0, D.size()), Prepared.Shift)};
}
