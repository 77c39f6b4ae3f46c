//===- Borrows.cpp - The first link of a subtraction ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas merges a 32-bit sub.cc with its neighbours as if it were the addition
// of a negated operand, which has another borrow when that operand is zero. And
// it moves the negation in `sub.cc d, 0, x` past a shift of d, if it
// finds the borrow unused.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool startsBorrow(const ptx::SpelledInstruction &I) {
  return I.Opcode == "sub" && I.hasModifier("cc") && I.Operands.size() == 3 &&
         (I.hasModifier("u32") || I.hasModifier("s32"));
}

/// A mad is a plain product once its addend is found to be zero.
static bool isProduct(const ptx::SpelledInstruction &I) {
  return I.Opcode.starts_with("mul") ||
         (I.Opcode == "mad" && !I.hasModifier("cc"));
}

static bool mayBeProduct(Instruction &I, AsmIndex &Asm) {
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return is_contained<Intrinsic::ID>(
        {Intrinsic::nvvm_mulhi_i, Intrinsic::nvvm_mulhi_ui,
         Intrinsic::nvvm_mul24_i, Intrinsic::nvvm_mul24_ui,
         Intrinsic::umul_with_overflow, Intrinsic::smul_with_overflow},
        Call->getIntrinsicID());
  return I.getOpcode() == Instruction::Mul || Asm.has(&I, isProduct) ||
         (Asm.readsShared(&I) && Asm.has(&I, isCopy)) ||
         match(&I, m_IDiv(m_Value(), m_Constant()));
}

static bool keepProductsApart(Module &M, AsmIndex &Asm) {
  SetVector<Value *> Products = collectInstructions(M, Asm, mayBeProduct);
  addCopies(Products, [&](Use &U) { return passesUnchanged(U, Asm); });
  auto Respell =
      [&](const AsmStatement &Statement,
          const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!startsBorrow(I))
      return std::nullopt;
    return protectSources(I, [&](const ptx::Operand &Source) {
      // A subtrahend is merged only with a constant minuend.
      if (Value *Minuend = Statement.valueOf(I.Operands[1]);
          &Source == &I.Operands[2] && Minuend && !mayFold(Minuend))
        return false;
      if (Value *V = Statement.valueOf(Source))
        return Products.contains(V);
      return Statement.has(isProduct) || Statement.has(isCopy) ||
             Statement.isSetElsewhere(Source);
    });
  };
  return respellAsm(M, "sub", Respell,
                    {"ProductBorrow",
                     "kept a product apart from the sub.cc that "
                     "reads it, since ptxas would get the borrow wrong"});
}

static bool mayNegateWord(const AsmStatement &Statement,
                          const ptx::SpelledInstruction &I) {
  if (!startsBorrow(I))
    return false;
  Value *Minuend = Statement.valueOf(I.Operands[1]);
  return !Minuend ||
         (isa<Constant>(Minuend) ? match(Minuend, m_Zero()) : mayFold(Minuend));
}

static bool mayShift(const ptx::SpelledInstruction &I) {
  return I.Opcode == "shr" || I.Opcode == "shf" || I.Opcode == "bfe" ||
         I.Opcode == "shl" || I.Opcode == "mul" || I.hasModifier("hi") ||
         (I.Opcode == "abs" && I.hasModifier("s64"));
}

static bool isShifted(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  if (auto *Call = dyn_cast<IntrinsicInst>(I))
    return is_contained<Intrinsic::ID>({Intrinsic::fshl, Intrinsic::fshr,
                                        Intrinsic::nvvm_mulhi_i,
                                        Intrinsic::nvvm_mulhi_ui},
                                       Call->getIntrinsicID());
  return match(I, m_Shift(m_Specific(U.get()), m_Value())) ||
         match(I, m_c_Mul(m_Value(), m_Power2())) || I->isIntDivRem() ||
         Asm.has(I, mayShift) || (Asm.setsShared(I) && Asm.has(I, isCopy));
}

/// The outputs of \p Call that a sub.cc from zero may have set.
static void collectNegations(CallBase &Call, SetVector<Value *> &Negations) {
  AsmStatement Statement(Call);
  for (const ptx::SpelledInstruction &I : Statement.instructions()) {
    if (!mayNegateWord(Statement, I))
      continue;
    const ptx::Operand &Result = I.Operands[0];
    bool IsOutput = Result.Kind == ptx::OperandKind::AsmOperand;
    if (!Call.getType()->isStructTy() && (IsOutput || Statement.has(isCopy)))
      Negations.insert(&Call);
    for (User *U : Call.users())
      if (auto *Output = dyn_cast<ExtractValueInst>(U);
          Output && (Statement.has(isCopy) ||
                     (IsOutput && Output->getIndices()[0] == Result.Value)))
        Negations.insert(Output);
  }
}

static bool keepNegationsApart(Module &M, ArrayRef<Value *> Subtractions,
                               FunctionAnalysisManager &FAM, AsmIndex &Asm) {
  constexpr Reason Why = {
      "NegationBorrow", "kept the result of a sub.cc apart from a shift, since "
                        "ptxas would negate after shifting"};
  SetVector<Value *> Negations;
  for (Value *Call : Subtractions)
    collectNegations(*cast<CallBase>(Call), Negations);
  bool Changed =
      protectUsesOfCopies(std::move(Negations), FAM, Asm, isShifted, Why);

  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    // The plugin's own chains drop a difference that has a name.
    if (isLoweredAsm(Statement.call()) || !mayNegateWord(Statement, I) ||
        !(Statement.has(mayShift) || Statement.isShared(I.Operands[0])))
      return std::nullopt;
    return protectResult(Statement, I);
  };
  return respellAsm(M, "sub", Respell, Why) || Changed;
}

bool ptxas::keepBorrowsApart(Module &M, FunctionAnalysisManager &FAM) {
  AsmIndex Asm;
  SetVector<Value *> Subtractions = collectAsm(M, Asm, startsBorrow);
  if (Subtractions.empty())
    return false;
  bool Changed = keepNegationsApart(M, Subtractions.getArrayRef(), FAM, Asm);
  return keepProductsApart(M, Asm) || Changed;
}
