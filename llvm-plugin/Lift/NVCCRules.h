//===- NVCCRules.h - What code written for nvcc relies on -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LIFT_NVCCRULES_H
#define CARRYLANE_LIFT_NVCCRULES_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane {

/// Gives the optimiser the freedom that nvcc's has with \p M's volatile asm and
/// inline functions.
bool adoptNVCCRules(llvm::Module &M);

} // namespace carrylane

#endif // CARRYLANE_LIFT_NVCCRULES_H
