//===- MatchByOrder.cpp - Code that only orders two words -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Once it is given whether a lane of a is below, equal to or above that of b,
// a compare is a constant, a min or max is a or b, and a distance is a - b or
// b - a. Logic on those is a truth table of four inputs. Code that has the same
// three tables as an operation is that operation, however it is spelled.
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/MatchByOrder.h"
#include "SIMD/Ops/Marker.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace carrylane;

static constexpr unsigned MaxOrderDepth = 4;

namespace {
using Table = std::optional<uint16_t>;

/// One of the three cases for a pair.
class OrderCase {
public:
  /// \p Order is -1, 0 or 1, as a is below, equal to or above b.
  OrderCase(Lanes L, Sign S, Value *First, Value *Second, int Order);

  Table of(Value *V, unsigned Depth = MaxOrderDepth) const;
  /// Of \p O on a and b.
  Table of(Op O, bool Swapped) const {
    return Swapped ? apply(O, B, A) : apply(O, A, B);
  }

private:
  Table apply(Op O, uint16_t X, uint16_t Y) const;
  Table applyPlain(unsigned Opcode, uint16_t X, uint16_t Y) const;
  /// The order of two tables, if each is a or b.
  std::optional<int> orderOf(uint16_t X, uint16_t Y) const;

  Lanes L;
  Sign S;
  Value *First, *Second;
  int Order;
  uint16_t A = 0xaaaa, B = 0xcccc, AMinusB = 0xf0f0, BMinusA = 0xff00;
};
} // namespace

OrderCase::OrderCase(Lanes L, Sign S, Value *First, Value *Second, int Order)
    : L(L), S(S), First(First), Second(Second), Order(Order) {
  auto *C = dyn_cast<ConstantInt>(Second);
  if (C && (C->isZero() || C->isMinusOne()))
    B = C->getZExtValue();
  if (B == 0)
    AMinusB = A;
  if (Order == 0) {
    A = B;
    AMinusB = BMinusA = 0;
  }
}

std::optional<int> OrderCase::orderOf(uint16_t X, uint16_t Y) const {
  if (!is_contained({A, B}, X) || !is_contained({A, B}, Y))
    return std::nullopt;
  return X == Y ? 0 : X == A ? Order : -Order;
}

Table OrderCase::apply(Op O, uint16_t X, uint16_t Y) const {
  if (!(O.L == L))
    return std::nullopt;
  if ((O.Kind == OpKind::Add || O.Kind == OpKind::AddUS) && (!X || !Y))
    return X | Y;
  std::optional<int> Sign = orderOf(X, Y);
  if (!Sign)
    return std::nullopt;
  auto Difference = [&](int Direction) -> uint16_t {
    return !Direction ? 0 : Direction == Order ? AMinusB : BMinusA;
  };
  if (O.Kind == OpKind::Sub)
    return Difference(*Sign);
  if (O.sign() != S && !(O.isCompare() && CmpInst::isEquality(O.predicate())))
    return std::nullopt;
  if (O.shape() == OpShape::Mask)
    return O.evaluateLane(1 + *Sign, 1);
  if (O.isMinMax())
    return O.isMax() == (*Sign > 0) ? X : Y;
  if (O.Kind == OpKind::SubUS)
    return Difference(*Sign > 0);
  if (O.Kind == OpKind::AbsDiffS || O.Kind == OpKind::AbsDiffU)
    return Difference(*Sign != 0);
  return std::nullopt;
}

// Arithmetic on whole words stays within the lanes if it never carries.
Table OrderCase::applyPlain(unsigned Opcode, uint16_t X, uint16_t Y) const {
  switch (Opcode) {
  case Instruction::And:
    return X & Y;
  case Instruction::Or:
    return X | Y;
  case Instruction::Xor:
    return X ^ Y;
  case Instruction::Add:
    return X & Y ? Table() : X | Y;
  case Instruction::Sub:
    if (S == Unsigned && orderOf(X, Y).value_or(-1) >= 0)
      return apply({OpKind::Sub, L}, X, Y);
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

Table OrderCase::of(Value *V, unsigned Depth) const {
  if (V == First || V == Second)
    return V == First ? A : B;
  if (auto *C = dyn_cast<ConstantInt>(V)) {
    if (C->isZero() || C->isMinusOne())
      return C->getZExtValue();
    return ConstantExpr::getNot(C) == Second ? Table(~B) : std::nullopt;
  }
  std::optional<MarkerCall> Marker = matchMarker(V);
  if (!Depth || (!Marker && !isa<BinaryOperator>(V)) ||
      (Marker && Marker->Operands.size() == 3))
    return std::nullopt;
  auto *I = cast<Instruction>(V);
  Table X = of(I->getOperand(0), Depth - 1);
  if (X && Marker && Marker->O.shape() == OpShape::Unary)
    return Marker->O.Kind == OpKind::Neg
               ? apply({OpKind::Sub, Marker->O.L}, 0, *X)
               : std::nullopt;
  Table Y = X ? of(I->getOperand(1), Depth - 1) : std::nullopt;
  if (!Y)
    return std::nullopt;
  return Marker ? apply(Marker->O, *X, *Y) : applyPlain(I->getOpcode(), *X, *Y);
}

/// The markers under \p V that depend on the order of their operands.
static void findAnchors(Value *V, unsigned Depth,
                        SmallVectorImpl<Instruction *> &Anchors) {
  std::optional<MarkerCall> Marker = matchMarker(V);
  if (!Marker && !isa<BinaryOperator>(V))
    return;
  auto *I = cast<Instruction>(V);
  if (Marker && Depth != MaxOrderDepth &&
      (Marker->O.shape() == OpShape::Mask || Marker->O.isMinMax() ||
       Marker->O.Kind == OpKind::SubUS)) {
    if (!is_contained(Anchors, I))
      Anchors.push_back(I);
  } else if (Depth > 1) {
    for (Value *Operand : I->operand_values())
      findAnchors(Operand, Depth - 1, Anchors);
  }
}

std::optional<OrderedOp> carrylane::matchByOrder(Instruction &I) {
  if (!I.getType()->isIntegerTy(32))
    return std::nullopt;
  SmallVector<Instruction *, 4> Anchors;
  findAnchors(&I, MaxOrderDepth, Anchors);
  for (Instruction *Anchor : Anchors) {
    Op Own = matchMarker(Anchor)->O;
    const Use *A = &Anchor->getOperandUse(0), *B = &Anchor->getOperandUse(1);
    if (isa<Constant>(*A))
      std::swap(A, B);
    SmallVector<std::pair<OrderCase, uint16_t>, 3> Cases;
    for (int Order : {-1, 0, 1})
      if (OrderCase Case(Own.L, Own.sign(), *A, *B, Order);
          Table Result = Case.of(&I))
        Cases.emplace_back(Case, *Result);
      else
        break;
    if (Cases.size() != 3)
      continue;
    for (Op O : Op::all())
      for (bool Swapped : {false, true})
        if (O.numOperands() == 2 && all_of(Cases, [&](const auto &Case) {
              return Case.first.of(O, Swapped) == Case.second;
            }))
          return OrderedOp{O, Swapped ? B : A, Swapped ? A : B};
  }
  return std::nullopt;
}
