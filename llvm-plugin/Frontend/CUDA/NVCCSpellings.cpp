//===- NVCCSpellings.cpp - Spellings that only nvcc takes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/NVCCSpellings.h"
#include "Frontend/TokenHook.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace carrylane;

/// The token that is written after the one at \p Loc, before any expansion.
static std::optional<Token> findWrittenAfter(SourceLocation Loc,
                                             Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  return Lexer::findNextToken(SM.getSpellingLoc(Loc), SM, PP.getLangOpts());
}

/// Joins `<< <` or `>> >`, which formatters make of a launch's brackets.
static void joinBracket(const Token &Pair, tok::TokenKind Single,
                        tok::TokenKind Triple, Preprocessor &PP) {
  std::optional<Token> Written = findWrittenAfter(Pair.getLocation(), PP);
  if (!Written || Written->isNot(Single))
    return;
  editTokens(Pair, PP, [&](SmallVectorImpl<Token> &Toks) {
    Token Next;
    PP.Lex(Next);
    if (Next.is(Single))
      Toks.front().setKind(Triple);
    else
      Toks.push_back(Next);
  });
}

static bool isUnrollPragma(const Token &Tok) {
  if (Tok.isNot(tok::annot_pragma_loop_hint))
    return false;
  const auto *Hint =
      static_cast<PragmaLoopHintInfo *>(Tok.getAnnotationValue());
  return Hint->PragmaName.getIdentifierInfo()->isStr("unroll");
}

/// nvcc ignores `#pragma unroll` where no loop follows it.
static void dropStrayUnroll(const Token &Pragma, Preprocessor &PP) {
  editTokens(Pragma, PP, [&](SmallVectorImpl<Token> &Toks) {
    Token Next;
    PP.Lex(Next);
    Toks.push_back(Next);
    if (Next.isOneOf(tok::kw_for, tok::kw_while, tok::kw_do, tok::l_square,
                     tok::kw___attribute) ||
        (Next.isAnnotation() && !isUnrollPragma(Next)))
      return;
    // A custom diagnostic would crash clang-tidy.
    if (PP.getLangOpts().CUDAIsDevice)
      PP.Diag(Pragma, diag::warn_fe_backend_plugin)
          << "ignoring '#pragma unroll', which no loop follows";
    Toks.erase(Toks.begin());
  });
}

NVCCSpellings::NVCCSpellings(Preprocessor &PP)
    : PP(PP), Device(PP.getIdentifierInfo("device")),
      Shared(PP.getIdentifierInfo("shared")) {}

/// Clang refuses __device__ on a local variable, even beside __shared__, where
/// it adds nothing. There it becomes a second __shared__.
void NVCCSpellings::respellMemorySpace(const Token &Tok) {
  const IdentifierInfo *Name = Tok.getIdentifierInfo();
  if (Name != Device && Name != Shared)
    return;
  // Find the macro that made this word an attribute.
  const SourceManager &SM = PP.getSourceManager();
  SourceLocation Loc = SM.getTopMacroCallerLoc(Tok.getLocation());
  if (!Loc.isMacroID() ||
      PP.getImmediateMacroName(Loc) != ("__" + Name->getName() + "__").str())
    return;
  if (Name == Shared) {
    IsShared = true;
    return;
  }
  std::optional<Token> Next =
      findWrittenAfter(SM.getImmediateExpansionRange(Loc).getBegin(), PP);
  if (IsShared || (Next && Next->is(tok::raw_identifier) &&
                   Next->getRawIdentifier() == "__shared__"))
    editTokens(Tok, PP, [&](SmallVectorImpl<Token> &Toks) {
      Toks.front().setIdentifierInfo(Shared);
    });
}

void NVCCSpellings::respell(const Token &Tok) {
  bool NamesOperator =
      std::exchange(Previous, Tok.getKind()) == tok::kw_operator;
  if (Tok.is(tok::lessless) && !NamesOperator)
    joinBracket(Tok, tok::less, tok::lesslessless, PP);
  else if (Tok.is(tok::greatergreater) && InLaunch)
    joinBracket(Tok, tok::greater, tok::greatergreatergreater, PP);
  else if (Tok.is(tok::identifier))
    respellMemorySpace(Tok);
  // The recorder of a tentative parse cannot be asked about an annotation.
  else if (isUnrollPragma(Tok) && !PP.isBacktrackEnabled())
    dropStrayUnroll(Tok, PP);

  InLaunch |= Tok.is(tok::lesslessless);
  if (Tok.is(tok::semi))
    InLaunch = IsShared = false;
}
