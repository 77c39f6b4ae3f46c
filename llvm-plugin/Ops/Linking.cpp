//===- Linking.cpp - Code that a link will optimise again -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/Linking.h"
#include "Compat.h"
#include "Families.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral AwaitsLinkName = "carrylane.awaits.link";
static constexpr StringLiteral NeedsPassesAttribute = "carrylane-needs-link";
static constexpr StringLiteral LinkCheckName = "__carrylane_link_check";
static constexpr StringLiteral LinkProbeName = "__carrylane_link_probe";
static constexpr StringLiteral LinkErrorName = "__carrylane_link_lacks_plugin";
static constexpr StringLiteral UndefinedName = "__carrylane_link_needs_passes";
static constexpr StringLiteral DontCall = "dontcall-error";

bool carrylane::awaitsLink(const Module &M) {
  return M.getNamedMetadata(AwaitsLinkName);
}

bool carrylane::isKernel(const Function &F) {
  if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
      F.getCallingConv() == CallingConv::PTX_Kernel)
    return true;
  // Clang 19 lists NVIDIA's kernels in metadata.
  const NamedMDNode *Notes =
      F.getParent()->getNamedMetadata("nvvm.annotations");
  return Notes && F.isUsedByMetadata() &&
         any_of(Notes->operands(), [&](const MDNode *Note) {
           return Note->getNumOperands() > 1 &&
                  mdconst::dyn_extract_or_null<Function>(Note->getOperand(0)) ==
                      &F &&
                  Note->getOperand(1).equalsStr("kernel");
         });
}

bool carrylane::isExported(const Function &F) {
  return !F.isDeclaration() && !isKernel(F) &&
         (!F.isDiscardableIfUnused() || F.hasAddressTaken());
}

void carrylane::setNeedsLinkPasses(Function &F) {
  if (awaitsLink(*F.getParent()))
    F.addFnAttr(NeedsPassesAttribute);
}

/// Clang says so in no other way than by what it asks of the back end.
static bool isRelocatableHIP(const Module &M) {
  const cl::Option *Internalize =
      cl::getRegisteredOptions().lookup("amdgpu-internalize-symbols");
  return M.getModuleFlag("amdgpu_printf_kind") && Internalize &&
         !Internalize->getNumOccurrences();
}

PreservedAnalyses AwaitLinkPass::run(Module &M, ModuleAnalysisManager &) {
  Triple Machine(M.getTargetTriple());
  bool IsForLTO = M.getModuleFlag("EnableSplitLTOUnit");
  if (!(Machine.isNVPTX() || Machine.isAMDGCN()) ||
      !isEnabled(Family::All, M) || !(IsForLTO || isRelocatableHIP(M)))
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
  if (Triple(M.getTargetTriple()).isNVPTX())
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
///   static char probe;
///   void check() { if (__builtin_constant_p(probe)) link_lacks_plugin(); }
///
/// A back end drops the call. An optimiser finds that nothing writes the probe,
/// and keeps it.
static void addLinkCheck(Module &M) {
  static constexpr unsigned GlobalSpace = 1;
  IRBuilder<> Builder(M.getContext());
  auto *Signature = FunctionType::get(Builder.getVoidTy(), false);
  Function *Error = Function::Create(Signature, GlobalValue::ExternalLinkage,
                                     LinkErrorName, M);
  Error->addFnAttr(DontCall, describeMissingPasses(M));
  auto *Probe = new GlobalVariable(
      M, Builder.getInt8Ty(), /*isConstant=*/false,
      GlobalValue::InternalLinkage, Builder.getInt8(0), LinkProbeName,
      /*InsertBefore=*/nullptr, GlobalValue::NotThreadLocal, GlobalSpace);
  Function *Check = Function::Create(Signature, GlobalValue::LinkOnceODRLinkage,
                                     LinkCheckName, M);
  Check->setVisibility(GlobalValue::HiddenVisibility);
  appendToCompilerUsed(M, Check);

  Builder.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Check));
  Value *IsOptimised =
      Builder.CreateIntrinsic(Builder.getInt1Ty(), Intrinsic::is_constant,
                              Builder.CreateLoad(Builder.getInt8Ty(), Probe));
  Builder.SetInsertPoint(SplitBlockAndInsertIfThen(
      IsOptimised, Builder.CreateRetVoid()->getIterator(),
      /*Unreachable=*/false));
  Builder.CreateCall(Error);
  // NVIDIA's link goes on after a back end's error, but not after ptxas's.
  if (Triple(M.getTargetTriple()).isNVPTX())
    Builder.CreateCall(InlineAsm::get(Signature, "link_lacks_plugin;", "",
                                      /*hasSideEffects=*/true));
}

/// A link at -O0 or -O1 passes that check, but may still join two files that
/// share the carry flag. The file's own calls go to a copy.
static void forbidCallsFromOtherFiles(Function &F) {
  auto IsCall = [](const Use &U) {
    auto *Call = dyn_cast<CallBase>(U.getUser());
    return Call && Call->isCallee(&U);
  };
  if (F.isDiscardableIfUnused() || F.hasFnAttribute(DontCall))
    return;
  if (any_of(F.uses(), IsCall) && !F.isInterposable()) {
    ValueToValueMapTy Map;
    Function *Copy = CloneFunction(&F, Map);
    Copy->setLinkage(GlobalValue::InternalLinkage);
    F.replaceUsesWithIf(Copy, IsCall);
  }
  Module &M = *F.getParent();
  F.addFnAttr(DontCall, describeMissingPasses(M));
  // That does not stop NVIDIA's link. An undefined symbol in live code does.
  if (!Triple(M.getTargetTriple()).isNVPTX())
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
  if (isEnabled(Family::Guards, M) && !M.getFunction(LinkCheckName) &&
      any_of(M, [](Function &F) { return !F.isDeclaration(); }))
    addLinkCheck(M);
  return PreservedAnalyses::none();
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
  if (!awaitsLink(M))
    return PreservedAnalyses::all();
  M.eraseNamedMetadata(M.getNamedMetadata(AwaitsLinkName));
  std::string Message = describeMissingPasses(M);
  for (Function &F : M) {
    distrustFrozenResults(F);
    if (F.getFnAttribute(DontCall).getValueAsString() == Message)
      F.removeFnAttr(DontCall);
  }
  if (Function *Undefined = M.getFunction(UndefinedName))
    for (User *Call : make_early_inc_range(Undefined->users()))
      cast<Instruction>(Call)->eraseFromParent();
  removeFromUsedLists(
      M, [](Constant *C) { return C->getName() == LinkCheckName; });
  for (StringRef Name :
       {LinkCheckName, LinkProbeName, LinkErrorName, UndefinedName})
    if (GlobalValue *Part = M.getNamedValue(Name)) {
      Part->removeDeadConstantUsers();
      if (Part->use_empty())
        Part->eraseFromParent();
    }
  return PreservedAnalyses::none();
}
