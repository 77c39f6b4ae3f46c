//===- NVPTXFlagSymbols.cpp - Refusing a flag between objects -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lower/NVPTXFlagSymbols.h"
#include "Ops/CarryFlag.h"
#include "Ops/FlagFlow.h"
#include "Ops/Linking.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

namespace {
enum class Crossing { Into, OutOf };
/// The size of a symbol.
enum class CallSide { Caller = 1, Callee = 2 };
} // namespace

static bool readsFlagOnEntry(const Function &F) {
  return FlagLiveness(F, /*UsersOnly=*/true).isLiveBefore(F.front().front());
}

/// Until it is unrolled, a loop that starts its chain in the first trip seems
/// to read its caller's flag. So at -O0 an optimised copy decides.
static bool takesCallersFlag(Function &F) {
  if (!readsFlagOnEntry(F))
    return false;
  if (!F.hasOptNone())
    return true;
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&F, Map);
  Copy->removeFnAttr(Attribute::OptimizeNone);
  bool Takes;
  {
    LoopAnalysisManager LAM;
    FunctionAnalysisManager FAM;
    CGSCCAnalysisManager CGAM;
    ModuleAnalysisManager MAM;
    PassBuilder Builder;
    Builder.registerModuleAnalyses(MAM);
    Builder.registerFunctionAnalyses(FAM);
    Builder.registerLoopAnalyses(LAM);
    Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
    Builder
        .buildFunctionSimplificationPipeline(OptimizationLevel::O3,
                                             ThinOrFullLTOPhase::None)
        .run(*Copy, FAM);
    Takes = readsFlagOnEntry(*Copy);
  }
  Copy->eraseFromParent();
  return Takes;
}

/// The calls that are made while the flag is still to be read.
static SetVector<CallInst *> findCallsBeforeReads(Module &M) {
  SetVector<CallInst *> Calls;
  auto AddCalls = [&](Function &F, bool OnlyIfSaved) {
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && mayClobberFlag(I) && !keepsFlag(I) &&
          (!OnlyIfSaved || findSaveAround(*Call).first))
        Calls.insert(Call);
  };
  for (Function &F : M)
    AddCalls(F, /*OnlyIfSaved=*/true);
  DenseSet<Function *> Entered;
  for (size_t Next = 0; Next != Calls.size(); ++Next)
    if (Function *Callee = Calls[Next]->getCalledFunction();
        Callee && Entered.insert(Callee).second)
      AddCalls(*Callee, /*OnlyIfSaved=*/false);
  return Calls;
}

/// A call through a pointer may reach any function of its type. Files may name
/// one structure differently, so only sizes count.
static std::string nameOfPointerTo(FunctionType *Ty, const Module &M) {
  std::string Name = "pointer_to_function";
  for (Type *Part : Ty->subtypes())
    Name +=
        "_" +
        utostr(Part->isSized()
                   ? M.getDataLayout().getTypeAllocSize(Part).getFixedValue()
                   : 0);
  return Name;
}

static std::string symbolFor(Crossing Way, StringRef Callee) {
  std::string Name = "__carrylane_needs_offload_lto_to_pass_the_carry_flag_";
  Name += Way == Crossing::Into ? "into_" : "out_of_";
  for (char C : Callee)
    Name += isAlnum(C) ? C : '_';
  return Name;
}

/// If both sides are in this module, the callee's comes first and stays.
static void defineSymbol(Module &M, StringRef Name, CallSide Side) {
  static constexpr unsigned GlobalSpace = 1;
  if (M.getNamedValue(Name))
    return;
  auto *Ty = ArrayType::get(Type::getInt8Ty(M.getContext()),
                            static_cast<unsigned>(Side));
  new GlobalVariable(M, Ty, /*isConstant=*/false, GlobalValue::WeakAnyLinkage,
                     Constant::getNullValue(Ty), Name, /*InsertBefore=*/nullptr,
                     GlobalValue::NotThreadLocal, GlobalSpace);
}

bool carry::refuseFlagBetweenObjects(Module &M) {
  size_t Before = M.global_size();
  for (Function *F : to_vector(make_pointer_range(M))) {
    if (!isExported(*F))
      continue;
    for (Crossing Way : {Crossing::Into, Crossing::OutOf}) {
      if (!(Way == Crossing::Into ? takesCallersFlag(*F) : leavesFlag(*F)))
        continue;
      if (!F->hasLocalLinkage())
        defineSymbol(M, symbolFor(Way, F->getName()), CallSide::Callee);
      if (F->hasAddressTaken())
        defineSymbol(M,
                     symbolFor(Way, nameOfPointerTo(F->getFunctionType(), M)),
                     CallSide::Callee);
    }
  }

  SetVector<CallInst *> BeforeReads = findCallsBeforeReads(M);
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      if (!isOpaqueCall(I))
        continue;
      auto &Call = cast<CallInst>(I);
      Function *Callee = Call.getCalledFunction();
      std::string Name = Callee ? Callee->getName().str()
                                : nameOfPointerTo(Call.getFunctionType(), M);
      defineSymbol(M, symbolFor(Crossing::Into, Name), CallSide::Caller);
      if (BeforeReads.contains(&Call))
        defineSymbol(M, symbolFor(Crossing::OutOf, Name), CallSide::Caller);
    }
  return M.global_size() != Before;
}
