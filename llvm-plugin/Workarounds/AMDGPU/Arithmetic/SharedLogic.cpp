//===- SharedLogic.cpp - Keep v_bitop3 to trees ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The matcher of v_bitop3 gives each operand a column of the truth table, and
// reuses the column when it looks into that operand. If the expression reads
// the operand twice, the other reader then has the wrong column. This makes a
// leaf of any logic that one expression reads twice.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Whether \p I may become an and, an or or an exclusive or.
static bool mayBecomeLogic(const Instruction &I) {
  if (!I.getType()->isIntOrIntVectorTy() || I.getType()->isIntOrIntVectorTy(1))
    return false;
  if (isa<ZExtInst>(I))
    return isa<TruncInst>(I.getOperand(0));
  if (I.getOpcode() == Instruction::Add)
    return haveNoCommonBitsSet(I.getOperand(0), I.getOperand(1),
                               I.getDataLayout());
  // A difference without borrows is one, and so is the sign of an extreme.
  return I.isBitwiseLogicOp() ||
         (isa<MinMaxIntrinsic>(I) && !I.getType()->isVectorTy()) ||
         (I.getOpcode() == Instruction::Sub && isa<Constant>(I.getOperand(0)));
}

/// Whether the back end may read \p U twice though the IR does so once. It
/// turns `x & m | y & ~m` and `(x ^ y) & m ^ y` into each other.
static bool mayBeDuplicated(const Use &U) {
  auto *And = cast<Instruction>(U.getUser());
  if (And->getOpcode() != Instruction::And)
    return false;
  Value *Other = And->getOperand(!U.getOperandNo()), *Mask;
  if (match(Other, m_Not(m_Value(Mask))))
    return !Mask->hasOneUse();
  return match(Other, m_Xor(m_Value(), m_Value())) &&
         any_of(And->users(), [&](User *Merge) {
           return match(Merge, m_Xor(m_Value(), m_Value())) &&
                  any_of(Merge->operand_values(), [&](Value *V) {
                    return is_contained(cast<User>(Other)->operand_values(), V);
                  });
         });
}

/// Returns the logic that the expression \p I reads a second time, if any.
static Instruction *findSharedLogic(Instruction &I,
                                    SmallPtrSetImpl<Value *> &Seen,
                                    unsigned Depth = 0) {
  bool IsLogic = mayBecomeLogic(I);
  if (IsLogic && !Seen.insert(&I).second)
    return &I;
  if (Depth == MaxAnalysisRecursionDepth ||
      !(IsLogic ||
        isa<ZExtInst, SExtInst, TruncInst, BitCastInst, FreezeInst,
            ExtractElementInst, InsertElementInst, ShuffleVectorInst>(I)))
    return nullptr;
  for (Use &U : I.operands()) {
    auto *Operand = dyn_cast<Instruction>(U);
    if (!Operand)
      continue;
    // The back end simplifies unoptimised code too freely to predict.
    bool MayBeReadTwice =
        IsLogic && (mayBeDuplicated(U) || I.getFunction()->hasOptNone());
    for (unsigned Reads = 1 + MayBeReadTwice; Reads; --Reads)
      if (Instruction *Shared = findSharedLogic(*Operand, Seen, Depth + 1))
        return Shared;
  }
  return nullptr;
}

bool carrylane::avoidSharedLogic(Function &F, const UniformityInfo &UI) {
  if (!GPUInfo(F).mayHave("bitop3-insts"))
    return false;
  SmallVector<Instruction *> Roots;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (mayBecomeLogic(I))
        Roots.push_back(&I);
  bool Changed = false;
  for (Instruction *Root : Roots)
    for (SmallPtrSet<Value *, 16> Seen;
         Instruction *Shared = findSharedLogic(*Root, Seen); Seen.clear()) {
      remarkRewritten(*Shared, "SharedLogic",
                      "hid logic that is read twice, since the AMDGPU back end "
                      "would get its truth table wrong");
      SmallVector<Use *> Uses(make_pointer_range(Shared->uses()));
      Value *Hidden = hideValue(Shared, isDivergent(UI, Shared),
                                *Shared->getNextNode(), Instruction::Add);
      for (Use *U : Uses)
        U->set(Hidden);
      Changed = true;
    }
  return Changed;
}
