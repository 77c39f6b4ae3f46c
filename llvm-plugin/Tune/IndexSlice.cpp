//===- IndexSlice.cpp - The loops that an index depends on ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/IndexSlice.h"
#include "Support/Compat.h"
#include "Support/SourceHints.h"
#include "Tune/ArrayUses.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace carrylane;

// These keep the work for one access constant.
static constexpr unsigned LargestSlice = 512, MostDecidingBlocks = 32,
                          MaxChoiceDepth = 6;

/// ptxas and AMD's back end read so short an array at any index from registers.
static constexpr uint64_t LargestSelectedByBackEnd = 64;

static constexpr unsigned TooManyChoices = MaxElementChoices + 1;

static void addBranchCondition(BasicBlock &BB,
                               SmallSetVector<Value *, 16> &Inputs) {
  if (Instruction *End = BB.getTerminator(); End->getNumSuccessors() > 1)
    Inputs.insert(isa<SwitchInst>(End) ? cast<SwitchInst>(End)->getCondition()
                  : isBranch(End) ? asConditionalBranch(End)->getCondition()
                                  : End);
}

bool IndexSlice::addTripCount(Loop &L, Slice &Inputs) {
  unsigned Trips = SE.getSmallConstantMaxTripCount(&L);
  std::optional<int> Asked =
      getOptionalIntLoopAttribute(&L, "llvm.loop.unroll.count");
  if ((hasUnrollTransformation(&L) & TM_Disable) || !L.isLoopSimplifyForm() ||
      !L.isSafeToClone() || (Asked && (!Trips || unsigned(*Asked) < Trips)))
    return false;
  if (Trips && Trips <= MaxUnrolledTrips)
    return true;
  // The count may yet follow from the counter of another loop.
  BasicBlock *Test =
      L.isLoopExiting(L.getLoopLatch()) ? L.getLoopLatch() : L.getHeader();
  addBranchCondition(*Test, Inputs);
  return L.isLoopExiting(Test) && !SE.getSmallConstantTripCount(&L);
}

bool IndexSlice::addPhi(PHINode &Phi, Slice &Inputs) {
  BasicBlock *BB = Phi.getParent();
  Inputs.insert(Phi.value_op_begin(), Phi.value_op_end());
  if (Loops.isLoopHeader(BB)) {
    Inputs.insert(BB);
    return true;
  }
  if (!Dominators.isReachableFromEntry(BB))
    return false;

  // Which value comes is decided between the dominator and here.
  BasicBlock *Top = Dominators[BB]->getIDom()->getBlock();
  SmallSetVector<BasicBlock *, 8> Deciding(pred_begin(BB), pred_end(BB));
  for (size_t Next = 0; Next != Deciding.size(); ++Next) {
    if (Next == MostDecidingBlocks)
      return false;
    BasicBlock *From = Deciding[Next];
    addBranchCondition(*From, Inputs);
    if (From != Top)
      Deciding.insert(pred_begin(From), pred_end(From));
  }
  return true;
}

/// Takes it that no write at a variable index reaches a member that is read at
/// a constant one, such as the length of a buffer.
bool IndexSlice::addWrites(LoadInst &Load, AllocaInst &Variable,
                           Slice &Inputs) {
  if (Variable.hasNUsesOrMore(LargestSlice))
    return false;
  std::optional Accesses = findAccesses(Variable);
  if (!Accesses)
    return false;
  const DataLayout &DL = Load.getDataLayout();
  Value *Read = Load.getPointerOperand();
  bool IsMember = Read->getPointerOffsetFrom(&Variable, DL).has_value();
  SmallVector<Instruction *> Writes;
  for (Use *Address : make_filter_range(
           *Accesses, [](Use *U) { return isWrittenThrough(*U); })) {
    auto *Write = cast<Instruction>(Address->getUser());
    std::optional Distance = Read->getPointerOffsetFrom(*Address, DL);
    if (IsMember &&
        (isa<StoreInst>(Write) ? Distance != 0 : Distance.value_or(-1) < 0))
      continue;
    auto *Copy = dyn_cast<MemTransferInst>(Write);
    if (Copy && !isa<Constant>(Copy->getRawSource()))
      return false;
    Inputs.insert(Write->getOperand(0));
    Inputs.insert(Write->getOperand(1));
    Writes.push_back(Write);
  }

  // What the variable holds also depends on how often each write runs.
  for (Instruction *Write : Writes)
    for (Loop *L = Loops.getLoopFor(Write->getParent());
         L && !all_of(Writes, [&](Instruction *I) { return L->contains(I); });
         L = L->getParentLoop())
      Inputs.insert(L->getHeader());
  return true;
}

bool IndexSlice::addLoad(LoadInst &Load, Slice &Inputs) {
  Inputs.insert(Load.getPointerOperand());
  Value *Object = getUnderlyingObject(Load.getPointerOperand());
  if (auto *Table = dyn_cast<GlobalVariable>(Object))
    return (Table->isConstant() && Table->hasDefinitiveInitializer()) ||
           Table->hasAttribute(hint::ConstAttribute);
  auto *Variable = dyn_cast<AllocaInst>(Object);
  return Variable && addWrites(Load, *Variable, Inputs);
}

/// Returns false if \p V varies whatever its inputs are.
bool IndexSlice::addInputs(Value *V, Slice &Inputs) {
  if (isa<Constant, AllocaInst>(V))
    return true;
  if (auto *Header = dyn_cast<BasicBlock>(V))
    return addTripCount(*Loops.getLoopFor(Header), Inputs);
  if (auto *Phi = dyn_cast<PHINode>(V))
    return addPhi(*Phi, Inputs);
  if (auto *Load = dyn_cast<LoadInst>(V))
    return Load->isSimple() && addLoad(*Load, Inputs);
  auto *I = dyn_cast<Instruction>(V);
  if (!I || I->mayReadOrWriteMemory() || I->isTerminator())
    return false;
  if (auto *Call = dyn_cast<CallBase>(I))
    if (Function *Callee = Call->getCalledFunction();
        !Callee || Call->arg_empty() || !canConstantFoldCallTo(Call, Callee))
      return false;
  Inputs.insert(I->value_op_begin(), I->value_op_end());
  return true;
}

bool IndexSlice::fix(Value *Root) {
  Slice Inputs;
  Inputs.insert(Root);
  for (size_t Next = 0; Next != Inputs.size(); ++Next) {
    auto Known = IsFixed.find(Inputs[Next]);
    if (Known != IsFixed.end()
            ? !Known->second
            : Next > LargestSlice || !addInputs(Inputs[Next], Inputs))
      return IsFixed[Root] = false;
  }
  for (Value *V : Inputs) {
    IsFixed[V] = true;
    if (auto *Header = dyn_cast<BasicBlock>(V))
      Needed.insert(Loops.getLoopFor(Header));
  }
  return true;
}

/// A bound on how many values \p V can have, in each copy that unrolling makes.
unsigned IndexSlice::countChoices(Value *V, uint64_t Size, unsigned Depth) {
  if (fix(V))
    return 1;
  auto *I = dyn_cast<Instruction>(V);
  auto Count = [&](Value *Operand) {
    return countChoices(Operand, Size, Depth - 1);
  };
  uint64_t Choices = TooManyChoices;
  if (!I || !Depth) {
    // Only the range is left to go by.
  } else if (auto *Select = dyn_cast<SelectInst>(I)) {
    Choices = Count(Select->getTrueValue()) + Count(Select->getFalseValue());
  } else if (auto *Phi = dyn_cast<PHINode>(I);
             Phi && Phi->getNumOperands() == 2 &&
             !Loops.isLoopHeader(Phi->getParent())) {
    Choices = Count(Phi->getOperand(0)) + Count(Phi->getOperand(1));
  } else if (auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
    Choices = Count(GEP->getPointerOperand());
    for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It)
      if (!isa<Constant>(It.getOperand())) {
        uint64_t Stride = It.getSequentialElementStride(I->getDataLayout());
        Choices *=
            std::min<uint64_t>(Count(It.getOperand()),
                               divideCeil(Size, std::max<uint64_t>(Stride, 1)));
      }
  } else if (isa<CastInst, BinaryOperator>(I)) {
    Choices = 1;
    for (Value *Operand : I->operand_values())
      Choices *= Count(Operand);
  }
  if (V->getType()->isIntegerTy(1))
    return 2;
  if (V->getType()->isIntegerTy())
    if (ConstantRange Range = SE.getUnsignedRange(SE.getSCEV(V));
        !Range.isFullSet())
      Choices = (Range.getUpper() - Range.getLower()).getLimitedValue(Choices);
  return std::min<uint64_t>(Choices, TooManyChoices);
}

bool IndexSlice::addAccess(Use &Address, uint64_t Size) {
  if (auto *Call = dyn_cast<MemIntrinsic>(Address.getUser()))
    return fix(Call->getLength()) && fix(Address);
  return countChoices(Address, Size, MaxChoiceDepth) <= MaxElementChoices ||
         (isa<LoadInst>(Address.getUser()) && Size <= LargestSelectedByBackEnd);
}
