//===- PromoteArrays.cpp - Keep local arrays in registers -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/PromoteArrays.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "Support/Families.h"
#include "Tune/ArrayLoops.h"
#include "Tune/Inliner.h"
#include "Tune/LocalArrays.h"
#include "Tune/Parameters.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"

using namespace llvm;
using namespace carrylane;

/// How many instructions of IR a function may gain.
static constexpr uint64_t MostGrowth = 40000;
/// The most that a spare copy may be multiplied by.
static constexpr uint64_t SpareGrowthFactor = 4;
/// A round uncovers one more level of loops or of pointers in memory.
static constexpr unsigned MaxRounds = 8;

PromoteArraysPass::PromoteArraysPass(PassBuilder &PB, OptimizationLevel Level) {
  if (Level == OptimizationLevel::O0)
    return;
  // Inlining shows accesses that LLVM must not move across barriers.
  cantFail(PB.parsePassPipeline(Simplify, "carrylane-shared-restrict"));
  Simplify.addPass(
      PB.buildFunctionSimplificationPipeline(Level, ThinOrFullLTOPhase::None));
}

PreservedAnalyses PromoteArraysPass::run(Module &M,
                                         ModuleAnalysisManager &MAM) {
  SmallPtrSet<Constant *, 16> Helpers = releaseHelpers(M);
  if (!isGPU(M) || !isEnabled(Family::Limbs, M) || Simplify.isEmpty())
    return Helpers.empty() ? PreservedAnalyses::all()
                           : PreservedAnalyses::none();
  auto DeleteUnused = [&] { MAM.invalidate(M, GlobalDCEPass().run(M, MAM)); };
  DeleteUnused();

  // A function that only inlined calls have used is dead, or else a spare copy
  // for other files. Growing each of those in full would take quadratic time.
  SmallPtrSet<Function *, 16> Needed;
  for (Function &F : M)
    if ((F.use_empty() && !Helpers.contains(&F)) || F.hasAddressTaken() ||
        isKernel(F))
      Needed.insert(&F);

  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  TopDownInliner Inliner(M, FAM);
  for (Function *F : Inliner.callersFirst()) {
    bool IsNeeded = Needed.contains(F);
    if (!IsNeeded && (F->isDiscardableIfUnused() ||
                      none_of(F->getEntryBlock(), IsaPred<AllocaInst>)))
      continue;
    uint64_t Size = F->getInstructionCount();
    uint64_t Limit = IsNeeded ? Size + MostGrowth : Size * SpareGrowthFactor;
    for (unsigned Round = 0;
         Round != MaxRounds && !F->hasOptNone() && !F->hasOptSize(); ++Round) {
      if (!Inliner.inlineInto(*F, Limit) && !readParametersInPlace(*F) &&
          !unrollArrayLoops(*F, FAM, Limit) && !selectArrayElements(*F, FAM))
        break;
      FAM.invalidate(*F, PreservedAnalyses::none());
      Simplify.run(*F, FAM);
    }
    for (Instruction &I : instructions(*F))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && IsNeeded)
        Needed.insert(Call->getCalledFunction());
  }
  DeleteUnused();
  return PreservedAnalyses::none();
}
