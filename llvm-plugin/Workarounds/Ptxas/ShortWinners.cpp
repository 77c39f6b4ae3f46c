//===- ShortWinners.cpp - A 16-bit min that is tested ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For sm_90 on, even from the PTX of an older GPU, ptxas makes one instruction
// of a 16-bit min or max with a constant and a test that the result is that
// constant. But the instruction tells whether the other operand won. The
// optimiser removes such a test, so it comes from asm and from the back end's
// expansions.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool isShortChoice(const ptx::SpelledInstruction &I) {
  return (I.Opcode == "min" || I.Opcode == "max") && I.Operands.size() == 3 &&
         (I.hasModifier("s16") || I.hasModifier("u16"));
}

static bool isComparison(const ptx::SpelledInstruction &I) {
  return I.Opcode == "setp" || I.Opcode == "set";
}

static bool mayBeShortChoice(Instruction &I, AsmIndex &) {
  Type *Ty = I.getType();
  if (!Ty->isIntOrIntVectorTy() || Ty->isIntOrIntVectorTy(1) ||
      Ty->getScalarSizeInBits() > HalfBits)
    return false;
  Value *A = nullptr, *B = nullptr;
  return isa<SaturatingInst>(I) ||
         (match(&I, m_MaxOrMin(m_Value(A), m_Value(B))) &&
          (mayFold(A) || mayFold(B)));
}

/// The back end can undo these steps on the constant's side of a comparison.
static bool keepsTestable(Use &U) {
  auto *I = cast<Instruction>(U.getUser());
  return mayPassThrough(U) ||
         isa<CastInst, ExtractElementInst, ShuffleVectorInst>(I) ||
         (I->isBinaryOp() && any_of(I->operands(), IsaPred<Constant>));
}

static bool isTestWithConstant(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  // A test of a whole word of two results stays one.
  if (!U->getType()->isIntOrIntVectorTy() ||
      ComputeMaxSignificantBits(U, I->getDataLayout()) > HalfBits + 1)
    return false;
  return isa<SwitchInst>(I) || Asm.has(I, isComparison) || Asm.setsShared(I) ||
         (isa<ICmpInst>(I) && mayFold(I->getOperand(1 - U.getOperandNo())));
}

/// A 32-bit min or max is tested by an instruction of its own.
static std::optional<std::string>
widenChoice(const AsmStatement &Statement, const ptx::SpelledInstruction &I) {
  if (!isShortChoice(I) || !Statement.mayReadConstant(I))
    return std::nullopt;
  return spellWidely(I);
}

bool ptxas::hideShortWinners(Module &M, FunctionAnalysisManager &FAM) {
  constexpr Reason Why = {"ShortWinner",
                          "kept a 16-bit min or max apart from its test, since "
                          "ptxas would misreport which operand won"};
  AsmIndex Asm;
  SetVector<Value *> Choices = collectInstructions(M, Asm, mayBeShortChoice);
  addCopies(Choices, keepsTestable);
  bool Changed = protectUses(Choices.getArrayRef(), Barrier::Permute, FAM, Asm,
                             isTestWithConstant, Why);
  return respellAsm(M, "16", widenChoice, Why) || Changed;
}
