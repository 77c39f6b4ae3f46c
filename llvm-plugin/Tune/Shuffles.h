//===- Shuffles.h - Limbs spread over a warp --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_SHUFFLES_H
#define CARRYLANE_TUNE_SHUFFLES_H

namespace llvm {
class Function;
class LoopInfo;
} // namespace llvm

namespace carrylane {

/// Reshapes the shuffles and the tests of ballots that pass limbs and carries
/// between threads, where ptxas does badly with what the optimiser left.
bool tuneWarpExchanges(llvm::Function &F, const llvm::LoopInfo &Loops);

} // namespace carrylane

#endif // CARRYLANE_TUNE_SHUFFLES_H
