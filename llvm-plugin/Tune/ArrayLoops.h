//===- ArrayLoops.h - Unroll loops that index arrays ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_ARRAYLOOPS_H
#define CARRYLANE_TUNE_ARRAYLOOPS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Unrolls the loops that keep a local array in memory, if nothing else does
/// and \p F stays within \p Limit instructions. Once \p F is simplified, more
/// of its loops may have a known count.
bool unrollArrayLoops(llvm::Function &F, llvm::FunctionAnalysisManager &FAM,
                      uint64_t Limit);

} // namespace carrylane

#endif // CARRYLANE_TUNE_ARRAYLOOPS_H
