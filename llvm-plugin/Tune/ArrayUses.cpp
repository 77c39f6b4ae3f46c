//===- ArrayUses.cpp - What touches a local array -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/ArrayUses.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

std::optional<uint64_t> carrylane::sizeInRegisters(const AllocaInst &Array) {
  std::optional<TypeSize> Size = Array.getAllocationSize(Array.getDataLayout());
  if (!Array.isStaticAlloca() || !Size || *Size > LargestArrayInRegisters)
    return std::nullopt;
  return Size->getFixedValue();
}

std::optional<SmallVector<Use *>>
carrylane::findAccesses(Value &Object, SmallVectorImpl<Instruction *> *Others) {
  SmallVector<Use *> Accesses;
  SmallSetVector<Value *, 16> Pointers;
  Pointers.insert(&Object);
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    for (Use &U : Pointers[Next]->uses()) {
      auto &I = *cast<Instruction>(U.getUser());
      if (I.isVolatile() || I.isAtomic())
        return std::nullopt;
      if (isa<LoadInst, MemIntrinsic>(I) ||
          (isa<StoreInst>(I) &&
           U.getOperandNo() == StoreInst::getPointerOperandIndex()))
        Accesses.push_back(&U);
      else if (isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(
                   I))
        Pointers.insert(&I);
      else if (!isa<ICmpInst>(I) && !I.isLifetimeStartOrEnd() &&
               !I.isDroppable())
        return std::nullopt;
      else if (Others)
        Others->push_back(&I);
    }
  return Accesses;
}

bool carrylane::isWrittenThrough(const Use &Address) {
  return isa<StoreInst>(Address.getUser()) ||
         (isa<MemIntrinsic>(Address.getUser()) && Address.getOperandNo() == 0);
}
