//===- InferAlignment.h - Alignment that lets accesses join -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_INFERALIGNMENT_H
#define CARRYLANE_NVCC_INFERALIGNMENT_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// If \p I loads from or stores to a global variable, gives it the alignment
/// that follows from the variable's. The optimiser cannot see that through the
/// variable's cast, and the back end needs it to join neighbouring accesses.
bool alignToVariable(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_NVCC_INFERALIGNMENT_H
