//===- PureAsm.h - Inline asm without side effects --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_PUREASM_H
#define CARRYLANE_LOWER_PUREASM_H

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

} // namespace carrylane

#endif // CARRYLANE_LOWER_PUREASM_H
