//===- Rematerialize.cpp - Registers for limbs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Code that spreads a number over threads is full of cheap values such as
// `threadIdx.x % 8 == 0` and `shift / 32`. LLVM merges and hoists them all, and
// leaves it to a register allocator to undo that. ptxas does not, so each holds
// a register to save one instruction in hundreds, and fewer threads fit.
//
//===----------------------------------------------------------------------===//

#include "Tune/Rematerialize.h"
#include "IR/InlineAsm.h"
#include "Support/Rewrite.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(Recomputed, "rematerialize",
                  "Values computed again at their uses");

/// In instructions of IR: a distance that is worth a register, and one over
/// which two uses share a copy.
static constexpr int LongStretch = 512, ShortStretch = 48;
static constexpr unsigned MostBlocksWithCopies = 8;
/// How many cheap instructions may lie between a value and its source.
static constexpr unsigned MaxRematerializationDepth = 2;

namespace {
class Rematerializer {
public:
  Rematerializer(Function &F, const LoopInfo &Loops);

  bool run();

private:
  BasicBlock *placeFor(const Use &U) const;
  /// How many instructions lie between two blocks.
  int distance(const BasicBlock *From, const BasicBlock *To) const {
    return Starts.lookup(To) - Ends.lookup(From);
  }
  bool isFar(const Use &U) const;
  bool isNeededFarOff(const Use &U, unsigned Depth) const;
  bool freesRegister(Instruction &I, unsigned Depth) const;
  void copyToUses(Instruction &I);
  void hideOperands();

  const LoopInfo &Loops;
  DominatorTree Dominators;
  /// Where each block lies in reverse post-order, counted in instructions.
  DenseMap<const BasicBlock *, int> Starts, Ends;
  DenseMap<const Loop *, int> Lengths;
  SmallVector<Instruction *> Cheap;
  SetVector<Instruction *> Copies;
};
} // namespace

static bool isCheapToRematerialize(const Value *V) {
  auto IsWord = [](const Value *V) {
    return V->getType()->isIntegerTy(1) || V->getType()->isIntegerTy(32);
  };
  const auto *I = dyn_cast<Instruction>(V);
  return I && all_of(I->operand_values(), IsWord) &&
         I->getType()->isIntegerTy() && !I->isIntDivRem() &&
         isa<BinaryOperator, ICmpInst, ZExtInst, SExtInst, SelectInst>(I);
}

Rematerializer::Rematerializer(Function &F, const LoopInfo &Loops)
    : Loops(Loops), Dominators(F) {
  int Position = 0;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    int Length = BB->size();
    Starts[BB] = std::exchange(Position, Position + Length);
    Ends[BB] = Position;
    for (Loop *L = Loops.getLoopFor(BB); L; L = L->getParentLoop())
      Lengths[L] += Length;
    for (Instruction &I : *BB)
      if (isCheapToRematerialize(&I))
        Cheap.push_back(&I);
  }
}

static BasicBlock *blockDefining(const Use &U) {
  auto *I = dyn_cast<Instruction>(U);
  return I ? I->getParent() : &cast<Argument>(U)->getParent()->getEntryBlock();
}

/// Where a copy for \p U would go: at the use, but outside short loops.
BasicBlock *Rematerializer::placeFor(const Use &U) const {
  auto *Reader = cast<Instruction>(U.getUser());
  auto *Phi = dyn_cast<PHINode>(Reader);
  BasicBlock *BB = Phi ? Phi->getIncomingBlock(U) : Reader->getParent();
  for (Loop *L = Loops.getLoopFor(BB);
       L && !L->contains(blockDefining(U)) && L->getLoopPredecessor() &&
       Lengths.lookup(L) < LongStretch;
       L = L->getParentLoop())
    BB = L->getLoopPredecessor();
  return BB;
}

bool Rematerializer::isFar(const Use &U) const {
  BasicBlock *From = blockDefining(U), *To = placeFor(U);
  Loop *L = Loops.getLoopFor(To);
  return (L && !L->contains(From)) || distance(From, To) >= LongStretch;
}

/// Whether \p U, or a cheap value made from it, holds a register for long.
bool Rematerializer::isNeededFarOff(const Use &U, unsigned Depth) const {
  return isFar(U) || (Depth && isCheapToRematerialize(U.getUser()) &&
                      any_of(U.getUser()->uses(), [&](const Use &Next) {
                        return isNeededFarOff(Next, Depth - 1);
                      }));
}

/// Whether \p I comes from values that others need for as long.
bool Rematerializer::freesRegister(Instruction &I, unsigned Depth) const {
  return all_of(I.operand_values(), [&](Value *Operand) {
    return isa<Constant>(Operand) ||
           any_of(Operand->uses(),
                  [&](const Use &U) {
                    return U.getUser() != &I &&
                           isNeededFarOff(U, MaxRematerializationDepth);
                  }) ||
           (Depth && isCheapToRematerialize(Operand) &&
            freesRegister(*cast<Instruction>(Operand), Depth - 1));
  });
}

static Instruction *firstReader(BasicBlock &BB, ArrayRef<Use *> Uses) {
  Instruction *First = BB.getTerminator();
  for (Use *U : Uses)
    if (auto *Reader = cast<Instruction>(U->getUser());
        Reader->getParent() == &BB && !isa<PHINode>(Reader) &&
        Reader->comesBefore(First))
      First = Reader;
  return First;
}

/// ptxas checks that a mask's threads are together once for each register that
/// holds it.
static bool isWarpMask(const Use &U) {
  auto *Call = dyn_cast<IntrinsicInst>(U.getUser());
  return Call && Call->isConvergent() && U.getOperandNo() == 0;
}

void Rematerializer::copyToUses(Instruction &I) {
  SmallMapVector<BasicBlock *, SmallVector<Use *>, 4> Far;
  for (Use &U : I.uses())
    if (isFar(U))
      Far[placeFor(U)].push_back(&U);
  // There are only seven predicates, and each use of an eighth costs as much.
  if (Far.empty() || (Far.size() > MostBlocksWithCopies && !isa<ICmpInst>(I)) ||
      any_of(I.uses(), isWarpMask) ||
      !freesRegister(I, MaxRematerializationDepth) ||
      !Recomputed.begin(
          I, "computed a value again at its uses, to free a register"))
    return;
  auto Places = Far.takeVector();
  sort(Places, [&](auto &Left, auto &Right) {
    return Starts.lookup(Left.first) < Starts.lookup(Right.first);
  });
  Instruction *Copy = nullptr;
  BasicBlock *Last = nullptr;
  for (auto &[BB, Uses] : Places) {
    if (!Copy || distance(Last, BB) >= ShortStretch ||
        !Dominators.dominates(Copy->getParent(), BB)) {
      Copy = IRBuilder<>(firstReader(*BB, Uses)).Insert(I.clone());
      Copies.insert(Copy);
    }
    for (Use *U : Uses)
      U->set(Copy);
    Last = BB;
  }
  if (I.use_empty())
    I.eraseFromParent();
}

/// The back end would merge and hoist the copies again. ptxas drops the moves.
void Rematerializer::hideOperands() {
  for (Instruction *Copy : Copies)
    for (Use &Operand : Copy->operands()) {
      Type *Ty = Operand->getType();
      if (isa<Constant>(Operand) || !Ty->isIntegerTy(32) ||
          Copies.contains(dyn_cast<Instruction>(Operand)))
        continue;
      IRBuilder<> Builder(Copy);
      Operand = emitOrderedCopy(Builder, "mov.b32 $0, $1;", "=r,r", Operand);
      break;
    }
}

bool Rematerializer::run() {
  for (Instruction *I : reverse(Cheap))
    copyToUses(*I);
  hideOperands();
  return !Copies.empty();
}

bool carrylane::rematerializeCheapValues(Function &F, const LoopInfo &Loops) {
  return Rematerializer(F, Loops).run();
}
