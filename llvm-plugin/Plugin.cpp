//===- Plugin.cpp - Pass registration -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CarryPass.h"
#include "Compat.h"
#include "Lift/LiftPass.h"
#include "Lift/Refusal.h"
#include "Lower/AMDGPUGuardPass.h"
#include "Lower/LowerPass.h"
#include "Ops/FoldPass.h"
#include "llvm/Passes/PassBuilder.h"
#include CARRYLANE_PASS_PLUGIN_HEADER

using namespace llvm;
using namespace carrylane;

static bool parseModulePass(StringRef Name, ModulePassManager &MPM,
                            ArrayRef<PassBuilder::PipelineElement>) {
  bool Lifts = Name == "carrylane" || Name == "carrylane-lift";
  bool Lowers = Name == "carrylane" || Name == "carrylane-lower";
  if (Lifts)
    MPM.addPass(LiftPass());
  bool Reports = Name == "carrylane" || Name == "carrylane-report";
  if (Reports)
    MPM.addPass(ReportRefusalsPass());
  if (Lowers)
    MPM.addPass(LowerPass());
  bool Protects = Name == "carrylane" || Name == "carrylane-protect-chains";
  if (Protects)
    MPM.addPass(ProtectChainsPass());
  bool Carries = Name == "carrylane" || Name == "carrylane-carry";
  if (Carries)
    MPM.addPass(CarryPass());
  bool Guards = Name == "carrylane" || Name == "carrylane-amdgpu-guard";
  if (Guards)
    MPM.addPass(AMDGPUGuardPass());
  return Lifts || Reports || Lowers || Protects || Carries || Guards;
}

static bool parseFunctionPass(StringRef Name, FunctionPassManager &FPM,
                              ArrayRef<PassBuilder::PipelineElement>) {
  if (Name != "carrylane-fold")
    return false;
  FPM.addPass(FoldPass());
  return true;
}

static void registerPasses(PassBuilder &PB) {
  PB.registerPipelineParsingCallback(parseModulePass);
  PB.registerPipelineParsingCallback(parseFunctionPass);
  if (PassInstrumentationCallbacks *PIC =
          PB.getPassInstrumentationCallbacks()) {
    PIC->addClassToPassName(LiftPass::name(), "carrylane-lift");
    PIC->addClassToPassName(FoldPass::name(), "carrylane-fold");
    PIC->addClassToPassName(ReportRefusalsPass::name(), "carrylane-report");
    PIC->addClassToPassName(LowerPass::name(), "carrylane-lower");
    PIC->addClassToPassName(ProtectChainsPass::name(),
                            "carrylane-protect-chains");
    PIC->addClassToPassName(CarryPass::name(), "carrylane-carry");
    PIC->addClassToPassName(AMDGPUGuardPass::name(), "carrylane-amdgpu-guard");
  }

  auto Lift = [](auto &PM, auto...) { PM.addPass(LiftPass()); };
  auto Fold = [](auto &PM, auto...) { PM.addPass(FoldPass()); };
  auto Lower = [](auto &PM, auto...) { PM.addPass(LowerPass()); };
  PB.registerPipelineStartEPCallback(Lift);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Lift);
  PB.registerPeepholeEPCallback(Fold);
  registerAfterVectorizer(
      PB, [](auto &PM, auto...) { PM.addPass(AMDGPUEarlyLowerPass()); });
  auto Report = [](auto &PM, auto...) { PM.addPass(ReportRefusalsPass()); };
  PB.registerOptimizerLastEPCallback(Report);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Report);
  PB.registerOptimizerLastEPCallback(Lower);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Lower);

  auto Protect = [](auto &PM, auto...) { PM.addPass(ProtectChainsPass()); };
  auto Carry = [](auto &PM, auto...) { PM.addPass(CarryPass()); };
  PB.registerPipelineStartEPCallback(Protect);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Protect);
  PB.registerOptimizerLastEPCallback(Carry);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Carry);

  // Callbacks run in order, and the guard must see all lowered code.
  auto Guard = [](auto &PM, auto...) { PM.addPass(AMDGPUGuardPass()); };
  PB.registerOptimizerLastEPCallback(Guard);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Guard);
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Carrylane", CARRYLANE_VERSION,
          registerPasses};
}
