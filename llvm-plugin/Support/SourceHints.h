//===- SourceHints.h - What only the source shows ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_SOURCEHINTS_H
#define CARRYLANE_SUPPORT_SOURCEHINTS_H

#include "llvm/ADT/StringRef.h"

/// Clang's IR is the same for some code that nvcc tells apart. The front-end
/// plugin annotates such declarations, and the passes decide what follows.
namespace carrylane::hint {

/// A __constant__ or __device__ variable that is declared const. Clang makes
/// any __constant__ variable a constant in IR, const or not.
constexpr llvm::StringLiteral Const = "carrylane.const";

/// One that is not, but that Clang may let LLVM fold.
constexpr llvm::StringLiteral Variable = "carrylane.variable";

/// A const one that host code could write to: it names it, or another file's
/// may.
constexpr llvm::StringLiteral NamedByHost = "carrylane.host";

/// The attribute that the passes leave on a const one whose initializer they
/// have hidden from LLVM, and fold themselves.
constexpr llvm::StringLiteral ConstAttribute = "carrylane-const";

/// What include/nvcc makes of __maxnreg__, with the limit as its argument, and
/// of __managed__.
constexpr llvm::StringLiteral MaxRegisters = "carrylane.maxnreg";
constexpr llvm::StringLiteral ManagedSection = "carrylane.managed";

/// The name of a variable that the front end adds for AMD. It holds the value
/// of CARRYLANE_WARP_SIZE, or 0 if that is no number.
constexpr llvm::StringLiteral WarpSize = "__carrylane_warp_size";

} // namespace carrylane::hint

#endif // CARRYLANE_SUPPORT_SOURCEHINTS_H
