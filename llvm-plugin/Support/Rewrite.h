//===- Rewrite.h - A rewrite that can be left out ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_REWRITE_H
#define CARRYLANE_SUPPORT_REWRITE_H

#include "llvm/ADT/Statistic.h"
#include "llvm/Support/CommandLine.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// The switch, the remark and the statistic of one rewrite for speed.
class Rewrite {
public:
  Rewrite(llvm::StringRef Name, llvm::StringRef Switch,
          llvm::StringRef Description, llvm::Statistic &Count);

  bool isOn() const { return IsOn; }
  /// Whether to go ahead at \p At. If so, counts and reports the rewrite.
  bool begin(const llvm::Instruction &At, const llvm::Twine &Message);

private:
  llvm::StringRef Name;
  llvm::cl::opt<bool> IsOn;
  llvm::Statistic &Count;
};

} // namespace carrylane

/// Defines the rewrite NAME, which -carrylane-SWITCH=false turns off.
#define CARRYLANE_REWRITE(NAME, SWITCH, DESCRIPTION)                           \
  STATISTIC(Num##NAME, DESCRIPTION);                                           \
  static carrylane::Rewrite NAME(#NAME, "carrylane-" SWITCH, DESCRIPTION,      \
                                 Num##NAME)

#endif // CARRYLANE_SUPPORT_REWRITE_H
