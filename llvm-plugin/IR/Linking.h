//===- Linking.h - Code that a link will optimise again ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With HIP's -fgpu-rdc, or with LTO, the link inlines across files and
// optimises again. That undoes what the last passes did, so they must run there
// too. A file cannot put them into the link, but it can make a link without
// them fail, with a message that names the flag to add.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_LINKING_H
#define CARRYLANE_IR_LINKING_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class PassInstrumentationCallbacks;
} // namespace llvm

namespace carrylane {

/// Whether \p M is being compiled to bitcode for a link that optimises.
bool awaitsLink(const llvm::Module &M);

/// Says that \p F is right for a caller in another file only if the passes run
/// at the link.
void setNeedsLinkPasses(llvm::Function &F);

/// Finds out, at the start of a compile, whether the module awaits a link.
struct AwaitLinkPass : llvm::PassInfoMixin<AwaitLinkPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Makes a module that awaits a link fail there without the passes. It can
/// still be compiled on its own.
struct RequireLinkPass : llvm::PassInfoMixin<RequireLinkPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Does the same for HIP without -fgpu-rdc, which Clang 22's new driver also
/// sends through a link. All that shows it is that bitcode is then written.
void requireLinkOfHIPBitcode(llvm::PassInstrumentationCallbacks &PIC);

/// Takes away what those have added.
struct BeginLinkPass : llvm::PassInfoMixin<BeginLinkPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_IR_LINKING_H
