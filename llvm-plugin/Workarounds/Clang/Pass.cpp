//===- Pass.cpp - Mend what Clang makes of CUDA ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Clang/Pass.h"
#include "Support/Families.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses ClangWorkaroundsPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  if (!Triple(M.getTargetTriple()).isNVPTX() ||
      !isEnabled(Family::Workarounds, M))
    return PreservedAnalyses::all();
  bool Changed = mendUnsignedDPX(M);
  Changed |= mendScopedAtomics(M);
  Changed |= letIntrinsicsWrap(M);
  Changed |= widenBoolOperands(M);
  Changed |= renameHidingRegisters(M);
  Changed |= mendOpenCLKernelBodies(M);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
