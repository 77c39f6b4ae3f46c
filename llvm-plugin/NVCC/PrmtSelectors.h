//===- PrmtSelectors.h - Tables in registers --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_PRMTSELECTORS_H
#define CARRYLANE_NVCC_PRMTSELECTORS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// __byte_perm masks its selector. Where both halves of a word are selectors,
/// as in a lookup of eight nibbles, masks the word once.
bool shareSelectorMasks(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_NVCC_PRMTSELECTORS_H
