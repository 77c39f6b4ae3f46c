//===- Scan.h - Instructions as they are spelled ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_SCAN_H
#define CARRYLANE_PTX_SCAN_H

#include "PTX/Syntax.h"
#include "llvm/ADT/ArrayRef.h"

namespace carrylane::ptx {

/// An instruction, with the parts of the template that spell it.
struct SpelledInstruction : Instruction {
  /// From the guard, if there is one, to the semicolon.
  llvm::StringRef Text;
  /// Empty, or such as "@!p ".
  llvm::StringRef GuardText;
  /// One for each of Operands.
  llvm::SmallVector<llvm::StringRef, 5> OperandTexts;

  bool hasModifier(llvm::StringRef Name) const;
};

/// Finds the instructions of \p Template that have a modifier. Unlike parse, it
/// steps over whatever it does not know, and an instruction whose operands it
/// cannot read has none. \p Immediates are as for parse.
std::vector<SpelledInstruction>
scan(llvm::StringRef Template,
     llvm::ArrayRef<std::optional<uint64_t>> Immediates = {});

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_SCAN_H
