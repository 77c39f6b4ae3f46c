//===- CombineMarkers.h - Markers that share work ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_COMBINEMARKERS_H
#define CARRYLANE_SIMD_LOWER_COMBINEMARKERS_H

#include "SIMD/Recipes/Generic.h"

namespace carrylane {

/// Replaces a min or max marker by a little logic, where another marker in
/// \p BB already orders the same two words. Adds that logic's results to \p
/// Shared.
void shareMinMax(llvm::BasicBlock &BB,
                 llvm::SmallPtrSetImpl<llvm::Value *> &Shared,
                 llvm::function_ref<GenericSimd::MinMaxStyle(Lanes)> StyleOf);

/// Turns `x + sum(a, b, 0)` into `sum(a, b, x)`.
void absorbAdds(llvm::BasicBlock &BB);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_COMBINEMARKERS_H
