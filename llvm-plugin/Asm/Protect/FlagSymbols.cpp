//===- FlagSymbols.cpp - Refusing a flag between objects ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/FlagSymbols.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/GPU.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

namespace {
enum class Crossing { Into, OutOf, Through };
/// The size of a symbol.
enum class CallSide { Caller = 1, Callee = 2 };
} // namespace

static constexpr StringLiteral ShadowPrefix = "__carrylane_flag_shadow_";
static constexpr unsigned ShadowKiB = 16;

static bool readsFlagOnEntry(const Function &F) {
  return FlagFlow(F, usersAsmStep).isLiveBefore(F.front().front());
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

static std::string symbolName(const Twine &Prefix, StringRef Callee) {
  std::string Name = Prefix.str();
  for (char C : Callee)
    Name += isAlnum(C) ? C : '_';
  return Name;
}

static std::string symbolFor(Crossing Way, StringRef Callee) {
  StringRef Preposition = Way == Crossing::Into    ? "into_"
                          : Way == Crossing::OutOf ? "out_of_"
                                                   : "through_";
  return symbolName("__carrylane_needs_offload_lto_to_pass_the_carry_flag_" +
                        Preposition,
                    Callee);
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

/// The direct calls of \p F after which it may return without touching the
/// flag.
static SmallVector<CallInst *> findLastCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  FlagFlow Flow(F, [](const Instruction &I) {
    return FlagStep{isa<ReturnInst>(I), /*Keeps=*/usersAsmStep(I).Ignores};
  });
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->getCalledFunction() && !keepsFlag(I) &&
        Flow.isLiveAfter(I))
      Calls.push_back(Call);
  return Calls;
}

static bool isShadow(const Function &F) {
  return F.getName().starts_with(ShadowPrefix);
}

static Function *createEmptyFunction(Module &M, const Twine &Name,
                                     GlobalValue::LinkageTypes Linkage) {
  IRBuilder<> Builder(M.getContext());
  Function *F = Function::Create(FunctionType::get(Builder.getVoidTy(), false),
                                 Linkage, Name, M);
  Builder.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  Builder.CreateRetVoid();
  return F;
}

/// For a function of another file this is a default, which that may override.
static Function *shadowOf(Function &F) {
  std::string Name = symbolName(ShadowPrefix, F.getName());
  if (Function *Shadow = F.getParent()->getFunction(Name))
    return Shadow;
  return createEmptyFunction(
      *F.getParent(), Name,
      F.isDeclaration() || F.isInterposable() ? GlobalValue::WeakAnyLinkage
      : F.hasExternalLinkage()                ? GlobalValue::ExternalLinkage
                                              : GlobalValue::InternalLinkage);
}

static void addCall(Function *From, Function *To) {
  if (From != To)
    IRBuilder<>(&From->front().back()).CreateCall(To);
}

static void useSharedMemory(Function &F, unsigned KiB) {
  static constexpr unsigned SharedSpace = 3;
  IRBuilder<> Builder(&F.front().back());
  auto *Ty = ArrayType::get(Builder.getInt8Ty(), uint64_t(KiB) * 1024);
  auto *Memory = new GlobalVariable(
      *F.getParent(), Ty, /*isConstant=*/false, GlobalValue::InternalLinkage,
      UndefValue::get(Ty), F.getName() + "_memory", /*InsertBefore=*/nullptr,
      GlobalValue::NotThreadLocal, SharedSpace);
  Builder.CreateStore(Builder.getInt8(0), Memory, /*isVolatile=*/true);
}

/// How much shared memory a kernel in the file of \p F may declare.
static unsigned sharedLimitInKiB(const Function &F) {
  StringRef Chip = GPUInfo(F).Chip;
  if (!Chip.ends_with("a"))
    return 48;
  return Chip.starts_with("sm_12") ? 99 : 227;
}

/// Gives a shadow to each function that may hand a flag to another file.
static void addShadows(Module &M) {
  DenseSet<const CallBase *> LastCalls;
  SetVector<Function *> Sources;
  for (Function &F : M)
    if (!F.isInterposable() && !isKernel(F))
      for (CallInst *Call : findLastCalls(F)) {
        LastCalls.insert(Call);
        if (isOpaqueCall(*Call))
          Sources.insert(Call->getCalledFunction());
      }
  for (Function *F : to_vector(make_pointer_range(M)))
    if (leavesFlag(*F) && F->hasExternalLinkage() && !F->isDeclaration())
      useSharedMemory(*shadowOf(*F), ShadowKiB);
  for (size_t Next = 0; Next != Sources.size(); ++Next) {
    SmallSetVector<Function *, 4> Callers;
    for (CallBase *Call : callsTo(*Sources[Next]))
      if (LastCalls.contains(Call))
        Callers.insert(Call->getFunction());
    for (Function *Caller : Callers) {
      Function *Shadow = shadowOf(*Caller);
      addCall(Shadow, shadowOf(*Sources[Next]));
      Sources.insert(Caller);
    }
  }
}

/// Adds a kernel that nothing launches, whose name serves as the error message.
static void addShadowKernel(CallInst &Call) {
  Function &Callee = *Call.getCalledFunction();
  Module &M = *Callee.getParent();
  std::string Name = symbolFor(Crossing::Through, Callee.getName());
  if (M.getNamedValue(Name))
    return;
  Function *Kernel = createEmptyFunction(M, Name, GlobalValue::WeakAnyLinkage);
  Kernel->setCallingConv(CallingConv::PTX_Kernel);
  useSharedMemory(*Kernel,
                  sharedLimitInKiB(*Call.getFunction()) - ShadowKiB / 2);
  addCall(Kernel, shadowOf(Callee));
}

bool carry::forbidFlagBetweenObjects(Module &M) {
  // A second run would take the shadows for functions of the user's.
  if (any_of(M, isShadow))
    return false;
  size_t Before = M.global_size() + M.size();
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

  addShadows(M);
  for (CallInst *Call : BeforeReads)
    if (Function *Callee = Call->getCalledFunction();
        Callee && Callee->isDeclaration() && isOpaqueCall(*Call))
      addShadowKernel(*Call);
  return M.global_size() + M.size() != Before;
}
