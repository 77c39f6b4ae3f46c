//===- DeclaredRegisters.cpp - Registers that read as operands ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeclaredRegisters.h"
#include "AsmStatement.h"
#include "PTX/Limits.h"
#include "PTX/Summary.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace carrylane;

static StringRef leadingName(StringRef Text) {
  return Text.take_while([](char C) {
    return isAsciiIdentifierContinue(C, /*AllowDollar=*/true);
  });
}

void DeclaredRegisters::addDeclarations(AsmStatement &Asm) {
  Latest = {};
  if (!Asm.text().contains(".reg"))
    return;
  // The lexer is for IR, where a '$' starts an escape.
  std::string Text = Asm.text().str();
  for (char &C : Text)
    C = C == DisguisedPercent ? '%' : C == '$' ? '_' : C;
  for (const ptx::DeclaredName &Declared : ptx::summarize(Text).Declared) {
    // ptxas would ask for memory for each of them. The size could be an
    // operand.
    if (Declared.Count > ptx::MaxRegisterCount && Declared.Count != UINT64_MAX)
      Asm.error(Asm.locationOf(Declared.Offset),
                ptx::tooManyRegisters(Declared.Name));
    if (!Declared.Name.starts_with("%"))
      continue;
    Declaration D{leadingName(Asm.text().substr(Declared.Offset + 1)),
                  Declared.Count};
    Latest.add(D);
    if (Declared.IsShared)
      Shared.add(D);
  }
}

void DeclaredRegisters::NameSet::add(const Declaration &D) {
  if (D.FamilySize)
    FamilySizes[D.Name] = std::max(FamilySizes[D.Name], *D.FamilySize);
  else
    Names.insert(D.Name);
}

bool DeclaredRegisters::NameSet::contains(StringRef Name) const {
  StringRef Family = Name.rtrim("0123456789");
  unsigned Index;
  return Names.contains(Name) ||
         (!Name.drop_front(Family.size()).getAsInteger(10, Index) &&
          Index < FamilySizes.lookup(Family));
}

void DeclaredRegisters::addUses(const AsmStatement &Asm) {
  for (const Escape &E : Asm.escapes()) {
    if (E.Modifier.empty() || !E.Name.empty())
      continue;
    SourceLocation Loc = Asm.locationOf(E);
    Use &U = Uses[Loc];
    U.Name = leadingName(Asm.text().substr(E.Offset + 1));
    U.IsDeclaredInStatement |= Latest.contains(U.Name);
    U.Message = llvm::formatv("'{0}' is operand {1} with the modifier '{2}', "
                              "not the declared register; write '%%{3}' or "
                              "rename it",
                              E.Text, E.Number, E.Modifier, U.Name);
    if (Asm.isPlainlySpelled(E))
      U.Fix = FixItHint::CreateInsertion(Loc, "%");
  }
}

void DeclaredRegisters::report(DiagnosticsEngine &Diags) const {
  for (const auto &[Loc, U] : Uses)
    if (U.IsDeclaredInStatement || Shared.contains(U.Name))
      Diags.Report(Loc, diag::err_fe_inline_asm) << U.Message << U.Fix;
}
