//===- PackVectors.h - Recipes for ordinary vector code ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back ends take most 32-bit vectors apart and work lane by lane. Packing
// costs as much as unpacking, so a connected piece of vector code becomes
// markers only if all of it can, and its inputs and outputs are packed anyway.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LIFT_PACKVECTORS_H
#define CARRYLANE_SIMD_LIFT_PACKVECTORS_H

#include "SIMD/Ops/Lanes.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Turns such pieces of \p F into markers and logic on words. Returns whether
/// there were any.
bool packVectorCode(llvm::Function &F,
                    llvm::function_ref<VectorSupport(Lanes)> SupportFor);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LIFT_PACKVECTORS_H
