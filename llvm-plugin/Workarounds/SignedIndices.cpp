//===- SignedIndices.cpp - Narrow indices that wrap -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two IR passes of the back ends look through the sext of an index.
// StraightLineStrengthReduce derives one address from another by the difference
// of the narrow numbers, which may have wrapped. SeparateConstOffsetFromGEP
// takes the index of an inbounds GEP not to be negative, and so moves a
// constant out of a sum that may wrap.
//
// Both do so only where the sext is the index itself, and an `or` with zero
// comes between. Their sound rewrites see through that, and the EarlyCSE that
// follows them removes it.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/SignedIndices.h"
#include "Remarks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Whether \p Index is a sext, or may be once its constant has been moved out.
static bool mayBecomeSExt(Value *Index, unsigned Depth = 0) {
  if (isa<SExtInst>(Index) || Depth == MaxAnalysisRecursionDepth)
    return true;
  auto *I = dyn_cast<Instruction>(Index);
  return I &&
         is_contained({Instruction::Add, Instruction::Sub, Instruction::Or,
                       Instruction::Xor},
                      I->getOpcode()) &&
         any_of(I->operands(),
                [&](Value *Term) { return mayBecomeSExt(Term, Depth + 1); });
}

static bool isWrappingSum(Value *Index) {
  match(Index, m_SExt(m_Value(Index)));
  return match(Index, m_c_Add(m_Value(), m_ConstantInt())) &&
         !cast<OverflowingBinaryOperator>(Index)->hasNoSignedWrap();
}

static Type *getIndexTypeOf(const Use &Index) {
  auto *GEP = cast<GetElementPtrInst>(Index.getUser());
  return GEP->getModule()->getDataLayout().getIndexType(GEP->getType());
}

static bool isSignExtendedIndex(const Use &Index) {
  if (isa<Constant>(Index) || match(Index.get(), m_Or(m_Value(), m_Zero())))
    return false;
  return Index->getType()->getIntegerBitWidth() <
             getIndexTypeOf(Index)->getIntegerBitWidth() ||
         mayBecomeSExt(Index);
}

static void separateFromSExt(Use &Index) {
  auto *GEP = cast<Instruction>(Index.getUser());
  remarkRewritten(
      *GEP, "Workaround",
      "kept the back end from assuming that a narrow index does not wrap");
  IRBuilder<> B(GEP);
  Value *Whole = B.CreateSExtOrTrunc(Index, getIndexTypeOf(Index));
  Index.set(B.Insert(BinaryOperator::CreateDisjointOr(
      Whole, Constant::getNullValue(Whole->getType()))));
}

bool carrylane::avoidUnwrappedIndices(Function &F) {
  if (F.hasOptNone())
    return false;
  // Addresses are related only within an object. Null stands for any that a phi
  // gives, since two of those may be equal.
  MapVector<const Value *, SmallVector<Use *>> IndicesOf;
  for (Instruction &I : instructions(F)) {
    auto *GEP = dyn_cast<GetElementPtrInst>(&I);
    if (!GEP || GEP->getType()->isVectorTy())
      continue;
    for (Use &Index : GEP->indices())
      if (isSignExtendedIndex(Index)) {
        const Value *Object = getUnderlyingObject(GEP);
        IndicesOf[isa<PHINode, GetElementPtrInst>(Object) ? nullptr : Object]
            .push_back(&Index);
      }
  }

  bool Changed = false;
  for (auto &[Object, Indices] : IndicesOf) {
    bool AreAlike =
        all_equal(map_range(Indices, [](Use *U) { return U->get(); }));
    for (Use *Index : Indices)
      if (!AreAlike || isWrappingSum(*Index)) {
        separateFromSExt(*Index);
        Changed = true;
      }
  }
  return Changed;
}
