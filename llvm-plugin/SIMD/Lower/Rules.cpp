//===- Rules.cpp - Shorter ways, given what is known ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/Rules.h"
#include "SIMD/Lower/RuleInstance.h"
#include "SIMD/Lower/ScalarizeLane.h"
#include "SIMD/Ops/Marker.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace carrylane;

SmallVector<Term, 3> PlannedOp::terms(WordBuilder &Builder) const {
  SmallVector<Term, 3> Terms;
  for (const auto &[V, Facts] : Operands) {
    if (!V)
      return {};
    Terms.push_back({{Builder, V}, Facts});
  }
  return Terms;
}

/// The operation that differs from \p O only in how it reads its operands.
static std::optional<Op> withOtherSign(Op O) {
  if (O.isCompare() && !CmpInst::isEquality(O.predicate()))
    return Op::compare(
        O.shape(), ICmpInst::getFlippedSignednessPredicate(O.predicate()), O.L);
  for (auto [S, U] : {std::pair(OpKind::MaxS, OpKind::MaxU),
                      {OpKind::MinS, OpKind::MinU},
                      {OpKind::AbsDiffS, OpKind::AbsDiffU},
                      {OpKind::SadS, OpKind::SadU}})
    if (O.Kind == S || O.Kind == U)
      return Op{O.Kind == S ? U : S, O.L};
  return std::nullopt;
}

/// \p X without the logic that only changes bits other than \p Used.
static Term unmasked(const Term &X, uint32_t Used) {
  return X.W.isConstant() ? X : Term{X.W.onlyFor(Used), X.Facts.only(Used)};
}

/// Lanes of the result that are constant need no work. Returns whether that is
/// all of them.
bool ContextRules::Instance::offerKnownLanes() {
  LaneFacts Result = LaneFacts::apply(O, {A.Facts, B.Facts});
  uint32_t Varying = L.wholeLanes(C.used() & ~Result.knownMask());
  Word Fixed = A.W.constant(Result.knownOnes() & ~Varying);
  if (!Varying)
    C.offer(Fixed, "its result is known");
  if (!Varying || Varying == Used)
    return !Varying;

  StringRef Why = "some lanes of its result are known";
  C.offer((Rules.best(O, {A, B}, C.used() & Varying).W & Varying) | Fixed, Why);
  // Up to half the lanes can go one by one. A compare needs constants for each.
  if (unsigned(popcount(Varying)) <= (O.isCompare() ? L.bits() : 16)) {
    Term X = unmasked(A, Varying), Y = unmasked(B, Varying);
    for (unsigned Lane = 0; Lane != L.Count; ++Lane)
      if (L.extract(Varying, Lane, Unsigned))
        Fixed = scalarLane(O, {X, Y}, Lane, Unsigned, Lane * L.bits()) | Fixed;
    C.offer(Fixed, Why);
  }
  return false;
}

void ContextRules::Instance::offerOtherSign(ArrayRef<Term> In) {
  std::optional<Op> Twin = withOtherSign(O);
  if (!Twin || !signsAgree())
    return;
  StringRef Why = "its operands' signs agree";
  // The rules run on one of the two, or they would never end.
  if (O.sign() == Signed)
    Rules.offer(C, *Twin, In, Why);
  else
    C.offer(Rules.recipe(*Twin, In), Why);
}

// If a lane's exact sum, less some k, fits the lane, then the words can be
// added as they are, less those ks. A k of half the lane's range is undone by
// flipping the top bit, as is the bias that makes a signed operand unsigned.
void ContextRules::Instance::offerPlainSum(Sign SA, Sign SB) {
  bool IsAdd = O.Kind == OpKind::Add;
  int Half = -L.min(Signed), Flip = SA != SB ? Half : 0, K = Flip;
  uint32_t Offsets = 0, Flips = 0;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
    Interval X = biasedRange(A, Lane, SA), Y = biasedRange(B, Lane, SB);
    auto Fits = [&](int Offset) {
      return ((IsAdd ? X + Y : X - Y) - Offset)
          .within(Interval::all(L, Unsigned));
    };
    // What leaves the last lane does no harm.
    if (Lane < lastUsed()) {
      int Candidates[] = {K, 0, -2 * Half, 2 * Half, -Half, Half};
      const int *Found = find_if(Candidates, Fits);
      if (Found == std::end(Candidates))
        return;
      K = *Found;
    }
    Offsets += uint32_t(K) << (Lane * L.bits());
    Flips |= L.place((K ^ Flip) & Half, Lane);
  }
  C.offer(plainSum(IsAdd, biased(SA, A), biased(SB, B), -Offsets) ^ Flips,
          "nothing carries between its lanes");
}

// A mask is minus its low bits, which are also the mask times -Ones.
void ContextRules::Instance::offerSumWithMask() {
  bool HasOnes = false;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
    Interval Range = B.Facts.range(L, Lane, Signed);
    if (!Range.within({-1, 0}))
      return;
    HasOnes |= Range.Lo < 0;
  }
  if (!HasOnes || B.W.isConstant())
    return;
  LaneFacts Facts = LaneFacts::apply({OpKind::Neg, L}, B.Facts);
  for (Word Bits : {B.W & L.ones(), B.W * -L.ones()})
    offer(O.Kind == OpKind::Add ? OpKind::Sub : OpKind::Add, A, {Bits, Facts},
          "an operand is a mask");
}

void ContextRules::Instance::offerUnsaturated() {
  bool IsAdd = O.Kind == OpKind::AddSS || O.Kind == OpKind::AddUS;
  OpKind Wrapping = IsAdd ? OpKind::Add : OpKind::Sub;
  Sign S = O.sign();
  auto StaysWithin = [&](int Lo, int Hi) {
    return always(S, [&](Interval X, Interval Y) {
      return (IsAdd ? X + Y : X - Y).within({Lo, Hi});
    });
  };
  if (StaysWithin(L.min(S), L.max(S)))
    return offer(Wrapping, A, B, "it cannot saturate");

  // The exact result fits a lane of the other sign, and can be clamped there.
  StringRef Why = "it can saturate at one end only";
  if (S == Signed && StaysWithin(0, L.max(Unsigned)))
    offer(OpKind::MinU, best(Wrapping, A, B), splat(L.max(Signed)), Why);
  if (S == Unsigned && StaysWithin(L.min(Signed), L.max(Signed)))
    offer(OpKind::MaxS, best(Wrapping, A, B), splat(0), Why);
  if (S == Unsigned)
    return;

  // With b's sign known, a can be clamped beforehand to what b leaves room for.
  for (bool Negative : {false, true}) {
    if (!always(S, [&](Interval, Interval Y) {
          return Negative ? Y.Hi <= 0 : Y.Lo >= 0;
        }))
      continue;
    bool Rises = IsAdd != Negative;
    Term Room = best(IsAdd ? OpKind::Sub : OpKind::Add,
                     splat(Rises ? L.max(S) : L.min(S)), B);
    offer(Wrapping, best(Rises ? OpKind::MinS : OpKind::MaxS, A, Room), B, Why);
  }
}

void ContextRules::Instance::offerOrdered() {
  bool AtLeast = isAtLeast(O.sign());
  if (!AtLeast && !isAtMost(O.sign()))
    return;
  const Term &Larger = AtLeast ? A : B, &Smaller = AtLeast ? B : A;
  StringRef Why = "the order of its operands is known";
  if (O.isMinMax())
    C.offer((O.isMax() ? Larger : Smaller).W, Why);
  else
    offer(OpKind::Sub, Larger, Smaller, Why);
}

void ContextRules::Instance::offerAverage() {
  if (O.Kind == OpKind::AvgS) {
    if (always(Signed,
               [](Interval X, Interval Y) { return X.hull(Y).Lo >= 0; }))
      offer(OpKind::AvgU, A, B, "its operands are not negative");
    return;
  }
  int Rounding = O.Kind == OpKind::AvgU;
  for (unsigned Lane = 0; Lane <= lastUsed(); ++Lane)
    if (biasedRange(A, Lane, Unsigned).Hi + biasedRange(B, Lane, Unsigned).Hi >
        L.max(Unsigned) - Rounding)
      return;
  Word Sum = plainSum(/*IsAdd=*/true, A.W, B.W, Rounding * L.ones());
  StringRef Why = "its operands' sum fits a lane";
  C.offer((Sum >> 1) & L.lowBits(), Why);
  if (Rules.RecipesFor(L).vectorSupport() == VectorSupport::Arithmetic)
    C.offer(onHalves(Instruction::LShr, Sum, splat(1).W), Why);
}

// Every other byte can have a half to itself: at the top, with zeros below it,
// or at the bottom if no sign or saturation depends on the lane's width.
void ContextRules::Instance::offerAsHalves() {
  constexpr uint32_t Even = 0x00ff00ff, Odd = ~Even;
  if (L == Halves || (Used & Even && Used & Odd))
    return;
  bool IsOdd = Used & Odd;
  auto Offer = [&](bool OnTop, bool Masked) {
    auto Move = [&](const Term &X, bool Up, bool Down) {
      return Up == Down ? X
                        : plainTerm(Up ? Instruction::Shl : Instruction::LShr,
                                    X, constantTerm(X, 8));
    };
    auto Widen = [&](const Term &X) {
      Term Moved = Move(X, OnTop, IsOdd);
      return Masked ? plainTerm(Instruction::And, Moved,
                                constantTerm(X, OnTop ? Odd : Even))
                    : Moved;
    };
    Term WideA = Widen(A);
    Term Wide = Rules.best({O.Kind, Halves}, {WideA, Widen(B)},
                           Halves.wholeLanes(Used) & (OnTop ? Odd : Even));
    C.offer(Move(Wide, IsOdd, OnTop).W, "at most every other byte is needed");
  };
  bool Rounds = is_contained({OpKind::AvgS, OpKind::AvgU}, O.Kind);
  if (!Rounds && O.shape() != OpShape::Set)
    Offer(/*OnTop=*/true, /*Masked=*/!O.isMinMax());
  if (O.sign() == Unsigned && O.Kind != OpKind::AddUS)
    Offer(/*OnTop=*/false, /*Masked=*/true);
}

// An operand's mask may be there only for the lanes that are not used.
void ContextRules::Instance::offerUnmasked() {
  if (Used == UINT32_MAX)
    return;
  Term X = unmasked(A, Used), Y = unmasked(B, Used);
  if (X.W.value() != A.W.value() || Y.W.value() != B.W.value())
    offer(O.Kind, X, Y, "only some lanes are needed");
}

void ContextRules::Instance::offerLanewise() {
  if (offerKnownLanes())
    return;
  switch (O.Kind) {
  case OpKind::Add:
  case OpKind::Sub:
    for (Sign SA : {Unsigned, Signed})
      for (Sign SB : {Unsigned, Signed})
        offerPlainSum(SA, SB);
    offerSumWithMask();
    if (O.Kind == OpKind::Add)
      Instance(Rules, C, O, B, A).offerSumWithMask();
    break;
  case OpKind::AddSS:
    Instance(Rules, C, O, B, A).offerUnsaturated();
    [[fallthrough]];
  case OpKind::AddUS:
  case OpKind::SubSS:
  case OpKind::SubUS:
    offerUnsaturated();
    break;
  case OpKind::MaxS:
  case OpKind::MaxU:
  case OpKind::MinS:
  case OpKind::MinU:
    if (!(C.used() & L.lowBits()))
      C.offer(O.isMax() == (O.sign() == Unsigned) ? A.W | B.W : A.W & B.W,
              "only the top bits are needed");
    offerOrdered();
    offerMinMaxBySigns();
    Instance(Rules, C, O, B, A).offerMinMaxBySigns();
    break;
  case OpKind::AbsDiffS:
  case OpKind::AbsDiffU:
    offerOrdered();
    break;
  case OpKind::AvgS:
  case OpKind::AvgU:
  case OpKind::HAddU:
    offerAverage();
    break;
  default:
    // The rules below do not hold for every conceivable operation.
    if (!O.isCompare())
      return;
    offerCompare();
  }
  offerOtherSign({A, B});
  offerAsHalves();
  offerUnmasked();
  if (unsigned Lane = lastUsed(); Used == L.place(-1, Lane))
    offerScalar(C, O, {A, B}, Lane, std::nullopt, Lane * L.bits());
}

void ContextRules::Instance::offerSum(const Term &Addend) {
  LaneFacts Result = LaneFacts::apply(O, {A.Facts, B.Facts, Addend.Facts});
  if (!(C.used() & ~Result.knownMask()))
    C.offer(A.W.constant(Result.knownOnes()), "its result is known");
  offerOtherSign({A, B, Addend});
  bool AtLeast = isAtLeast(O.sign());
  if (!AtLeast && !isAtMost(O.sign()))
    return;
  Term Distances = AtLeast ? best(OpKind::Sub, A, B) : best(OpKind::Sub, B, A);
  C.offer(Rules.recipe({OpKind::DotU, L},
                       {Distances, constantTerm(A, Bytes.ones()), Addend}),
          "the order of its operands is known");
}

Word ContextRules::recipe(Op O, ArrayRef<Term> In, bool FeedsLogic) const {
  for (const Term &Operand : In)
    Operand.W.assume(Operand.Facts.bits());
  Word Any = In[0].W;
  MarkerCall Plain{
      O, map_to_vector<3>(In, [](const Term &X) { return X.W.value(); })};
  if (Constant *Result = Plain.fold())
    return Any.with(Result);
  Plain = Plain.canonical();
  return RecipesFor(O.L).lower(
      Plain.O,
      map_to_vector(Plain.Operands, [&](Value *V) { return Any.with(V); }),
      FeedsLogic);
}

void ContextRules::offer(Candidates &C, Op O, ArrayRef<Term> In,
                         StringRef Why) const {
  C.offer(recipe(O, In), Why);
  offerRules(C, O, In);
}

void ContextRules::offerRules(Candidates &C, Op O, ArrayRef<Term> In) const {
  const Term &A = In[0];
  if (!C.used())
    return;
  if (O.Kind == OpKind::SadS || O.Kind == OpKind::SadU)
    return Instance(*this, C, O, A, In[1]).offerSum(In[2]);
  if (O.numOperands() == 2)
    return Instance(*this, C, O, A, In[1]).offerLanewise();

  if (O.Kind == OpKind::Abs)
    return offerRules(C, {OpKind::AbsDiffS, O.L}, {A, constantTerm(A, 0)});
  if (O.Kind == OpKind::Neg || O.Kind == OpKind::NegSS)
    return offerRules(
        C, {O.Kind == OpKind::Neg ? OpKind::Sub : OpKind::SubSS, O.L},
        {constantTerm(A, 0), A});
  if (O.Kind == OpKind::AbsSS &&
      (C.used() != UINT32_MAX || !(A.Facts == LaneFacts())))
    offer(C, {OpKind::MinU, O.L},
          {best({OpKind::Abs, O.L}, A, O.L.wholeLanes(C.used())),
           constantTerm(A, O.L.lowBits())},
          "its magnitude is cheap");
}

Term ContextRules::best(Op O, ArrayRef<Term> In, uint32_t Used) const {
  Candidates C(Code, Used, /*IsForRoot=*/false);
  offer(C, O, In, "");
  auto Facts = map_to_vector(In, [](const Term &X) { return X.Facts; });
  return {C.best(), LaneFacts::apply(O, Facts).only(Used)};
}
