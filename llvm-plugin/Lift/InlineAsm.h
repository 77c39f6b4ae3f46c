//===- InlineAsm.h - Inline PTX to operations -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LIFT_INLINEASM_H
#define CARRYLANE_LIFT_INLINEASM_H

#include "PTX/Syntax.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace carrylane {

class SharedCarry;
struct SharedRegisters;

llvm::Expected<std::vector<ptx::Statement>>
parseAsm(const llvm::CallBase &Call);

bool clobbersMemory(const llvm::CallBase &Call);

/// Whether \p I is an instruction that the lifter has a meaning for.
bool isLiftable(const ptx::Instruction &I);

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

#endif // CARRYLANE_LIFT_INLINEASM_H
