//===- Values.h - What ptxas may find out -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas optimises again, and sees more than LLVM: it reads asm, inlines, peels
// and unrolls loops, and keeps local memory in registers. These tests err
// towards "it may".
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_PTXAS_VALUES_H
#define CARRYLANE_WORKAROUNDS_PTXAS_VALUES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class Use;
class Value;
} // namespace llvm

namespace carrylane::ptxas {

/// Whether ptxas may find \p V, or a lane of it, to be a constant on some path.
bool mayFold(llvm::Value *V);

/// Whether it may find that \p U's user is a copy of the operand, or of whole
/// words of it.
bool mayPassThrough(const llvm::Use &U);

/// Whether it may find the two to be the same register on some path.
bool mayEquate(llvm::Value *A, llvm::Value *B);

/// Adds to \p Values the users that they reach by uses that \p Passes, and by
/// way of calls and local memory.
void addCopies(llvm::SetVector<llvm::Value *> &Values,
               llvm::function_ref<bool(llvm::Use &)> Passes = mayPassThrough);

} // namespace carrylane::ptxas

#endif // CARRYLANE_WORKAROUNDS_PTXAS_VALUES_H
