//===- OverlappingAccesses.cpp - Accesses that overlap askew --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/BackEnds.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

bool carrylane::avoidSkewedChains(Function &F) {
  const DataLayout &DL = F.getParent()->getDataLayout();
  bool Changed = false;
  for (BasicBlock &BB : F) {
    // A chain's members share an opcode, a base and the size of an element.
    using Kind = std::tuple<unsigned, Value *, int64_t>;
    DenseSet<std::pair<Kind, int64_t>> Starts;
    SmallVector<std::tuple<Instruction *, Kind, int64_t>> Vectors;
    for (Instruction &I : BB) {
      Value *Pointer = getLoadStorePointerOperand(&I);
      if (!Pointer || I.isVolatile() || I.isAtomic() ||
          !getLoadStoreType(&I)->isSingleValueType())
        continue;
      Type *Ty = getLoadStoreType(&I);
      int64_t Offset = 0;
      Kind Key(I.getOpcode(),
               GetPointerBaseWithConstantOffset(Pointer, Offset, DL),
               DL.getTypeStoreSize(Ty->getScalarType()).getKnownMinValue());
      Starts.insert({Key, Offset});
      if (isa<FixedVectorType>(Ty))
        Vectors.emplace_back(&I, Key, Offset);
    }
    for (auto [I, Key, Offset] : Vectors) {
      int64_t Size = DL.getTypeStoreSize(getLoadStoreType(I)).getFixedValue();
      bool IsSkewed = false;
      for (int64_t Byte = 1; Byte < Size; ++Byte)
        IsSkewed |=
            Byte % std::get<2>(Key) && Starts.contains({Key, Offset + Byte});
      if (!IsSkewed)
        continue;
      remarkRewritten(*I, "Workaround",
                      "kept a vector access apart from one that overlaps it "
                      "askew, which the back end may misplace");
      if (auto *Load = dyn_cast<LoadInst>(I))
        Load->setVolatile(true);
      else
        cast<StoreInst>(I)->setVolatile(true);
      Changed = true;
    }
  }
  return Changed;
}
