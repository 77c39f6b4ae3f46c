//===- FlagFlow.h - The carry flag from function to function ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The flag is pending from an instruction that sets it until the next that
// touches it. So `add.cc; addc` leaves nothing pending, and `add.cc; addc.cc`
// does. That tells a function that hands the flag on from one that only uses it
// for a chain of its own.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_FLAGFLOW_H
#define CARRYLANE_IR_FLAGFLOW_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class CallBase;
class Function;
class Instruction;
class Module;
} // namespace llvm

namespace carrylane::carry {

llvm::SmallVector<llvm::CallBase *> callsTo(llvm::Function &F);

/// The functions whose users' asm touches the flag, and then their callers.
llvm::SetVector<llvm::Function *> functionsTouchingFlag(llvm::Module &M);

/// Whether \p I is a call that may lead straight into another file.
bool isOpaqueCall(const llvm::Instruction &I);

/// Marks \p Call as one that the flag neither enters nor leaves.
void setKeepsFlag(llvm::CallBase &Call);
bool keepsFlag(const llvm::Instruction &I);

/// Marks \p Call as standing for a call through a pointer.
void setWasIndirect(llvm::CallBase &Call);
bool wasIndirect(const llvm::Instruction &I);

/// Marks the calls into other files, so that a link still knows them as such.
bool markCallsToOtherFiles(llvm::Module &M);
bool crossesFiles(const llvm::CallBase &Call);

/// Follows the flag of users' asm through the direct calls of a module.
class FlagFlow {
public:
  explicit FlagFlow(llvm::Module &M);

  const llvm::SetVector<llvm::Function *> &touching() const { return Touching; }

  /// Whether \p F may read the flag that it is called with.
  bool takes(const llvm::Function &F) const {
    return Summaries.lookup(&F).Reads;
  }
  /// Whether \p F may return with a flag of its own pending.
  bool leaves(const llvm::Function &F) const {
    return Summaries.lookup(&F).Opens;
  }
  bool isRecursive(const llvm::Function &F) const {
    return Recursive.contains(&F);
  }

  bool isPendingBefore(const llvm::Instruction &I) const {
    return Pending.contains(&I);
  }
  bool isLiveBefore(const llvm::Instruction &I) const {
    return Live.contains(&I);
  }

  /// Whether \p I calls a function that nvcc would not inline, and whose chains
  /// are all its own. With nvcc the caller's flag outlives such a call.
  bool callsPrivateChain(const llvm::Instruction &I) const;

private:
  /// What an instruction or a function may do.
  struct Step {
    bool Reads = false;
    /// The flag comes out with the value that went in.
    bool Keeps = true;
    /// A pending flag stays pending.
    bool Ignores = true;
    /// A new flag is pending afterwards.
    bool Opens = false;
  };

  const llvm::Function *touchingCallee(const llvm::Instruction &I) const;
  Step stepOf(const llvm::Instruction &I) const;
  Step summarise(const llvm::Function &F) const;
  void summariseAll(llvm::Module &M);
  void findPending();
  void findLive();

  llvm::SetVector<llvm::Function *> Touching;
  llvm::DenseMap<const llvm::Instruction *, Step> Statements;
  llvm::DenseMap<const llvm::Function *, Step> Summaries;
  llvm::DenseSet<const llvm::Function *> Recursive;
  llvm::SetVector<const llvm::Instruction *> Pending, Live;
};

} // namespace carrylane::carry

#endif // CARRYLANE_IR_FLAGFLOW_H
