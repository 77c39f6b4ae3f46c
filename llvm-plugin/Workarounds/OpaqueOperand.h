//===- OpaqueOperand.h - Hiding a value from selection ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_OPAQUEOPERAND_H
#define CARRYLANE_WORKAROUNDS_OPAQUEOPERAND_H

namespace llvm {
class Use;
} // namespace llvm

namespace carrylane {

/// Gives \p Operand, an integer or a vector of them, the same value in a form
/// that instruction selection cannot match: its `or` with an unknown zero.
/// ptxas removes that again. On AMDGPU a uniform value stays uniform.
void makeOperandOpaque(llvm::Use &Operand);

bool isOpaqueOperand(const llvm::Use &Operand);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_OPAQUEOPERAND_H
