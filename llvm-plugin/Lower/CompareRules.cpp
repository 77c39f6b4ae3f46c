//===- CompareRules.cpp - The context rules that give flags ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Flags are a compare's answers in the top bit of each lane, with junk below.
//
//===----------------------------------------------------------------------===//

#include "Lower/RuleInstance.h"

using namespace llvm;
using namespace carrylane;

// If a - b fits a signed lane, then a - b + half has its top bit set where
// a >= b, and no lane borrows.
std::optional<Word> ContextRules::Instance::flagsByDifference() const {
  CmpInst::Predicate Test = O.predicate();
  auto Given = [&](CmpInst::Predicate Other, const Term &X, const Term &Y) {
    return Instance(Rules, C, Op::compare(OpShape::Mask, Other, L), X, Y)
        .flagsByDifference();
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
std::optional<Word> ContextRules::Instance::flagsByBit() const {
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

void ContextRules::Instance::offerMinMaxByFlags() {
  // Where the two are equal either will do.
  for (auto Test : {CmpInst::ICMP_UGE, CmpInst::ICMP_UGT}) {
    if (O.sign() == Signed)
      Test = ICmpInst::getSignedPredicate(Test);
    if (std::optional<Word> Flags =
            Instance(Rules, C, Op::compare(OpShape::Mask, Test, L), A, B)
                .flagsByDifference())
      C.offer(blend(Rules.spread(L, *Flags), (O.isMax() ? A : B).W,
                    (O.isMax() ? B : A).W),
              "its operands' difference fits a lane");
  }
}

void ContextRules::Instance::offerCompare() {
  uint32_t Weight = O.shape() == OpShape::Set ? L.ones() : UINT32_MAX;
  if (std::optional<Word> Flags = flagsByDifference())
    Rules.offerWeighted(C, L, *Flags, Weight,
                        "its operands' difference fits a lane");
  if (std::optional<Word> Flags = flagsByBit())
    Rules.offerWeighted(C, L, *Flags, Weight,
                        "one bit of each lane decides it");
  // Without context, the recipes have already weighed these.
  if (C.used() == UINT32_MAX && !C.seesUsers() && A.Facts == LaneFacts() &&
      B.Facts == LaneFacts())
    return;
  StringRef Why = "the code beside it absorbs a step";
  Rules.offerWeighted(C, L, Rules.flags(O, A, B, Used), Weight, Why);
  if (!(C.used() & ~L.ones()))
    for (OpShape Shape : {OpShape::Set, OpShape::Mask})
      C.offer(Rules.recipe(Op::compare(Shape, O.predicate(), L), {A, B}), Why);
}

Word ContextRules::flags(Op Compare, const Term &A, const Term &B,
                         uint32_t Used) const {
  Lanes L = Compare.L;
  Choice C(Code, L.wholeLanes(Used) & L.topBits(), /*IsForRoot=*/false);
  Op Mask = Op::compare(OpShape::Mask, Compare.predicate(), L);
  Word Whole = recipe(Mask, {A, B});
  C.offer(RecipesFor(L).lowerToFlags(Compare, A.W, B.W));
  C.offer(Whole);
  Instance Rules(*this, C, Mask, A, B);
  for (std::optional<Word> Flags :
       {Rules.flagsByDifference(), Rules.flagsByBit()})
    if (Flags)
      C.offer(*Flags);
  return C.best();
}

void ContextRules::offerWeighted(Choice &C, Lanes L, Word Flags,
                                 uint32_t Weight, StringRef Why) const {
  Word Mask = spread(L, Flags);
  // A mask is its low bits times laneMask, whose inverse is -Ones.
  uint32_t First = Weight & L.laneMask();
  if (Weight == First * L.ones())
    C.offer(Mask * (First * -L.ones()), Why);
  C.offer(Mask & Weight, Why);
  for (unsigned Shift = 0; Shift != L.bits(); ++Shift)
    if (uint32_t Bits = Weight & C.used(); !(Bits & ~(L.topBits() >> Shift))) {
      C.offer((Flags & (Bits << Shift)) >> Shift, Why);
      C.offer((Flags >> Shift) & Bits, Why);
      break;
    }
}
