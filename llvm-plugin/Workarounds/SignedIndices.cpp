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
// follows them removes it. One that does not is the step from an address to the
// next by a variable stride, which is made here where it is exact.
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/BackEnds.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include <map>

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

/// Shared memory has addresses of 32 bits, which an index that is out by a
/// multiple of 2^32 does not change.
static bool isSharedAccessIndex(const Use &Index, const Value *Object) {
  constexpr unsigned SharedSpace = 3;
  auto *GEP = cast<GetElementPtrInst>(Index.getUser());
  Value *Narrow;
  return Object->getType()->getPointerAddressSpace() == SharedSpace &&
         GEP->isInBounds() && match(Index.get(), m_SExt(m_Value(Narrow))) &&
         Narrow->getType()->isIntegerTy(32) && all_of(GEP->uses(), [](Use &U) {
           return isa<LoadInst>(U.getUser()) ||
                  (isa<StoreInst>(U.getUser()) &&
                   U.getOperandNo() == StoreInst::getPointerOperandIndex());
         });
}

/// The coefficient of each product of sign-extended values, modulo 2^64.
using IndexPolynomial = std::map<SmallVector<Value *, 2>, uint64_t>;

/// Adds \p Scale times \p V to \p Sum, through arithmetic that does not wrap.
static void addExactly(IndexPolynomial &Sum, Value *V, uint64_t Scale,
                       unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 3;
  Value *A, *B;
  const APInt *C;
  bool Expands = Depth++ != MaxDepth;
  if (match(V, m_APInt(C))) {
    Sum[{}] += Scale * C->getSExtValue();
  } else if (Expands && (match(V, m_NSWAdd(m_Value(A), m_Value(B))) ||
                         match(V, m_DisjointOr(m_Value(A), m_Value(B))))) {
    addExactly(Sum, A, Scale, Depth);
    addExactly(Sum, B, Scale, Depth);
  } else if (Expands && match(V, m_NSWShl(m_Value(A), m_APInt(C)))) {
    addExactly(Sum, A, Scale << C->getLimitedValue(63), Depth);
  } else if (Expands && match(V, m_NSWMul(m_Value(A), m_Value(B)))) {
    IndexPolynomial Left, Right;
    addExactly(Left, A, Scale, Depth);
    addExactly(Right, B, 1, Depth);
    for (const auto &[X, M] : Left)
      for (const auto &[Y, N] : Right) {
        SmallVector<Value *, 2> Factors(X);
        append_range(Factors, Y);
        sort(Factors);
        Sum[Factors] += M * N;
      }
  } else {
    Sum[{V}] += Scale;
  }
}

/// The value by which the index \p Next exceeds \p Last, if one is exactly
/// that.
static Value *findExactStride(Value *Last, Value *Next) {
  if (Value *Stride; match(Next, m_NSWAdd(m_Specific(Last), m_Value(Stride))) ||
                     match(Next, m_NSWAdd(m_Value(Stride), m_Specific(Last))))
    return isa<Constant>(Stride) ? nullptr : Stride;
  IndexPolynomial Difference;
  addExactly(Difference, Next, 1);
  addExactly(Difference, Last, UINT64_MAX);
  Value *Stride = nullptr;
  for (const auto &[Factors, Coefficient] : Difference) {
    if (!Coefficient)
      continue;
    if (Stride || Coefficient != 1 || Factors.size() != 1)
      return nullptr;
    Stride = Factors.front();
  }
  return Stride;
}

/// Derives each address of a run with one stride from the address before.
static bool stepByStrides(BasicBlock &Block) {
  struct Access {
    GetElementPtrInst *GEP;
    Value *Index, *Stride;
  };
  MapVector<std::pair<Value *, Type *>, SmallVector<Access>> AccessesOf;
  for (Instruction &I : Block) {
    auto *GEP = dyn_cast<GetElementPtrInst>(&I);
    Value *Index;
    // An address that may be poison is no start for another.
    if (!GEP || GEP->getNumIndices() != 1 || !GEP->isInBounds() ||
        !match(GEP->getOperand(1), m_SExt(m_Value(Index))) ||
        !Index->getType()->isIntegerTy(32) || GEP->getType()->isVectorTy() ||
        isSharedAccessIndex(GEP->getOperandUse(1), getUnderlyingObject(GEP)) ||
        !programUndefinedIfPoison(GEP))
      continue;
    SmallVector<Access> &Accesses =
        AccessesOf[{GEP->getPointerOperand(), GEP->getSourceElementType()}];
    Accesses.push_back({GEP, Index,
                        Accesses.empty()
                            ? nullptr
                            : findExactStride(Accesses.back().Index, Index)});
  }

  bool Changed = false;
  for (auto &[Base, Accesses] : AccessesOf)
    for (size_t N = 1; N != Accesses.size(); ++N) {
      auto [GEP, Index, Stride] = Accesses[N];
      // A single step gains nothing, and may hide a constant offset.
      if (!Stride ||
          (Stride != Accesses[N - 1].Stride &&
           (N + 1 == Accesses.size() || Stride != Accesses[N + 1].Stride)))
        continue;
      GEP->setOperand(0, Accesses[N - 1].GEP);
      GEP->setOperand(1, Stride);
      separateFromSExt(GEP->getOperandUse(1));
      Changed = true;
    }
  return Changed;
}

bool carrylane::avoidUnwrappedIndices(Function &F) {
  if (F.hasOptNone())
    return false;
  bool Changed = false;
  for (BasicBlock &Block : F)
    Changed |= stepByStrides(Block);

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

  for (auto &Entry : IndicesOf) {
    const Value *Object = Entry.first;
    ArrayRef<Use *> Indices = Entry.second;
    if (Object && all_of(Indices, [&](Use *Index) {
          return isSharedAccessIndex(*Index, Object);
        }))
      continue;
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
