//===- LowerMarkers.h - Choosing each marker's code -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_LOWERMARKERS_H
#define CARRYLANE_SIMD_LOWER_LOWERMARKERS_H

#include "SIMD/Lower/Rules.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces each reachable marker of \p F by its recipe, or by something that
/// its context makes shorter. The same goes for code that only reads markers.
void lowerMarkers(llvm::Function &F, ContextRules::RecipeSet RecipesFor,
                  WordBuilder &Builder, llvm::FunctionAnalysisManager &FAM);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_LOWERMARKERS_H
