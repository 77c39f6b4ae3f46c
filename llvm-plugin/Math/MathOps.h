//===- MathOps.h - Exact floating-point operations --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_MATH_MATHOPS_H
#define CARRYLANE_MATH_MATHOPS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm {
class Constant;
class Function;
class FunctionType;
class IRBuilderBase;
class Instruction;
class Type;
class Value;
struct DenormalMode;
} // namespace llvm

namespace carrylane {

/// Division and square root round to nearest; the others need no rounding.
enum class MathOp { Fmod, Remainder, Remquo, Div, Sqrt };

/// What OpenCL asks of remquo. C asks for three.
constexpr unsigned RemquoBits = 7;

llvm::StringRef nameOf(MathOp Op);

/// Whether the scalars of \p Ty are half, bfloat, float or double.
bool isMathType(llvm::Type *Ty);

/// An operation on scalars or vectors. Remquo gives {remainder, quotient}.
struct ExactMath {
  MathOp Op;
  llvm::SmallVector<llvm::Value *, 2> Operands;

  llvm::Type *operandType() const;
  llvm::FunctionType *signature() const;

  /// The result of a scalar remainder, if \p Mode and constants settle it.
  llvm::Constant *fold(llvm::DenormalMode Mode) const;

  /// Emits a marker, which no relaxed option can touch.
  llvm::Value *emit(llvm::IRBuilderBase &Builder) const;

  /// What \p I computes, if it is a marker or a form of frem.
  static std::optional<ExactMath> match(llvm::Instruction &I);
};

/// The operation that \p F declares, if it is such a marker's function.
std::optional<MathOp> getMathMarkerOp(const llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_MATH_MATHOPS_H
