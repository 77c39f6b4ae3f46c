//===- Parser.cpp - The grammar of inline PTX -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Parser.h"
#include "PTX/Lexer.h"
#include "PTX/Limits.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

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

/// How tightly a binary operator binds, or 0. A shift is named by its first
/// character.
static unsigned precedence(const Token &Operator) {
  if (Operator.Kind != TokenKind::Punctuation)
    return 0;
  static constexpr StringLiteral Levels[] = {"|", "^", "&", "<>", "+-", "*/"};
  for (auto [Level, Operators] : enumerate(Levels))
    if (Operators.contains(Operator.Text))
      return Level + 1;
  return 0;
}

static Error applyOperator(const Token &Operator, uint64_t &Left,
                           uint64_t Right) {
  char Kind = Operator.Text.front();
  // The sign of a term is not tracked, so what depends on it is refused.
  if (((Kind == '/' || Kind == '>') && int64_t(Left | Right) < 0) ||
      (Kind == '/' && Right == 0) ||
      ((Kind == '<' || Kind == '>') && Right >= 64))
    return errorAt(Operator.Where, "constant out of range for its operator");
  Left = Kind == '|'   ? Left | Right
         : Kind == '^' ? Left ^ Right
         : Kind == '&' ? Left & Right
         : Kind == '<' ? Left << Right
         : Kind == '>' ? Left >> Right
         : Kind == '+' ? Left + Right
         : Kind == '-' ? Left - Right
         : Kind == '*' ? Left * Right
                       : Left / Right;
  return Error::success();
}

namespace {
class Parser {
public:
  Parser(ArrayRef<Token> Tokens, ArrayRef<std::optional<uint64_t>> Immediates)
      : Tokens(Tokens), Immediates(Immediates) {}

  Expected<std::vector<Statement>> parseTemplate();

private:
  const Token &peek() const { return Tokens.front(); }
  const Token *consume(TokenKind Kind);
  bool consume(char Punctuation);
  Error expected(const Twine &What) const;
  Error expect(char Punctuation);
  void skipPastSemicolon();

  Error parseStatement();
  Error parseDeclaration(const Token &Directive);
  Error parseInstruction(Instruction &Result);
  Error parseOperands(Instruction &Result);
  Error parseOperand(Operand &Result);
  Error parseElements(Operand &Result, char Separator, char Closer);
  Error parseScalar(Operand &Result);
  void parseModifiers(SmallVectorImpl<Modifier> &Result);

  std::optional<uint64_t> immediate(const Token &T) const;
  bool atExpression() const;
  Error parseTerm(uint64_t &Value);
  Error parseExpression(uint64_t &Value, unsigned Floor = 0);

  ArrayRef<Token> Tokens;
  ArrayRef<std::optional<uint64_t>> Immediates;
  unsigned ExpressionDepth = 0;
  unsigned ScopeDepth = 0;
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
  if (peek().Kind == TokenKind::Modified)
    return errorAt(peek().Where, "operand has a modifier");
  return errorAt(peek().Where, "expected " + What);
}

Error Parser::expect(char Punctuation) {
  if (consume(Punctuation))
    return Error::success();
  return expected("'" + Twine(Punctuation) + "'");
}

void Parser::skipPastSemicolon() {
  while (peek().Kind != TokenKind::End && !consume(';'))
    Tokens = Tokens.drop_front();
}

std::optional<uint64_t> Parser::immediate(const Token &T) const {
  size_t Number = 0;
  if (T.Kind != TokenKind::AsmOperand || T.Text.getAsInteger(10, Number) ||
      Number >= Immediates.size())
    return std::nullopt;
  return Immediates[Number];
}

/// An immediate on its own stays an asm operand.
bool Parser::atExpression() const {
  if (immediate(peek()))
    return precedence(Tokens[1]);
  const Token &T = Tokens[peek().Text == "-" || peek().Text == "!"];
  if (T.Kind == TokenKind::Number)
    return !isFloatLiteral(T.Text);
  return immediate(T) || is_contained({"(", "~", "+", "-", "!"}, T.Text);
}

Error Parser::parseTerm(uint64_t &Value) {
  SaveAndRestore Nested(ExpressionDepth, ExpressionDepth + 1);
  if (ExpressionDepth > MaxExpressionDepth)
    return errorAt(peek().Where, "the expression is nested more than " +
                                     Twine(MaxExpressionDepth) + " deep");
  if (const Token *Number = consume(TokenKind::Number))
    return parseInteger(*Number, Value);
  if (std::optional<uint64_t> Known = immediate(peek())) {
    consume(TokenKind::AsmOperand);
    Value = *Known;
    return Error::success();
  }
  if (consume('(')) {
    if (Error E = parseExpression(Value))
      return E;
    return expect(')');
  }
  for (char Sign : {'+', '-', '~', '!'})
    if (consume(Sign)) {
      Error E = parseTerm(Value);
      Value = Sign == '-'   ? -Value
              : Sign == '~' ? ~Value
              : Sign == '!' ? !Value
                            : Value;
      return E;
    }
  return expected("a constant");
}

Error Parser::parseExpression(uint64_t &Value, unsigned Floor) {
  if (Error E = parseTerm(Value))
    return E;
  while (precedence(peek()) > Floor) {
    const Token &Operator = *consume(TokenKind::Punctuation);
    if (Operator.Text == "<" || Operator.Text == ">")
      if (Error E = expect(Operator.Text.front()))
        return E;
    uint64_t Right = 0;
    if (Error E = parseExpression(Right, precedence(Operator)))
      return E;
    if (Error E = applyOperator(Operator, Value, Right))
      return E;
  }
  return Error::success();
}

void Parser::parseModifiers(SmallVectorImpl<Modifier> &Result) {
  while (const Token *Word = consume(TokenKind::DotWord))
    Result.push_back({Word->Text, Word->Where});
}

Error Parser::parseScalar(Operand &Result) {
  Result.Where = peek().Where;
  if (atExpression()) {
    Result.Kind = OperandKind::Integer;
    return parseExpression(Result.Value);
  }
  Result.Negated = consume('-') || consume('!');
  Result.Text = peek().Text;

  if (consume(TokenKind::Number)) {
    Result.Kind = OperandKind::Float;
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
  handleAllErrors(parseOperands(Result), [&](const AsmError &E) {
    Result.Malformed.emplace(E.where(),
                             E.reason() + " in '" + Result.mnemonic() + "'");
    Result.Operands.clear();
    skipPastSemicolon();
  });
  return Error::success();
}

Error Parser::parseOperands(Instruction &Result) {
  if (consume(';'))
    return Error::success();
  do {
    if (Error E = parseOperand(Result.Operands.emplace_back()))
      return E;
  } while (consume(','));
  return expect(';');
}

Error Parser::parseDeclaration(const Token &Directive) {
  // A pragma is only a hint to ptxas.
  if (Directive.Text == "pragma") {
    do {
      if (!consume(TokenKind::String))
        return expected("a string");
    } while (consume(','));
    return expect(';');
  }
  if (Directive.Text != "reg")
    return errorAt(Directive.Where,
                   "unsupported directive '." + Directive.Text + "'");
  SmallVector<Modifier, 2> Type;
  parseModifiers(Type);
  if (Type.empty())
    return expected("a type");
  if (Type.size() > 2)
    return errorAt(Type[2].Where, "expected a register name");
  do {
    const Token *Name = consume(TokenKind::Name);
    if (!Name)
      return expected("a register name");
    RegisterDecl Decl{Name->Where, Type, Name->Text, std::nullopt};
    if (consume('<')) {
      if (Error E = parseTerm(Decl.Count.emplace()))
        return E;
      if (*Decl.Count > MaxRegisterCount)
        return errorAt(Decl.Where, tooManyRegisters(Decl.Name));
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
    if (Error E = checkScopeDepth(++ScopeDepth, First.Where))
      return E;
    Statements.emplace_back(ScopeBegin{First.Where});
  } else if (consume('}')) {
    ScopeDepth -= ScopeDepth != 0;
    Statements.emplace_back(ScopeEnd{First.Where});
  } else if (consume(TokenKind::DotWord)) {
    return parseDeclaration(First);
  } else if (First.Kind == TokenKind::Name && Tokens[1].Text == ":") {
    Tokens = Tokens.drop_front(2);
    Statements.emplace_back(Label{First.Where, First.Text});
  } else if (!consume(';')) {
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

Expected<std::vector<Statement>>
carrylane::ptx::parse(StringRef Template,
                      ArrayRef<std::optional<uint64_t>> Immediates) {
  if (Template.size() > MaxTemplateBytes)
    return errorAt({}, tooLong());
  Expected<std::vector<Token>> Tokens = tokenize(Template);
  if (!Tokens)
    return Tokens.takeError();
  return Parser(*Tokens, Immediates).parseTemplate();
}
