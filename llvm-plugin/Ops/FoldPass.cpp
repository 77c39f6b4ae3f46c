//===- FoldPass.cpp - Fold and simplify markers ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/FoldPass.h"
#include "Ops/Marker.h"
#include "Remarks.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// op(x, x), where that is x or a constant.
static Value *foldSameOperands(const Application &Marker) {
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

static Value *simplify(const Application &Marker, IRBuilderBase &Builder) {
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

/// Asking whether every lane is equal is asking whether the words are.
static bool compareWholeWords(Instruction &I, const Application &Marker) {
  if (!Marker.O.isCompare() || !CmpInst::isEquality(Marker.O.predicate()) ||
      !I.hasOneUse())
    return false;
  auto *Test = dyn_cast<ICmpInst>(I.user_back());
  if (!Test || !Test->isEquality() ||
      !match(Test->getOperand(1), m_SpecificInt(Marker.O.evaluate({0, 0}))))
    return false;
  Test->dropPoisonGeneratingFlags();
  Test->setOperand(0, Marker.Operands[0]);
  Test->setOperand(1, Marker.Operands[1]);
  return true;
}

bool carrylane::foldMarker(Instruction &I) {
  std::optional<Application> Marker = matchMarker(&I);
  if (!Marker)
    return false;
  IRBuilder<> Builder(&I);
  Value *Result = simplify(*Marker, Builder);
  // In unreachable code a marker can be its own operand.
  if (Result == &I || (!Result && !compareWholeWords(I, *Marker)))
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

PreservedAnalyses FoldPass::run(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |= foldMarker(I);
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
