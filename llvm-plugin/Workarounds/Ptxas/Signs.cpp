//===- Signs.cpp - Signs that are taken for granted -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas misjudges the sign of three results:
//
//   abs, then a comparison         It takes the result never to be negative,
//                                  which is false for the lowest number.
//   bfe.s32, then an unsigned cvt  It converts the field, as a signed number.
//   neg, then two mins or maxes    It merges those, and drops the negation.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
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

static bool isSignedChoice(const ptx::SpelledInstruction &I) {
  return (I.Opcode == "min" || I.Opcode == "max") && I.hasModifier("s32");
}

static bool mayBeWordNegation(const AsmStatement &Statement,
                              const ptx::SpelledInstruction &I) {
  if (!(I.hasModifier("s32") || I.hasModifier("u32")) ||
      I.Operands.size() < 2 || I.hasModifier("cc") ||
      (I.Opcode == "mul" && !I.hasModifier("lo")))
    return false;
  auto MayBe = [&](const ptx::Operand &Source, int Number) {
    Value *V = Statement.valueOf(Source);
    auto *Known = dyn_cast_or_null<ConstantInt>(V);
    return Known ? Known->getValue().zextOrTrunc(WordBits).getSExtValue() ==
                       Number
                 : V && mayFold(V);
  };
  return I.Opcode == "neg" || (I.Opcode == "sub" && MayBe(I.Operands[1], 0)) ||
         (I.Opcode == "mul" &&
          (MayBe(I.Operands[1], -1) || MayBe(I.Operands.back(), -1)));
}

static bool mayBeNegation(Instruction &I, AsmIndex &) {
  if (asmIn(I)) {
    AsmStatement Statement(cast<CallBase>(I));
    return any_of(Statement.instructions(), [&](const auto &Step) {
      return mayBeWordNegation(Statement, Step);
    });
  }
  if (!I.getType()->isIntOrIntVectorTy() ||
      I.getType()->getScalarSizeInBits() < WordBits)
    return false;
  auto IsOpen = [](Value *V) { return !isa<ConstantInt>(V) && mayFold(V); };
  switch (I.getOpcode()) {
  case Instruction::Sub:
    return match(I.getOperand(0), m_Zero()) || IsOpen(I.getOperand(0));
  case Instruction::Mul:
    return match(I.getOperand(1), m_AllOnes()) ||
           any_of(I.operand_values(), IsOpen);
  // The back end expands these with a negation.
  case Instruction::SDiv:
    return match(I.getOperand(1), m_Negative());
  case Instruction::SExt:
  case Instruction::AShr:
    return match(I.getOperand(0), m_CombineOr(m_Trunc(m_Value()),
                                              m_Shl(m_Value(), m_Value()))) &&
           ComputeMaxSignificantBits(&I, I.getDataLayout()) == 1;
  default:
    return false;
  }
}

/// Whether \p U goes to a min or max that may be merged with another of its
/// kind. A lone one, or a clamp, keeps its negation.
static bool mayJoinChoices(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *Choice = dyn_cast<MinMaxIntrinsic>(U.getUser());
  if (!Choice)
    return Asm.has(U.getUser(), isSignedChoice) ||
           (Asm.has(U.getUser(), isCopy) && Asm.setsShared(U.getUser()));
  auto MayBeAlike = [&](Value *V) {
    if (auto *Other = dyn_cast<IntrinsicInst>(V))
      return Other->getIntrinsicID() == Choice->getIntrinsicID();
    if (asmIn(*V))
      return Asm.has(V, isSignedChoice) ||
             (Asm.has(V, isCopy) && holdsWords(V));
    return isa<PHINode, SelectInst, FreezeInst, CallBase, ReturnInst,
               ExtractValueInst, InsertValueInst, ExtractElementInst,
               InsertElementInst>(V);
  };
  return Choice->isSigned() &&
         Choice->getType()->isIntOrIntVectorTy(WordBits) &&
         (MayBeAlike(Choice->getArgOperand(1 - U.getOperandNo())) ||
          any_of(Choice->users(), MayBeAlike));
}

static bool hideNegations(Module &M, FunctionAnalysisManager &FAM,
                          AsmIndex &Asm) {
  constexpr Reason Why = {
      "NegatedChoice",
      "hid a negation from a min or max, since ptxas would drop it"};
  bool Changed = protectUsesOfCopies(collectInstructions(M, Asm, mayBeNegation),
                                     FAM, Asm, mayJoinChoices, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!mayBeWordNegation(Statement, I) ||
        !(Statement.has(isSignedChoice) || Statement.isShared(I.Operands[0])))
      return std::nullopt;
    return protectResult(Statement, I);
  };
  return respellAsm(M, "32", Respell, Why) || Changed;
}

bool ptxas::hideSigns(Module &M, FunctionAnalysisManager &FAM) {
  AsmIndex Asm;
  bool Changed = hideMagnitudes(M, FAM, Asm);
  Changed |= hideNegations(M, FAM, Asm);
  return hideSignedFields(M, FAM, Asm) || Changed;
}
