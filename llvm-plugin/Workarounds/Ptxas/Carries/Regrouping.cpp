//===- Regrouping.cpp - Arithmetic that is regrouped ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas regroups three kinds of expression as if a step in them were not there:
//
//   hi32(x * a) * b         In a loop it computes a * b beforehand, as if the
//                           upper word of a product were the whole.
//   addc(-addc(x, y), z)    It makes one addition, and adds both carries.
//   x - abs(y)              With a borrow out of 64 bits, it adds the
//                           negation, which borrows when y is zero.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/DemandedBits.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool multipliesLow(const ptx::SpelledInstruction &I) {
  return (I.Opcode == "mul" || I.Opcode == "mad") && I.hasModifier("lo");
}

static bool multipliesLongs(const ptx::SpelledInstruction &I) {
  return multipliesLow(I) && (I.hasModifier("u64") || I.hasModifier("s64"));
}

static bool multipliesWords(const ptx::SpelledInstruction &I) {
  return multipliesLow(I) && (I.hasModifier("u32") || I.hasModifier("s32"));
}

/// A product of two extended words is mul.wide or mul.hi, which are safe.
static bool isLongProduct(Instruction &I, AsmIndex &Asm) {
  if (I.getOpcode() != Instruction::Mul)
    return Asm.has(&I, multipliesLongs);
  auto IsWord = [&](Value *Factor, unsigned Extension) {
    if (auto *Number = dyn_cast<ConstantInt>(Factor))
      return Extension == Instruction::ZExt
                 ? Number->getValue().isIntN(WordBits)
                 : Number->getValue().isSignedIntN(WordBits);
    auto *Cast = dyn_cast<CastInst>(Factor);
    return Cast && Cast->getOpcode() == Extension &&
           Cast->getParent() == I.getParent() &&
           Cast->getSrcTy()->getScalarSizeInBits() <= WordBits;
  };
  return I.getType()->getScalarSizeInBits() > WordBits &&
         none_of(std::array{Instruction::ZExt, Instruction::SExt},
                 [&](unsigned Extension) {
                   return IsWord(I.getOperand(0), Extension) &&
                          IsWord(I.getOperand(1), Extension);
                 });
}

/// A product with a 32-bit result, though the IR may still have it wider.
static bool isWordFactor(Use &U, DemandedBits &Demanded, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  if (I->getOpcode() != Instruction::Mul)
    return Asm.has(I, multipliesWords);
  return Demanded.getDemandedBits(I).getActiveBits() <= WordBits;
}

static bool keepUpperWordsApart(Module &M, FunctionAnalysisManager &FAM,
                                AsmIndex &Asm) {
  constexpr Reason Why = {
      "UpperWord", "kept the upper word of a product apart from the next "
                   "product, since ptxas would regroup them"};
  SetVector<Value *> Products = collectInstructions(M, Asm, isLongProduct),
                     Upper;
  addCopies(Products, [&](Use &U) { return passesUnchanged(U, Asm); });
  for (Value *V : Products)
    if (const APInt *Amount = nullptr;
        (match(V, m_Shr(m_Value(), m_APInt(Amount))) &&
         Amount->urem(64) == WordBits) ||
        isa<ExtractElementInst>(V) || Asm.has(V, isCopy))
      Upper.insert(V);
  bool Changed =
      protectUsesOfCopies(std::move(Upper), FAM, Asm, isWordFactor, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!multipliesWords(I))
      return std::nullopt;
    return protectSources(I, [&](const ptx::Operand &Source) {
      return !Statement.valueOf(Source) && Statement.has(isCopy) &&
             Statement.has(multipliesLongs);
    });
  };
  return respellAsm(M, "64", Respell, Why) || Changed;
}

static bool negatesInAsm(const ptx::SpelledInstruction &I) {
  return I.Opcode == "neg" && I.hasModifier("s32") && I.Operands.size() == 2;
}

static bool isNegatedAt(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  auto MayBe = [](Value *V, int64_t Number) {
    return isa<Constant>(V) ? V == ConstantInt::getSigned(V->getType(), Number)
                            : mayFold(V);
  };
  if (I->getOpcode() == Instruction::Sub)
    return U.getOperandNo() == 1 && MayBe(I->getOperand(0), 0);
  if (I->getOpcode() == Instruction::Mul)
    return MayBe(I->getOperand(1 - U.getOperandNo()), -1);
  return Asm.has(I, negatesInAsm);
}

/// Only a negation that goes straight on to another addc is merged.
static bool isNegatedAddend(Use &U, DemandedBits &Demanded, AsmIndex &Asm) {
  constexpr unsigned MaxValues = 16;
  if (!isNegatedAt(U, Demanded, Asm))
    return false;
  SmallSetVector<Value *, MaxValues> Copies;
  Copies.insert(U.getUser());
  for (size_t Next = 0; Next != Copies.size() && Next != MaxValues; ++Next) {
    if (Asm.has(Copies[Next], addsCarry))
      return true;
    for (Use &Later : Copies[Next]->uses())
      if (mayPassThrough(Later) || Asm.has(Later.getUser(), addsCarry))
        Copies.insert(Later.getUser());
  }
  return Copies.size() > MaxValues;
}

static bool keepNegatedSumsApart(Module &M, FunctionAnalysisManager &FAM,
                                 AsmIndex &Asm) {
  constexpr Reason Why = {"NegatedSum",
                          "kept an addc apart from its negation, since ptxas "
                          "would merge it into the next with the wrong carry"};
  SetVector<Value *> Sums = collectAsm(M, Asm, addsCarry);
  addCopies(Sums, [&](Use &U) {
    return passesUnchanged(U, Asm) &&
           !isNegatedAt(U, demandedBitsAt(U, FAM), Asm);
  });
  bool Changed = protectUses(Sums.getArrayRef(), Barrier::Permute, FAM, Asm,
                             isNegatedAddend, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!negatesInAsm(I) || !Statement.has(addsCarry))
      return std::nullopt;
    return protectSources(I, [&](const ptx::Operand &Source) {
      return !Statement.valueOf(Source);
    });
  };
  return respellAsm(M, "neg", Respell, Why) || Changed;
}

static bool isLongMagnitude(const ptx::SpelledInstruction &I) {
  return I.Opcode == "abs" && I.hasModifier("s64");
}

static bool startsLongBorrow(const ptx::SpelledInstruction &I) {
  return I.Opcode == "sub" && I.hasModifier("cc") &&
         (I.hasModifier("u64") || I.hasModifier("s64"));
}

static bool mayBeLongMagnitude(Instruction &I, AsmIndex &Asm) {
  return (I.getType()->isIntOrIntVectorTy(64) && mayBecomeAbs(I)) ||
         Asm.has(&I, isLongMagnitude);
}

/// The back end may subtract in any arithmetic of more than 64 bits.
static bool mayBeSubtracted(Use &U, DemandedBits &, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  return Asm.has(I, startsLongBorrow) ||
         (U->getType()->getScalarSizeInBits() > 64 &&
          (I->getOpcode() == Instruction::Sub || isa<IntrinsicInst>(I)));
}

static bool keepMagnitudesApart(Module &M, FunctionAnalysisManager &FAM,
                                AsmIndex &Asm) {
  constexpr Reason Why = {
      "Magnitude", "kept an absolute value apart from a wide "
                   "subtraction, since ptxas would get the borrow wrong"};
  SetVector<Value *> Magnitudes =
      collectInstructions(M, Asm, mayBeLongMagnitude);
  bool Changed = protectUsesOfCopies(std::move(Magnitudes), FAM, Asm,
                                     mayBeSubtracted, Why);
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (!isLongMagnitude(I) || I.Operands.size() != 2 ||
        !(Statement.has(startsLongBorrow) || Statement.isShared(I.Operands[0])))
      return std::nullopt;
    return spellLongMagnitude(I);
  };
  return respellAsm(M, "abs", Respell, Why) || Changed;
}

bool ptxas::preventRegrouping(Module &M, FunctionAnalysisManager &FAM) {
  AsmIndex Asm;
  bool Changed = keepUpperWordsApart(M, FAM, Asm);
  Changed |= keepNegatedSumsApart(M, FAM, Asm);
  return keepMagnitudesApart(M, FAM, Asm) || Changed;
}
