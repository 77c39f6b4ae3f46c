//===- SharedRestrict.cpp - __restrict__ across barriers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To LLVM, noalias means that no other thread sees the memory either. So it
// deletes the first store here, which nvcc keeps:
//
//   P[Thread] = X;
//   __syncthreads();
//   Y = P[Thread ^ 1];
//   __syncthreads();
//   P[Thread] = Y;
//
// Only a pointer that is both read and written can carry data between threads.
// The rest keep the attribute, on which read-only loads depend. So this runs
// wherever accesses come into view, before LLVM can act on them.
//
//===----------------------------------------------------------------------===//

#include "NVCC/SharedRestrict.h"
#include "IR/GPU.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Scalar/SROA.h"

using namespace llvm;
using namespace carrylane;

/// Whether \p I is a barrier or a fence, or a call that may hide one.
static bool maySynchronize(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return isa<FenceInst>(I);
  return (Call->isConvergent() || isa<IntrinsicInst>(Call)) &&
         !Call->doesNotReturn() && !Call->hasFnAttr(Attribute::NoSync) &&
         !Call->onlyReadsMemory() &&
         !Call->onlyAccessesInaccessibleMemOrArgMem();
}

static bool reachesBarrier(const Function &Root) {
  SetVector<const Function *> Reached;
  Reached.insert(&Root);
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    for (const Instruction &I : instructions(*Reached[Next])) {
      if (!maySynchronize(I))
        continue;
      const auto *Call = dyn_cast<CallBase>(&I);
      const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if (!Callee || Callee->isDeclaration())
        return true;
      Reached.insert(Callee);
    }
  return false;
}

static SetVector<const Use *> usesThrough(const Argument &Pointer) {
  SetVector<const Use *> Uses;
  auto AddUses = [&](const Value &Address) {
    for (const Use &U : Address.uses())
      Uses.insert(&U);
  };
  AddUses(Pointer);
  for (size_t Next = 0; Next != Uses.size(); ++Next)
    if (const User *U = Uses[Next]->getUser();
        isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(U))
      AddUses(*U);
  return Uses;
}

static bool isStoredValue(const Use *U) {
  return isa<StoreInst>(U->getUser()) &&
         U->getOperandNo() != StoreInst::getPointerOperandIndex();
}

static ModRefInfo accessThrough(const Use &U) {
  const User *I = U.getUser();
  if (isa<LoadInst>(I))
    return ModRefInfo::Ref;
  if (isa<StoreInst>(I) && !isStoredValue(&U))
    return ModRefInfo::Mod;
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return ModRefInfo::ModRef;
  const auto *Call = dyn_cast<CallBase>(I);
  if (!Call || !Call->isArgOperand(&U))
    return ModRefInfo::NoModRef;
  // LLVM assumes that a barrier touches what a call has captured, but a link
  // may inline the call.
  unsigned Operand = U.getOperandNo();
  const Function *Callee = Call->getCalledFunction();
  if (!Call->doesNotCapture(Operand) &&
      (!Callee || !Callee->isDeclaration() || Callee->isIntrinsic()))
    return ModRefInfo::NoModRef;
  return Call->getMemoryEffects().getModRef() &
         (Call->onlyReadsMemory(Operand)    ? ModRefInfo::Ref
          : Call->onlyWritesMemory(Operand) ? ModRefInfo::Mod
                                            : ModRefInfo::ModRef);
}

static bool isReadAndWritten(const Argument &Pointer) {
  ModRefInfo All = ModRefInfo::NoModRef;
  for (const Use *U : usesThrough(Pointer))
    All |= accessThrough(*U);
  return isModAndRefSet(All);
}

PreservedAnalyses SharedRestrictPass::run(Function &F,
                                          FunctionAnalysisManager &FAM) {
  if (!isGPU(*F.getParent()))
    return PreservedAnalyses::all();
  bool Changed = false;
  // The inliner turns a callee's attribute into this metadata.
  for (Instruction &I : instructions(F))
    if (I.hasMetadata(LLVMContext::MD_noalias) && maySynchronize(I)) {
      I.setMetadata(LLVMContext::MD_noalias, nullptr);
      Changed = true;
    }

  SmallVector<Argument *> Shared;
  for (Argument &A : F.args())
    if (A.hasNoAliasAttr() && !A.hasPointeeInMemoryValueAttr())
      Shared.push_back(&A);
  // An inlined lambda or member function reaches the pointer through memory.
  if (any_of(Shared, [](Argument *A) {
        return any_of(usesThrough(*A), isStoredValue);
      }))
    Changed |=
        !SROAPass(SROAOptions::PreserveCFG).run(F, FAM).areAllPreserved();
  erase_if(Shared, [](Argument *A) { return !isReadAndWritten(*A); });
  if (!Shared.empty() && reachesBarrier(F)) {
    for (Argument *A : Shared)
      A->removeAttr(Attribute::NoAlias);
    Changed = true;
  }
  if (!Changed)
    return PreservedAnalyses::all();
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
