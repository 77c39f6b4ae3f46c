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
TokenWatcher takeTokenWatcher(Preprocessor &PP);

template <TokenWatcher Preprocessor::*Member> struct WatcherAccess {
  // NOLINTNEXTLINE(llvm-prefer-static-over-anonymous-namespace)
  friend TokenWatcher takeTokenWatcher(Preprocessor &PP) {
    return std::move(PP.*Member);
  }
};
template struct WatcherAccess<&Preprocessor::OnToken>;

} // namespace

void carrylane::editTokens(
    const Token &First, Preprocessor &PP,
    llvm::function_ref<void(SmallVectorImpl<Token> &)> Edit) {
  // A tentative parse records tokens to replay them. Step out from under the
  // recorder, as the preprocessor's own lookahead does, so that it only gets
  // the edited ones.
  bool IsRecording = PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(First);
  if (IsRecording)
    PP.RemoveTopOfLexerStack();

  SmallVector<Token> Toks = {First};
  Edit(Toks);
  // A watcher is shown the very token that the parser will get.
  const_cast<Token &>(First) = Toks.front();
  if (size_t Count = Toks.size() - 1) {
    auto Stream = std::make_unique<Token[]>(Count);
    llvm::copy(llvm::drop_begin(Toks), Stream.get());
    PP.EnterTokenStream(std::move(Stream), Count,
                        /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
  }

  if (IsRecording) {
    PP.ReplacePreviousCachedToken(Toks.front());
    PP.EnableBacktrackAtThisPos();
    PP.CommitBacktrackedTokens();
  }
}

static void chainWatcher(Preprocessor &PP, TokenWatcher Watch) {
  PP.setTokenWatcher(
      [&PP, Watch = std::move(Watch), Previous = takeTokenWatcher(PP),
       Count = PP.getTokenCount(), Depth = 0U](const Token &Tok) mutable {
        // Another watcher may have asked for the tokens of directives and macro
        // arguments too. Only those bound for the parser are counted.
        bool IsForParser =
            std::exchange(Count, PP.getTokenCount()) != PP.getTokenCount();
        if (Previous)
          Previous(Tok);
        // Reading ahead comes back here, so asm within an operand is edited
        // first. What lies deeper than the limit is left to Clang's own rules.
        if (!IsForParser || Depth == ptx::MaxStatementDepth)
          return;
        llvm::SaveAndRestore Nested(Depth, Depth + 1);
        Watch(Tok);
      });
}

namespace {
/// Waits for the first file, since clangd sets its own watcher after plugins
/// have started, and would drop ours.
class WatcherInstaller : public PPCallbacks {
public:
  WatcherInstaller(Preprocessor &PP, TokenWatcher Watch)
      : PP(PP), Watch(std::move(Watch)) {}
  void FileChanged(SourceLocation, FileChangeReason, SrcMgr::CharacteristicKind,
                   FileID) override {
    if (Watch)
      chainWatcher(PP, std::exchange(Watch, nullptr));
  }

private:
  Preprocessor &PP;
  TokenWatcher Watch;
};
} // namespace

void carrylane::watchTokens(Preprocessor &PP, TokenWatcher Watch) {
  PP.addPPCallbacks(std::make_unique<WatcherInstaller>(PP, std::move(Watch)));
}
