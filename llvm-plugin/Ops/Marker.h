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

#ifndef CARRYLANE_OPS_MARKER_H
#define CARRYLANE_OPS_MARKER_H

#include "Ops/Ops.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm {
class CallBase;
class Constant;
class Function;
class FunctionCallee;
class FunctionType;
class IRBuilderBase;
class Module;
class Twine;
class Value;
} // namespace llvm

namespace carrylane {

/// An operation applied to operands.
struct Application {
  Op O;
  llvm::SmallVector<llvm::Value *, 3> Operands;

  /// The result, if every operand is a constant.
  llvm::Constant *fold() const;

  /// The same value by the most specific operation: vsub(0, x) is vneg(x).
  Application canonical() const;

  /// Emits the canonical marker, or returns the constant that it folds to.
  llvm::Value *emit(llvm::IRBuilderBase &Builder) const;

  bool operator==(const Application &Other) const {
    return O == Other.O && Operands == Other.Operands;
  }
};

constexpr llvm::StringLiteral MarkerPrefix = "carrylane.";

/// Declares a function without side effects that stands for \p Size
/// instructions.
llvm::FunctionCallee declareMarker(llvm::Module &M, const llvm::Twine &Name,
                                   llvm::FunctionType *Ty, unsigned Size);

/// The operation that \p F declares, if it is a marker function.
std::optional<Op> getMarkerOp(const llvm::Function &F);

/// What \p V applies, if it is a marker.
std::optional<Application> matchMarker(llvm::Value *V);

bool hasMarker(llvm::Function &F);

/// \p V, frozen if that is needed to make it a marker's operand.
llvm::Value *makeWellDefined(llvm::IRBuilderBase &Builder, llvm::Value *V);

/// Tags inline asm as a recipe's own, which is never lifted again.
void setLoweredAsm(llvm::CallBase &Call);
bool isLoweredAsm(const llvm::CallBase &Call);

} // namespace carrylane

#endif // CARRYLANE_OPS_MARKER_H
