//===- AMDGPU.h - Recipes for AMD GPUs --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_RECIPES_AMDGPU_H
#define CARRYLANE_SIMD_RECIPES_AMDGPU_H

#include "IR/GPU.h"
#include "SIMD/Recipes/Generic.h"
#include <memory>

namespace carrylane {

/// The recipes for gfx900 and later.
std::unique_ptr<GenericSimd> createAMDGPUSimd(Lanes L, const GPUInfo &GPU);

} // namespace carrylane

#endif // CARRYLANE_SIMD_RECIPES_AMDGPU_H
