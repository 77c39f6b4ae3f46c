//===- DemandedLanes.h - Which bits of each word matter ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_ANALYSIS_DEMANDEDLANES_H
#define CARRYLANE_SIMD_ANALYSIS_DEMANDEDLANES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {
class Instruction;
class Use;
} // namespace llvm

namespace carrylane {

/// As LLVM's DemandedBits, but it sees through markers and byte permutes. The
/// other bits of a word can change without any flag having to be dropped.
class UsedBits {
public:
  using Masks = llvm::DenseMap<const llvm::Instruction *, uint32_t>;

  /// \p Code is the function's reachable instructions, operands first. One that
  /// has all its used bits in \p Known reads nothing, and must be replaced.
  explicit UsedBits(llvm::ArrayRef<llvm::Instruction *> Code,
                    const Masks &Known = Masks());

  uint32_t of(const llvm::Instruction &I) const;

private:
  /// Those that the user reads.
  uint32_t of(const llvm::Use &U) const;

  Masks Bits;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_ANALYSIS_DEMANDEDLANES_H
