//===- Pitfalls.cpp - Asm that Clang and nvcc read differently ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pitfalls.h"
#include "AsmStatement.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using namespace carrylane;

static bool refersToImmediate(const AsmStatement &Asm, const Escape &E) {
  std::optional<unsigned> Input = Asm.inputOf(E);
  if (!Input)
    return false;
  std::string Constraint(Asm.stmt().getInputConstraint(*Input));
  if (Constraint == "n" || Constraint == "i")
    return true;
  const Expr *Value = Asm.stmt().getInputExpr(*Input);
  return Constraint.find_first_of("inXg") != std::string::npos &&
         !Value->isValueDependent() && Value->isEvaluatable(Asm.context());
}

// The back end would crash, or print an address that means nothing.
static void diagnoseAddressModifier(AsmStatement &Asm, const Escape &E) {
  if (!refersToImmediate(Asm, E))
    Asm.error(Asm.locationOf(E),
              "'" + E.Text +
                  "' applies the modifier 'a', which needs a constant operand; "
                  "a register of that name is written '%" +
                  E.Text + "'");
}

static void diagnoseBrace(AsmStatement &Asm, const Escape &E) {
  SourceLocation Loc = Asm.locationOf(E);
  FixItHint Fix;
  if (Asm.isPlainlySpelled(E))
    Fix = FixItHint::CreateRemoval(
        CharSourceRange::getCharRange(Loc, Loc.getLocWithOffset(1)));
  Asm.warn(Loc,
           "nvcc drops '" + E.Text + "' but Clang prints the brace; write '" +
               E.Text.drop_front() + "'",
           Fix);
}

void carrylane::diagnosePitfalls(AsmStatement &Asm) {
  for (const Escape &E : Asm.escapes()) {
    if (E.Kind == Escape::Brace)
      diagnoseBrace(Asm, E);
    else if (E.Modifier == "a")
      diagnoseAddressModifier(Asm, E);
  }
}
