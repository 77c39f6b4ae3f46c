//===- Shuffles.h - Limbs spread over a warp --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_SHUFFLES_H
#define CARRYLANE_TUNE_SHUFFLES_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Keeps an unused shuffle from making ptxas check again that the threads of a
/// mask are together.
bool keepShufflesInRuns(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_TUNE_SHUFFLES_H
