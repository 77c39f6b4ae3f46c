//===- Lexer.cpp - Tokens of inline PTX -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

static bool isWordChar(char C) { return isAlnum(C) || C == '_'; }

/// The length of the run of name characters that starts \p Text. `${:uid}` is
/// the source's `%=`, and `::` occurs in qualifiers such as `.shared::cta`.
static size_t wordLength(StringRef Text) {
  StringRef Rest = Text;
  do
    Rest = Rest.drop_while(isWordChar);
  while (Rest.consume_front("$$") || Rest.consume_front("${:uid}") ||
         Rest.consume_front("::"));
  return Text.size() - Rest.size();
}

/// A decimal number can go on with a point, and with a signed exponent.
static size_t numberLength(StringRef Text) {
  StringRef Rest = Text.drop_while(isDigit);
  if (Rest.consume_front("."))
    Rest = Rest.drop_while(isDigit);
  if (Rest.starts_with_insensitive("e+") || Rest.starts_with_insensitive("e-"))
    Rest = Rest.drop_front(2);
  return Text.size() - Rest.size() + wordLength(Rest);
}

namespace {
class Lexer {
public:
  explicit Lexer(StringRef Template) : Rest(Template) {}

  Expected<Token> next(bool AfterPunctuation);

private:
  StringRef take(size_t Length);
  Token take(TokenKind Kind, size_t Length);
  Error skipSpaceAndComments();
  Expected<Token> lexAsmOperand();

  StringRef Rest;
  Location Here;
};
} // namespace

StringRef Lexer::take(size_t Length) {
  StringRef Text = Rest.take_front(Length);
  Rest = Rest.drop_front(Text.size());
  for (char C : Text)
    Here = C == '\n' ? Location{Here.Line + 1, 1}
                     : Location{Here.Line, Here.Column + 1};
  return Text;
}

Token Lexer::take(TokenKind Kind, size_t Length) {
  Location Start = Here;
  return {Kind, take(Length), Start};
}

Error Lexer::skipSpaceAndComments() {
  for (;;) {
    take(Rest.find_if_not(isSpace));
    if (Rest.starts_with("//")) {
      take(Rest.find('\n'));
    } else if (Rest.starts_with("/*")) {
      size_t End = Rest.find("*/", 2);
      if (End == StringRef::npos)
        return errorAt(Here, "unterminated comment");
      take(End + 2);
    } else {
      return Error::success();
    }
  }
}

Expected<Token> Lexer::lexAsmOperand() {
  Location Start = Here;
  bool Braced = Rest.starts_with("${");
  take(Braced ? 2 : 1);
  StringRef Number = take(Rest.find_if_not(isDigit));
  if (Number.empty())
    return errorAt(Start, "unknown escape");
  size_t End = Braced ? Rest.find('}') : 0;
  if (End == StringRef::npos)
    return errorAt(Start, "unterminated escape");
  if (Braced && take(End + 1) != "}")
    return Token{TokenKind::Modified, Number, Start};
  return Token{TokenKind::AsmOperand, Number, Start};
}

Expected<Token> Lexer::next(bool AfterPunctuation) {
  if (Error E = skipSpaceAndComments())
    return E;
  if (Rest.empty())
    return take(TokenKind::End, 0);

  char First = Rest.front();
  // A modifier can start with a digit too, as in `tex.2d`.
  if (isDigit(First) ||
      (AfterPunctuation && First == '.' && Rest.size() > 1 && isDigit(Rest[1])))
    return take(TokenKind::Number, numberLength(Rest));
  if (size_t Length = wordLength(Rest))
    return take(TokenKind::Name, Length);
  if (First == '%' || First == '.')
    if (size_t Length = wordLength(Rest.drop_front())) {
      Token Word = take(TokenKind::Name, Length + 1);
      if (Word.Text.consume_front("."))
        Word.Kind = TokenKind::DotWord;
      return Word;
    }

  // Clang escapes these on targets that have asm dialects.
  for (auto [Escape, Plain] :
       {std::pair{"$(", "{"}, {"$)", "}"}, {"$|$|", "||"}, {"$|", "|"}})
    if (Rest.starts_with(Escape))
      return Token{TokenKind::Punctuation, Plain,
                   take(TokenKind::Punctuation, strlen(Escape)).Where};
  if (is_contained({"<<", ">>", "<=", ">=", "==", "!=", "&&", "||"},
                   Rest.take_front(2)))
    return take(TokenKind::Punctuation, 2);
  if (First == '"') {
    size_t End = Rest.find('"', 1);
    if (End == StringRef::npos)
      return errorAt(Here, "unterminated string");
    return take(TokenKind::String, End + 1);
  }
  if (First == '$')
    return lexAsmOperand();
  if (isPrint(First))
    return take(TokenKind::Punctuation, 1);
  return errorAt(Here, "unexpected byte 0x" + toHex(Rest.take_front()));
}

Expected<std::vector<Token>> carrylane::ptx::tokenize(StringRef Template) {
  Lexer Source(Template);
  std::vector<Token> Tokens;
  do {
    bool AfterPunctuation =
        !Tokens.empty() && Tokens.back().Kind == TokenKind::Punctuation;
    if (Error E = Source.next(AfterPunctuation).moveInto(Tokens.emplace_back()))
      return E;
  } while (Tokens.back().Kind != TokenKind::End);
  return Tokens;
}
