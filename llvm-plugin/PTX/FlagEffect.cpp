//===- FlagEffect.cpp - What asm does with the carry flag -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/FlagEffect.h"
#include "PTX/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

FlagEffect carrylane::ptx::flagEffect(StringRef Template) {
  auto Mentions = [&](StringRef Word) { return Template.contains(Word); };
  bool MayRead = Mentions("addc") || Mentions("subc") || Mentions("madc");
  bool MayWrite = Mentions(".cc");
  FlagEffect Effect;
  if (!MayRead && !MayWrite)
    return Effect;
  Expected<std::vector<Token>> Tokens = tokenize(Template);
  if (!Tokens) {
    consumeError(Tokens.takeError());
    Effect.Reads = MayRead ? Adding : NoSense;
    Effect.Writes = MayWrite ? Adding : NoSense;
    Effect.SetsFirst = true;
    Effect.SetsLast = MayWrite;
    return Effect;
  }

  bool IsGuarded = false, MayBeSkipped = false;
  for (ArrayRef<Token> Rest = *Tokens; !Rest.empty();) {
    const Token &Word = Rest.front();
    ArrayRef<Token> Modifiers = Rest.drop_front().take_while(
        [](const Token &T) { return T.Kind == TokenKind::DotWord; });
    Rest = Rest.drop_front(1 + Modifiers.size());
    if (Word.Kind == TokenKind::Punctuation)
      IsGuarded = Word.Text == "@" || (IsGuarded && Word.Text != ";");
    if (Word.Kind != TokenKind::Name)
      continue;
    MayBeSkipped |= Word.Text == "bra" || Word.Text == "brx";
    FlagSense Sense = Word.Text.starts_with("sub") ? Subtracting : Adding;
    if (!Modifiers.empty() &&
        is_contained({"addc", "subc", "madc"}, Word.Text)) {
      Effect.SetsFirst |= Effect.Writes && !Effect.Reads;
      Effect.Reads |= Effect.Kills ? NoSense : Sense;
      Effect.Mixes |= mixedWriters(Effect.Writes, Sense);
      Effect.SetsLast = false;
    }
    if (none_of(Modifiers, [](const Token &T) { return T.Text == "cc"; }))
      continue;
    bool IsCertain = !IsGuarded && !MayBeSkipped;
    Effect.Writes = IsCertain ? Sense : Effect.Writes | Sense;
    Effect.Kills |= IsCertain;
    Effect.SetsLast = true;
  }
  return Effect;
}
