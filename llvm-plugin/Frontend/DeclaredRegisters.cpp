//===- DeclaredRegisters.cpp - Registers that read as operands ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeclaredRegisters.h"
#include "AsmStatement.h"
#include "Disguise.h"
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

void DeclaredRegisters::addDeclarations(StringRef Template) {
  auto IsPercent = [](char C) { return C == '%' || C == DisguisedPercent; };
  while (!(Template = Template.split(".reg").second).empty()) {
    StringRef Rest = Template.split(';').first;
    while (!(Rest = Rest.drop_until(IsPercent).substr(1)).empty()) {
      StringRef Name = leadingName(Rest);
      Rest = Rest.drop_front(Name.size()).ltrim();
      unsigned Size;
      if (!Rest.consume_front("<"))
        Names.insert(Name);
      else // The size could be an operand.
        FamilySizes[Name] =
            std::max(FamilySizes[Name],
                     Rest.ltrim().consumeInteger(0, Size) ? ~0U : Size);
    }
  }
}

bool DeclaredRegisters::isDeclared(StringRef Name) const {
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
    U.Warning = llvm::formatv("'{0}' is operand {1} with the modifier '{2}', "
                              "not the declared register; write '%%{3}' or "
                              "rename it",
                              E.Text, E.Number, E.Modifier, U.Name);
    if (Asm.isPlainlySpelled(E))
      U.Fix = FixItHint::CreateInsertion(Loc, "%");
  }
}

void DeclaredRegisters::report(DiagnosticsEngine &Diags) const {
  for (const auto &[Loc, U] : Uses)
    if (isDeclared(U.Name))
      Diags.Report(Loc, diag::warn_fe_inline_asm) << U.Warning << U.Fix;
}
