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
// The rest keep the attribute, on which read-only loads depend.
//
//===----------------------------------------------------------------------===//

#include "NVCC/SharedRestrict.h"
#include "IR/GPU.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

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

/// Accesses in a callee are seen once it has been inlined.
static bool isReadAndWritten(const Argument &Pointer) {
  bool IsRead = false, IsWritten = false;
  SetVector<const Value *> Derived;
  Derived.insert(&Pointer);
  for (size_t Next = 0; Next != Derived.size(); ++Next) {
    const Value *Address = Derived[Next];
    for (const User *U : Address->users()) {
      if (isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(U)) {
        Derived.insert(U);
      } else if (const auto *Store = dyn_cast<StoreInst>(U)) {
        IsWritten |= Store->getPointerOperand() == Address;
      } else if (const auto *Block = dyn_cast<MemIntrinsic>(U)) {
        (Block->getRawDest() == Address ? IsWritten : IsRead) = true;
      } else {
        IsRead |= isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(U);
      }
    }
  }
  return IsRead && IsWritten;
}

PreservedAnalyses SharedRestrictPass::run(Function &F,
                                          FunctionAnalysisManager &) {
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
    if (A.hasNoAliasAttr() && !A.hasPointeeInMemoryValueAttr() &&
        isReadAndWritten(A))
      Shared.push_back(&A);
  if (!Shared.empty() && reachesBarrier(F)) {
    for (Argument *A : Shared)
      A->removeAttr(Attribute::NoAlias);
    Changed = true;
  }
  if (!Changed)
    return PreservedAnalyses::all();
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
