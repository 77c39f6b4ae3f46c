//===- TokenHook.cpp - Edit asm tokens ahead of the parser ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TokenHook.h"
#include "PTX/Limits.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace carrylane;

namespace {

// The preprocessor has room for one token watcher and no getter for it, yet
// -fcoverage-mapping and the static analyzer need theirs to keep running. An
// explicit instantiation is the one place that may name a private member.
using TokenWatcher = llvm::unique_function<void(const Token &)>;
TokenWatcher takeTokenWatcher(Preprocessor &PP);

template <TokenWatcher Preprocessor::*Member> struct WatcherAccess {
  // NOLINTNEXTLINE(llvm-prefer-static-over-anonymous-namespace)
  friend TokenWatcher takeTokenWatcher(Preprocessor &PP) {
    return std::move(PP.*Member);
  }
};
template struct WatcherAccess<&Preprocessor::OnToken>;

} // namespace

/// Reads to the statement's closing parenthesis, or to the first token that
/// shows there is none.
static SmallVector<Token> readStatement(Preprocessor &PP) {
  SmallVector<Token> Toks;
  auto Next = [&] {
    Token Tok;
    PP.Lex(Tok);
    return Toks.emplace_back(Tok);
  };

  while (Next().isOneOf(tok::kw_volatile, tok::kw_inline, tok::kw_goto))
    ;
  for (int Parens = Toks.back().is(tok::l_paren), Braces = 0; Parens > 0;) {
    Token Tok = Next();
    Parens += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    Braces += Tok.is(tok::l_brace) - Tok.is(tok::r_brace);
    if (Tok.isOneOf(tok::eof, tok::annot_repl_input_end) ||
        (Tok.is(tok::semi) && Braces <= 0))
      break;
  }
  return Toks;
}

static void editStatement(const Token &Asm, Preprocessor &PP,
                          AsmTokenEditor &Edit) {
  // A tentative parse records tokens to replay them. Step out from under the
  // recorder, as the preprocessor's own lookahead does, so that it only gets
  // the edited ones.
  bool IsRecording = PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Asm);
  if (IsRecording)
    PP.RemoveTopOfLexerStack();

  SmallVector<Token> Toks = readStatement(PP);
  Edit(Asm, Toks);
  auto Stream = std::make_unique<Token[]>(Toks.size());
  llvm::copy(Toks, Stream.get());
  PP.EnterTokenStream(std::move(Stream), Toks.size(),
                      /*DisableMacroExpansion=*/true, /*IsReinject=*/true);

  if (IsRecording) {
    PP.EnableBacktrackAtThisPos();
    PP.CommitBacktrackedTokens();
  }
}

void carrylane::addAsmTokenEditor(Preprocessor &PP, AsmTokenEditor Edit) {
  PP.setTokenWatcher(
      [&PP, Edit = std::move(Edit), Previous = takeTokenWatcher(PP),
       Count = PP.getTokenCount(), Depth = 0U](const Token &Tok) mutable {
        if (Previous)
          Previous(Tok);
        // Another watcher may have asked for the tokens of directives and macro
        // arguments too. Only those bound for the parser are counted.
        bool IsForParser =
            std::exchange(Count, PP.getTokenCount()) != PP.getTokenCount();
        // Reading ahead comes back here, so asm within an operand is edited
        // first. What lies deeper than the limit is left to Clang's own rules.
        if (!IsForParser || Tok.isNot(tok::kw_asm) ||
            Depth == ptx::MaxStatementDepth)
          return;
        llvm::SaveAndRestore Nested(Depth, Depth + 1);
        editStatement(Tok, PP, Edit);
      });
}
