//===- DeferredFreeze.h - Asm's inputs are never undefined ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Real asm reads some fixed value where C has undef or poison, and often masks
// it. A freeze would say so, but one on every link hides a carry chain, and
// doubles the length of a modular product. So each input passes through a
// marker, @carrylane.fixed.i32, until it shows where the value comes from.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_DEFERREDFREEZE_H
#define CARRYLANE_ASM_TRANSLATE_DEFERREDFREEZE_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace carrylane {

/// \p V, or some fixed value if the optimiser finds it to be undefined.
llvm::Value *emitDeferredFreeze(llvm::IRBuilderBase &Builder, llvm::Value *V);

/// Drops the markers on values that cannot turn out to be undefined.
bool dropNeedlessFreezes(llvm::Function &F);

/// Ends all the markers, for when nothing more will be inlined. A value that
/// its own function may leave undefined is frozen, and so is one that a link
/// may.
bool resolveDeferredFreezes(llvm::Module &M);

struct ResolveFreezesPass : llvm::PassInfoMixin<ResolveFreezesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_DEFERREDFREEZE_H
