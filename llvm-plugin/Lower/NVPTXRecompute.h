//===- NVPTXRecompute.h - Registers for limbs -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_NVPTXRECOMPUTE_H
#define CARRYLANE_LOWER_NVPTXRECOMPUTE_H

namespace llvm {
class Function;
class LoopInfo;
} // namespace llvm

namespace carrylane {

/// Computes cheap values again where they are used, if that frees a register
/// over a long stretch of \p F.
bool recomputeCheapValues(llvm::Function &F, const llvm::LoopInfo &Loops);

} // namespace carrylane

#endif // CARRYLANE_LOWER_NVPTXRECOMPUTE_H
