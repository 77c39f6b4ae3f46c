//===- Search.h - The two searches ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_SEARCH_H
#define CARRYLANE_TOOLS_SUPEROPT_SEARCH_H

#include "Samples.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <ctime>

namespace carrylane::superopt {

/// Limits are in processor time, so that a busy machine searches as far.
inline double cpuSeconds() { return double(std::clock()) / CLOCKS_PER_SEC; }

/// One more would take thousands of times as long.
constexpr unsigned MaxExhaustedLength = 3;

/// Offers sequences of \p Length that give one of \p Goals on all samples.
/// Provided that no goal has a shorter sequence, each that has one of this
/// length within the model's pools gets an offer. \p Proceed hears the part
/// that is done; if it says no, the search stops and returns false.
bool exhaust(const Model &M, const Samples &Inputs, unsigned Length,
             llvm::ArrayRef<Op> Goals,
             llvm::function_ref<void(Op, const Sequence &)> Offer,
             llvm::function_ref<bool(double)> Proceed);

/// Until \p Deadline, mutates sequences from scratch, the goal's \p Own and
/// those of its \p Kin. Offers what
/// gives \p Goal on all samples and scores at most \p Best. \p Offer may add
/// samples, and returns the score to match from then on.
void anneal(const Model &M, const Samples &Inputs, Op Goal,
            std::vector<Sequence> Own, llvm::ArrayRef<Sequence> Kin,
            unsigned Best, Random &R, double Deadline,
            llvm::function_ref<unsigned(const Sequence &)> Offer);

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_SEARCH_H
