//===- Scan.cpp - Instructions as they are spelled ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Scan.h"
#include "PTX/Lexer.h"
#include "PTX/Parser.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

bool SpelledInstruction::hasModifier(StringRef Name) const {
  return any_of(Modifiers, [&](const Modifier &M) { return M.Text == Name; });
}

static bool isSymbol(const Token &T, StringRef Text) {
  return T.Kind == TokenKind::Punctuation && T.Text == Text;
}

static StringRef spanOf(const char *Begin, const char *End) {
  return StringRef(Begin, End - Begin);
}

/// Where the guard that ends \p Before starts, if one does.
static const char *findGuard(ArrayRef<Token> Before) {
  for (const Token &T : reverse(Before.take_back(3).drop_back(!Before.empty())))
    if (!isSymbol(T, "!"))
      return isSymbol(T, "@") ? T.Text.begin() : nullptr;
  return nullptr;
}

/// \p Tokens run from the opcode to the semicolon.
static SpelledInstruction spell(ArrayRef<Token> Tokens, const char *Guard,
                                ArrayRef<std::optional<uint64_t>> Immediates) {
  SpelledInstruction I;
  I.Opcode = Tokens.front().Text;
  I.GuardText = spanOf(Guard ? Guard : I.Opcode.begin(), I.Opcode.begin());
  I.Text = spanOf(I.GuardText.begin(), Tokens.back().Text.end());
  for (Tokens = Tokens.drop_front(); Tokens.front().Kind == TokenKind::DotWord;
       Tokens = Tokens.drop_front())
    I.Modifiers.push_back({Tokens.front().Text, Tokens.front().Where});

  const char *Start = I.Modifiers.back().Text.end();
  int Depth = 0;
  for (const Token &T : Tokens) {
    Depth += isSymbol(T, "{") + isSymbol(T, "[") + isSymbol(T, "(");
    Depth -= isSymbol(T, "}") + isSymbol(T, "]") + isSymbol(T, ")");
    if (isSymbol(T, ";") || (Depth == 0 && isSymbol(T, ","))) {
      // A comment that ends an operand needs its line break.
      I.OperandTexts.push_back(spanOf(Start, T.Text.begin()).ltrim());
      Start = T.Text.end();
    }
  }

  if (auto Parsed = expectedToOptional(parse(I.Text, Immediates)))
    if (auto *Read = std::get_if<Instruction>(&Parsed->front());
        Read && !Read->Malformed &&
        Read->Operands.size() == I.OperandTexts.size())
      I.Operands = std::move(Read->Operands);
  I.OperandTexts.truncate(I.Operands.size());
  return I;
}

std::vector<SpelledInstruction>
carrylane::ptx::scan(StringRef Template,
                     ArrayRef<std::optional<uint64_t>> Immediates) {
  std::vector<Token> All =
      expectedToOptional(tokenize(Template)).value_or(std::vector<Token>());
  ArrayRef<Token> Tokens = All;
  std::vector<SpelledInstruction> Found;
  for (size_t At = 0; At + 1 < Tokens.size(); ++At) {
    if (Tokens[At].Kind != TokenKind::Name ||
        Tokens[At + 1].Kind != TokenKind::DotWord)
      continue;
    size_t Length =
        Tokens.drop_front(At)
            .take_until([](const Token &T) { return isSymbol(T, ";"); })
            .size();
    if (At + Length == Tokens.size())
      break;
    Found.push_back(spell(Tokens.slice(At, Length + 1),
                          findGuard(Tokens.take_front(At)), Immediates));
    At += Length;
  }
  return Found;
}
