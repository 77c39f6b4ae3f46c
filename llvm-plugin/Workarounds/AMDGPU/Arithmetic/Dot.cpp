//===- Dot.cpp - Make dot products in place of the back end ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end matches sums of byte products as v_dot4, but checks too little.
// It takes any operation on a product for an add, and some longer factors for
// bytes. It cuts a 64-bit sum to 32 bits, and counts a third product twice if a
// fourth is not of bytes.
//
// So it must never see two such products meet. This emits v_dot4 for each four
// products that are provably of bytes, and hides a factor of those that remain.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static constexpr unsigned ByteBits = 8, DotLength = 4, Mul24Bits = 24;

namespace {
/// A factor, and where its byte lies: in a register, or at an address.
struct ByteFactor {
  Value *V;
  /// Sources are numbered as they are met.
  unsigned Source;
  int64_t Offset;
};

struct ByteProduct {
  Value *Term;
  ByteFactor Factors[2];
};

class DotRewriter {
public:
  DotRewriter(Function &F, const UniformityInfo &UI);
  bool run();

private:
  bool mayPassForByte(Value *V, unsigned Depth = 0) const;
  bool isSuspect(Instruction &I) const;
  SmallSetVector<Instruction *, 8> findMeetingProducts() const;
  void scalarize(Instruction &Product);
  ByteFactor locate(Value *Factor);
  void emitDots(Instruction &Root);
  void hideFactor(Instruction &Product);

  Function &F;
  const DataLayout &DL;
  DenseSet<const Value *> Divergent;
  DenseMap<const Value *, unsigned> Sources;
};
} // namespace

static SmallVector<Instruction *> inOrderOfUse(Function &F) {
  SmallVector<Instruction *> Order;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    append_range(Order, make_pointer_range(*BB));
  return Order;
}

DotRewriter::DotRewriter(Function &F, const UniformityInfo &UI)
    : F(F), DL(F.getDataLayout()) {
  for (Instruction *I : inOrderOfUse(F))
    if (isDivergent(UI, I))
      Divergent.insert(I);
}

//===----------------------------------------------------------------------===//
// What the back end would match
//===----------------------------------------------------------------------===//

/// To the back end, a factor is a byte if it can tell where the first byte
/// comes from, and cannot tell that of the second.
bool DotRewriter::mayPassForByte(Value *V, unsigned Depth) const {
  if (isa<Constant>(V) || isHidden(V))
    return false;
  if (Depth == MaxAnalysisRecursionDepth ||
      ComputeMaxSignificantBits(V, DL) <= ByteBits + 1)
    return true;
  Value *X, *Y;
  const APInt *C;
  // It also multiplies out x * (y + 1).
  if (match(V, m_ZExtOrSExt(m_Value(X))) || match(V, m_Trunc(m_Value(X))) ||
      match(V, m_Freeze(m_Value(X))) || match(V, m_Add(m_Value(X), m_One())))
    return mayPassForByte(X, Depth + 1);
  if (match(V, m_And(m_Value(X), m_APInt(C))))
    return C->countr_one() >= ByteBits &&
           (C->countr_one() < 2 * ByteBits || mayPassForByte(X, Depth + 1));
  if (match(V, m_Shr(m_Value(X), m_APInt(C))))
    return C->urem(ByteBits) == 0 &&
           (ComputeNumSignBits(X, DL) >= ByteBits ||
            C->getBitWidth() > LimbBits) &&
           ComputeMaxSignificantBits(V, DL) < LimbBits;
  if (match(V, m_Or(m_Value(X), m_Value(Y)))) {
    auto GivesLowByte = [&](Value *Low, Value *High) {
      unsigned Zeros = computeKnownBits(High, DL).countMinTrailingZeros();
      return Zeros >= ByteBits &&
             (Zeros < 2 * ByteBits || mayPassForByte(Low, Depth + 1));
    };
    return GivesLowByte(X, Y) || GivesLowByte(Y, X);
  }
  if (auto *Call = dyn_cast<IntrinsicInst>(V))
    return is_contained<Intrinsic::ID>(
        {Intrinsic::fshl, Intrinsic::fshr, Intrinsic::bswap,
         Intrinsic::amdgcn_perm, Intrinsic::amdgcn_ubfe,
         Intrinsic::amdgcn_sbfe},
        Call->getIntrinsicID());
  if (auto *Load = dyn_cast<LoadInst>(V))
    return mayBeForwarded(*Load);
  return isa<InsertElementInst, ShuffleVectorInst>(V) ||
         (isa<ExtractElementInst>(V) &&
          mayPassForByte(cast<User>(V)->getOperand(0), Depth + 1));
}

static bool isMul24Call(const Instruction &I) {
  return match(&I, m_Intrinsic<Intrinsic::amdgcn_mul_u24>()) ||
         match(&I, m_Intrinsic<Intrinsic::amdgcn_mul_i24>());
}

bool DotRewriter::isSuspect(Instruction &I) const {
  // Vectors of halves have an instruction of their own.
  if (I.getType()->isVectorTy() && I.getType()->isIntOrIntVectorTy(16))
    return false;
  if (I.getOpcode() != Instruction::Mul && !isMul24Call(I))
    return false;
  // An unsigned byte times a signed one is rightly refused.
  auto IsMixed = [&](Value *X, Value *Y) {
    return computeKnownBits(X, DL).countMaxActiveBits() <= ByteBits &&
           ComputeMaxSignificantBits(Y, DL) == ByteBits &&
           !computeKnownBits(Y, DL).isNonNegative();
  };
  Value *X = I.getOperand(0), *Y = I.getOperand(1);
  return mayPassForByte(X) && mayPassForByte(Y) &&
         !(I.getType()->isIntegerTy(LimbBits) &&
           (IsMixed(X, Y) || IsMixed(Y, X)));
}

static bool isSumOfElements(const Value *V) {
  return match(V, m_Intrinsic<Intrinsic::vector_reduce_add>());
}

/// Finds the products that reach an add together with another. The back end
/// looks through one other operation, but may have merged several into it.
SmallSetVector<Instruction *, 8> DotRewriter::findMeetingProducts() const {
  constexpr unsigned MaxSteps = 3;
  DenseMap<Value *, unsigned> Steps;
  SmallPtrSet<Value *, 8> Suspects;
  SmallSetVector<Instruction *, 8> Reached;
  for (Instruction *I : inOrderOfUse(F)) {
    if (isa<PHINode>(I) || isHidden(I) || I->mayReadOrWriteMemory())
      continue;
    unsigned Nearest = MaxSteps + 1, Count = 0;
    for (Value *Operand : I->operands())
      if (auto It = Steps.find(Operand); It != Steps.end()) {
        Nearest = std::min(Nearest, It->second);
        ++Count;
      }
    bool Adds = match(I, m_AddLike(m_Value(), m_Value())) ||
                I->getOpcode() == Instruction::Sub || isa<GetElementPtrInst>(I);
    bool IsSuspect = isSuspect(*I);
    if ((Adds && Count > 1) || (Count && isSumOfElements(I)) ||
        (Count && IsSuspect &&
         match(I, m_c_Mul(m_Add(m_Value(), m_One()), m_Value()))))
      Reached.insert(I);
    if (IsSuspect) {
      Suspects.insert(I);
      Steps[I] = 0;
    } else if (unsigned N =
                   Nearest + !(Adds || isa<CastInst, ExtractElementInst,
                                           ShuffleVectorInst, FreezeInst>(I));
               N <= MaxSteps) {
      Steps[I] = N;
    }
  }
  for (unsigned N = 0; N != Reached.size(); ++N)
    for (Value *Operand : Reached[N]->operands())
      if (Steps.contains(Operand))
        Reached.insert(cast<Instruction>(Operand));
  Reached.remove_if([&](Instruction *I) { return !Suspects.contains(I); });
  return Reached;
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

/// The back end would do the same.
void DotRewriter::scalarize(Instruction &Product) {
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B(
      F.getContext(), ConstantFolder(),
      IRBuilderCallbackInserter([&](Instruction *I) {
        if (Divergent.contains(&Product))
          Divergent.insert(I);
      }));
  B.SetInsertPoint(&Product);
  auto Element = [&](Value *V, unsigned I) {
    if (!isa<ZExtInst, SExtInst>(V))
      return B.CreateExtractElement(V, I);
    auto *Cast = cast<CastInst>(V);
    return B.CreateCast(Cast->getOpcode(),
                        B.CreateExtractElement(Cast->getOperand(0), I),
                        V->getType()->getScalarType());
  };
  auto *Ty = cast<FixedVectorType>(Product.getType());
  bool IsSummed = Product.hasOneUse() && isSumOfElements(Product.user_back());
  Value *Result = IsSummed ? nullptr : PoisonValue::get(Ty);
  for (unsigned I = 0; I != Ty->getNumElements(); ++I) {
    Value *X = Element(Product.getOperand(0), I);
    Value *Part = B.CreateMul(X, Element(Product.getOperand(1), I));
    Result = !IsSummed ? B.CreateInsertElement(Result, Part, I)
             : Result  ? B.CreateAdd(Result, Part)
                       : Part;
  }
  (IsSummed ? Product.user_back() : &Product)->replaceAllUsesWith(Result);
}

/// The answer only orders the products, so that packing them is cheap.
ByteFactor DotRewriter::locate(Value *Factor) {
  Value *V = Factor, *X;
  int64_t Offset = 0;
  for (uint64_t C;; V = X) {
    if (match(V, m_Shr(m_Value(X), m_ConstantInt(C))))
      Offset += C / ByteBits;
    else if (match(V, m_Shl(m_Value(X), m_ConstantInt(C))))
      Offset -= C / ByteBits;
    else if (match(V, m_ExtractElt(m_Value(X), m_ConstantInt(C))))
      Offset += C * V->getType()->getScalarSizeInBits() / ByteBits;
    else if (!match(V, m_ZExtOrSExt(m_Value(X))) &&
             !match(V, m_Trunc(m_Value(X))) &&
             !match(V, m_And(m_Value(X), m_Constant())))
      break;
  }
  if (auto *Load = dyn_cast<LoadInst>(V)) {
    int64_t Address;
    V = GetPointerBaseWithConstantOffset(Load->getPointerOperand(), Address,
                                         DL);
    Offset += Address;
  }
  return {Factor, Sources.try_emplace(V, Sources.size()).first->second, Offset};
}

static bool isInnerAdd(const Value *V) {
  auto IsAdd = [](const Value *X) {
    return match(X, m_Add(m_Value(), m_Value()));
  };
  return isa<Instruction>(V) && IsAdd(V) && V->hasOneUse() &&
         IsAdd(V->user_back()) &&
         cast<Instruction>(V)->getParent() ==
             cast<Instruction>(V->user_back())->getParent();
}

static Value *emitDot4(IRBuilderBase &B, ArrayRef<ByteProduct> Products,
                       bool IsSigned, Value *Sum) {
  auto Pack = [&](unsigned Side) {
    Value *Bytes =
        PoisonValue::get(FixedVectorType::get(B.getInt8Ty(), DotLength));
    for (auto [I, P] : enumerate(Products))
      Bytes = B.CreateInsertElement(
          Bytes, B.CreateTrunc(P.Factors[Side].V, B.getInt8Ty()), I);
    return B.CreateBitCast(Bytes, B.getInt32Ty());
  };
  return B.CreateIntrinsic(B.getInt32Ty(),
                           IsSigned ? Intrinsic::amdgcn_sdot4
                                    : Intrinsic::amdgcn_udot4,
                           {Pack(0), Pack(1), Sum, B.getFalse()});
}

void DotRewriter::emitDots(Instruction &Root) {
  // The unsigned products, and the signed ones.
  SmallVector<ByteProduct> Products[2];
  SmallVector<Value *> Others;
  SmallVector<Value *> Pending(Root.operand_values());
  while (!Pending.empty()) {
    Value *Term = Pending.pop_back_val(), *X, *Y;
    if (isInnerAdd(Term)) {
      append_range(Pending, cast<User>(Term)->operand_values());
      continue;
    }
    bool IsProduct = match(Term, m_OneUse(m_Mul(m_Value(X), m_Value(Y)))) &&
                     !isa<Constant>(X) && !isa<Constant>(Y);
    bool IsUnsigned =
        IsProduct && (computeKnownBits(X, DL) | computeKnownBits(Y, DL))
                             .countMaxActiveBits() <= ByteBits;
    if (!IsUnsigned && !(IsProduct && std::max(ComputeMaxSignificantBits(X, DL),
                                               ComputeMaxSignificantBits(
                                                   Y, DL)) <= ByteBits)) {
      Others.push_back(Term);
      continue;
    }
    ByteProduct P{Term, {locate(X), locate(Y)}};
    if (P.Factors[0].Source > P.Factors[1].Source)
      std::swap(P.Factors[0], P.Factors[1]);
    Products[!IsUnsigned].push_back(P);
  }
  if (Products[0].size() < DotLength && Products[1].size() < DotLength)
    return;

  remarkRewritten(Root, "DotProduct",
                  "made a dot product of bytes, which the AMDGPU back end may "
                  "match wrongly");
  for (SmallVector<ByteProduct> &Kind : Products) {
    stable_sort(Kind, [](const ByteProduct &P, const ByteProduct &Q) {
      return std::tie(P.Factors[0].Source, P.Factors[1].Source,
                      P.Factors[0].Offset) < std::tie(Q.Factors[0].Source,
                                                      Q.Factors[1].Source,
                                                      Q.Factors[0].Offset);
    });
    while (Kind.size() % DotLength)
      Others.push_back(Kind.pop_back_val().Term);
  }
  IRBuilder<> B(&Root);
  Value *Sum = nullptr;
  for (Value *Term : Others)
    Sum = Sum ? B.CreateAdd(Sum, Term) : Term;
  Sum = Sum ? B.CreateZExt(Sum, B.getInt32Ty()) : B.getInt32(0);
  for (bool IsSigned : {false, true})
    for (ArrayRef Rest(Products[IsSigned]); !Rest.empty();
         Rest = Rest.drop_front(DotLength))
      Sum = emitDot4(B, Rest.take_front(DotLength), IsSigned, Sum);
  Root.replaceAllUsesWith(B.CreateTrunc(Sum, Root.getType()));
  RecursivelyDeleteTriviallyDeadInstructions(&Root);
}

void DotRewriter::hideFactor(Instruction &Product) {
  remarkRewritten(Product, "ByteProduct",
                  "hid a factor, since the AMDGPU back end may match a dot "
                  "product wrongly");
  Value *X = Product.getOperand(0), *Y = Product.getOperand(1);
  bool PerThread = Divergent.contains(&Product);
  unsigned Width = Product.getType()->getIntegerBitWidth();
  bool IsUnsigned = (computeKnownBits(X, DL) | computeKnownBits(Y, DL))
                        .countMaxActiveBits() <= Mul24Bits;
  bool IsShort =
      IsUnsigned || std::max(ComputeMaxSignificantBits(X, DL),
                             ComputeMaxSignificantBits(Y, DL)) <= Mul24Bits;
  if (isMul24Call(Product) || !IsShort || Width > LimbBits ||
      (!PerThread && Width == LimbBits)) {
    Product.setOperand(0, hideValue(X, PerThread, Product));
    return;
  }
  // The back end no longer knows that the faster multiplier will do.
  IRBuilder<> B(&Product);
  X = hideValue(B.CreateIntCast(X, B.getInt32Ty(), !IsUnsigned), PerThread,
                Product);
  Y = B.CreateIntCast(Y, B.getInt32Ty(), !IsUnsigned);
  Value *Short = B.CreateIntrinsic(B.getInt32Ty(),
                                   IsUnsigned ? Intrinsic::amdgcn_mul_u24
                                              : Intrinsic::amdgcn_mul_i24,
                                   {X, Y});
  Product.replaceAllUsesWith(B.CreateTrunc(Short, Product.getType()));
  Product.eraseFromParent();
}

bool DotRewriter::run() {
  SmallSetVector<Instruction *, 8> Products = findMeetingProducts();
  if (Products.empty())
    return false;
  SmallVector<WeakTrackingVH> Dead;
  for (Instruction *Product : Products)
    if (Product->getType()->isVectorTy()) {
      scalarize(*Product);
      Dead.push_back(Product->use_empty() ? Product : Product->user_back());
    }
  RecursivelyDeleteTriviallyDeadInstructions(Dead);

  SmallVector<WeakVH> Sums;
  for (Instruction *I : inOrderOfUse(F))
    if (I->getOpcode() == Instruction::Add && !isInnerAdd(I) &&
        !I->use_empty() && Divergent.contains(I) &&
        I->getType()->isIntegerTy() &&
        I->getType()->getIntegerBitWidth() >= ByteBits &&
        I->getType()->getIntegerBitWidth() <= LimbBits)
      Sums.push_back(I);
  for (Value *Sum : Sums)
    if (Sum && GPUInfo(F).GFX)
      emitDots(*cast<Instruction>(Sum));
  for (Instruction *Product : findMeetingProducts())
    hideFactor(*Product);
  return true;
}

bool carrylane::avoidDotMatching(Function &F, const UniformityInfo &UI) {
  return GPUInfo(F).mayHave("dot7-insts") && DotRewriter(F, UI).run();
}
