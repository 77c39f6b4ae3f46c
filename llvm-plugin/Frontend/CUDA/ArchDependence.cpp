//===- ArchDependence.cpp - What depends on __CUDA_ARCH__ -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/ArchDependence.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace carrylane;

/// Shows \p Visit the tokens as written from \p Start on, until it says stop.
static void visitWrittenTokens(SourceLocation Start, const Preprocessor &PP,
                               llvm::function_ref<bool(Token &)> Visit) {
  const SourceManager &SM = PP.getSourceManager();
  auto [File, Offset] = SM.getDecomposedLoc(Start);
  StringRef Text = SM.getBufferData(File);
  Lexer Raw(SM.getLocForStartOfFile(File), PP.getLangOpts(), Text.begin(),
            Text.begin() + Offset, Text.end());
  Token Tok;
  do
    Raw.LexFromRawLexer(Tok);
  while (Tok.isNot(tok::eof) && Visit(Tok));
}

ArchDependence::ArchDependence(Preprocessor &PP)
    : PP(PP), Macros({PP.getIdentifierInfo("__CUDA_ARCH__")}) {}

bool ArchDependence::isUsers(Location Loc) const {
  return Loc.isValid() && !PP.getSourceManager().isInSystemHeader(Loc);
}

// No callback reports a name in a condition that is not a macro in this pass.
bool ArchDependence::conditionDepends(Location Directive) const {
  bool Depends = false;
  if (isUsers(Directive))
    visitWrittenTokens(Directive, PP, [&](Token &Tok) {
      if (Tok.isAtStartOfLine() && Tok.getLocation() != Directive)
        return false;
      Depends = Tok.is(tok::raw_identifier) &&
                Macros.contains(PP.LookUpIdentifierInfo(Tok));
      return !Depends;
    });
  return Depends;
}

void ArchDependence::open(Location Directive) {
  Regions.push_back(Regions.back() || conditionDepends(Directive));
}

void ArchDependence::Elif(Location Loc, SourceRange, ConditionValueKind,
                          Location) {
  Regions.back() = Regions.back() || conditionDepends(Loc);
}

void ArchDependence::Endif(Location Loc, Location) {
  if (Regions.size() > 1 && Regions.pop_back_val()) {
    Met = true;
    LastEnd = Loc;
  }
}

void ArchDependence::MacroExpands(const Token &Name, const Definition &,
                                  SourceRange, const MacroArgs *) {
  Met |= !PP.isParsingIfOrElifDirective() &&
         Macros.contains(Name.getIdentifierInfo());
}

void ArchDependence::MacroDefined(const Token &Name,
                                  const MacroDirective *Directive) {
  auto Depends = [&](const Token &Tok) {
    return Macros.contains(Tok.getIdentifierInfo());
  };
  if (isUsers(Name.getLocation()) &&
      (Regions.back() || any_of(Directive->getMacroInfo()->tokens(), Depends)))
    Macros.insert(Name.getIdentifierInfo());
}

void ArchDependence::SourceRangeSkipped(SourceRange Range, Location End) {
  if ((!Regions.back() && End != LastEnd) || !isUsers(Range.getBegin()))
    return;
  bool FollowsDefine = false;
  visitWrittenTokens(Range.getBegin(), PP, [&](Token &Tok) {
    const IdentifierInfo *Name =
        Tok.is(tok::raw_identifier) ? PP.LookUpIdentifierInfo(Tok) : nullptr;
    if (Name && FollowsDefine)
      Macros.insert(Name);
    FollowsDefine = Name && Name->isStr("define");
    return Tok.getLocation() < Range.getEnd();
  });
}
