//===- Marker.h - Operations as IR ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Between Lift and Lower an operation is a marker: a side-effect-free call such
// as @carrylane.vaddss4(i32, i32). Recipes read an operand more than once, so a
// marker's operands must be neither undef nor poison.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_OPS_MARKER_H
#define CARRYLANE_SIMD_OPS_MARKER_H

#include "IR/Markers.h"
#include "SIMD/Ops/Ops.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm {
class Constant;
class Function;
class IRBuilderBase;
class Instruction;
class Value;
} // namespace llvm

namespace carrylane {

/// An operation applied to operands.
struct MarkerCall {
  Op O;
  llvm::SmallVector<llvm::Value *, 3> Operands;

  /// The result, if every operand is a constant.
  llvm::Constant *fold() const;

  /// The same value by the most specific operation: vsub(0, x) is vneg(x).
  MarkerCall canonical() const;

  /// Emits the canonical marker, or returns the constant that it folds to.
  llvm::Value *emit(llvm::IRBuilderBase &Builder) const;

  bool operator==(const MarkerCall &Other) const {
    return O == Other.O && Operands == Other.Operands;
  }
};

/// The operation that \p F declares, if it is a marker function.
std::optional<Op> getMarkerOp(const llvm::Function &F);

/// What \p V applies, if it is a marker.
std::optional<MarkerCall> matchMarker(llvm::Value *V);

bool hasMarker(llvm::Function &F);

/// Whether a min or max marker reads \p I.
bool feedsMinMax(llvm::Instruction &I);

/// The bits of \p A where \p Mask is set, and those of \p B elsewhere.
llvm::Value *createBlend(llvm::IRBuilderBase &Builder, llvm::Value *Mask,
                         llvm::Value *A, llvm::Value *B);

} // namespace carrylane

#endif // CARRYLANE_SIMD_OPS_MARKER_H
