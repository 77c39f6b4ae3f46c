//===- FlagEffect.h - What asm does with the carry flag ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_FLAGEFFECT_H
#define CARRYLANE_PTX_FLAGEFFECT_H

#include "llvm/ADT/StringRef.h"

namespace carrylane::ptx {

/// A set of the two ways in which an instruction can use the flag.
enum FlagSense : unsigned { NoSense = 0, Adding = 1, Subtracting = 2 };

struct FlagEffect {
  /// The instructions that may read the flag as the statement finds it.
  unsigned Reads = NoSense;
  /// Those that may be the last to set it.
  unsigned Writes = NoSense;
  /// The flag is set whatever the predicates and branches do.
  bool Kills = false;
  /// A writer, if only a predicated one, comes before the first reader.
  bool SetsFirst = false;
  /// The last instruction to touch the flag sets it.
  bool SetsLast = false;
  /// Writers whose flag goes to the other kind of reader within the statement.
  unsigned Mixes = NoSense;

  bool touches() const { return Reads || Writes; }
};

/// The writers among \p Writes that are of the other kind than one of \p Reads.
constexpr unsigned mixedWriters(unsigned Writes, unsigned Reads) {
  return Writes & ((Reads & Adding ? Subtracting : NoSense) |
                   (Reads & Subtracting ? Adding : NoSense));
}

/// Needs only the words of \p Template, so it also takes statements that the
/// parser does not know.
FlagEffect flagEffect(llvm::StringRef Template);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_FLAGEFFECT_H
