//===- CompareRules.cpp - The context rules that give sign bits -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Signs are a compare's answers in the top bit of each lane, with junk below.
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/RuleInstance.h"

using namespace llvm;
using namespace carrylane;

// If a - b fits a signed lane, then a - b + half has its top bit set where
// a >= b, and no lane borrows.
std::optional<Word> ContextRules::Instance::signsByDifference() const {
  CmpInst::Predicate Test = O.predicate();
  auto Given = [&](CmpInst::Predicate Other, const Term &X, const Term &Y) {
    return Instance(Rules, C, Op::compare(OpShape::Mask, Other, L), X, Y)
        .signsByDifference();
  };
  if (ICmpInst::isLT(Test) || ICmpInst::isLE(Test))
    return Given(CmpInst::getSwappedPredicate(Test), B, A);
  // Unequal words are in a known order, or else their xor is above zero.
  if (CmpInst::isEquality(Test)) {
    auto Order =
        Test == CmpInst::ICMP_NE ? CmpInst::ICMP_UGT : CmpInst::ICMP_ULE;
    if (isAtLeast(Unsigned))
      return Given(Order, A, B);
    if (isAtMost(Unsigned))
      return Given(Order, B, A);
    return Given(Order, plainTerm(Instruction::Xor, A, B), splat(0));
  }

  Sign S = signsAgree() ? Unsigned : O.sign();
  int Offset = -L.min(Signed) - ICmpInst::isGT(Test);
  if (S == Signed && ICmpInst::isGE(Test) && B.W.hasClear(UINT32_MAX))
    return ~A.W;
  for (unsigned Lane = 0; Lane <= lastUsed(); ++Lane)
    if (!(biasedRange(A, Lane, S) - biasedRange(B, Lane, S) + Offset)
             .within(Interval::all(L, Unsigned)))
      return std::nullopt;
  return plainSum(/*IsAdd=*/false, biased(S, A), biased(S, B),
                  Offset * L.ones());
}

// Below 2^(k + 1), bit k says whether a number is at least 2^k.
std::optional<Word> ContextRules::Instance::signsByBit() const {
  for (const Term *X : {&A, &B}) {
    const Term *Y = X == &A ? &B : &A;
    if (!Y->W.isConstant())
      continue;
    Instance Turned(Rules, C, O, *X, *Y);
    uint32_t Possible = Used & ~X->Facts.bits().Zero.getZExtValue();
    unsigned K = 0;
    for (unsigned Lane = 0; Lane != L.Count; ++Lane)
      K = std::max(K, Log2_32(L.extract(Possible, Lane, Unsigned) | 1));
    int Bit = 1 << K;
    // The largest number without the bit.
    int Below = Possible & ~(L.ones() << K) ? Bit - 1 : 0;
    for (bool IfSet : {true, false}) {
      auto Decides = [&](Interval Own, Interval Other, bool Answer) {
        Interval Answers =
            X == &A ? laneResults(O, Own, Other) : laneResults(O, Other, Own);
        return Answers.Lo == Answers.Hi && (Answers.Lo != 0) == Answer;
      };
      if (Bit + Below <= L.max(O.sign()) &&
          Turned.always(O.sign(), [&](Interval, Interval Other) {
            return Decides({Bit, Bit + Below}, Other, IfSet) &&
                   Decides({0, Below}, Other, !IfSet);
          })) {
        Word Bits = X->W.onlyFor(Used & L.ones() << K);
        return (IfSet ? Bits : ~Bits) << (L.bits() - 1 - K);
      }
    }
  }
  return std::nullopt;
}

void ContextRules::Instance::offerMinMaxBySigns() {
  // Where the two are equal either will do.
  for (auto Test : {CmpInst::ICMP_UGE, CmpInst::ICMP_UGT}) {
    if (O.sign() == Signed)
      Test = ICmpInst::getSignedPredicate(Test);
    if (std::optional<Word> Signs =
            Instance(Rules, C, Op::compare(OpShape::Mask, Test, L), A, B)
                .signsByDifference())
      C.offer(blend(Rules.spread(L, *Signs), (O.isMax() ? A : B).W,
                    (O.isMax() ? B : A).W),
              "its operands' difference fits a lane");
  }
}

void ContextRules::Instance::offerCompare() {
  uint32_t Weight = O.shape() == OpShape::Set ? L.ones() : UINT32_MAX;
  if (std::optional<Word> Signs = signsByDifference())
    Rules.offerWeighted(C, L, *Signs, Weight,
                        "its operands' difference fits a lane");
  if (std::optional<Word> Signs = signsByBit())
    Rules.offerWeighted(C, L, *Signs, Weight,
                        "one bit of each lane decides it");
  // Without context, the recipes have already weighed these.
  if (C.used() == UINT32_MAX && !C.seesUsers() && A.Facts == LaneFacts() &&
      B.Facts == LaneFacts())
    return;
  StringRef Why = "the code beside it absorbs a step";
  Rules.offerWeighted(C, L, Rules.signBits(O, A, B, Used), Weight, Why);
  if (!(C.used() & ~L.ones()))
    for (OpShape Shape : {OpShape::Set, OpShape::Mask})
      C.offer(Rules.recipe(Op::compare(Shape, O.predicate(), L), {A, B}), Why);
}

Word ContextRules::signBits(Op Compare, const Term &A, const Term &B,
                            uint32_t Used) const {
  Lanes L = Compare.L;
  Candidates C(Code, L.wholeLanes(Used) & L.topBits(), /*IsForRoot=*/false);
  Op Mask = Op::compare(OpShape::Mask, Compare.predicate(), L);
  Word Whole = recipe(Mask, {A, B});
  C.offer(RecipesFor(L).lowerToSigns(Compare, A.W, B.W));
  C.offer(Whole);
  Instance Rules(*this, C, Mask, A, B);
  for (std::optional<Word> Signs :
       {Rules.signsByDifference(), Rules.signsByBit()})
    if (Signs)
      C.offer(*Signs);
  return C.best();
}

void ContextRules::offerWeighted(Candidates &C, Lanes L, Word Signs,
                                 uint32_t Weight, StringRef Why) const {
  Word Mask = spread(L, Signs);
  // A mask is its low bits times laneMask, whose inverse is -Ones.
  uint32_t First = Weight & L.laneMask();
  if (Weight == First * L.ones())
    C.offer(Mask * (First * -L.ones()), Why);
  C.offer(Mask & Weight, Why);
  for (unsigned Shift = 0; Shift != L.bits(); ++Shift)
    if (uint32_t Bits = Weight & C.used(); !(Bits & ~(L.topBits() >> Shift))) {
      C.offer((Signs & (Bits << Shift)) >> Shift, Why);
      C.offer((Signs >> Shift) & Bits, Why);
      break;
    }
}
