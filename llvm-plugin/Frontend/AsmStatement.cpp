//===- AsmStatement.cpp - A parsed asm statement --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "Support/Compat.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace carrylane;

AsmStatement::AsmStatement(AsmSite Site, Sema &S, ReportedSet &Reported)
    : Site(Site), S(S), Reported(Reported), Text(getAsmTemplateText(stmt())) {
  if (!stmt().isSimple())
    Escapes =
        findEscapes(Text, stmt().getNumOutputs() || stmt().getNumInputs() ||
                              stmt().getNumLabels());
}

ASTContext &AsmStatement::context() const { return S.getASTContext(); }

std::string AsmStatement::textWithRegisters() const {
  std::string Result = Text;
  for (char &C : Result)
    C = C == DisguisedPercent ? '%' : C;
  return Result;
}

const StringLiteral *AsmStatement::literal() const {
  return dyn_cast<StringLiteral>(getAsmTemplate(stmt()));
}

std::optional<unsigned> AsmStatement::inputOf(const Escape &E) const {
  if (E.Kind != Escape::Operand)
    return std::nullopt;
  unsigned Operand = E.Name.empty() ? E.Number : stmt().getNamedOperand(E.Name);
  unsigned Input = Operand - stmt().getNumOutputs();
  if (Operand < stmt().getNumOutputs() || Input >= stmt().getNumInputs())
    return std::nullopt;
  return Input;
}

SourceLocation AsmStatement::locationOf(size_t Offset) const {
  if (!literal())
    return getAsmTemplate(stmt())->getBeginLoc();

  const SourceManager &SM = S.getSourceManager();
  if (Offset < TokenOffset)
    Token = TokenOffset = 0;
  SourceLocation Loc = literal()->getLocationOfByte(Offset, SM, S.getLangOpts(),
                                                    context().getTargetInfo(),
                                                    &Token, &TokenOffset);
  SourceLocation Start = literal()->getStrTokenLoc(Token);
  const char *Spelling = SM.getCharacterData(Start);
  if (*Spelling != 'R')
    return Loc;

  // Clang's answer forgets that a raw string's CRLF makes only one byte.
  const char *Byte = std::strchr(Spelling, '(') + 1;
  for (size_t At = TokenOffset; At != Offset; ++At)
    Byte += Byte[0] == '\r' && Byte[1] == '\n' ? 2 : 1;
  return Start.getLocWithOffset(Byte - Spelling);
}

bool AsmStatement::isPlainlySpelled(const Escape &E) const {
  return *S.getSourceManager().getCharacterData(locationOf(E)) == '%';
}

// Clang's catch-all diagnostics for inline asm, unlike custom ones, obey
// -Wno-inline-asm, pragmas and the rule for system headers.
void AsmStatement::warn(SourceLocation Loc, const Twine &Message,
                        ArrayRef<FixItHint> Fixes) {
  report(diag::warn_fe_inline_asm, Loc, Message, Fixes);
}

void AsmStatement::error(SourceLocation Loc, const Twine &Message) {
  HasError = true;
  report(diag::err_fe_inline_asm, Loc, Message, {});
}

void AsmStatement::report(unsigned ID, SourceLocation Loc, const Twine &Message,
                          ArrayRef<FixItHint> Fixes) {
  if (Reported.contains({ID, Loc}))
    return;
  Sema::ContextRAII InFunction(S, Site.Function ? Site.Function : S.CurContext);
  Sema::SemaDiagnosticBuilder Builder = S.targetDiag(Loc, ID, Site.Function);
  Builder << Message.str();
  for (const FixItHint &Fix : Fixes)
    Builder << Fix;
  // A deferred one may never be shown, so it must not silence the next.
  if (Builder.isImmediate())
    Reported.insert({ID, Loc});
}
