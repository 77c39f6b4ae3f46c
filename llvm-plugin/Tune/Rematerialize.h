//===- Rematerialize.h - Registers for limbs --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_REMATERIALIZE_H
#define CARRYLANE_TUNE_REMATERIALIZE_H

namespace llvm {
class Function;
class LoopInfo;
} // namespace llvm

namespace carrylane {

/// Computes cheap values again where they are used, if that frees a register
/// over a long stretch of \p F.
bool rematerializeCheapValues(llvm::Function &F, const llvm::LoopInfo &Loops);

} // namespace carrylane

#endif // CARRYLANE_TUNE_REMATERIALIZE_H
