//===- AMDGPU.h - Recipes for AMD GPUs --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_RECIPES_AMDGPU_H
#define CARRYLANE_SIMD_RECIPES_AMDGPU_H

#include "SIMD/Recipes/Generic.h"
#include <memory>

namespace carrylane {

/// The recipes for \p F, if it is for a chip with packed 16-bit arithmetic:
/// gfx900 or later.
std::unique_ptr<GenericSimd> createAMDGPUSimd(Lanes L, const llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_SIMD_RECIPES_AMDGPU_H
