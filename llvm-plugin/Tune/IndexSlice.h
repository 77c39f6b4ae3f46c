//===- IndexSlice.h - The loops that an index depends on --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_INDEXSLICE_H
#define CARRYLANE_TUNE_INDEXSLICE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class AllocaInst;
class BasicBlock;
class DominatorTree;
class Instruction;
class LoadInst;
class Loop;
class LoopInfo;
class PHINode;
class ScalarEvolution;
class Use;
class Value;
} // namespace llvm

namespace carrylane {

/// No loop with more trips than this is unrolled.
constexpr unsigned MaxUnrolledTrips = 1024;

/// Predicts which loops must be unrolled for addresses to become constant.
///
/// A value is fixed if its backward slice ends in constants. The slice goes
/// through arithmetic, constant tables, local variables, the branches that
/// decide a phi, and the counters of loops, which are then needed. A wrong
/// prediction costs only speed. The function must be in LCSSA form.
class IndexSlice {
public:
  IndexSlice(llvm::LoopInfo &Loops, llvm::DominatorTree &Dominators,
             llvm::ScalarEvolution &SE)
      : Loops(Loops), Dominators(Dominators), SE(SE) {}

  /// Adds an access to an array of \p Size bytes. Returns false if no unrolling
  /// leaves it with few enough addresses.
  bool addAccess(llvm::Use &Address, uint64_t Size);

  const llvm::SmallPtrSetImpl<llvm::Loop *> &neededLoops() const {
    return Needed;
  }

private:
  /// A loop is there as its header.
  using Slice = llvm::SmallSetVector<llvm::Value *, 16>;

  unsigned countChoices(llvm::Value *V, uint64_t Size, unsigned Depth);
  bool fix(llvm::Value *Root);
  bool addInputs(llvm::Value *V, Slice &Inputs);
  bool addTripCount(llvm::Loop &L, Slice &Inputs);
  bool addPhi(llvm::PHINode &Phi, Slice &Inputs);
  bool addLoad(llvm::LoadInst &Load, Slice &Inputs);
  bool addWrites(llvm::LoadInst &Load, llvm::AllocaInst &Variable,
                 Slice &Inputs);

  llvm::LoopInfo &Loops;
  llvm::DominatorTree &Dominators;
  llvm::ScalarEvolution &SE;
  llvm::DenseMap<llvm::Value *, bool> IsFixed;
  llvm::SmallPtrSet<llvm::Loop *, 8> Needed;
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_INDEXSLICE_H
