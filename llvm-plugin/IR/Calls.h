//===- Calls.h - Who calls a function ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_CALLS_H
#define CARRYLANE_IR_CALLS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"

namespace carrylane {

/// The direct calls of \p F.
llvm::SmallVector<llvm::CallBase *> callsTo(const llvm::Function &F);

/// Adds all that reach one of \p Functions by direct calls.
void addCallers(llvm::SetVector<llvm::Function *> &Functions);

bool isKernel(const llvm::Function &F);

/// Whether \p F is an NVIDIA kernel whose registers are limited.
bool hasLaunchBounds(const llvm::Function &F);

/// Whether code in another file may call \p F.
bool isExported(const llvm::Function &F);

/// Whether \p I is a call that may lead straight into another file.
bool isOpaqueCall(const llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_IR_CALLS_H
