//===- CarryFlag.h - PTX's carry flag in IR ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not know that asm statements pass a flag to each other.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_OPS_CARRYFLAG_H
#define CARRYLANE_OPS_CARRYFLAG_H

#include "PTX/FlagEffect.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm {
class CallInst;
class Function;
class Instruction;
} // namespace llvm

namespace carrylane::carry {

/// Tags \p I as part of a finished schedule, which a second run leaves alone.
void setScheduled(llvm::Instruction &I);
bool isScheduled(const llvm::Instruction &I);

/// What \p I does with the flag, if it is asm.
ptx::FlagEffect flagEffect(const llvm::Instruction &I);

/// Whether \p I is a chain, or part of one, that Lower has emitted.
bool isOwnChain(const llvm::Instruction &I);

/// Whether \p I is a link of a GPU's carry chain: asm that touches the flag on
/// NVPTX, or what that is lifted to on AMDGPU.
bool isChainLink(const llvm::Instruction &I);

/// Whether the back end may turn \p I into code that loses the flag: a call, a
/// 64-bit division, or arithmetic on more than 64 bits.
bool mayClobberFlag(const llvm::Instruction &I);

/// Keeps the asm statement \p Call in order for as long as its results or its
/// flag are used. Returns false if it was volatile already.
bool pinFlagAsm(llvm::CallInst &Call);
/// Whether \p I is volatile only because it was pinned.
bool isPinned(const llvm::Instruction &I);

/// Where a function's asm holds the flag between statements.
class FlagLiveness {
public:
  /// With \p UsersOnly, the chains that Lower has emitted do not count.
  explicit FlagLiveness(const llvm::Function &F, bool UsersOnly = false);

  bool isEverLive() const { return !LiveBefore.empty(); }
  bool isLiveBefore(const llvm::Instruction &I) const {
    return LiveBefore.contains(&I);
  }

private:
  llvm::DenseSet<const llvm::Instruction *> LiveBefore;
};

} // namespace carrylane::carry

#endif // CARRYLANE_OPS_CARRYFLAG_H
