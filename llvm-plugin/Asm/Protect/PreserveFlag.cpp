//===- PreserveFlag.cpp - Keeping the carry flag intact -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/PreserveFlag.h"
#include "Asm/Protect/Fences.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/InlineAsm.h"
#include "IR/Linking.h"
#include "Support/Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

static void explainMix(const Instruction &I, unsigned Writers) {
  if (Writers & ptx::Subtracting)
    remarkDeclined(
        I, "MixedChain",
        "an add reads the flag of a subtract, which is set when "
        "there is no borrow: 'sub.cc 0, 1' then 'addc 0, 0' gives 0");
  if (Writers & ptx::Adding)
    remarkDeclined(
        I, "MixedChain",
        "a subtract reads the flag of an add, and borrows when "
        "there is no carry: 'add.cc 0, 1' then 'subc 0, 0' gives -1");
}

void carry::diagnoseFlagUse(Function &F) {
  // The kinds of writer that may reach the end of each block.
  DenseMap<const BasicBlock *, unsigned> Reaching;
  auto Visit = [&](BasicBlock &BB, auto OnStatement) {
    unsigned Writers = ptx::NoSense;
    for (BasicBlock *Before : predecessors(&BB))
      Writers |= Reaching.lookup(Before);
    for (Instruction &I : BB)
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.touches() && !isOwnChain(I) && !isScheduled(I)) {
        OnStatement(I, Effect, Writers);
        Writers = Effect.Writes | (Effect.Kills ? 0 : Writers);
      }
    return std::exchange(Reaching[&BB], Writers) != Writers;
  };
  ReversePostOrderTraversal<Function *> Blocks(&F);
  for (bool Changed = true; std::exchange(Changed, false);)
    for (BasicBlock *BB : Blocks)
      Changed |= Visit(*BB, [](auto &&...) {});

  // What is left of an inlined helper has had its flag from its callers, and a
  // call from another file is checked at the link.
  bool IsHelper = isExported(F) ||
                  (F.hasFnAttribute(Attribute::AlwaysInline) && F.use_empty());
  // A reader may be there only as one that a pointer could lead to.
  bool HasIndirectCall = any_of(instructions(F), [](Instruction &I) {
    return isOpaqueCall(I) && cast<CallInst>(I).isIndirectCall();
  });
  bool IsUncertain = IsHelper || HasIndirectCall || awaitsLink(*F.getParent());
  bool MayExpectOtherFile =
      isKernel(F) && any_of(instructions(F), isOpaqueCall);
  for (BasicBlock *BB : Blocks)
    Visit(*BB, [&](Instruction &I, ptx::FlagEffect Effect, unsigned Writers) {
      // A guarded reader may follow a writer with the same guard.
      if (Effect.Reads && !Writers && !Effect.SetsFirst && !IsUncertain)
        F.getContext().diagnose(DiagnosticInfoInlineAsm(
            I,
            Twine("asm reads the carry flag, but nothing before it sets the "
                  "flag") +
                (MayExpectOtherFile ? "; a function in another file can do so "
                                      "only with -foffload-lto"
                                    : ""),
            MayExpectOtherFile ? DS_Error : DS_Warning));
      explainMix(I, Effect.Mixes | ptx::mixedWriters(Writers, Effect.Reads));
    });
}

bool carry::eraseDeadLinks(Function &F) {
  // A helper's last link may feed a caller that has yet to be linked in.
  if (F.hasFnAttribute(Attribute::AlwaysInline) || F.hasOptNone() ||
      awaitsLink(*F.getParent()))
    return false;
  FlagLiveness Liveness(F);
  SmallVector<WeakTrackingVH> Unused;
  for (BasicBlock &BB : F) {
    bool IsLive = Liveness.isLiveBefore(BB.back());
    for (Instruction &I : make_early_inc_range(reverse(BB))) {
      ptx::FlagEffect Effect = flagEffect(I);
      bool IsDead = isPinned(I)
                        ? I.use_empty() && !(IsLive && Effect.Writes) &&
                              cast<CallInst>(I).onlyAccessesInaccessibleMemory()
                        : !Unused.empty() && isInstructionTriviallyDead(&I);
      if (IsDead) {
        append_range(Unused, I.operand_values());
        I.eraseFromParent();
        continue;
      }
      IsLive = Effect.Reads || (IsLive && !Effect.Kills);
    }
  }
  bool Changed = !Unused.empty();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
  return Changed;
}

/// Saves the flag before \p First and restores it after \p Last.
static void saveFlagAround(Instruction &First, Instruction &Last) {
  remarkRewritten(First, "SavedFlag",
                  "saved the carry flag around code that would change it");
  IRBuilder<> Builder(&First);
  Value *Saved = emitFlagSave(Builder);
  Builder.SetInsertPoint(Last.getNextNode());
  setScheduled(*emitFlagRestore(Builder, Saved));
}

bool carry::testFlagsAsSigned(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Test = dyn_cast<ICmpInst>(&I);
    auto *Other = Test ? dyn_cast<ConstantInt>(I.getOperand(1)) : nullptr;
    if (!Other || !Test->isEquality() || Other->getBitWidth() != 32 ||
        !(Other->isMinusOne() || Other->isZero()))
      continue;
    auto *Borrow = dyn_cast<Instruction>(I.getOperand(0));
    if (isa_and_nonnull<ExtractValueInst>(Borrow))
      Borrow = dyn_cast<Instruction>(Borrow->getOperand(0));
    if (!Borrow || !flagEffect(*Borrow).touches() || isOwnChain(*Borrow))
      continue;
    IRBuilder<> Builder(&I);
    StringRef Relation = CmpInst::getPredicateName(Test->getPredicate());
    I.replaceAllUsesWith(emitPureAsm(Builder, I.getType(),
                                     "setp." + Relation + ".s32 $0, $1, " +
                                         Twine(Other->getSExtValue()) + ";",
                                     "=b,r", I.getOperand(0)));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

bool carry::preserveFlagOverInlinedChains(Function &F) {
  FlagLiveness Liveness(F, /*UsersOnly=*/true);
  SmallVector<std::pair<Instruction *, Instruction *>> Chains;
  for (Instruction &I : instructions(F)) {
    if (!Liveness.isLiveBefore(I) || !isOwnChain(I))
      continue;
    if (!flagEffect(I).Reads)
      Chains.emplace_back(&I, &I);
    else if (!Chains.empty())
      Chains.back().second = &I;
  }
  for (auto [First, Last] : Chains)
    saveFlagAround(*First, *Last);
  return !Chains.empty();
}

bool carry::preserveFlag(Function &F) {
  FlagLiveness Liveness(F);
  if (!Liveness.isEverLive())
    return false;
  // What is outside a chain can still be moved into it, also into two of our
  // own that were joined: a call only from another block, once it is inlined.
  FlagLiveness Users(F, /*UsersOnly=*/true);
  bool CrossesBlocks =
      any_of(F, [&](BasicBlock &BB) { return Users.isLiveBefore(BB.back()); });
  auto MayMoveIn = [&](Instruction &I) {
    if (isa<CallBase>(I) && !isa<IntrinsicInst>(I))
      return CrossesBlocks;
    // This matters only in unoptimised code, where nothing moves.
    if (I.isIntDivRem() && I.getType()->getScalarSizeInBits() <= 64)
      return false;
    return !isScheduled(I);
  };
  SmallVector<Instruction *> Clobbers;
  for (Instruction &I : instructions(F)) {
    if (flagEffect(I).touches() && isa<CallInst>(I))
      pinFlagAsm(cast<CallInst>(I));
    if (mayClobberFlag(I) && !I.isTerminator() &&
        (Liveness.isLiveBefore(I) || MayMoveIn(I)))
      Clobbers.push_back(&I);
  }
  for (Instruction *I : Clobbers) {
    if (Liveness.isLiveBefore(*I))
      saveFlagAround(*I, *I);
    fenceClobber(*I);
  }
  separateWideTests(F);
  return true;
}
