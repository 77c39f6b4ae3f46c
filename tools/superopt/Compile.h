//===- Compile.h - The compilers' word on a candidate -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function compiles one kernel for each item, and returns what the item
// costs by the method of docs/results/simd-counts.md. They exit if a tool
// fails.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_COMPILE_H
#define CARRYLANE_TOOLS_SUPEROPT_COMPILE_H

#include "SIMD/Ops/Ops.h"
#include "Sequence.h"

namespace carrylane::superopt {

std::vector<unsigned> countSequences(llvm::ArrayRef<Sequence> Candidates,
                                     const Target &T);

/// Of what the plugin makes of \p Ops today.
std::vector<unsigned> countRecipes(llvm::ArrayRef<Op> Ops, const Target &T);

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_COMPILE_H
