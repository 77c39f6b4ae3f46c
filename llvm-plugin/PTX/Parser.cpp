//===- Parser.cpp - The grammar of inline PTX -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Parser.h"
#include "PTX/Lexer.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

static bool isFloatLiteral(StringRef Text) {
  return Text.starts_with_insensitive("0f") ||
         Text.starts_with_insensitive("0d") || Text.contains('.');
}

static Error parseInteger(const Token &Number, uint64_t &Value) {
  StringRef Digits = Number.Text;
  Digits.consume_back("U");
  // LLVM senses C's radix prefixes, which are PTX's, and `0o` as well.
  if (Digits.starts_with("0o") || Digits.getAsInteger(0, Value))
    return errorAt(Number.Where, "invalid integer '" + Number.Text + "'");
  return Error::success();
}

namespace {
class Parser {
public:
  explicit Parser(ArrayRef<Token> Tokens) : Tokens(Tokens) {}

  Expected<std::vector<Statement>> parseTemplate();

private:
  const Token &peek() const { return Tokens.front(); }
  const Token *consume(TokenKind Kind);
  bool consume(char Punctuation);
  Error expected(const Twine &What) const;
  Error expect(char Punctuation);

  Error parseStatement();
  Error parseDeclaration(const Token &Directive);
  Error parseInstruction(Instruction &Result);
  Error parseOperand(Operand &Result);
  Error parseElements(Operand &Result, char Separator, char Closer);
  Error parseScalar(Operand &Result);
  void parseModifiers(SmallVectorImpl<Modifier> &Result);

  ArrayRef<Token> Tokens;
  std::vector<Statement> Statements;
};
} // namespace

const Token *Parser::consume(TokenKind Kind) {
  if (peek().Kind != Kind)
    return nullptr;
  const Token *Taken = &peek();
  Tokens = Tokens.drop_front();
  return Taken;
}

bool Parser::consume(char Punctuation) {
  return peek().Text == StringRef(&Punctuation, 1) &&
         consume(TokenKind::Punctuation);
}

Error Parser::expected(const Twine &What) const {
  return errorAt(peek().Where, "expected " + What);
}

Error Parser::expect(char Punctuation) {
  if (consume(Punctuation))
    return Error::success();
  return expected("'" + Twine(Punctuation) + "'");
}

void Parser::parseModifiers(SmallVectorImpl<Modifier> &Result) {
  while (const Token *Word = consume(TokenKind::DotWord))
    Result.push_back({Word->Text, Word->Where});
}

Error Parser::parseScalar(Operand &Result) {
  Result.Where = peek().Where;
  bool Minus = consume('-');
  Result.Negated = Minus || consume('!');
  Result.Text = peek().Text;

  if (const Token *Number = consume(TokenKind::Number)) {
    if (isFloatLiteral(Number->Text)) {
      Result.Kind = OperandKind::Float;
      return Error::success();
    }
    Result.Kind = OperandKind::Integer;
    if (Error E = parseInteger(*Number, Result.Value))
      return E;
    if (Minus) {
      Result.Value = -Result.Value;
      Result.Negated = false;
    }
    return Error::success();
  }

  if (consume(TokenKind::AsmOperand)) {
    Result.Kind = OperandKind::AsmOperand;
    if (Result.Text.getAsInteger(10, Result.Value))
      return errorAt(Result.Where, "invalid operand number");
  } else if (consume(TokenKind::Name)) {
    Result.Kind = Result.Text == "_" ? OperandKind::Sink : OperandKind::Name;
  } else {
    return expected("an operand");
  }
  if (const Token *Selector = consume(TokenKind::DotWord))
    Result.Selector = Selector->Text;
  return Error::success();
}

Error Parser::parseElements(Operand &Result, char Separator, char Closer) {
  do {
    if (Error E = parseScalar(Result.Elements.emplace_back()))
      return E;
  } while (consume(Separator));
  return expect(Closer);
}

Error Parser::parseOperand(Operand &Result) {
  Result.Where = peek().Where;
  if (consume('{')) {
    Result.Kind = OperandKind::Vector;
    return parseElements(Result, ',', '}');
  }
  if (consume('[')) {
    Result.Kind = OperandKind::Address;
    return parseElements(Result, '+', ']');
  }

  Operand First;
  if (Error E = parseScalar(First))
    return E;
  if (!consume('|')) {
    Result = std::move(First);
    return Error::success();
  }
  Result.Kind = OperandKind::Pair;
  Result.Elements.push_back(std::move(First));
  return parseScalar(Result.Elements.emplace_back());
}

Error Parser::parseInstruction(Instruction &Result) {
  Result.Where = peek().Where;
  if (consume('@')) {
    Result.Guard = Operand();
    if (Error E = parseScalar(*Result.Guard))
      return E;
  }
  const Token *Opcode = consume(TokenKind::Name);
  if (!Opcode)
    return expected("an instruction");
  Result.Opcode = Opcode->Text;
  parseModifiers(Result.Modifiers);
  if (consume(';'))
    return Error::success();
  do {
    if (Error E = parseOperand(Result.Operands.emplace_back()))
      return E;
  } while (consume(','));
  return expect(';');
}

Error Parser::parseDeclaration(const Token &Directive) {
  if (Directive.Text != "reg")
    return errorAt(Directive.Where,
                   "unsupported directive '." + Directive.Text + "'");
  SmallVector<Modifier, 2> Type;
  parseModifiers(Type);
  if (Type.empty())
    return expected("a type");
  do {
    const Token *Name = consume(TokenKind::Name);
    if (!Name)
      return expected("a register name");
    RegisterDecl Decl{Name->Where, Type, Name->Text, std::nullopt};
    if (consume('<')) {
      const Token *Count = consume(TokenKind::Number);
      if (!Count)
        return expected("a register count");
      if (Error E = parseInteger(*Count, Decl.Count.emplace()))
        return E;
      if (Error E = expect('>'))
        return E;
    }
    Statements.emplace_back(std::move(Decl));
  } while (consume(','));
  return expect(';');
}

Error Parser::parseStatement() {
  const Token &First = peek();
  if (consume('{')) {
    Statements.emplace_back(ScopeBegin{First.Where});
  } else if (consume('}')) {
    Statements.emplace_back(ScopeEnd{First.Where});
  } else if (consume(TokenKind::DotWord)) {
    return parseDeclaration(First);
  } else if (First.Kind == TokenKind::Name && Tokens[1].Text == ":") {
    Tokens = Tokens.drop_front(2);
    Statements.emplace_back(Label{First.Where, First.Text});
  } else {
    return parseInstruction(
        std::get<Instruction>(Statements.emplace_back(Instruction())));
  }
  return Error::success();
}

Expected<std::vector<Statement>> Parser::parseTemplate() {
  while (peek().Kind != TokenKind::End)
    if (Error E = parseStatement())
      return E;
  return std::move(Statements);
}

Expected<std::vector<Statement>> carrylane::ptx::parse(StringRef Template) {
  Expected<std::vector<Token>> Tokens = tokenize(Template);
  if (!Tokens)
    return Tokens.takeError();
  return Parser(*Tokens).parseTemplate();
}
