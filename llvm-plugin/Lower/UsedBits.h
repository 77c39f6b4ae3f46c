//===- UsedBits.h - Which bits of each word matter --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_USEDBITS_H
#define CARRYLANE_LOWER_USEDBITS_H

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
  /// \p Code is the function's reachable instructions, operands first.
  explicit UsedBits(llvm::ArrayRef<llvm::Instruction *> Code);

  uint32_t of(const llvm::Instruction &I) const;

private:
  /// Those that the user reads.
  uint32_t of(const llvm::Use &U) const;

  llvm::DenseMap<const llvm::Instruction *, uint32_t> Bits;
};

} // namespace carrylane

#endif // CARRYLANE_LOWER_USEDBITS_H
