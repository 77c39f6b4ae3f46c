//===- MatchByOrder.h - Code that only orders two words ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_MATCHBYORDER_H
#define CARRYLANE_SIMD_LOWER_MATCHBYORDER_H

#include "SIMD/Ops/Ops.h"
#include <optional>

namespace llvm {
class Instruction;
class Use;
} // namespace llvm

namespace carrylane {

/// An operation on the two operands of some marker.
struct OrderedOp {
  Op O;
  const llvm::Use *A, *B;
};

/// The one operation that \p I computes from a few markers on one pair of
/// words, if there is one. A mask that selects a or b is a min or a max.
std::optional<OrderedOp> matchByOrder(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_MATCHBYORDER_H
