//===- HeaderFunctions.cpp - Small C functions to operations --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lift/HeaderFunctions.h"
#include "SIMD/Lift/HeaderIdioms.h"
#include "Support/Debug.h"
#include "Support/Remarks.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace carrylane;

/// Twice the longest of the header's functions, before any optimisation.
static constexpr unsigned MaxHelperSize = 100;

static bool isWordFunction(const Function &F) {
  auto IsWord = [](Type *Ty) { return Ty->isIntegerTy(32); };
  return !F.isDeclaration() && !F.isInterposable() && !F.isVarArg() &&
         IsWord(F.getReturnType()) &&
         all_of(F.getFunctionType()->params(), IsWord);
}

static bool isWordHelper(const Function *F) {
  return F && F->hasFnAttribute(Attribute::AlwaysInline) &&
         isWordFunction(*F) && F->getInstructionCount() <= MaxHelperSize;
}

static SmallVector<CallInst *, 4> callsToHelpers(Function &F) {
  SmallVector<CallInst *, 4> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && isWordHelper(Call->getCalledFunction()))
      Calls.push_back(Call);
  return Calls;
}

/// Brings a scratch copy of a helper into the form that the idioms describe.
static void flatten(Function &Copy) {
  for (CallInst *Call : callsToHelpers(Copy)) {
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info);
  }
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : Copy.getEntryBlock())
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && isAllocaPromotable(Alloca))
      Variables.push_back(Alloca);
  DominatorTree DT(Copy);
  PromoteMemToReg(Variables, DT);

  // The new body freezes its operands again.
  for (Instruction &I : instructions(Copy))
    if (isa<FreezeInst>(I))
      I.replaceAllUsesWith(I.getOperand(0));
}

/// What \p F returns, if it does nothing but return that.
static Value *onlyEffect(Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Backedges;
  FindFunctionBackedges(F, Backedges);
  if (!Backedges.empty())
    return nullptr;
  Value *Result = nullptr;
  for (Instruction &I : instructions(F)) {
    if (I.mayHaveSideEffects() || (Result && isa<ReturnInst>(I)))
      return nullptr;
    if (auto *Return = dyn_cast<ReturnInst>(&I))
      Result = Return->getReturnValue();
  }
  return Result;
}

/// The operation on constants and its own arguments that \p F computes.
static std::optional<MarkerCall> recognise(Function &F) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&F, Map);
  flatten(*Copy);
  Value *Result = onlyEffect(*Copy);
  std::optional<MarkerCall> Found = Result ? matchIdiom(Result) : std::nullopt;
  if (Found && !all_of(Found->Operands, IsaPred<Argument, ConstantInt>))
    Found.reset();
  if (Found)
    for (Value *&Operand : Found->Operands)
      if (auto *Arg = dyn_cast<Argument>(Operand))
        Operand = F.getArg(Arg->getArgNo());
  Copy->eraseFromParent();
  return Found;
}

static void replaceBody(Function &F, MarkerCall Meaning) {
  Instruction *OldEnd = F.back().getTerminator();
  remarkRewritten(*OldEnd, "LiftedC", "lifted C code as " + Meaning.O.name());
  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "", &F, &F.front()));
  Builder.SetCurrentDebugLocation(OldEnd->getDebugLoc());
  for (Value *&Operand : Meaning.Operands)
    Operand = makeWellDefined(Builder, Operand);
  Builder.CreateRet(Meaning.emit(Builder));
  EliminateUnreachableBlocks(F);
}

/// Lifts \p F's callees and then \p F, so one level of inlining is enough.
static bool liftHelper(Function &F, SmallPtrSetImpl<Function *> &Visited) {
  if (!Visited.insert(&F).second)
    return false;
  bool Changed = false;
  bool Promising = any_of(instructions(F), startsPlainIdiom);
  for (CallInst *Call : callsToHelpers(F)) {
    Function &Callee = *Call->getCalledFunction();
    Changed |= liftHelper(Callee, Visited);
    Promising |= hasMarker(Callee);
  }
  std::optional<MarkerCall> Meaning =
      Promising && shouldRewrite(F, "LiftedC") ? recognise(F) : std::nullopt;
  if (Meaning)
    replaceBody(F, *Meaning);
  return Changed || Meaning;
}

/// The source name of a static function at file scope, in C or C++.
static StringRef staticFunctionName(const Function &F) {
  StringRef Name = GlobalValue::dropLLVMManglingEscape(F.getName());
  if (size_t Length = 0;
      Name.consume_front("_ZL") && !Name.consumeInteger(10, Length))
    return Name.take_front(Length);
  return Name;
}

/// The operation that a header's function is known to be. With the patch
/// series, Clang's header defines each intrinsic as a call to a __vlanes_
/// helper.
static std::optional<Op> namedOperation(Function &F) {
  auto CallsLanesHelper = [](Instruction &I) {
    auto *Call = dyn_cast<CallInst>(&I);
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    return Callee && staticFunctionName(*Callee).starts_with("__vlanes_");
  };
  StringRef Name = staticFunctionName(F);
  if (Name.consume_front("__carrylane_") ||
      (Name.consume_front("__") && any_of(instructions(F), CallsLanesHelper)))
    return Op::fromName(Name);
  return std::nullopt;
}

bool carrylane::liftHeaderFunctions(Module &M) {
  bool Changed = false;
  for (Function &F : M) {
    std::optional<Op> O = isWordFunction(F) ? namedOperation(F) : std::nullopt;
    if (!O || F.arg_size() != std::min(O->numOperands(), 2u) ||
        !shouldRewrite(F, "LiftedC"))
      continue;
    MarkerCall Meaning{*O,
                       to_vector_of<Value *, 3>(make_pointer_range(F.args()))};
    // CUDA's sums start from zero.
    Meaning.Operands.resize(O->numOperands(),
                            ConstantInt::get(F.getReturnType(), 0));
    replaceBody(F, Meaning);
    Changed = true;
  }
  return Changed;
}

bool carrylane::liftHelpers(Module &M) {
  SmallPtrSet<Function *, 32> Visited;
  bool Changed = false;
  for (Function &F : M)
    if (isWordHelper(&F))
      Changed |= liftHelper(F, Visited);
  return Changed;
}
