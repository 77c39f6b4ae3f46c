//===- FlagFlow.h - The carry flag from function to function ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This is the one data-flow solver for the carry flag. A client says what each
// instruction does with the flag, as a FlagStep. The solver sums up functions,
// callees first, and then finds two sets of points:
//
// - The flag is *live* where a later instruction may read the value it has.
// - It is *pending* from an instruction that sets it until the next that
//   touches it. So `add.cc; addc` leaves nothing pending, and `add.cc; addc.cc`
//   does. That tells a function that hands the flag on from one that only uses
//   it for a chain of its own.
//
// The answers hold for the instructions that there were when it was built.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_FLAGFLOW_H
#define CARRYLANE_IR_FLAGFLOW_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instruction.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace carrylane::carry {

/// The functions whose users' asm touches the flag, and then their callers.
llvm::SetVector<llvm::Function *> functionsTouchingFlag(llvm::Module &M);

/// What an instruction, or a whole function, may do with the flag.
struct FlagStep {
  bool Reads = false;
  /// The flag comes out with the value that went in.
  bool Keeps = true;
  /// A pending flag stays pending.
  bool Ignores = true;
  /// A new flag is pending afterwards.
  bool Opens = false;
};

/// The steps of all asm, and of the asm that users wrote.
FlagStep asmStep(const llvm::Instruction &I);
FlagStep usersAsmStep(const llvm::Instruction &I);

class FlagFlow {
public:
  using Steps = llvm::function_ref<FlagStep(const llvm::Instruction &)>;

  /// Follows the flag within \p F, and into no call.
  FlagFlow(const llvm::Function &F, Steps StepOf);
  /// Follows the flag of users' asm through the direct calls of \p M. With
  /// \p CountsOtherFiles, a link that is to come may add readers.
  explicit FlagFlow(llvm::Module &M, bool CountsOtherFiles = true);
  /// Follows it through the calls among \p Functions that no link can redirect.
  /// Unknown callers read what \p ReadOutside return with.
  FlagFlow(llvm::ArrayRef<llvm::Function *> Functions, Steps StepOf,
           llvm::ArrayRef<llvm::Function *> ReadOutside);

  const llvm::SetVector<llvm::Function *> &touching() const { return Touching; }

  /// What \p I does, with the function that it calls.
  FlagStep stepOf(const llvm::Instruction &I) const;
  /// The function that the flag is followed into at \p I, or null.
  const llvm::Function *touchingCallee(const llvm::Instruction &I) const;

  /// Whether \p F may read the flag that it is called with.
  bool takes(const llvm::Function &F) const {
    return Summaries.lookup(&F).Reads;
  }
  /// Whether \p F may return with a flag of its own pending.
  bool leaves(const llvm::Function &F) const {
    return Summaries.lookup(&F).Opens;
  }
  /// Whether the flag is live when \p F returns.
  bool isReadAfter(const llvm::Function &F) const {
    return ReadAfter.contains(&F);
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
  bool isLiveAfter(const llvm::Instruction &I) const {
    return Live.contains(I.getNextNode());
  }
  bool isEverLive() const { return !Live.empty(); }

  /// Whether \p I calls a function that nvcc would not inline, and whose chains
  /// are all its own. With nvcc the caller's flag outlives such a call.
  bool callsPrivateChain(const llvm::Instruction &I) const;

private:
  void describe(const llvm::Function &F, Steps StepOf);
  FlagStep summarise(const llvm::Function &F) const;
  void summariseAll(Steps StepOf);
  void setLiveAtReturn(const llvm::Function &F);
  void solve(llvm::ArrayRef<const llvm::Function *> Functions);

  llvm::SetVector<llvm::Function *> Touching;
  bool FollowsWeakCallees = true;
  llvm::DenseMap<const llvm::Instruction *, FlagStep> Statements;
  llvm::DenseMap<const llvm::Function *, FlagStep> Summaries;
  llvm::DenseSet<const llvm::Function *> Recursive, ReadAfter;
  llvm::SetVector<const llvm::Instruction *> Pending, Live;
};

} // namespace carrylane::carry

#endif // CARRYLANE_IR_FLAGFLOW_H
