//===- Values.cpp - What ptxas may find out -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Values.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

bool ptxas::mayBeOldPtxas(const Function &F) { return GPUInfo(F).PTX < 92; }

static bool isLocalMemory(const Value *Pointer) {
  return isa<AllocaInst>(getUnderlyingObject(Pointer));
}

static bool isLocalLoad(const Value *V) {
  const auto *Load = dyn_cast<LoadInst>(V);
  return Load && isLocalMemory(Load->getPointerOperand());
}

static bool isHelperArgument(const Value *V) {
  const auto *Parameter = dyn_cast<Argument>(V);
  return Parameter && !Parameter->getParent()->use_empty();
}

/// Whether only inlining, keeping memory in registers, or following the named
/// registers of asm shows what \p V is.
static bool isFromElsewhere(const Value *V) {
  if (const auto *Call = dyn_cast<CallBase>(V))
    return Call->isInlineAsm() ? Call->arg_empty() : !isa<IntrinsicInst>(Call);
  return isHelperArgument(V) || isLocalLoad(V);
}

namespace {
/// Bounds a search, so that time stays linear. What runs out answers yes.
class Budget {
public:
  bool spend() { return ++Spent <= 200; }

private:
  unsigned Spent = 0;
};

class FoldSearch {
public:
  bool mayFold(Value *V, unsigned Depth = 0);

private:
  SmallPtrSet<Value *, 16> Varying;
  Budget Steps;
};

class EqualitySearch {
public:
  explicit EqualitySearch(unsigned MaxDepth) : DepthLeft(MaxDepth) {}

  bool mayEquate(Value *A, Value *B);

private:
  bool mayComputeAlike(Instruction &A, Instruction &B);
  bool mayCopy(Instruction &Copy, Value *Other);

  /// A pair is false while it is being worked out, since values that go round a
  /// loop are found equal only if they enter it so.
  SmallDenseMap<std::pair<Value *, Value *>, bool, 16> Known;
  Budget Steps;
  unsigned DepthLeft;
};
} // namespace

bool FoldSearch::mayFold(Value *V, unsigned Depth) {
  if (Varying.contains(V))
    return false;
  if (!isa<Argument, Instruction>(V) || Depth == MaxAnalysisRecursionDepth ||
      !Steps.spend())
    return true;
  auto MayFold = [&](Value *Part) {
    if (mayFold(Part, Depth + 1))
      return true;
    Varying.insert(Part);
    return false;
  };
  if (auto *Parameter = dyn_cast<Argument>(V))
    return any_of(callsTo(*Parameter->getParent()), [&](CallBase *Call) {
      return MayFold(Call->getArgOperand(Parameter->getArgNo()));
    });
  auto *I = cast<Instruction>(V);
  if (isa<LoadInst>(I))
    return isLocalLoad(I);
  if (auto *Call = dyn_cast<CallBase>(I))
    return (!isa<IntrinsicInst>(Call) && !isLoweredAsm(*Call)) ||
           (!Call->arg_empty() && all_of(Call->args(), MayFold));
  if (auto *Select = dyn_cast<SelectInst>(I))
    return MayFold(Select->getTrueValue()) || MayFold(Select->getFalseValue());
  if (isa<PHINode, InsertElementInst, ShuffleVectorInst>(I))
    return any_of(I->operands(), MayFold);
  // One zero decides a product or a mask, and x - x needs no constant at all.
  auto MayAbsorb = [&](Value *V) { return !isa<Constant>(V) && MayFold(V); };
  switch (I->getOpcode()) {
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Mul:
    return any_of(I->operands(), MayAbsorb) ||
           all_of(I->operands(), IsaPred<Constant>);
  case Instruction::Sub:
  case Instruction::Xor:
    if (ptxas::mayEquate(I->getOperand(0), I->getOperand(1)))
      return true;
    [[fallthrough]];
  default:
    return all_of(I->operands(), MayFold);
  }
}

bool ptxas::mayFold(Value *V) { return FoldSearch().mayFold(V); }

/// Whether \p Amount, an operand of \p Call's text, is a constant from 1 to 31.
static bool isProperShift(const CallBase &Call, StringRef Amount) {
  bool IsInput = Amount.consume_front("$");
  unsigned Number = 0;
  if (Amount.getAsInteger(/*Radix=*/0, Number) || !Number)
    return false;
  if (!IsInput)
    return Number < 32;
  const APInt *Bits = nullptr;
  return Call.getType()->isIntegerTy() && Number <= Call.arg_size() &&
         match(Call.getArgOperand(Number - 1), m_APInt(Bits)) &&
         !Bits->isZero() && Bits->ult(32);
}

/// ptxas never simplifies a lop3 or a prmt, not even with an identity's table
/// or selector. Clang's __funnelshift is asm too.
static bool isOpaqueAsm(const CallBase &Call) {
  if (isLoweredAsm(Call))
    return true;
  auto [First, Rest] = asmText(Call).trim().split(';');
  return Rest.empty() &&
         (First.starts_with("lop3.") || First.starts_with("prmt.") ||
          (First.starts_with("shf.") &&
           isProperShift(Call, First.rsplit(',').second.trim())));
}

/// Whether \p V is a counter or a sum that starts from a constant, or may be
/// one once asm is read or a function is inlined. Unlike mayFold it compares no
/// values, so that either search can use it.
static bool mayStartAsConstant(const Value *V) {
  constexpr unsigned MaxValues = 16;
  SmallSetVector<const Value *, MaxValues> Origins;
  Origins.insert(V);
  for (size_t Next = 0; Next != Origins.size(); ++Next) {
    const Value *Origin = Origins[Next];
    const auto *Call = dyn_cast<CallBase>(Origin);
    if (Origins.size() > MaxValues || isa<Constant>(Origin) ||
        isFromElsewhere(Origin) ||
        (Call && Call->isInlineAsm() && !isOpaqueAsm(*Call)))
      return true;
    const auto *I = dyn_cast<Instruction>(Origin);
    if (isa_and_nonnull<PHINode, SelectInst>(I))
      Origins.insert(I->op_begin() + isa<SelectInst>(I), I->op_end());
    else if (I && (isa<CastInst, FreezeInst, ExtractValueInst>(I) ||
                   (I->isBinaryOp() && isa<Constant>(I->getOperand(1)))))
      Origins.insert(I->getOperand(0));
  }
  return false;
}

bool ptxas::mayPassThrough(const Use &U) {
  auto *I = dyn_cast<Instruction>(U.getUser());
  if (!I)
    return false;
  auto HasWholeWords = [](const Value *V) {
    return V->getType()->getScalarSizeInBits() >= 32;
  };
  // Unlike ptxas, the back end drops a permutation that moves no byte.
  if (uint64_t Selector = 0;
      match(I, m_Intrinsic<Intrinsic::nvvm_prmt>(m_Value(), m_Value(),
                                                 m_ConstantInt(Selector))))
    return U.getOperandNo() < 2 &&
           (Selector & 0xffff) == (U.getOperandNo() ? 0x7654 : 0x3210);
  if (auto *Call = dyn_cast<CallBase>(I))
    return Call->isInlineAsm() && Call->isArgOperand(&U) && !isOpaqueAsm(*Call);
  if (isa<SelectInst>(I))
    return U.getOperandNo() != 0;
  if (isa<PHINode, FreezeInst, BitCastInst, ExtractValueInst, InsertValueInst>(
          I))
    return true;
  if (isa<ZExtInst, SExtInst, TruncInst, ExtractElementInst, InsertElementInst,
          ShuffleVectorInst>(I))
    return HasWholeWords(U) && HasWholeWords(I);
  if (!I->isBinaryOp() || !I->getType()->isIntOrIntVectorTy())
    return false;
  Value *Other = I->getOperand(1 - U.getOperandNo());
  if (I->getType()->getScalarSizeInBits() > 32 &&
      (I->isBitwiseLogicOp() || I->isShift()))
    return true;
  if (U.getOperandNo() == 1 && !I->isCommutative())
    return false;
  if (isa<Constant>(Other))
    return Other == ConstantExpr::getBinOpIdentity(I->getOpcode(), I->getType(),
                                                   /*AllowRHSConstant=*/true);
  return mayStartAsConstant(Other);
}

/// For addresses such as p[i + 32] and p[i + 64], whether the constants agree.
static std::optional<bool> haveSameIndex(Value *A, Value *B) {
  auto *X = dyn_cast<GetElementPtrInst>(A), *Y = dyn_cast<GetElementPtrInst>(B);
  if (!X || !Y || X->getNumIndices() != 1 || !X->isSameOperationAs(Y) ||
      X->getPointerOperand() != Y->getPointerOperand())
    return std::nullopt;
  auto Split = [](Value *Index) {
    match(Index, m_ZExtOrSExt(m_Value(Index)));
    Value *Start = nullptr;
    uint64_t Offset = 0;
    return match(Index, m_AddLike(m_Value(Start), m_ConstantInt(Offset)))
               ? std::pair(Start, Offset)
               : std::pair(Index, uint64_t(0));
  };
  auto First = Split(X->getOperand(1)), Second = Split(Y->getOperand(1));
  if (First.first != Second.first)
    return std::nullopt;
  return First.second == Second.second;
}

bool EqualitySearch::mayComputeAlike(Instruction &A, Instruction &B) {
  if (A.getOpcode() != B.getOpcode() ||
      A.getNumOperands() != B.getNumOperands())
    return false;
  if (auto *Load = dyn_cast<LoadInst>(&A)) {
    const DataLayout &DL = A.getDataLayout();
    int64_t First = 0, Second = 0;
    Value *X =
        GetPointerBaseWithConstantOffset(Load->getPointerOperand(), First, DL);
    Value *Y = GetPointerBaseWithConstantOffset(B.getOperand(0), Second, DL);
    std::optional<bool> IsSame = X == Y ? true : haveSameIndex(X, Y);
    // Two differences may cancel out, but one cannot.
    if (IsSame)
      return *IsSame == (First == Second);
    return mayEquate(getUnderlyingObject(X), getUnderlyingObject(Y));
  }
  auto MayEquate = [&](Value *X, Value *Y) { return mayEquate(X, Y); };
  return std::equal(A.op_begin(), A.op_end(), B.op_begin(), MayEquate) ||
         (A.isCommutative() && mayEquate(A.getOperand(0), B.getOperand(1)) &&
          mayEquate(A.getOperand(1), B.getOperand(0)));
}

bool EqualitySearch::mayCopy(Instruction &Copy, Value *Other) {
  return any_of(Copy.operands(), [&](Use &U) {
    return ptxas::mayPassThrough(U) && mayEquate(U, Other);
  });
}

bool EqualitySearch::mayEquate(Value *A, Value *B) {
  if (A == B || isFromElsewhere(A) || isFromElsewhere(B))
    return true;
  if (auto It = Known.find({A, B}); It != Known.end())
    return It->second;
  if (!DepthLeft || !Steps.spend())
    return true;
  Known[{A, B}] = false;
  SaveAndRestore Deeper(DepthLeft, DepthLeft - 1);
  auto *X = dyn_cast<Instruction>(A), *Y = dyn_cast<Instruction>(B);
  auto *PhiX = dyn_cast<PHINode>(A), *PhiY = dyn_cast<PHINode>(B);
  bool May = false;
  if (PhiX && PhiY && PhiX->getParent() == PhiY->getParent())
    May = any_of(PhiX->blocks(), [&](BasicBlock *From) {
      return mayEquate(PhiX->getIncomingValueForBlock(From),
                       PhiY->getIncomingValueForBlock(From));
    });
  else
    May = (X && mayCopy(*X, B)) || (Y && mayCopy(*Y, A)) ||
          (X && Y && mayComputeAlike(*X, *Y));
  return Known[{A, B}] = May;
}

bool ptxas::mayEquate(Value *A, Value *B) {
  // The rounds of a hash look alike all the way up, so a deep search would
  // spend its steps before it came to a difference that lies near.
  return all_of(ArrayRef<unsigned>{2, 4, 8, 200}, [&](unsigned MaxDepth) {
    return EqualitySearch(MaxDepth).mayEquate(A, B);
  });
}

void ptxas::addCopies(SetVector<Value *> &Values,
                      function_ref<bool(Use &)> Passes) {
  SmallPtrSet<Function *, 8> Stored, Returned;
  for (size_t Next = 0; Next != Values.size(); ++Next)
    for (Use &U : Values[Next]->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      Function &F = *I->getFunction();
      auto *Call = dyn_cast<CallBase>(I);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if (Passes(U)) {
        Values.insert(I);
      } else if (Callee && !Callee->isDeclaration() &&
                 U.getOperandNo() < Callee->arg_size()) {
        Values.insert(Callee->getArg(U.getOperandNo()));
      } else if (isa<ReturnInst>(I) && Returned.insert(&F).second) {
        for (CallBase *Caller : callsTo(F))
          Values.insert(Caller);
      } else if (isa<StoreInst>(I) && isLocalMemory(I->getOperand(1)) &&
                 Stored.insert(&F).second) {
        for (Instruction &Load : instructions(F))
          if (isLocalLoad(&Load) && !Load.getType()->isPointerTy())
            Values.insert(&Load);
      }
    }
}
