//===- SourceHints.h - What only the source shows ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SOURCEHINTS_H
#define CARRYLANE_SOURCEHINTS_H

#include "llvm/ADT/StringRef.h"

/// Clang's IR is the same for some code that nvcc tells apart. The front-end
/// plugin annotates such declarations, and the passes decide what follows.
namespace carrylane::hint {

/// A kernel in a file whose source has a PTX carry chain, perhaps in a library
/// function that is not used. The passes keep this as a module flag.
constexpr llvm::StringLiteral Chains = "carrylane.chains";

/// A variable that is declared const. Clang makes any __constant__ variable a
/// constant in IR, and then lets the host change it, const or not.
constexpr llvm::StringLiteral Const = "carrylane.const";

/// A __constant__ integer that is not.
constexpr llvm::StringLiteral Variable = "carrylane.variable";

/// A function in which `#pragma nounroll` alone keeps loops rolled.
constexpr llvm::StringLiteral NoUnroll = "carrylane.nounroll";

} // namespace carrylane::hint

#endif // CARRYLANE_SOURCEHINTS_H
