//===- Writes.cpp - Asm that writes what it should not --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writes.h"
#include "AsmStatement.h"
#include "ConstOutputs.h"
#include "PTX/Scan.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace carrylane;

/// Spells the template as IR would, as far as can be done without moving a
/// byte. Every operand becomes operand 0, and is known by its offset.
static std::string spellForScanner(const AsmStatement &Asm) {
  std::string Text = Asm.textWithRegisters();
  for (char &C : Text)
    C = C == '$' ? '_' : C;
  for (const Escape &E : Asm.escapes()) {
    std::string Spelling = E.Kind == Escape::Operand ? "$0"
                           : E.Text == "%=" ? "_0"
                                            : E.Text.drop_front().str();
    Spelling.insert(E.Kind == Escape::Operand ? Spelling.size() : 0,
                    E.Text.size() - Spelling.size(), ' ');
    Text.replace(E.Offset, E.Text.size(), Spelling);
  }
  return Text;
}

static bool writesFirstOperand(const ptx::SpelledInstruction &I) {
  if (I.Operands.empty() || I.Operands[0].Kind == ptx::OperandKind::Address)
    return false;
  if (I.Opcode == "bar" || I.Opcode == "barrier")
    return I.hasModifier("red");
  if (I.Opcode == "tcgen05")
    return I.hasModifier("ld");
  return !llvm::is_contained<StringRef>(
      {"bra", "brx", "call", "nanosleep", "stackrestore"}, I.Opcode);
}

/// A constant is no register, and a tied input is its output's.
static bool isReadOnlyRegister(StringRef Constraint) {
  return Constraint.size() == 1 && StringRef("chrlqfdv").contains(Constraint);
}

static void diagnoseWrittenInputs(AsmStatement &Asm) {
  if (Asm.stmt().getNumInputs() == 0)
    return;
  const std::string Text = spellForScanner(Asm);
  ArrayRef<Escape> Rest = Asm.escapes();
  llvm::SmallDenseSet<unsigned> Reported;
  for (const ptx::SpelledInstruction &I : ptx::scan(Text)) {
    if (!writesFirstOperand(I))
      continue;
    size_t Begin = I.OperandTexts[0].data() - Text.data();
    size_t End = Begin + I.OperandTexts[0].size();
    Rest = Rest.drop_while([&](const Escape &E) { return E.Offset < Begin; });
    for (const Escape &E :
         Rest.take_while([&](const Escape &E) { return E.Offset < End; })) {
      std::optional<unsigned> Input = Asm.inputOf(E);
      if (Input && E.Modifier.empty() &&
          isReadOnlyRegister(Asm.stmt().getInputConstraint(*Input)) &&
          Reported.insert(*Input).second)
        Asm.warn(Asm.locationOf(E),
                 "'" + I.Opcode + "' writes the input '" + E.Text +
                     "', whose register other code may still read; make it a "
                     "'+' output, or declare a register with '.reg'");
    }
  }
}

void carrylane::diagnoseWrites(AsmStatement &Asm) {
  diagnoseWrittenInputs(Asm);
  for (const Expr *Output : Asm.stmt().outputs())
    if (hadConstRemoved(*Output))
      Asm.warn(
          Output->getExprLoc(),
          "this asm output is const, so other code may not see its new value");
}
