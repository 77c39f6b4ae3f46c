//===- Lop3.cpp - Tables with two equal inputs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// When two inputs of a lop3 are one register, ptxas merges it with the logic
// that follows under a wrong table. It also crashes on some that are compared
// with zero. Neither happens to the LOP3 that it makes of plain logic, so such
// a table is spelled as gates.
//
//===----------------------------------------------------------------------===//

#include "Ops/AsmCall.h"
#include "Workarounds/Ptxas/Asm.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"
#include <array>

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

namespace {
/// A shortest way to a table: an operand, or a gate on two other tables.
struct Formula {
  /// An opcode, or the operand as spellSteps takes it.
  StringRef Text;
  unsigned Gates = 100;
  uint8_t Left = 0, Right = 0;
};
using Formulas = std::array<Formula, 256>;
} // namespace

static Formulas findFormulas() {
  Formulas Best;
  Best[0xf0] = {"{1}", 0};
  Best[0xcc] = {"{2}", 0};
  Best[0xaa] = {"{3}", 0};
  Best[0x00] = {"0", 0};
  Best[0xff] = {"-1", 0};
  for (bool Improved = true; std::exchange(Improved, false);)
    for (unsigned A = 0; A != 256; ++A)
      for (unsigned B = 0; B != A; ++B)
        for (auto [Opcode, Table] :
             {std::pair{"and", A & B}, {"or", A | B}, {"xor", A ^ B}})
          if (unsigned Gates = Best[A].Gates + Best[B].Gates + 1;
              Gates < Best[Table].Gates) {
            Best[Table] = {Opcode, Gates, uint8_t(A), uint8_t(B)};
            Improved = true;
          }
  return Best;
}

/// Appends the gates of \p Table to \p Steps, and names their result.
static std::string spellTable(uint8_t Table, std::string &Steps,
                              unsigned &Registers) {
  static const Formulas Best = findFormulas();
  const Formula &F = Best[Table];
  if (!F.Gates)
    return F.Text.str();
  std::string Left = spellTable(F.Left, Steps, Registers);
  std::string Right = spellTable(F.Right, Steps, Registers);
  std::string Result = "#" + std::to_string(Registers++);
  Steps +=
      (F.Text + ".b32 " + Result + ", " + Left + ", " + Right + "; ").str();
  return Result;
}

static bool mayHaveEqualInputs(const ptxas::AsmStatement &Statement,
                               ArrayRef<ptx::Operand> Inputs) {
  SmallVector<Value *, 3> Registers;
  for (const ptx::Operand &Input : Inputs)
    if (Value *V = Statement.valueOf(Input); !isa_and_nonnull<Constant>(V))
      Registers.push_back(V);
  for (auto [Index, A] : enumerate(Registers))
    for (Value *B : drop_begin(Registers, Index + 1))
      if (!A || !B || ptxas::mayEquate(A, B))
        return true;
  return false;
}

static bool isZeroTest(const Value *V) {
  if (const auto *Compare = dyn_cast<ICmpInst>(V))
    return !Compare->isSigned() && any_of(Compare->operands(), [](Value *X) {
      return isa<Constant>(X) ? match(X, m_CombineOr(m_Zero(), m_One()))
                              : ptxas::mayFold(X);
    });
  return isa<SwitchInst>(V);
}

/// Whether \p V or a copy may be compared with zero, by the IR or by asm.
static bool mayBeTested(const Value &V, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 4;
  if (const auto *Call = dyn_cast<CallBase>(&V);
      Call && Call->isInlineAsm() && asmText(*Call).contains("setp"))
    return true;
  return Depth != MaxDepth && any_of(V.uses(), [&](const Use &U) {
           const User &Reader = *U.getUser();
           // What is not inlined, or not optimised, is tested out of sight.
           if (isa<StoreInst>(Reader))
             return isa<AllocaInst>(getUnderlyingObject(Reader.getOperand(1)));
           return isZeroTest(&Reader) || isa<ReturnInst>(Reader) ||
                  (ptxas::mayPassThrough(U) && mayBeTested(Reader, Depth + 1));
         });
}

bool ptxas::expandLogicTables(Function &F) {
  auto Respell =
      [](const AsmStatement &Statement,
         const ptx::SpelledInstruction &I) -> std::optional<std::string> {
    if (I.Opcode != "lop3" || I.Modifiers.size() != 1 ||
        I.Operands.size() != 5 ||
        I.Operands[4].Kind != ptx::OperandKind::Integer ||
        I.Operands[4].Value > 255)
      return std::nullopt;
    if (!mayHaveEqualInputs(Statement, ArrayRef(I.Operands).slice(1, 3)) &&
        !mayBeTested(Statement.call()))
      return std::nullopt;
    std::string Steps;
    unsigned Registers = 0;
    std::string Result = spellTable(I.Operands[4].Value, Steps, Registers);
    return spellSteps(I, 32, Steps + "@mov.b32 {0}, " + Result + ";");
  };
  return respellAsm(
      F, "lop3", Respell,
      {"LogicTable",
       "spelled a lop3 as plain logic, since ptxas mishandles one "
       "with equal inputs or a test for zero"});
}
