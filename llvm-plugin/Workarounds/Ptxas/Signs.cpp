//===- Signs.cpp - Signs that are taken for granted -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas misjudges the sign of two results:
//
//   abs, then a comparison         It takes the result never to be negative,
//                                  which is false for the lowest number.
//   bfe.s32, then an unsigned cvt  It converts the field, as a signed number.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool isWordMagnitude(const ptx::SpelledInstruction &I) {
  return I.Opcode == "abs" && (I.hasModifier("s32") || I.hasModifier("s64"));
}

static bool mayBeNegativeMagnitude(Instruction &I, AsmIndex &Asm) {
  if (Asm.has(&I, isWordMagnitude))
    return true;
  if (I.getType()->getScalarSizeInBits() < WordBits || !mayBecomeAbs(I))
    return false;
  Value *Number = nullptr;
  return !match(&I, m_Intrinsic<Intrinsic::abs>(m_Value(), m_One())) &&
         (!match(&I, m_Intrinsic<Intrinsic::abs>(m_Value(Number))) ||
          ComputeNumSignBits(Number, I.getDataLayout()) == 1);
}

static bool comparesInAsm(const ptx::SpelledInstruction &I) {
  return I.Opcode == "setp" || I.Opcode == "set" || I.Opcode == "slct";
}

/// The back end also makes comparisons of a shifted or masked sign.
static bool mayTestSign(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  if (auto *Compare = dyn_cast<ICmpInst>(I))
    return Compare->isRelational();
  unsigned Top = U->getType()->getScalarSizeInBits() - 1;
  return match(I, m_Shr(m_Value(), m_SpecificInt(Top))) ||
         match(I, m_c_And(m_Value(), m_SignMask())) ||
         isa<BinaryOpIntrinsic, CmpIntrinsic>(I) || Asm.has(I, comparesInAsm);
}

static bool hideMagnitudes(Module &M, FunctionAnalysisManager &FAM,
                           AsmIndex &Asm) {
  constexpr Reason Why = {"MagnitudeSign",
                          "hid an absolute value from a comparison, since "
                          "ptxas would take it never to be negative"};
  SetVector<Value *> Magnitudes =
      collectInstructions(M, Asm, mayBeNegativeMagnitude);
  bool Changed =
      protectUsesOfCopies(std::move(Magnitudes), FAM, Asm, mayTestSign, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!isWordMagnitude(I) || I.Operands.size() != 2 ||
        !(Statement.has(comparesInAsm) || Statement.isShared(I.Operands[0])))
      return std::nullopt;
    return I.hasModifier("s32") ? protectResult(Statement, I)
                                : spellLongMagnitude(I);
  };
  return respellAsm(M, "abs", Respell, Why) || Changed;
}

static bool isSignedField(const ptx::SpelledInstruction &I) {
  return I.Opcode == "bfe" && I.hasModifier("s32");
}

static bool convertsUnsignedWord(const ptx::SpelledInstruction &I) {
  return I.Opcode == "cvt" && !I.Modifiers.empty() &&
         I.Modifiers.back().Text == "u32" &&
         (I.hasModifier("f16") || I.hasModifier("bf16") ||
          I.hasModifier("f32") || I.hasModifier("f64"));
}

/// The back end makes bfe.s32 of shifts and of extensions.
static bool mayBeSignedField(Instruction &I, AsmIndex &Asm) {
  if (I.getOpcode() != Instruction::AShr && !isa<SExtInst>(I))
    return Asm.has(&I, isSignedField);
  const DataLayout &DL = I.getDataLayout();
  return ComputeMaxSignificantBits(&I, DL) <= HalfBits &&
         !computeKnownBits(&I, DL).isNonNegative();
}

static bool isConvertedUnsigned(Use &U, DemandedBits &, AsmIndex &Asm) {
  if (auto *Call = dyn_cast<IntrinsicInst>(U.getUser()))
    return Call->getCalledFunction()->getName().starts_with("llvm.nvvm.ui2");
  return (isa<UIToFPInst>(U.getUser()) &&
          (U->getType()->isIntOrIntVectorTy(WordBits) || isa<ZExtInst>(U))) ||
         Asm.has(U.getUser(), convertsUnsignedWord) ||
         (isa<ZExtInst>(U) && Asm.has(U.getUser(), isCopy));
}

static bool hideSignedFields(Module &M, FunctionAnalysisManager &FAM,
                             AsmIndex &Asm) {
  constexpr Reason Why = {"FieldSign",
                          "hid a signed field from an unsigned conversion, "
                          "since ptxas would convert it as signed"};
  SetVector<Value *> Fields = collectInstructions(M, Asm, mayBeSignedField);
  bool Changed = protectUsesOfCopies(std::move(Fields), FAM, Asm,
                                     isConvertedUnsigned, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!convertsUnsignedWord(I))
      return std::nullopt;
    return protectSources(I, [&](const ptx::Operand &Source) {
      return !Statement.valueOf(Source) &&
             (Statement.has(isSignedField) || Statement.isSetElsewhere(Source));
    });
  };
  return respellAsm(M, "cvt", Respell, Why) || Changed;
}

bool ptxas::hideSigns(Module &M, FunctionAnalysisManager &FAM) {
  AsmIndex Asm;
  bool Changed = hideMagnitudes(M, FAM, Asm);
  return hideSignedFields(M, FAM, Asm) || Changed;
}
