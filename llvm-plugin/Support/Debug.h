//===- Debug.h - Find the rewrite at fault ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_DEBUG_H
#define CARRYLANE_SUPPORT_DEBUG_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// Each rewrite that can be left out asks this first. It holds unless
/// -debug-counter=carrylane-rewrite=RANGE excludes that one, and then a missed
/// remark gives \p Name and the place.
bool shouldRewrite(const llvm::Instruction &At, llvm::StringRef Name);
/// The same for a step that takes a whole function or module.
bool shouldRewrite(const llvm::Function &F, llvm::StringRef Name);
bool shouldRewrite(const llvm::Module &M, llvm::StringRef Name);

/// Prints what -stats has counted, which a release build of LLVM does not.
struct PrintStatisticsPass : llvm::PassInfoMixin<PrintStatisticsPass> {
  llvm::PreservedAnalyses run(llvm::Module &, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_SUPPORT_DEBUG_H
