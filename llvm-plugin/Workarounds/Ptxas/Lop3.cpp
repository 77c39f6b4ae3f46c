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
static bool mayBeTested(Value &V, ptxas::AsmIndex &Asm, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 4;
  if (Asm.has(&V, [](const ptx::SpelledInstruction &I) {
        return I.Opcode == "setp";
      }))
    return true;
  return Depth != MaxDepth && any_of(V.uses(), [&](const Use &U) {
           User &Reader = *U.getUser();
           // What is not inlined, or not optimised, is tested out of sight.
           if (isa<StoreInst>(Reader))
             return isa<AllocaInst>(getUnderlyingObject(Reader.getOperand(1)));
           return isZeroTest(&Reader) || isa<ReturnInst>(Reader) ||
                  (ptxas::mayPassThrough(U) &&
                   mayBeTested(Reader, Asm, Depth + 1));
         });
}

static std::string spellRegister(const ptx::Operand &Register) {
  return (Register.Kind == ptx::OperandKind::AsmOperand ? "$" : "") +
         Register.Text.str();
}

/// Sets the results of `lop3.or d|p` or `lop3.and d|p` from \p Word.
static std::string spellTest(const ptx::SpelledInstruction &I,
                             const std::string &Word) {
  ArrayRef<ptx::Operand> Results = I.Operands[0].Elements;
  std::string Steps;
  if (Results[0].Kind != ptx::OperandKind::Sink)
    Steps = "@mov.b32 " + spellRegister(Results[0]) + ", " + Word + "; ";
  return Steps + "@setp.ne." + (I.hasModifier("or") ? "or" : "and") + ".b32 " +
         spellRegister(Results[1]) + ", " + Word + ", 0, {5};";
}

static std::optional<std::string>
spellAsGates(const ptxas::AsmStatement &Statement,
             const ptx::SpelledInstruction &I, ptxas::AsmIndex &Asm) {
  if (I.Opcode != "lop3" || I.Operands.empty())
    return std::nullopt;
  bool Tests = I.Operands[0].Kind == ptx::OperandKind::Pair;
  if (I.Operands.size() != (Tests ? 6 : 5))
    return std::nullopt;
  auto *Table = dyn_cast_or_null<ConstantInt>(Statement.valueOf(I.Operands[4]));
  if (!Table ||
      !(Tests ||
        mayHaveEqualInputs(Statement, ArrayRef(I.Operands).slice(1, 3)) ||
        mayBeTested(Statement.call(), Asm)))
    return std::nullopt;
  // ptxas reads the low byte of a table such as ~0xf0.
  std::string Steps;
  unsigned Registers = 0;
  std::string Word = spellTable(Table->getValue().sextOrTrunc(8).getZExtValue(),
                                Steps, Registers);
  return ptxas::spellSteps(
      I, 32,
      Steps + (Tests ? spellTest(I, Word) : "@mov.b32 {0}, " + Word + ";"));
}

bool ptxas::expandLogicTables(Function &F) {
  AsmIndex Asm;
  auto Respell = [&](const AsmStatement &Statement,
                     const ptx::SpelledInstruction &I) {
    return spellAsGates(Statement, I, Asm);
  };
  return respellAsm(
      F, "lop3", Respell,
      {"LogicTable",
       "spelled a lop3 as plain logic, since ptxas mishandles one "
       "with equal inputs or a test for zero"});
}
