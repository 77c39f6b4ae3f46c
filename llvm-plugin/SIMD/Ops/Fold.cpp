//===- Fold.cpp - Identities of the operations ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Ops/Fold.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Debug.h"
#include "Support/Remarks.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// op(x, x), where that is x or a constant.
static Value *foldSameOperands(const MarkerCall &Marker) {
  Op O = Marker.O;
  Value *X = Marker.Operands[0];
  switch (O.Kind) {
  case OpKind::MaxS:
  case OpKind::MaxU:
  case OpKind::MinS:
  case OpKind::MinU:
  case OpKind::AvgS:
  case OpKind::AvgU:
  case OpKind::HAddU:
    return X;
  case OpKind::SadS:
  case OpKind::SadU:
    return Marker.Operands[2];
  case OpKind::Sub:
  case OpKind::SubSS:
  case OpKind::SubUS:
  case OpKind::AbsDiffS:
  case OpKind::AbsDiffU:
    return ConstantInt::get(X->getType(), 0);
  default:
    return O.isCompare() ? ConstantInt::get(X->getType(), O.evaluate({0, 0}))
                         : nullptr;
  }
}

static Value *simplify(const MarkerCall &Marker, IRBuilderBase &Builder) {
  if (Constant *Result = Marker.fold())
    return Result;
  if (Marker.Operands.size() < 2)
    return nullptr;
  Value *A = Marker.Operands[0], *B = Marker.Operands[1];
  if (A == B)
    return foldSameOperands(Marker);

  OpKind Kind = Marker.O.Kind;
  bool Commutes = is_contained({OpKind::Add, OpKind::AddSS, OpKind::AddUS,
                                OpKind::AbsDiffU, OpKind::MaxU},
                               Kind);
  if (Commutes && isa<Constant>(A))
    std::swap(A, B);
  if (match(B, m_ZeroInt()) &&
      (Commutes ||
       is_contained({OpKind::Sub, OpKind::SubSS, OpKind::SubUS}, Kind)))
    return A;
  if ((Kind == OpKind::Add || Kind == OpKind::Sub) &&
      match(B, m_SpecificInt(Marker.O.L.topBits())))
    return Builder.CreateXor(A, B);
  return nullptr;
}

/// The one result of \p Marker that says that its operands are equal.
static std::optional<uint32_t> resultIfEqual(const MarkerCall &Marker) {
  Op O = Marker.O;
  if (O.isCompare() && CmpInst::isEquality(O.predicate()))
    return O.evaluate({0, 0});
  // A unary operation's other operand counts as zero.
  if (is_contained({OpKind::Sub, OpKind::SubSS, OpKind::AbsDiffS,
                    OpKind::AbsDiffU, OpKind::Neg, OpKind::NegSS, OpKind::Abs,
                    OpKind::AbsSS},
                   O.Kind) ||
      (is_contained({OpKind::SadS, OpKind::SadU}, O.Kind) &&
       match(Marker.Operands[2], m_ZeroInt())))
    return 0;
  return std::nullopt;
}

/// Asking whether every lane is equal, or zero, is asking whether the words
/// are.
static bool compareWholeWords(Instruction &I, const MarkerCall &Marker,
                              IRBuilderBase &Builder) {
  auto *Test = I.hasOneUse() ? dyn_cast<ICmpInst>(I.user_back()) : nullptr;
  std::optional<uint32_t> IfEqual = resultIfEqual(Marker);
  bool NeedsBothZero =
      is_contained({OpKind::AddUS, OpKind::AvgU, OpKind::MaxU}, Marker.O.Kind);
  if (!Test || !Test->isEquality() || (!IfEqual && !NeedsBothZero) ||
      !match(Test->getOperand(1), m_SpecificInt(IfEqual.value_or(0))))
    return false;
  ArrayRef<Value *> In = Marker.Operands;
  Test->dropPoisonGeneratingFlags();
  Test->setOperand(0, NeedsBothZero ? Builder.CreateOr(In[0], In[1]) : In[0]);
  if (!NeedsBothZero && In.size() > 1)
    Test->setOperand(1, In[1]);
  return true;
}

bool carrylane::foldMarker(Instruction &I) {
  std::optional<MarkerCall> Marker = matchMarker(&I);
  if (!Marker)
    return false;
  if (!shouldRewrite(I, "Folded"))
    return false;
  IRBuilder<> Builder(&I);
  Value *Result = simplify(*Marker, Builder);
  // In unreachable code a marker can be its own operand.
  if (Result == &I || (!Result && !compareWholeWords(I, *Marker, Builder)))
    return false;
  remarkRewritten(I, "Folded",
                  "folded " + Marker->O.name() +
                      (isa_and_present<Constant>(Result)
                           ? " to a constant"
                           : " to a simpler form"));
  if (Result)
    I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}
