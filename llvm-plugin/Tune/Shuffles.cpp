//===- Shuffles.cpp - Limbs spread over a warp ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/Shuffles.h"
#include "IR/CarryFlag.h"
#include "IR/InlineAsm.h"
#include "Support/Rewrite.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(UsedShuffle, "shuffle-runs",
                  "Unused shuffles kept in their runs");
CARRYLANE_REWRITE(MaskedBit, "lane-bits", "Bits of ballots tested by a mask");
CARRYLANE_REWRITE(SignedBorrowTest, "borrow-tests",
                  "Tests of a borrow written as signed");

static bool isMaskedShuffle(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         Call->getCalledFunction()->getName().starts_with(
             "llvm.nvvm.shfl.sync.") &&
         !isa<Constant>(I.getOperand(0));
}

/// ptxas hoists nothing out of a run of shuffles, so a long gap should end it.
static bool isShuffleAhead(const Instruction &I) {
  static constexpr unsigned LongestGap = 24;
  unsigned Gap = 0;
  for (const Instruction *Next = I.getNextNode(); Next && Gap++ != LongestGap;
       Next = Next->getNextNode())
    if (isMaskedShuffle(*Next))
      return true;
  return false;
}

/// ptxas checks once that the threads of a mask are together for a whole run of
/// shuffles, but an unused shuffle ends the run. It cannot be deleted, since a
/// thread elsewhere may read from it. So it gets a use that never executes: a
/// mask includes its own thread, and is not zero.
static bool useIdleShuffle(Instruction &I) {
  if (!I.use_empty() || !I.getType()->isIntegerTy(32) || !isMaskedShuffle(I) ||
      !isShuffleAhead(I) ||
      !UsedShuffle.begin(I,
                         "kept an unused shuffle in the run of its neighbours"))
    return false;
  IRBuilder<> Builder(I.getNextNode());
  emitAsm(Builder, Builder.getVoidTy(),
          "{ .reg .pred never; setp.eq.u32 never, $0, 0; "
          "@never st.shared.u32 [$0], $1; }",
          "r,r", {I.getOperand(0), &I});
  return true;
}

/// InstCombine turns `x & 1 << lane ? 1 : 0` into `x >> lane & 1`. In a loop
/// the first is shorter: its mask is ready, and joins the logic that makes x.
static bool testBitByMask(Instruction &I, const LoopInfo &Loops) {
  Loop *L = Loops.getLoopFor(I.getParent());
  Instruction *Shift = nullptr, *Bits = nullptr;
  Value *Lane = nullptr;
  if (!L || !I.getType()->isIntegerTy(32) ||
      !match(&I, m_And(m_OneUse(m_Instruction(Shift)), m_One())) ||
      !match(Shift, m_LShr(m_OneUse(m_Instruction(Bits)), m_Value(Lane))) ||
      !Bits->isBitwiseLogicOp() || isa<Constant>(Lane) ||
      !L->isLoopInvariant(Lane) || !L->getLoopPredecessor() ||
      !MaskedBit.begin(I, "tested a bit with a mask made before the loop"))
    return false;
  IRBuilder<> Builder(L->getLoopPredecessor()->getTerminator());
  Value *Mask = Builder.CreateShl(Builder.getInt32(1), Lane);
  Builder.SetInsertPoint(&I);
  I.replaceAllUsesWith(Builder.CreateZExt(
      Builder.CreateIsNotNull(Builder.CreateAnd(Bits, Mask)), I.getType()));
  I.eraseFromParent();
  Shift->eraseFromParent();
  return true;
}

/// ptxas sees that `subc 0, 0` equals 0 or -1 only in a signed comparison, and
/// LLVM's has no type. This writes such a test as asm.
static bool testBorrowAsSigned(Instruction &I) {
  auto *Test = dyn_cast<ICmpInst>(&I);
  auto *Other = Test ? dyn_cast<ConstantInt>(I.getOperand(1)) : nullptr;
  if (!Other || !Test->isEquality() || !Other->getType()->isIntegerTy(32) ||
      !(Other->isMinusOne() || Other->isZero()))
    return false;
  auto *Borrow = dyn_cast<Instruction>(I.getOperand(0));
  if (isa_and_nonnull<ExtractValueInst>(Borrow))
    Borrow = dyn_cast<Instruction>(Borrow->getOperand(0));
  if (!Borrow || !carry::flagEffect(*Borrow).touches() ||
      carry::isOwnChain(*Borrow) ||
      !SignedBorrowTest.begin(I, "tested a borrow as a signed number"))
    return false;
  IRBuilder<> Builder(&I);
  StringRef Relation = CmpInst::getPredicateName(Test->getPredicate());
  I.replaceAllUsesWith(emitPureAsm(Builder, I.getType(),
                                   "setp." + Relation + ".s32 $0, $1, " +
                                       Twine(Other->getSExtValue()) + ";",
                                   "=b,r", I.getOperand(0)));
  I.eraseFromParent();
  return true;
}

bool carrylane::tuneWarpExchanges(Function &F, const LoopInfo &Loops) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |=
        useIdleShuffle(I) || testBitByMask(I, Loops) || testBorrowAsSigned(I);
  return Changed;
}
