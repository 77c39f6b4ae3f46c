//===- JoinPhis.cpp - Carry a small struct as one word --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SROA gives each member its own phi, so a word is split at the end of each
// trip and joined at the start of the next. This moves the join up through the
// phis, to where it meets the split or leaves the loop.
//
//===----------------------------------------------------------------------===//

#include "Tune/JoinPhis.h"
#include "IR/GPU.h"
#include "Support/Families.h"
#include "Support/Rewrite.h"
#include "Tune/ByteTrace.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include <map>
#include <set>

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(JoinedPhis, "join-phis", "Words carried whole through phis");

static constexpr unsigned MostJoinedPhis = 32;

namespace {
class PhiJoiner {
public:
  PhiJoiner(Function &F, const LoopInfo &Loops) : F(F), Loops(Loops) {}
  bool run();

private:
  BytePicks comingFrom(BytePicks Word, BasicBlock *From) const;
  bool isCheap(const BytePicks &Word, unsigned Depth,
               std::set<BytePicks> &Seen) const;
  Value *join(const BytePicks &Word, BasicBlock *At);

  Function &F;
  const LoopInfo &Loops;
  std::map<BytePicks, PHINode *> Joined;
};
} // namespace

/// The value that has just these bytes, if one is at hand.
static Value *findWhole(const BytePicks &Word) {
  Value *Whole = Word.front().From;
  bool IsWhole =
      Whole && Whole->getType()->isIntegerTy(32) &&
      all_of(enumerate(Word), [&](auto Pick) {
        return Pick.value().From == Whole && Pick.value().Index == Pick.index();
      });
  return IsWhole ? Whole : nullptr;
}

/// One of the phis, if the bytes come from several in one block.
static PHINode *findSplitPhi(const BytePicks &Word) {
  SmallPtrSet<PHINode *, 4> Phis;
  PHINode *Last = nullptr;
  for (BytePick Pick : Word) {
    if (!Pick.From || isa<ConstantInt>(Pick.From))
      continue;
    auto *Phi = dyn_cast<PHINode>(Pick.From);
    if (!Phi || (Last && Phi->getParent() != Last->getParent()))
      return nullptr;
    Phis.insert(Last = Phi);
  }
  return Phis.size() > 1 ? Last : nullptr;
}

BytePicks PhiJoiner::comingFrom(BytePicks Word, BasicBlock *From) const {
  for (BytePick &Pick : Word)
    if (auto *Phi = dyn_cast_or_null<PHINode>(Pick.From))
      Pick = ByteTrace(*Phi->getIncomingValueForBlock(From), F.getDataLayout(),
                       /*PassesShared=*/true)
                 .Bytes[Pick.Index];
  return Word;
}

/// Whether the phis of \p Word need no join inside \p Depth loops.
bool PhiJoiner::isCheap(const BytePicks &Word, unsigned Depth,
                        std::set<BytePicks> &Seen) const {
  if (Joined.count(Word) || !Seen.insert(Word).second)
    return true;
  return Seen.size() <= MostJoinedPhis &&
         all_of(findSplitPhi(Word)->blocks(), [&](BasicBlock *From) {
           BytePicks Before = comingFrom(Word, From);
           if (findSplitPhi(Before))
             return isCheap(Before, Depth, Seen);
           return findWhole(Before) || Loops.getLoopDepth(From) < Depth ||
                  all_of(
                      Before,
                      [](BytePick Pick) {
                        return !Pick.From || isa<ConstantInt>(Pick.From);
                      });
         });
}

/// Makes \p Word available at the end of \p At.
Value *PhiJoiner::join(const BytePicks &Word, BasicBlock *At) {
  if (Value *Whole = findWhole(Word))
    return Whole;
  IRBuilder<> Builder(At->getTerminator());
  PHINode *Split = findSplitPhi(Word);
  if (!Split) {
    Value *Result = Builder.getInt32(0);
    for (auto [Index, Pick] : enumerate(Word))
      if (Pick.From) {
        Value *Wide = Builder.CreateZExt(Pick.From, Result->getType());
        Value *Byte =
            Builder.CreateAnd(Builder.CreateLShr(Wide, 8ULL * Pick.Index), 255);
        Result = Builder.CreateOr(Builder.CreateShl(Byte, 8 * Index), Result);
      }
    return Result;
  }

  PHINode *&Phi = Joined[Word];
  if (Phi)
    return Phi;
  Builder.SetInsertPoint(Split);
  Phi = Builder.CreatePHI(Builder.getInt32Ty(), Split->getNumIncomingValues());
  // A switch may give one block several edges, which must agree.
  for (BasicBlock *From : Split->blocks())
    Phi->addIncoming(Phi->getBasicBlockIndex(From) < 0
                         ? join(comingFrom(Word, From), From)
                         : Phi->getIncomingValueForBlock(From),
                     From);
  return Phi;
}

bool PhiJoiner::run() {
  SmallVector<std::pair<Instruction *, Value *>> Replaced;
  SmallVector<Instruction *> Ors;
  for (Instruction &I : instructions(F))
    if (I.getOpcode() == Instruction::Or && I.getType()->isIntegerTy(32))
      Ors.push_back(&I);
  for (Instruction &I : make_pointee_range(Ors)) {
    BytePicks Word =
        ByteTrace(I, F.getDataLayout(), /*PassesShared=*/true).Bytes;
    std::set<BytePicks> Seen;
    if (findSplitPhi(Word) &&
        all_of(Word, [](BytePick Pick) { return Pick.From; }) &&
        isCheap(Word, Loops.getLoopDepth(I.getParent()), Seen) &&
        JoinedPhis.begin(I, "carried the pieces of a word in one register"))
      Replaced.emplace_back(&I, join(Word, I.getParent()));
  }
  // Until now every trace has seen the same code.
  for (auto [Old, New] : Replaced)
    Old->replaceAllUsesWith(New);
  return !Replaced.empty();
}

PreservedAnalyses JoinPhisPass::run(Function &F, FunctionAnalysisManager &FAM) {
  const Module &M = *F.getParent();
  if (isGPU(M) && isEnabled(Family::Limbs, M) &&
      PhiJoiner(F, FAM.getResult<LoopAnalysis>(F)).run())
    return PreservedAnalyses::allInSet<CFGAnalyses>();
  return PreservedAnalyses::all();
}
