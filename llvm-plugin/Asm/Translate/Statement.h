//===- Statement.h - Inline PTX to operations -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_STATEMENT_H
#define CARRYLANE_ASM_TRANSLATE_STATEMENT_H

#include "PTX/Syntax.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace carrylane {

class SharedCarry;
struct SharedRegisters;

/// Replaces the inline asm \p Call by IR, if it has a video instruction and all
/// of it is understood. Otherwise leaves it untouched and returns false.
/// \p IsPTX says that any asm here is PTX, so that leaving it merits a remark.
bool liftInlineAsm(llvm::CallBase &Call, bool IsPTX);

/// Replaces \p Call, which holds \p Statements, by IR for AMDGPU. It may share
/// names and the carry flag with others. On failure it stays as it was.
llvm::Error liftSharingAsm(llvm::CallBase &Call,
                           llvm::ArrayRef<ptx::Statement> Statements,
                           SharedRegisters &Shared, SharedCarry &Carry);

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_STATEMENT_H
