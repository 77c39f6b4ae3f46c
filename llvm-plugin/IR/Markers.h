//===- Markers.h - Calls that stand for operations --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A marker is a call without side effects that stands for an operation between
// the pass that recognises it and the one that expands it. The optimiser can
// merge, hoist and drop it, but cannot take it apart.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_MARKERS_H
#define CARRYLANE_IR_MARKERS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class FunctionCallee;
class FunctionType;
class IRBuilderBase;
class Module;
class Twine;
class Value;
} // namespace llvm

namespace carrylane {

constexpr llvm::StringLiteral MarkerPrefix = "carrylane.";

/// Declares a function without side effects that stands for \p Size
/// instructions.
llvm::FunctionCallee declareMarker(llvm::Module &M, const llvm::Twine &Name,
                                   llvm::FunctionType *Ty, unsigned Size);

/// \p V, frozen if that is needed to make it a marker's operand.
llvm::Value *makeWellDefined(llvm::IRBuilderBase &Builder, llvm::Value *V);

} // namespace carrylane

#endif // CARRYLANE_IR_MARKERS_H
