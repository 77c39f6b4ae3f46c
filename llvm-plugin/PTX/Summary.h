//===- Summary.h - What a statement shares with others ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A summary needs only the words of a template, so it also covers statements
// that the parser does not know.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_SUMMARY_H
#define CARRYLANE_PTX_SUMMARY_H

#include "PTX/AsmError.h"
#include "PTX/FlagEffect.h"
#include "llvm/ADT/StringSet.h"

namespace carrylane::ptx {

/// One name of a `.reg` directive.
struct DeclaredName {
  llvm::StringRef Name;
  /// Where the name starts in the template.
  size_t Offset = 0;
  /// The N of `t<N>`, if it is a number, or else the largest value.
  std::optional<uint64_t> Count;
  /// Its scope is still open at the statement's end.
  bool IsShared = true;
};

struct Summary {
  FlagEffect Flag;
  /// How many braces of earlier statements it closes.
  unsigned Closes = 0;
  /// The braces that it leaves for later ones to close.
  llvm::SmallVector<Location, 1> LeftOpen;
  llvm::SmallVector<DeclaredName, 0> Declared;
  /// The names that it mentions and that other statements may know too.
  llvm::StringSet<> SharedNames;

  int braceBalance() const { return int(LeftOpen.size()) - int(Closes); }
};

/// The result points into \p Template.
Summary summarizeAfresh(llvm::StringRef Template);

/// The same, but reads each text once. The result lasts as long as the thread.
const Summary &summarize(llvm::StringRef Template);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_SUMMARY_H
