//===- AsmCall.h - Reading and changing a call's inline asm -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An InlineAsm is shared and immutable, so each setter gives the call a new one
// that differs in that one thing.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_OPS_ASMCALL_H
#define CARRYLANE_OPS_ASMCALL_H

#include "llvm/IR/InlineAsm.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace carrylane {

const llvm::InlineAsm &asmOf(const llvm::CallBase &Call);
llvm::StringRef asmText(const llvm::CallBase &Call);

void setAsmText(llvm::CallBase &Call, llvm::StringRef Text);
void setAsmConstraints(llvm::CallBase &Call, llvm::StringRef Constraints);
void setAsmHasSideEffects(llvm::CallBase &Call);

/// Keeps the statement from being deleted, merged or moved past others. Returns
/// false if it was volatile already.
bool keepAsmInOrder(llvm::CallBase &Call);

} // namespace carrylane

#endif // CARRYLANE_OPS_ASMCALL_H
