//===- Columns.h - Sums of weighted terms -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The program adds in some order of its own. This forgets that order: all that
// is added at one weight, with no partial result seen by anything else, becomes
// one column.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_CARRY_LOWER_COLUMNS_H
#define CARRYLANE_CARRY_LOWER_COLUMNS_H

#include "Carry/Graph/Region.h"

namespace carrylane::carry {

/// A sum that comes down to one digit. What overflows belongs to Next.
struct Column {
  /// The atom that is the digit mod 2^32, or its complement.
  AtomId Result = 0;
  bool Complemented = false;
  /// All that reads the digit is another sum.
  bool IsAddend = false;
  Form Sum;
  /// Low atoms. Each stands for its whole product, which spills into Next.
  llvm::SmallVector<AtomId, 2> Products;
  /// Absent if the overflow is dropped, or there is none.
  std::optional<unsigned> Next;
};

/// The columns that \p R needs, each after all that it depends on.
std::vector<Column> formColumns(const Graph &G, const Region &R);

} // namespace carrylane::carry

#endif // CARRYLANE_CARRY_LOWER_COLUMNS_H
