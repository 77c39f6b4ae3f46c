//===- VectorIdioms.h - Operations in vector IR -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LIFT_VECTORIDIOMS_H
#define CARRYLANE_SIMD_LIFT_VECTORIDIOMS_H

#include "SIMD/Ops/Marker.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// The lanes of \p Ty, if it is `<2 x i16>` or `<4 x i8>`.
std::optional<Lanes> lanesOf(llvm::Type *Ty);

/// An operation on such vectors, in the form that InstCombine leaves.
struct VectorIdiom {
  /// Its operands are still vectors.
  MarkerCall Meaning;
  /// The instructions between the operands and the result.
  llvm::SmallVector<llvm::Value *, 4> Interior;
};

std::optional<VectorIdiom> matchVectorIdiom(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LIFT_VECTORIDIOMS_H
