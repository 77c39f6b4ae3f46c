//===- LocalArrays.cpp - Choices among the limbs of an array --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Before a loop is unrolled, the optimiser turns `c ? a[i] : a[j]` into
// `a[c ? i : j]`. One such index keeps all of `a` in memory.
//
//===----------------------------------------------------------------------===//

#include "Tune/LocalArrays.h"
#include "IR/GPU.h"
#include "Support/Families.h"
#include "Support/Rewrite.h"
#include "Tune/ArrayUses.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(SelectedElements, "select-elements",
                  "Local arrays indexed by selects");

/// A few reads among more elements still cost less than storing them all.
static constexpr unsigned MaxWideChoices = 8, MaxWideReads = 2;

namespace {
/// Offset + Index * Stride bytes into an array. Index may be null.
struct ArrayPlace {
  int64_t Offset = 0;
  WeakTrackingVH Index;
  int64_t Stride = 0;
  bool IsInBounds = true;
};

struct IndexedAccess {
  Instruction *LoadOrStore;
  ArrayPlace Place;
  /// The values that the index can have.
  SmallVector<ConstantInt *, MaxElementChoices> Choices;
};

class LocalArray {
public:
  LocalArray(AllocaInst &Array, uint64_t Size)
      : Array(Array), DL(Array.getDataLayout()), Size(Size) {}

  bool rewrite();

private:
  std::optional<ArrayPlace> advance(ArrayPlace Place, GetElementPtrInst &GEP);
  bool addAccess(Instruction &I, const ArrayPlace &Place);
  bool collectAccesses();
  void replace(const IndexedAccess &Access);

  AllocaInst &Array;
  const DataLayout &DL;
  int64_t Size;
  unsigned WideReads = 0;
  SmallVector<IndexedAccess> Indexed;
};
} // namespace

std::optional<ArrayPlace> LocalArray::advance(ArrayPlace Place,
                                              GetElementPtrInst &GEP) {
  APInt Offset(DL.getIndexTypeSizeInBits(GEP.getType()), 0);
  auto TakeIndex = [&](Value &Index, APInt &AsIf) {
    AsIf = APInt::getZero(Offset.getBitWidth());
    return !std::exchange(Place.Index, &Index);
  };
  if (GEP.getType()->isVectorTy() ||
      !cast<GEPOperator>(GEP).accumulateConstantOffset(DL, Offset, TakeIndex) ||
      Offset.abs().ugt(Size))
    return std::nullopt;
  Place.Offset += Offset.getSExtValue();
  Place.IsInBounds &= GEP.isInBounds();
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It)
    if (It.getOperand() == Place.Index)
      Place.Stride = It.getSequentialElementStride(DL);
  return Place;
}

/// An index that leaves the array, or breaks the alignment, cannot occur.
bool LocalArray::addAccess(Instruction &I, const ArrayPlace &Place) {
  if (!Place.Index)
    return true;
  // A store rewrites the elements that it misses, which must keep every bit.
  Type *Ty = getLoadStoreType(&I);
  if (Place.Stride <= 0 ||
      (isa<StoreInst>(I) &&
       (Ty->isAggregateType() || !DL.typeSizeEqualsStoreSize(Ty))))
    return false;
  // Otherwise a large index could wrap round to an element.
  if (!Place.IsInBounds &&
      ComputeMaxSignificantBits(Place.Index, DL) + Log2_64_Ceil(Place.Stride) >=
          DL.getIndexTypeSizeInBits(Array.getType()))
    return false;
  auto *IndexTy = cast<IntegerType>(Place.Index->getType());
  int64_t Last = Size - DL.getTypeStoreSize(Ty);
  int64_t Step = std::min(getLoadStoreAlignment(&I), Array.getAlign()).value();
  IndexedAccess Access{&I, Place, {}};
  for (int64_t Offset = 0; Offset <= Last; Offset += Step) {
    int64_t Distance = Offset - Place.Offset, Index = Distance / Place.Stride;
    if (Distance % Place.Stride || !isIntN(IndexTy->getBitWidth(), Index))
      continue;
    ConstantInt *Choice = ConstantInt::getSigned(IndexTy, Index);
    if (simplifyICmpInst(CmpInst::ICMP_EQ, Place.Index, Choice, DL) !=
        ConstantInt::getFalse(I.getContext()))
      Access.Choices.push_back(Choice);
  }
  Indexed.push_back(Access);
  if (Access.Choices.size() <= MaxElementChoices)
    return !Access.Choices.empty();
  return isa<LoadInst>(I) && Access.Choices.size() <= MaxWideChoices &&
         ++WideReads <= MaxWideReads;
}

/// Returns false if something else would keep the array in memory.
bool LocalArray::collectAccesses() {
  SmallVector<std::pair<Value *, ArrayPlace>> Pointers = {{&Array, {}}};
  while (!Pointers.empty()) {
    auto [Pointer, Place] = Pointers.pop_back_val();
    for (User *U : Pointer->users()) {
      auto &I = cast<Instruction>(*U);
      if (I.isVolatile() || I.isAtomic())
        return false;
      if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
        std::optional<ArrayPlace> Next = advance(Place, *GEP);
        if (!Next)
          return false;
        Pointers.push_back({GEP, *Next});
      } else if (isa<LoadInst>(I) ||
                 (isa<StoreInst>(I) && I.getOperand(0) != Pointer)) {
        if (!addAccess(I, Place))
          return false;
      } else if (auto *Call = dyn_cast<MemIntrinsic>(&I)) {
        if (Place.Index || !isa<Constant>(Call->getLength()))
          return false;
      } else if (!I.isLifetimeStartOrEnd()) {
        return false;
      }
    }
  }
  return true;
}

void LocalArray::replace(const IndexedAccess &Access) {
  Instruction &I = *Access.LoadOrStore;
  const ArrayPlace &Place = Access.Place;
  IRBuilder<> Builder(&I);
  Value *Chosen = nullptr;
  for (ConstantInt *Choice : Access.Choices) {
    int64_t Offset = Place.Offset + Choice->getSExtValue() * Place.Stride;
    Align Alignment = commonAlignment(Array.getAlign(), Offset);
    Value *Address =
        Builder.CreateConstInBoundsGEP1_64(Builder.getInt8Ty(), &Array, Offset);
    Value *Element =
        Builder.CreateAlignedLoad(getLoadStoreType(&I), Address, Alignment);
    auto IfChosen = [&](Value *V, Value *Otherwise) {
      return Builder.CreateSelect(Builder.CreateICmpEQ(Place.Index, Choice), V,
                                  Otherwise);
    };
    if (isa<StoreInst>(I))
      Builder.CreateAlignedStore(IfChosen(I.getOperand(0), Element), Address,
                                 Alignment);
    else
      Chosen = Chosen ? IfChosen(Element, Chosen) : Element;
  }
  if (Chosen)
    I.replaceAllUsesWith(Chosen);
}

bool LocalArray::rewrite() {
  if (!collectAccesses() || Indexed.empty() ||
      !SelectedElements.begin(
          *Indexed.front().LoadOrStore,
          "chose among a local array's elements with selects"))
    return false;
  SmallVector<WeakTrackingVH> Dead;
  for (const IndexedAccess &Access : Indexed) {
    replace(Access);
    Dead.push_back(getLoadStorePointerOperand(Access.LoadOrStore));
    Access.LoadOrStore->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  return true;
}

bool carrylane::selectArrayElements(Function &F, FunctionAnalysisManager &FAM) {
  SmallVector<WeakVH> Arrays;
  for (Instruction &I : F.getEntryBlock())
    if (isa<AllocaInst>(I))
      Arrays.push_back(&I);
  bool Changed = false;
  for (Value *V : Arrays)
    if (auto *Array = cast_or_null<AllocaInst>(V))
      if (std::optional<uint64_t> Size = sizeInRegisters(*Array))
        Changed |= LocalArray(*Array, *Size).rewrite();
  // Left to AMD's back end, the array would move to LDS.
  if (Changed)
    SROAPass(SROAOptions::PreserveCFG).run(F, FAM);
  return Changed;
}

PreservedAnalyses SelectElementsPass::run(Function &F,
                                          FunctionAnalysisManager &FAM) {
  const Module &M = *F.getParent();
  if (isGPU(M) && isEnabled(Family::Limbs, M) && selectArrayElements(F, FAM))
    return PreservedAnalyses::allInSet<CFGAnalyses>();
  return PreservedAnalyses::all();
}
