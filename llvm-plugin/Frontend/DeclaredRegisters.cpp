//===- DeclaredRegisters.cpp - Registers that read as operands ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeclaredRegisters.h"
#include "AsmStatement.h"
#include "PTX/Lexer.h"
#include "PTX/Limits.h"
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
  std::optional Tokens = expectedToOptional(ptx::tokenize(Text));
  if (!Tokens)
    return;

  bool IsDeclaring = false;
  SmallVector<Declaration> InScope;
  SmallVector<size_t> ScopeStarts;
  for (ArrayRef<ptx::Token> Rest = *Tokens; !Rest.empty();
       Rest = Rest.drop_front()) {
    const ptx::Token &T = Rest.front();
    if (T.Text == "{")
      ScopeStarts.push_back(InScope.size());
    else if (T.Text == "}")
      InScope.truncate(ScopeStarts.empty() ? 0 : ScopeStarts.pop_back_val());
    IsDeclaring = (IsDeclaring && T.Text != ";") ||
                  (T.Kind == ptx::TokenKind::DotWord && T.Text == "reg");
    if (!IsDeclaring || T.Kind != ptx::TokenKind::Name)
      continue;
    size_t Offset = T.Text.data() - Text.data();
    bool IsFamily = Rest[1].Text == "<";
    // The size could be an operand.
    unsigned Size = ~0U;
    if (llvm::APInt Written;
        IsFamily && !Rest[2].Text.rtrim('U').getAsInteger(0, Written)) {
      // ptxas would ask for memory for each of them.
      if (Written.ugt(ptx::MaxRegisterCount))
        Asm.error(Asm.locationOf(Offset), ptx::tooManyRegisters(T.Text));
      Size = Written.getLimitedValue(Size);
    }
    if (!T.Text.starts_with("%"))
      continue;
    StringRef Name = leadingName(Asm.text().substr(Offset + 1));
    InScope.push_back({Name, IsFamily ? std::optional(Size) : std::nullopt});
    Latest.add(InScope.back());
  }
  for (const Declaration &D : InScope)
    Shared.add(D);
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
