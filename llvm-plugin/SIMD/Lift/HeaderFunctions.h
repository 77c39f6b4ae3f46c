//===- HeaderFunctions.h - Small C functions to operations ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's CUDA header writes some intrinsics in C, around others that are asm.
// They are known by what they compute and never by name, so a user's function
// of the same name keeps its own meaning.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LIFT_HEADERFUNCTIONS_H
#define CARRYLANE_SIMD_LIFT_HEADERFUNCTIONS_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane {

/// Gives each always-inline function that computes one operation a body that is
/// just its marker. Asm must have been lifted already.
bool liftHelpers(llvm::Module &M);

/// Does the same for <carrylane/simd.h> and the patched CUDA header, whose
/// functions have reserved names.
bool liftHeaderFunctions(llvm::Module &M);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LIFT_HEADERFUNCTIONS_H
