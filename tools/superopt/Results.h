//===- Results.h - What the searches have established -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_RESULTS_H
#define CARRYLANE_TOOLS_SUPEROPT_RESULTS_H

#include "SIMD/Ops/Ops.h"
#include "Sequence.h"
#include <map>

namespace carrylane::superopt {

struct Finding {
  /// No sequence within the model is shorter.
  unsigned Bound = 1;
  /// The best that was proved, if any, and its count when compiled.
  Sequence Steps;
  unsigned Count = 0;
};

/// The operation that is \p O with its operands exchanged, if it is another.
std::optional<Op> mirrorImage(Op O);

/// A file with a row for each target and operation.
class Results {
public:
  /// A missing file is empty. Drops the bounds of models that have changed.
  static llvm::Expected<Results> read(llvm::StringRef Path);
  llvm::Error write(llvm::StringRef Path) const;

  Finding get(const Target &T, Op O) const;
  /// Also for the mirror image.
  void set(const Target &T, Op O, const Finding &F);

private:
  llvm::Error readRow(llvm::StringRef Line);

  std::map<std::tuple<const Target *, OpKind, unsigned>, Finding> Rows;
};

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_RESULTS_H
