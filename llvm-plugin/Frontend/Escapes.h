//===- Escapes.h - The '%' sequences of an asm template ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_ESCAPES_H
#define CARRYLANE_FRONTEND_ESCAPES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <optional>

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

/// Stands for the '%' of a register name. Unlike "%%" it moves no other byte,
/// so diagnostics land on the right column.
constexpr char DisguisedPercent = '\x1a';

/// Hides the register names of \p Template from stock Clang, and any lone '%'
/// in a comment.
std::string disguiseRegisters(llvm::StringRef Template, bool HasOperands);

/// Spells \p Disguised, which has \p Escapes, in stock Clang's dialect.
/// \p SplicedText gives what stands for a reference to a "C" operand.
std::string spellForClang(
    llvm::StringRef Disguised, llvm::ArrayRef<Escape> Escapes,
    llvm::function_ref<std::optional<llvm::StringRef>(const Escape &)>
        SplicedText,
    llvm::function_ref<void(const Escape &, const llvm::Twine &)> Refuse);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_ESCAPES_H
