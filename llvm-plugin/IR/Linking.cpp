//===- Linking.cpp - Code that a link will optimise again -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/Linking.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Support/Compat.h"
#include "Support/Families.h"
#include "llvm/Bitcode/BitcodeWriterPass.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral AwaitsLinkName = "carrylane.awaits.link";
static constexpr StringLiteral NeedsPassesAttribute = "carrylane-needs-link";
static constexpr StringLiteral LinkCheckName = "__carrylane_link_check";
static constexpr StringLiteral LinkProbePrefix = "__carrylane_link_probe_";
static constexpr StringLiteral LinkErrorName = "__carrylane_link_lacks_plugin";
static constexpr StringLiteral UndefinedName = "__carrylane_link_needs_passes";
static constexpr StringLiteral DontCall = "dontcall-error";

bool carrylane::awaitsLink(const Module &M) {
  return M.getNamedMetadata(AwaitsLinkName);
}

void carrylane::setNeedsLinkPasses(Function &F) {
  if (awaitsLink(*F.getParent()))
    F.addFnAttr(NeedsPassesAttribute);
}

static bool isHIP(const Module &M) {
  return M.getModuleFlag("amdgpu_printf_kind");
}

/// Clang says so in no other way than by what it asks of the back end.
static bool isRelocatableHIP(const Module &M) {
  const cl::Option *Internalize =
      cl::getRegisteredOptions().lookup("amdgpu-internalize-symbols");
  return isHIP(M) && Internalize && !Internalize->getNumOccurrences();
}

PreservedAnalyses AwaitLinkPass::run(Module &M, ModuleAnalysisManager &) {
  bool IsForLTO = M.getModuleFlag("EnableSplitLTOUnit");
  if (!isGPU(M) || !isEnabled(Family::All, M) ||
      !(IsForLTO || isRelocatableHIP(M)))
    return PreservedAnalyses::all();
  M.getOrInsertNamedMetadata(AwaitsLinkName)
      ->addOperand(MDNode::get(M.getContext(), {}));
  // ThinLTO keeps the files apart, so no pass could follow the carry flag from
  // one to another. This sends the module to the link's full LTO.
  if (IsForLTO && !M.getModuleFlag("ThinLTO"))
    M.addModuleFlag(Module::Error, "ThinLTO", uint32_t(0));
  return PreservedAnalyses::none();
}

static std::string describeMissingPasses(const Module &M) {
  std::string Text =
      "this code was compiled with Carrylane, whose passes must also run at "
      "the link. ";
  StringRef Wrapper = "-Wl,--offload-opt=-load-pass-plugin=<dir>/Carrylane.so";
  if (isNVPTX(M))
    return Text + "Link with " +
           (LinkerWrapperRunsLTO
                ? Wrapper.str()
                : "--config=<dir>/carrylane.cfg, or with -Xoffload-linker "
                  "--plugin-opt=-load-pass-plugin=<dir>/Carrylane.so");
  Text += "Link with --config=<dir>/carrylane.cfg, or with -Xoffload-linker "
          "--load-pass-plugin=<dir>/Carrylane.so";
  if (LinkerWrapperRunsLTO)
    Text += "; under --offload-new-driver, with " + Wrapper.str();
  return Text;
}

/// Adds a function that nothing calls:
///
///   static char own;
///   static void check();
///   inline char common;
///   inline void (*const first)() = check;
///   static void check() {
///     if (__builtin_constant_p(common) ||
///         (__builtin_constant_p(own) && first != check))
///       link_lacks_plugin();
///   }
///
/// A back end drops the call. An optimiser finds that nothing writes `own`, and
/// at a link that nothing writes `common`. Outside a link, `first` tells
/// whether it has been given several files in one module.
static void addLinkCheck(Module &M) {
  if (!isEnabled(Family::Workarounds, M) || M.getNamedValue(LinkErrorName) ||
      all_of(M,
             [](Function &F) { return F.isDeclaration() || F.hasOptNone(); }))
    return;
  static constexpr unsigned GlobalSpace = 1;
  IRBuilder<> Builder(M.getContext());
  auto *Signature = FunctionType::get(Builder.getVoidTy(), false);
  Function *Error = Function::Create(Signature, GlobalValue::ExternalLinkage,
                                     LinkErrorName, M);
  Error->addFnAttr(DontCall, describeMissingPasses(M));
  auto AddProbe = [&](StringRef Name, Constant *Value, bool IsShared) {
    auto *Probe = new GlobalVariable(
        M, Value->getType(), /*isConstant=*/!Value->isNullValue(),
        IsShared ? GlobalValue::LinkOnceODRLinkage
                 : GlobalValue::InternalLinkage,
        Value, LinkProbePrefix + Name, /*InsertBefore=*/nullptr,
        GlobalValue::NotThreadLocal, GlobalSpace);
    if (IsShared)
      Probe->setVisibility(GlobalValue::HiddenVisibility);
    return Probe;
  };
  GlobalVariable *Own = AddProbe("own", Builder.getInt8(0), false);
  GlobalVariable *Common = AddProbe("common", Builder.getInt8(0), true);
  Function *Check = Function::Create(Signature, GlobalValue::InternalLinkage,
                                     LinkCheckName, M);
  GlobalVariable *First = AddProbe("first", Check, true);
  appendToCompilerUsed(M, Check);

  Builder.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Check));
  auto Load = [&](GlobalVariable *Probe) {
    return Builder.CreateLoad(Probe->getValueType(), Probe);
  };
  auto IsFolded = [&](GlobalVariable *Probe) {
    return Builder.CreateIntrinsic(Builder.getInt1Ty(), Intrinsic::is_constant,
                                   Load(Probe));
  };
  Value *IsJoined = Builder.CreateICmpNE(Load(First), Check);
  Value *IsJoinedAndOptimised = Builder.CreateAnd(IsJoined, IsFolded(Own));
  Value *Fails = Builder.CreateOr(IsJoinedAndOptimised, IsFolded(Common));
  Builder.SetInsertPoint(SplitBlockAndInsertIfThen(
      Fails, Builder.CreateRetVoid()->getIterator(), /*Unreachable=*/false));
  Builder.CreateCall(Error);
  // NVIDIA's link goes on after a back end's error, but not after ptxas's.
  if (isNVPTX(M))
    emitAsm(Builder, Builder.getVoidTy(), "link_lacks_plugin;");
}

static bool removeLinkChecks(Module &M) {
  // Joining modules gives each one's internal names a suffix.
  SmallVector<GlobalValue *> Parts;
  for (GlobalValue &Part : M.global_values())
    if (Part.getName().starts_with(LinkCheckName) ||
        Part.getName().starts_with(LinkProbePrefix) ||
        Part.getName() == LinkErrorName)
      Parts.push_back(&Part);
  if (Parts.empty())
    return false;
  removeFromUsedLists(
      M, [](Constant *C) { return C->getName().starts_with(LinkCheckName); });
  for (GlobalValue *Part : Parts) {
    Part->replaceAllUsesWith(PoisonValue::get(Part->getType()));
    Part->eraseFromParent();
  }
  return true;
}

/// A link at -O0 or -O1 passes that check, but may still join two files that
/// share the carry flag. The file's own calls go to a copy.
static void forbidCallsFromOtherFiles(Function &F) {
  if (F.isDiscardableIfUnused() || F.hasFnAttribute(DontCall))
    return;
  if (!callsTo(F).empty() && !F.isInterposable()) {
    ValueToValueMapTy Map;
    Function *Copy = CloneFunction(&F, Map);
    Copy->setLinkage(GlobalValue::InternalLinkage);
    for (CallBase *Call : callsTo(F))
      Call->setCalledFunction(Copy);
  }
  Module &M = *F.getParent();
  F.addFnAttr(DontCall, describeMissingPasses(M));
  // That does not stop NVIDIA's link. An undefined symbol in live code does.
  if (!isNVPTX(M))
    return;
  for (BasicBlock &BB : F)
    if (isa<ReturnInst>(BB.back()) && !BB.getTerminatingMustTailCall()) {
      IRBuilder<> Builder(&BB.back());
      Builder.CreateCall(
          M.getOrInsertFunction(UndefinedName, Builder.getVoidTy()));
    }
}

PreservedAnalyses RequireLinkPass::run(Module &M, ModuleAnalysisManager &) {
  if (!awaitsLink(M))
    return PreservedAnalyses::all();
  for (Function *F : to_vector(make_pointer_range(M)))
    if (F->hasFnAttribute(NeedsPassesAttribute))
      forbidCallsFromOtherFiles(*F);
  addLinkCheck(M);
  return PreservedAnalyses::none();
}

void carrylane::requireLinkOfHIPBitcode(PassInstrumentationCallbacks &PIC) {
  PIC.registerBeforeNonSkippedPassCallback([](StringRef Pass, Any IR) {
    if (Pass != BitcodeWriterPass::name())
      return;
    auto &M = const_cast<Module &>(*any_cast<const Module *>(IR));
    if (isHIP(M))
      addLinkCheck(M);
  });
}

/// A file freezes the result of a call that feeds lifted PTX. The optimiser
/// would drop that freeze if the callee, now linked in, promised a defined
/// result.
static void distrustFrozenResults(Function &F) {
  for (Instruction &I : instructions(F))
    if (auto *Call =
            isa<FreezeInst>(I) ? dyn_cast<CallBase>(I.getOperand(0)) : nullptr;
        Call && Call->getCalledFunction())
      Call->getCalledFunction()->removeRetAttr(Attribute::NoUndef);
}

PreservedAnalyses BeginLinkPass::run(Module &M, ModuleAnalysisManager &) {
  bool HadChecks = removeLinkChecks(M);
  if (!awaitsLink(M))
    return HadChecks ? PreservedAnalyses::none() : PreservedAnalyses::all();
  M.eraseNamedMetadata(M.getNamedMetadata(AwaitsLinkName));
  std::string Message = describeMissingPasses(M);
  for (Function &F : M) {
    distrustFrozenResults(F);
    if (F.getFnAttribute(DontCall).getValueAsString() == Message)
      F.removeFnAttr(DontCall);
  }
  if (Function *Undefined = M.getFunction(UndefinedName)) {
    for (User *Call : make_early_inc_range(Undefined->users()))
      cast<Instruction>(Call)->eraseFromParent();
    Undefined->eraseFromParent();
  }
  return PreservedAnalyses::none();
}
