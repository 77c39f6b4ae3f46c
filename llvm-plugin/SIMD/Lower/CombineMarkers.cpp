//===- CombineMarkers.cpp - Markers that share work -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/CombineMarkers.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Remarks.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace carrylane;
using Style = GenericSimd::MinMaxStyle;

/// Signed and unsigned compares differ only in their last step, so any will do.
static Value *fromCompare(IRBuilderBase &Builder, Op O, MarkerCall Compare) {
  CmpInst::Predicate Order = Compare.O.predicate();
  if (signOf(Order) != O.sign())
    Order = ICmpInst::getFlippedSignednessPredicate(Order);
  Compare.O = Op::compare(OpShape::Mask, Order, O.L);
  Value *Mask = Compare.emit(Builder);
  bool PicksFirst =
      O.isMax() == (ICmpInst::isGT(Order) || ICmpInst::isGE(Order));
  return createBlend(Builder, Mask, Compare.Operands[!PicksFirst],
                     Compare.Operands[PicksFirst]);
}

namespace {
/// Markers on one pair of words.
struct Neighbours {
  Instruction *Compare = nullptr;
  /// By sign, then min or max.
  Instruction *Extremes[2][2] = {};
};
} // namespace

void carrylane::shareMinMax(BasicBlock &BB, SmallPtrSetImpl<Value *> &Shared,
                            function_ref<Style(Lanes)> StyleOf) {
  std::map<std::tuple<unsigned, Value *, Value *>, Neighbours> ByOperands;
  SmallVector<std::tuple<Instruction *, Neighbours *, WeakTrackingVH>>
      Candidates;
  for (Instruction &I : BB) {
    std::optional<MarkerCall> Marker = matchMarker(&I);
    if (!Marker || Marker->Operands.size() != 2)
      continue;
    Op O = Marker->O;
    auto [A, B] = std::minmax(Marker->Operands[0], Marker->Operands[1]);
    Neighbours &N = ByOperands[{O.L.Count, A, B}];
    if (O.isCompare() && !CmpInst::isEquality(O.predicate()) && !N.Compare)
      N.Compare = &I;
    if (!O.isMinMax() || StyleOf(O.L) == Style::OneInstruction ||
        (StyleOf(O.L) == Style::CheapInChains && feedsMinMax(I)))
      continue;
    Candidates.emplace_back(&I, &N, N.Extremes[O.sign()][!O.isMax()]);
    N.Extremes[O.sign()][O.isMax()] = &I;
  }

  for (auto &[I, N, Opposite] : Candidates) {
    if (!N->Compare && !Opposite)
      continue;
    MarkerCall Marker = *matchMarker(I);
    remarkRewritten(*I, "Shared",
                    "lowered " + Marker.O.name() +
                        " from its neighbour's result");
    IRBuilder<> Builder(I);
    // The min and the max are a and b in some order.
    Value *Result =
        N->Compare ? fromCompare(Builder, Marker.O, *matchMarker(N->Compare))
                   : Builder.CreateXor(Builder.CreateXor(Marker.Operands[0],
                                                         Marker.Operands[1]),
                                       Opposite);
    Shared.insert(Result);
    I->replaceAllUsesWith(Result);
    I->eraseFromParent();
  }
}

void carrylane::absorbAdds(BasicBlock &BB) {
  for (Instruction &Add : make_early_inc_range(BB)) {
    if (Add.getOpcode() != Instruction::Add)
      continue;
    for (unsigned Side : {1, 0}) {
      auto *Addend = dyn_cast<Instruction>(Add.getOperand(Side));
      if (!Addend || Addend->getParent() != &BB || !Addend->hasOneUse())
        continue;
      std::optional<MarkerCall> Sum = matchMarker(Addend);
      if (!Sum || Sum->Operands.size() != 3 ||
          !PatternMatch::match(Sum->Operands[2], PatternMatch::m_ZeroInt()))
        continue;
      IRBuilder<> Builder(&Add);
      Builder.SetCurrentDebugLocation(Addend->getDebugLoc());
      Sum->Operands[2] = Add.getOperand(1 - Side);
      Add.replaceAllUsesWith(Sum->emit(Builder));
      Add.eraseFromParent();
      Addend->eraseFromParent();
      break;
    }
  }
}
