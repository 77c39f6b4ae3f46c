//===- PackedResults.cpp - Halves of packed results -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas goes wrong in three ways when it reads the halves of a packed result:
//
//   add        If only one half is read, a constant addend is lost.
//   sub        One half of a subtraction from zero becomes a 16-bit negation.
//   min, max   A test of which operand won is merged into the instruction, and
//              stays as it was when a constant operand moves to second place.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static constexpr Reason PackedResult = {
    "PackedResult",
    "kept a packed result in one piece, since ptxas gets its halves wrong"};
static constexpr Reason WideVector = {
    "WideVector", "kept vector arithmetic at its width, since ptxas gets the "
                  "halves of a packed result wrong"};
static constexpr Reason PackedWinner = {
    "PackedWinner", "hid a constant operand of a packed min or max, since "
                    "ptxas would then misreport which operand won"};

static bool hasPackedIntegers(const Function &F) { return GPUInfo(F).SM >= 90; }

static bool losesAddends(const Function &F) {
  return hasPackedIntegers(F) && mayBeOldPtxas(F);
}

static bool hasIntegerPairs(const ptx::SpelledInstruction &I) {
  return (I.hasModifier("s16x2") || I.hasModifier("u16x2")) &&
         I.Operands.size() == 3;
}

static bool isPackedSum(const ptx::SpelledInstruction &I) {
  return I.Opcode == "add" && hasIntegerPairs(I);
}

static bool isPackedChoice(const ptx::SpelledInstruction &I) {
  return (I.Opcode == "min" || I.Opcode == "max") && hasIntegerPairs(I);
}

static bool mayReadHalf(const ptx::SpelledInstruction &I) {
  return isUnpacking(I) || readsElement(I) ||
         (isPacked(I) && !hasIntegerPairs(I)) ||
         (hasNarrowType(I) && (I.Opcode == "cvt" || I.Opcode == "st"));
}

static bool hasHalves(const Value *V) {
  // The back end widens a pair of bytes to a pair of halves.
  auto *Ty = dyn_cast<FixedVectorType>(V->getType());
  return Ty && (Ty->isIntOrIntVectorTy(HalfBits) ||
                (Ty->isIntOrIntVectorTy(8) && Ty->getNumElements() == 2));
}

/// A recipe's subtraction, which negates the halves and adds them.
static bool isPackedDifference(Value *V, AsmIndex &Asm) {
  return Asm.has(V, isPackedSum) && isLoweredAsm(*cast<CallBase>(V));
}

/// If only half of the user is read, so is only half of the operand.
static bool keepsHalvesApart(const Use &U, AsmIndex &Asm) {
  User *I = U.getUser();
  return isPackedDifference(I, Asm) ||
         (hasHalves(I) &&
          (isa<MinMaxIntrinsic>(I) || match(I, m_Add(m_Value(), m_Value()))));
}

/// Whether a half of \p V may turn out to be a constant. The back end works out
/// each half's known bits, where the IR speaks of whole values.
static bool mayHaveConstantHalf(Value *V) {
  for (unsigned Depth = 0; Depth != MaxAnalysisRecursionDepth; ++Depth) {
    if (mayFold(V) || isa<ZExtInst>(V))
      return true;
    auto *I = dyn_cast<Instruction>(V);
    if (I && (I->isShift() || I->getOpcode() == Instruction::And ||
              I->getOpcode() == Instruction::Or))
      return true;
    if (!isa<BitCastInst, TruncInst, FreezeInst, ShuffleVectorInst>(V))
      return false;
    V = I->getOperand(0);
  }
  return true;
}

static bool isFragile(Instruction &I, AsmIndex &Asm) {
  const Function &F = *I.getFunction();
  if (isPackedDifference(&I, Asm))
    return any_of(cast<CallBase>(I).args(), mayFold);
  if (Asm.has(&I, hasIntegerPairs)) {
    AsmStatement Statement(cast<CallBase>(I));
    return any_of(Statement.instructions(), [&](const auto &Step) {
      return (isPackedSum(Step) ? losesAddends(F) : isPackedChoice(Step)) &&
             Statement.mayReadConstant(Step);
    });
  }
  if (!hasHalves(&I) || !hasPackedIntegers(F))
    return false;
  if (auto *Choice = dyn_cast<MinMaxIntrinsic>(&I))
    return any_of(Choice->args(), mayHaveConstantHalf);
  if (I.getOpcode() == Instruction::Add || I.getOpcode() == Instruction::Sub)
    return losesAddends(F) && any_of(I.operand_values(), mayHaveConstantHalf);
  // The back end's expansions of these have constants of their own.
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return (Call && isTriviallyVectorizable(Call->getIntrinsicID()) &&
          Call->getArgOperand(0)->getType() == I.getType()) ||
         I.getOpcode() == Instruction::Mul || I.isIntDivRem();
}

static bool readsHalves(Use &U, DemandedBits &Demanded, AsmIndex &Asm) {
  if (keepsHalvesApart(U, Asm) || !(holdsWords(U) || hasHalves(U)))
    return false;
  return worksOnSubwords(U) || Asm.has(U.getUser(), mayReadHalf) ||
         Asm.setsShared(U.getUser()) ||
         (!isa<PHINode, SelectInst, FreezeInst>(U.getUser()) &&
          (readsOnlyHalf(U, 0, Demanded) ||
           readsOnlyHalf(U, HalfBits, Demanded)));
}

/// For a result that asm itself reads, or keeps under a name.
static std::optional<std::string>
protectResultInAsm(const AsmStatement &Statement,
                   const ptx::SpelledInstruction &I) {
  if (!hasIntegerPairs(I) || isLoweredAsm(Statement.call()) ||
      (isPackedSum(I) && !losesAddends(*Statement.call().getFunction())))
    return std::nullopt;
  // A statement that tests its own min or max is left to hideWinners.
  if (!Statement.isShared(I.Operands[0]) &&
      !(isPackedSum(I) && Statement.has(mayReadHalf)))
    return std::nullopt;
  return Statement.mayReadConstant(I) ? protectResult(Statement, I)
                                      : std::nullopt;
}

/// Asm such as __vibmax_s16x2 stays one instruction if the barrier is on the
/// operand, where the test reads it too.
static bool hideWinners(Function &F, AsmIndex &Asm) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    if (!Asm.has(&I, isPackedChoice) || !Asm.has(&I, mayReadHalf))
      continue;
    auto &Call = cast<CallBase>(I);
    SmallPtrSet<Value *, 4> Sources =
        AsmStatement(Call).sourcesOf(isPackedChoice);
    for (Use &Input : Call.args())
      if (Input->getType()->isIntegerTy(WordBits) && Sources.contains(Input) &&
          !isPermuteBarrier(Input) && mayFold(Input)) {
        protectUse(Input, Barrier::Permute, PackedWinner);
        Changed = true;
      }
  }
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!isPackedChoice(I) || !Statement.has(mayReadHalf))
      return std::nullopt;
    return protectSources(I, [&](const ptx::Operand &Source) {
      return !isa_and_nonnull<Instruction, Argument>(Statement.valueOf(Source));
    });
  };
  return respellAsm(F, "16x2", Respell, PackedWinner) || Changed;
}

static bool hasKnownHalf(Value *V, const DataLayout &DL) {
  unsigned Count = cast<FixedVectorType>(V->getType())->getNumElements();
  return any_of(seq(Count), [&](unsigned N) {
    return computeKnownBits(V, APInt::getOneBitSet(Count, N), DL).isConstant();
  });
}

/// Where the lanes of an operand differ in what is known of them, the expansion
/// of a saturating add or subtract may itself read just one half of its sum.
static bool hideSaturatedAddends(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (isa<SaturatingInst>(I) && hasHalves(&I))
      for (Use &Addend : cast<CallBase>(I).args())
        if (isa<Constant>(Addend) ? !getSplatValue(Addend)
                                  : hasKnownHalf(Addend, F.getDataLayout())) {
          protectUse(Addend, Barrier::Permute, PackedResult);
          Changed = true;
        }
  return Changed;
}

/// The back end computes an odd last element as half of a packed result, which
/// a partner makes whole. It widens two bytes to two halves, and four it does
/// not.
static bool padVector(Instruction &I, AsmIndex &Asm) {
  auto *Ty = dyn_cast<FixedVectorType>(I.getType());
  if (!Ty || Ty->getNumElements() == 1 || !hasHalves(&I))
    return false;
  unsigned Count = Ty->getNumElements();
  unsigned Padding = Ty->isIntOrIntVectorTy(8) ? 2 : Count % 2;
  if (!Padding || !isa<BinaryOperator, IntrinsicInst>(I) || !isFragile(I, Asm))
    return false;
  IRBuilder<> Builder(&I);
  SmallVector<int, 16> Mask = createSequentialMask(0, Count, 0);
  Mask.append(Padding, 0);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  SmallVector<Value *> Operands(Call ? Call->args() : I.operands());
  for (Value *&Operand : Operands)
    if (Operand->getType() == Ty)
      Operand = Builder.CreateShuffleVector(Operand, Mask);
  Value *Padded =
      Call ? Builder.CreateIntrinsic(Operands[0]->getType(),
                                     Call->getIntrinsicID(), Operands)
           : Builder.CreateNAryOp(I.getOpcode(), Operands);
  Value *Result =
      Builder.CreateShuffleVector(Padded, ArrayRef(Mask).drop_back(Padding));
  Result->takeName(&I);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}

static bool addsConstant(Value *V, unsigned Depth = 0) {
  auto *I = dyn_cast<BinaryOperator>(V);
  if (!I || Depth == MaxAnalysisRecursionDepth)
    return false;
  bool Adds =
      I->getOpcode() == Instruction::Add || I->getOpcode() == Instruction::Sub;
  return any_of(I->operands(), [&](Value *Operand) {
    return (Adds && mayFold(Operand)) || addsConstant(Operand, Depth + 1);
  });
}

/// The back end moves a truncation up through vector arithmetic, and finds
/// averages of extended vectors. Either makes packed sums that the IR lacks.
static bool keepVectorsWide(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    bool Narrows = isa<TruncInst>(I)
                       ? I.getType()->getScalarSizeInBits() <= HalfBits
                       : match(&I, m_Shr(m_Value(), m_One()));
    if (Narrows && I.getType()->isVectorTy() && !hasSubwords(I.getOperand(0)) &&
        addsConstant(I.getOperand(0))) {
      protectUse(I.getOperandUse(0), Barrier::Move, WideVector);
      Changed = true;
    }
  }
  return Changed;
}

bool ptxas::keepPackedResultsWhole(Module &M, FunctionAnalysisManager &FAM) {
  AsmIndex Asm;
  bool Changed = false;
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (padVector(I, Asm)) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  SetVector<Value *> Words = collectInstructions(M, Asm, isFragile);
  addCopies(Words, [&](Use &U) {
    return keepsHalvesApart(U, Asm) ||
           (mayPassThrough(U) && !readsHalves(U, demandedBitsAt(U, FAM), Asm));
  });
  Changed |= protectUses(Words.getArrayRef(), Barrier::Permute, FAM, Asm,
                         readsHalves, PackedResult);
  for (Function &F : M) {
    Changed |= respellAsm(F, "16x2", protectResultInAsm, PackedResult);
    Changed |= hideWinners(F, Asm);
    Changed |= losesAddends(F) && hideSaturatedAddends(F);
    Changed |= hasPackedIntegers(F) && keepVectorsWide(F);
  }
  return Changed;
}
