//===- Plugin.cpp - Pass registration -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/DeferredError.h"
#include "Asm/Translate/DeferredFreeze.h"
#include "IR/Linking.h"
#include "Math/LiftMath.h"
#include "Math/LowerMath.h"
#include "NVCC/ConstantTables.h"
#include "NVCC/DeviceVariables.h"
#include "NVCC/Semantics.h"
#include "Passes/CarryPass.h"
#include "Passes/FoldPass.h"
#include "Passes/LiftPass.h"
#include "Passes/LimbsPass.h"
#include "Passes/LowerSIMDPass.h"
#include "SIMD/Analysis/FoldKnownResults.h"
#include "SIMD/Lift/IndexMasks.h"
#include "Support/Compat.h"
#include "Tune/ChainLoops.h"
#include "Tune/LocalArrays.h"
#include "Workarounds/AMDGPU/Pass.h"
#include "Workarounds/Clang/Pass.h"
#include "Workarounds/MergedLoads.h"
#include "Workarounds/NVPTX/Pass.h"
#include "Workarounds/NVPTX/Signatures.h"
#include "llvm/Passes/PassBuilder.h"
#include CARRYLANE_PASS_PLUGIN_HEADER

using namespace llvm;
using namespace carrylane;

using Elements = ArrayRef<PassBuilder::PipelineElement>;
using Steps = std::vector<std::function<void(ModulePassManager &)>>;

namespace {
enum class Position { Start, End };
} // namespace

template <typename PassT, typename ManagerT>
static void registerName(PassBuilder &PB, StringRef Name) {
  PB.registerPipelineParsingCallback(
      [Name](StringRef Asked, ManagerT &PM, Elements) {
        if (Asked == Name)
          PM.addPass(PassT());
        return Asked == Name;
      });
  if (PassInstrumentationCallbacks *PIC = PB.getPassInstrumentationCallbacks())
    PIC->addClassToPassName(PassT::name(), Name);
}

/// Gives \p PassT its name, its part in `carrylane`, and its place in the
/// default and LTO pipelines. Passes run in the order of these calls.
template <typename PassT>
static void registerModulePass(PassBuilder &PB, StringRef Name, Position Where,
                               Steps &Whole) {
  auto Add = [](ModulePassManager &MPM, auto...) { MPM.addPass(PassT()); };
  Whole.emplace_back(Add);
  registerName<PassT, ModulePassManager>(PB, Name);
  if (Where == Position::Start) {
    PB.registerPipelineStartEPCallback(Add);
    PB.registerFullLinkTimeOptimizationEarlyEPCallback(Add);
  } else {
    PB.registerOptimizerLastEPCallback(Add);
    PB.registerFullLinkTimeOptimizationLastEPCallback(Add);
  }
}

static void registerPasses(PassBuilder &PB) {
  Steps Whole;
  registerModulePass<BeginLinkPass>(PB, "carrylane-begin-link", Position::Start,
                                    Whole);
  registerName<AwaitLinkPass, ModulePassManager>(PB, "carrylane-await-link");
  PB.registerPipelineStartEPCallback(
      [](auto &MPM, auto...) { MPM.addPass(AwaitLinkPass()); });
  registerModulePass<ClangWorkaroundsPass>(PB, "carrylane-clang-workarounds",
                                           Position::Start, Whole);
  registerModulePass<LiftMathPass>(PB, "carrylane-lift-math", Position::Start,
                                   Whole);
  registerModulePass<LiftPass>(PB, "carrylane-lift", Position::Start, Whole);
  registerModulePass<NVCCRulesPass>(PB, "carrylane-nvcc-rules", Position::Start,
                                    Whole);
  registerModulePass<ProtectChainsPass>(PB, "carrylane-protect-chains",
                                        Position::Start, Whole);
  registerModulePass<ReportDeferredErrorsPass>(PB, "carrylane-report",
                                               Position::End, Whole);
  registerModulePass<LowerMathPass>(PB, "carrylane-lower-math", Position::End,
                                    Whole);
  registerModulePass<LowerSIMDPass>(PB, "carrylane-lower", Position::End,
                                    Whole);
  registerModulePass<CarryPass>(PB, "carrylane-carry", Position::End, Whole);
  registerModulePass<LimbsPass>(PB, "carrylane-limbs", Position::End, Whole);
  registerModulePass<NVPTXTablesPass>(PB, "carrylane-tables", Position::End,
                                      Whole);
  // The guards must see all lowered code.
  registerModulePass<NVPTXWorkaroundsPass>(PB, "carrylane-nvptx-guard",
                                           Position::End, Whole);
  registerModulePass<AMDGPUWorkaroundsPass>(PB, "carrylane-amdgpu-guard",
                                            Position::End, Whole);
  // This is no part of `carrylane`, which keeps the signatures it is given.
  registerName<NVPTXSignaturesPass, ModulePassManager>(
      PB, "carrylane-nvptx-signatures");
  auto AddSignatures = [](auto &MPM, auto...) {
    MPM.addPass(NVPTXSignaturesPass());
  };
  PB.registerOptimizerLastEPCallback(AddSignatures);
  PB.registerFullLinkTimeOptimizationLastEPCallback(AddSignatures);
  registerName<RequireLinkPass, ModulePassManager>(PB,
                                                   "carrylane-require-link");
  PB.registerOptimizerLastEPCallback(
      [PIC = PB.getPassInstrumentationCallbacks()](auto &MPM, auto...) {
        MPM.addPass(RequireLinkPass());
        if (PIC)
          requireLinkOfHIPBitcode(*PIC);
      });
  PB.registerPipelineParsingCallback(
      [Whole](StringRef Name, ModulePassManager &MPM, Elements) {
        if (Name != "carrylane")
          return false;
        for (const auto &Add : Whole)
          Add(MPM);
        return true;
      });

  // No other pass may see the invalid IR that this one mends.
  registerName<MergedLoadsPass, FunctionPassManager>(PB,
                                                     "carrylane-merged-loads");
  PB.registerPeepholeEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(MergedLoadsPass()); });
  registerName<FoldConstLoadsPass, FunctionPassManager>(
      PB, "carrylane-const-loads");
  PB.registerPeepholeEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(FoldConstLoadsPass()); });
  registerName<FoldPass, FunctionPassManager>(PB, "carrylane-fold");
  PB.registerPeepholeEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(FoldPass()); });
  registerName<IndexMasksPass, FunctionPassManager>(PB,
                                                    "carrylane-index-masks");
  PB.registerPeepholeEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(IndexMasksPass()); });
  registerName<KnownResultsPass, FunctionPassManager>(PB, "carrylane-known");
  PB.registerVectorizerStartEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(KnownResultsPass()); });
  registerName<FreshArraysPass, LoopPassManager>(PB, "carrylane-fresh-arrays");
  PB.registerLateLoopOptimizationsEPCallback(
      [](auto &LPM, auto...) { LPM.addPass(FreshArraysPass()); });
  registerName<SelectElementsPass, FunctionPassManager>(
      PB, "carrylane-select-elements");
  PB.registerScalarOptimizerLateEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(SelectElementsPass()); });
  registerName<UnrollChainsPass, FunctionPassManager>(PB, "carrylane-unroll");
  PB.registerVectorizerStartEPCallback(
      [](auto &FPM, auto...) { FPM.addPass(UnrollChainsPass()); });
  registerName<ResolveFreezesPass, ModulePassManager>(PB, "carrylane-settle");
  PB.registerOptimizerEarlyEPCallback(
      [](auto &MPM, auto...) { MPM.addPass(ResolveFreezesPass()); });
  // Ahead of AMDGPU's attributor, and in time to hoist a divisor's reciprocal.
  PB.registerOptimizerEarlyEPCallback(
      [](auto &MPM, auto...) { MPM.addPass(LowerMathPass()); });
  registerAfterVectorizer(
      PB, [](auto &FPM, auto...) { FPM.addPass(AMDGPUEarlyLowerPass()); });
}

/// What a tool calls when the plugin is linked into it.
PassPluginLibraryInfo getCarrylanePluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Carrylane", CARRYLANE_VERSION,
          registerPasses};
}

#ifndef LLVM_CARRYLANE_LINK_INTO_TOOLS
extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT
    PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return getCarrylanePluginInfo();
}
#endif
