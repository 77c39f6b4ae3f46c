//===- Constants.cpp - Wrong constant folding -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas simplifies these instructions wrongly once it knows an operand.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Asm.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace carrylane;

/// With the flag clear, a 64-bit madc.hi multiplies by zero and adds a factor.
bool ptxas::splitHighProducts(Function &F) {
  auto Respell =
      [](const AsmStatement &,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    bool IsSigned = I.hasModifier("s64");
    if (I.Opcode != "madc" || !I.hasModifier("hi") || I.Operands.size() != 4 ||
        !(IsSigned || I.hasModifier("u64")))
      return std::nullopt;
    return spellSteps(I, 64,
                      (Twine("mul.hi.") + (IsSigned ? "s64" : "u64") +
                       " #0, {1}, {2}; @addc" +
                       (I.hasModifier("cc") ? ".cc" : "") +
                       ".u64 {0}, #0, {3};")
                          .str());
  };
  return respellAsm(F, "madc", Respell,
                    {"HighProduct",
                     "split a 64-bit madc.hi, which ptxas gets wrong when the "
                     "carry is known to be clear"});
}

/// Whether ptxas may find \p Source to be a constant of 32 or more.
static bool mayBePastWord(const ptxas::AsmStatement &Statement,
                          const ptx::Operand &Source) {
  Value *V = Statement.valueOf(Source);
  if (!V || !V->getType()->isIntegerTy())
    return !Source.Text.starts_with(ptxas::Temporary);
  return ptxas::mayFold(V) &&
         computeKnownBits(V, Statement.call().getDataLayout())
             .getMaxValue()
             .uge(32);
}

/// ptxas makes -1 of a signed field that starts past the word, which is the
/// same as one that starts at the top bit. It takes the length of an inserted
/// field modulo 32, where the field should run to the top.
bool ptxas::clampBitFields(Function &F) {
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (I.Opcode == "bfe" && I.hasModifier("s32") && I.Operands.size() == 4 &&
        mayBePastWord(Statement, I.Operands[2]))
      return spellSteps(I, 32,
                        "and.b32 #0, {2}, 255; min.u32 #0, #0, 31; "
                        "@bfe.s32 {0}, {1}, #0, {3};");
    if (I.Opcode == "bfi" && I.hasModifier("b32") && I.Operands.size() == 5 &&
        mayBePastWord(Statement, I.Operands[4]))
      return spellSteps(
          I, 32,
          "and.b32 #0, {3}, 255; sub.s32 #0, 32, #0; "
          "and.b32 #1, {4}, 255; min.s32 #1, #1, #0; max.s32 #1, #1, 0; "
          "@bfi.b32 {0}, {1}, {2}, {3}, #1;");
    return std::nullopt;
  };
  return respellAsm(F, "bf", Respell,
                    {"BitField", "cut a bit field off at the end of the word, "
                                 "since ptxas gets a longer one wrong"});
}
