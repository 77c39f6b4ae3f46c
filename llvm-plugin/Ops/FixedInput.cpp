//===- FixedInput.cpp - Asm's inputs are never undefined ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/FixedInput.h"
#include "Ops/Linking.h"
#include "Ops/Marker.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral FixedStem = "fixed.";

namespace {
/// When the optimiser may find a value to be undefined.
enum class Doubt { Never, OnceInlined, AsItStands };
} // namespace

static bool isFixFunction(const Function *F) {
  StringRef Name = F ? F->getName() : "";
  return Name.consume_front(MarkerPrefix) && Name.starts_with(FixedStem) &&
         F->arg_size() == 1 && F->getArg(0)->getType() == F->getReturnType();
}

static bool isFix(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && isFixFunction(Call->getCalledFunction());
}

static Doubt doubtOfOrigin(const Value *V) {
  const auto *A = dyn_cast<Argument>(V);
  return isa<GlobalVariable>(V) || (A && A->getParent()->getCallingConv() ==
                                             CallingConv::AMDGPU_KERNEL)
             ? Doubt::Never
             : Doubt::OnceInlined;
}

static bool isUndefinedConstant(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  return C && (isa<UndefValue>(C) || C->containsUndefOrPoisonElement());
}

/// Whether \p I is undefined if an operand is.
static bool passesDoubt(const Instruction &I) {
  return isa<IntrinsicInst>(I) || !isa<LoadInst, CallBase, FreezeInst>(I);
}

/// The doubt that \p I adds to that of its operands. Flags such as nsw add
/// none: most were proved, and LLVM folds an overflow to the wrapped value.
static Doubt ownDoubt(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I)) {
    const Value *Object = getUnderlyingObject(Load->getPointerOperand());
    return isa<AllocaInst>(Object) ? Doubt::AsItStands : doubtOfOrigin(Object);
  }
  if (!passesDoubt(I)) {
    auto *Call = dyn_cast<CallBase>(&I);
    return Call && !Call->isInlineAsm() && !isFix(I) && !matchMarker(&I)
               ? Doubt::OnceInlined
               : Doubt::Never;
  }
  // Every structure is built up from poison.
  if (any_of(drop_begin(I.operand_values(), isa<InsertValueInst>(I)),
             isUndefinedConstant))
    return Doubt::AsItStands;
  if (auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call && Call->getCalledFunction()->isTargetIntrinsic())
    return Doubt::Never;
  bool MayFail = I.isShift()
                     ? computeKnownBits(I.getOperand(1), I.getDataLayout())
                           .getMaxValue()
                           .uge(I.getType()->getScalarSizeInBits())
                     : canCreateUndefOrPoison(cast<Operator>(&I),
                                              /*ConsiderFlags=*/false);
  return MayFail ? Doubt::AsItStands : Doubt::Never;
}

static DenseMap<Value *, Doubt> findDoubts(Function &F) {
  DenseMap<Value *, Doubt> Doubts;
  SmallVector<Value *> Worklist;
  auto Raise = [&](Value &V, Doubt To) {
    if (Doubts.lookup(&V) < To) {
      Doubts[&V] = To;
      Worklist.push_back(&V);
    }
  };
  for (Argument &A : F.args())
    Raise(A, doubtOfOrigin(&A));
  for (Instruction &I : instructions(F))
    if (!I.getType()->isVoidTy())
      Raise(I, ownDoubt(I));
  while (!Worklist.empty()) {
    Value *V = Worklist.pop_back_val();
    for (User *U : V->users())
      if (passesDoubt(*cast<Instruction>(U)))
        Raise(*U, Doubts.lookup(V));
  }
  return Doubts;
}

/// Freezes the arguments, results of calls and loads that \p Inputs come from,
/// since the link may find them undefined. Unlike a freeze on each input, that
/// leaves the chains whole.
static void freezeOrigins(SetVector<Value *> Inputs,
                          const DenseMap<Value *, Doubt> &Doubts) {
  for (size_t Next = 0; Next != Inputs.size(); ++Next) {
    Value *V = Inputs[Next];
    auto *I = dyn_cast<Instruction>(V);
    if (Doubts.lookup(V) == Doubt::Never || (I && I->isTerminator()))
      continue;
    if (I && passesDoubt(*I)) {
      Inputs.insert(I->value_op_begin(), I->value_op_end());
      continue;
    }
    IRBuilder<> Builder(V->getContext());
    // The optimiser would drop the freeze of a value that is said to be
    // defined.
    if (I) {
      I->dropUBImplyingAttrsAndMetadata();
      if (auto *Call = dyn_cast<CallBase>(I); Call && Call->getCalledFunction())
        Call->getCalledFunction()->removeRetAttr(Attribute::NoUndef);
      Builder.SetInsertPoint(I->getNextNode());
    } else {
      cast<Argument>(V)->removeAttr(Attribute::NoUndef);
      Builder.SetInsertPointPastAllocas(cast<Argument>(V)->getParent());
    }
    Value *Frozen = Builder.CreateFreeze(V);
    V->replaceUsesWithIf(Frozen, [&](Use &U) {
      return U.getUser() != Frozen && !isa<AllocaInst>(U.getUser());
    });
  }
}

static bool settleFixes(Function &F, bool IsFinal) {
  SmallVector<Instruction *> Fixes;
  for (Instruction &I : instructions(F))
    if (isFix(I))
      Fixes.push_back(&I);
  if (Fixes.empty())
    return false;

  // Ending one marker changes the operands of others, so decide first.
  DenseMap<Value *, Doubt> Doubts = findDoubts(F);
  SmallVector<std::pair<Instruction *, bool>> Ending;
  for (Instruction *Fix : Fixes) {
    Value *Input = Fix->getOperand(0);
    if (Doubt D = Doubts.lookup(Input); IsFinal || D == Doubt::Never)
      Ending.push_back(
          {Fix, D == Doubt::AsItStands || isUndefinedConstant(Input)});
  }
  if (IsFinal && awaitsLink(*F.getParent())) {
    SetVector<Value *> Trusted;
    for (auto [Fix, Freezes] : Ending)
      if (!Freezes)
        Trusted.insert(Fix->getOperand(0));
    freezeOrigins(std::move(Trusted), Doubts);
  }
  for (auto [Fix, Freezes] : Ending) {
    IRBuilder<> Builder(Fix);
    Value *Input = Fix->getOperand(0);
    // In unreachable code a marker can be its own operand.
    if (isa<UndefValue>(Input) || Input == Fix)
      Input = Constant::getNullValue(Input->getType());
    Fix->replaceAllUsesWith(Freezes ? makeWellDefined(Builder, Input) : Input);
    Fix->eraseFromParent();
  }
  return !Ending.empty();
}

Value *carrylane::emitFixedInput(IRBuilderBase &Builder, Value *V) {
  if (isa<Constant>(V))
    return makeWellDefined(Builder, V);
  Type *Ty = V->getType();
  return Builder.CreateCall(
      declareMarker(*Builder.GetInsertBlock()->getModule(),
                    FixedStem + to_string(*Ty),
                    FunctionType::get(Ty, Ty, /*isVarArg=*/false), /*Size=*/0),
      V);
}

bool carrylane::dropNeedlessFixes(Function &F) {
  return settleFixes(F, /*IsFinal=*/false);
}

bool carrylane::settleFixedInputs(Module &M) {
  SmallVector<Function *> Markers;
  for (Function &F : M)
    if (isFixFunction(&F))
      Markers.push_back(&F);
  if (Markers.empty())
    return false;
  for (Function &F : M)
    settleFixes(F, /*IsFinal=*/true);
  for (Function *Marker : Markers)
    if (Marker->use_empty())
      Marker->eraseFromParent();
  return true;
}

PreservedAnalyses SettleInputsPass::run(Module &M, ModuleAnalysisManager &) {
  return settleFixedInputs(M) ? PreservedAnalyses::none()
                              : PreservedAnalyses::all();
}
