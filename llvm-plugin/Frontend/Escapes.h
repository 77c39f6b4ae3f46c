//===- Escapes.h - The '%' sequences of an asm template ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_ESCAPES_H
#define CARRYLANE_FRONTEND_ESCAPES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace carrylane {

/// A '%' in an extended asm template, and what belongs to it.
struct Escape {
  enum KindTy {
    Register, ///< The '%' of %laneid: text for nvcc, an error for stock Clang.
    Operand,  ///< %0, %[name], or either with a modifier.
    Brace,    ///< %{ or %}.
    Other,    ///< %% or %=.
    Invalid,
  };

  KindTy Kind;
  size_t Offset;
  llvm::StringRef Text;
  /// The parts of an operand reference. It has a Name or else a Number.
  llvm::StringRef Modifier = {};
  llvm::StringRef Name = {};
  unsigned Number = 0;
};

/// Reads \p Template as a Clang with clang-patches/0001 does for NVPTX.
llvm::SmallVector<Escape> findEscapes(llvm::StringRef Template,
                                      bool HasOperands);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_ESCAPES_H
