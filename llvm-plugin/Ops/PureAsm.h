//===- PureAsm.h - Inline asm that only computes ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_OPS_PUREASM_H
#define CARRYLANE_OPS_PUREASM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class CallInst;
class IRBuilderBase;
class Type;
class Value;
} // namespace llvm

namespace carrylane {

/// Emits asm whose result depends on \p Inputs alone, so that it can be merged,
/// moved or dropped.
llvm::CallInst *emitPureAsm(llvm::IRBuilderBase &Builder, llvm::Type *ResultTy,
                            const llvm::Twine &Template,
                            llvm::StringRef Constraints,
                            llvm::ArrayRef<llvm::Value *> Inputs);

/// Passes \p V through asm that keeps its place among volatile statements, so
/// that what is made from it is neither merged nor moved past them.
llvm::CallInst *emitOrderedCopy(llvm::IRBuilderBase &Builder,
                                llvm::StringRef Template,
                                llvm::StringRef Constraints, llvm::Value *V);

} // namespace carrylane

#endif // CARRYLANE_OPS_PUREASM_H
