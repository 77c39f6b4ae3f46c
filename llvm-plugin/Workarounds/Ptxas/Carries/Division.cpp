//===- Division.cpp - A division that loses the flag ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without optimisation, ptxas divides 64-bit numbers in a routine that sets the
// carry flag. The carry pass saves the flag round such a division in C, and
// this does so in asm.
//
//===----------------------------------------------------------------------===//

#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "Workarounds/Ptxas/Asm.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace carrylane;

bool ptxas::saveFlagInDivisions(Function &F) {
  std::optional<carry::FlagFlow> Liveness;
  auto Respell =
      [&](const AsmStatement &Statement,
          const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if ((I.Opcode != "div" && I.Opcode != "rem") || I.Operands.size() != 3 ||
        !(I.hasModifier("u64") || I.hasModifier("s64")) ||
        I.Operands[0].Text.starts_with(Temporary))
      return std::nullopt;
    if (!Liveness)
      Liveness.emplace(F, carry::asmStep);
    // The back end may move asm that is not volatile into any chain.
    if (!Liveness->isEverLive() &&
        !carry::flagEffect(Statement.call()).touches())
      return std::nullopt;
    return spellSteps(
        I, 64,
        "addc.u64 #0, 0, 0; @" + I.mnemonic() +
            " #1, {1}, {2}; @mov.b64 {0}, #1; add.cc.u64 #0, #0, -1;");
  };
  return respellAsm(F, "64", Respell,
                    {"DivisionFlag",
                     "saved the carry flag round a 64-bit division, "
                     "where ptxas can lose it"});
}
