//===- Disguise.cpp - Make nvcc's dialect acceptable to Sema --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Disguise.h"
#include "ConstOutputs.h"
#include "Escapes.h"
#include "MissingCommas.h"
#include "PTX/Classify.h"
#include "PTX/Limits.h"
#include "TokenHook.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/LiteralSupport.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/StringSaver.h"

using namespace clang;
using namespace carrylane;

namespace {

using Tokens = MutableArrayRef<Token>;

/// Where the parts of an extended asm statement are among its tokens.
struct Outline {
  Tokens Template;
  SmallVector<Tokens> OutputConstraints, InputConstraints;
  /// With their parentheses.
  SmallVector<Tokens> Outputs;
  /// The closing parenthesis of each operand that lacks its comma.
  llvm::SmallPtrSet<Token *, 2> BeforeMissingComma;
  bool HasOperands = false;
};

/// Outlines a statement as far as it is well formed. Syntax errors are left for
/// Clang's parser to report.
class Outliner {
public:
  explicit Outliner(Tokens Toks) : Rest(Toks) {}

  /// Returns nothing for basic asm, whose text is never interpreted.
  std::optional<Outline> run() {
    while (accept(tok::kw_volatile) || accept(tok::kw_inline) ||
           accept(tok::kw_goto))
      ;
    if (!accept(tok::l_paren))
      return std::nullopt;
    Result.Template = takeString();
    if (!atColon())
      return std::nullopt;

    enum { Outputs = 1, Inputs, Clobbers, Labels };
    for (unsigned Section = 0; atColon();) {
      Section += at(tok::colon) ? 1 : 2;
      Rest = Rest.drop_front();
      if (Section <= Inputs)
        takeOperands(/*AreInputs=*/Section == Inputs);
      else if (Section == Clobbers)
        while (!takeString().empty() && accept(tok::comma))
          ;
      else
        Result.HasOperands |= at(tok::identifier);
    }
    return Result;
  }

private:
  bool at(tok::TokenKind Kind) const {
    return !Rest.empty() && Rest.front().is(Kind);
  }
  bool atColon() const { return at(tok::colon) || at(tok::coloncolon); }
  bool atOperand() const {
    return at(tok::l_square) || at(tok::string_literal);
  }

  Tokens take(size_t Count) {
    Tokens Taken = Rest.take_front(Count);
    Rest = Rest.drop_front(Count);
    return Taken;
  }
  bool accept(tok::TokenKind Kind) { return at(Kind) && !take(1).empty(); }

  Tokens takeParenthesized() {
    if (!at(tok::l_paren))
      return {};
    int Depth = 0;
    for (auto [Index, Tok] : llvm::enumerate(Rest)) {
      Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
      if (Depth == 0)
        return take(Index + 1);
    }
    return {};
  }

  /// Adjacent literals, or the constant expression that newer Clangs allow.
  Tokens takeString() {
    if (at(tok::l_paren))
      return takeParenthesized();
    auto IsLiteral = [](const Token &Tok) {
      return tok::isStringLiteral(Tok.getKind());
    };
    return take(Rest.take_while(IsLiteral).size());
  }

  void takeOperands(bool AreInputs) {
    while (true) {
      if (accept(tok::l_square) &&
          !(accept(tok::identifier) && accept(tok::r_square)))
        return;
      Tokens Constraint = takeString();
      Tokens Value = takeParenthesized();
      if (Value.empty())
        return;
      Result.HasOperands = true;
      (AreInputs ? Result.InputConstraints : Result.OutputConstraints)
          .push_back(Constraint);
      if (!AreInputs)
        Result.Outputs.push_back(Value);
      if (atOperand())
        Result.BeforeMissingComma.insert(&Value.back());
      else if (!accept(tok::comma))
        return;
    }
  }

  Tokens Rest;
  Outline Result;
};

} // namespace

/// The text of a run of ordinary string literals; empty for anything else.
static std::string decode(Tokens Toks, Preprocessor &PP) {
  if (Toks.empty() || !llvm::all_of(Toks, [](const Token &Tok) {
        return Tok.is(tok::string_literal) && !Tok.hasUDSuffix();
      }))
    return "";
  StringLiteralParser Literal(Toks, PP.getSourceManager(), PP.getLangOpts(),
                              PP.getTargetInfo());
  return Literal.hadError ? "" : Literal.GetString().str();
}

/// Makes a run of literals mean \p Text. They keep their locations, so
/// diagnostics still show what the user wrote.
static void respell(Tokens Toks, StringRef Text, Preprocessor &PP) {
  // The parser will not see the old spelling: warn about its escapes now.
  (void)StringLiteralParser(Toks, PP);

  llvm::StringSaver Saver(PP.getPreprocessorAllocator());
  for (Token &Tok : Toks) {
    std::string Escaped;
    llvm::raw_string_ostream(Escaped).write_escaped(std::exchange(Text, ""));
    StringRef Spelling = Saver.save("\"" + Escaped + "\"");
    Tok.setLiteralData(Spelling.begin());
    Tok.setLength(Spelling.size());
    Tok.clearFlag(Token::NeedsCleaning);
    // A precompiled header stores the tokens of a template that is not yet
    // parsed as bare locations, so there the text needs a place of its own.
    if (PP.getLangOpts().DelayedTemplateParsing && PP.TUKind != TU_Complete)
      PP.CreateString(Spelling, Tok, Tok.getLocation(), Tok.getLocation());
  }
}

static void disguiseTemplate(const Outline &Asm, Preprocessor &PP) {
  std::string Written = decode(Asm.Template, PP);
  std::string Text = disguiseRegisters(Written, Asm.HasOperands);
  // NVPTX can take what needs no rewriting, however long it is.
  if (Text.size() > ptx::MaxTemplateBytes &&
      (Text != Written || PP.getTargetInfo().getTriple().isAMDGCN())) {
    PP.Diag(Asm.Template.front(), diag::err_fe_inline_asm) << ptx::tooLong();
    Text.clear();
  }
  if (Text != Written)
    respell(Asm.Template, Text, PP);
}

/// AMDGPU has only "r" of PTX's register classes. The lifter takes an operand's
/// width from its type, so any class that Clang knows will do for the others.
static void disguiseRegisterClasses(const Outline &Asm, Preprocessor &PP) {
  for (Tokens Constraint : llvm::concat<const Tokens>(Asm.OutputConstraints,
                                                      Asm.InputConstraints)) {
    std::string Text = decode(Constraint, PP);
    StringRef Class = StringRef(Text).ltrim("=+&");
    if (Class.size() != 1 || !StringRef("hlqfd").contains(Class))
      continue;
    Text.back() = 'v';
    respell(Constraint, Text, PP);
  }
}

/// Appends \p Literal as one literal for each line or instruction. Each is
/// located where its text is written.
static void appendInPieces(const Token &Literal, SmallVectorImpl<Token> &Toks,
                           Preprocessor &PP) {
  const std::string Spelling = PP.getSpelling(Literal);
  StringRef Rest = Spelling;
  bool IsRaw = Rest.starts_with("R");
  StringRef Opening = Rest.take_front(IsRaw ? Rest.find('(') + 1 : 1);
  StringRef Closing = Rest.take_back(Opening.size() - IsRaw);
  Rest = Rest.drop_front(Opening.size()).drop_back(Closing.size());
  while (!Rest.empty()) {
    // Neither character can be in the middle of an escape sequence.
    StringRef Piece =
        Rest.take_front(std::min(Rest.find_first_of(";\n"), Rest.size()) + 1);
    SourceLocation Loc =
        Literal.getLocation().getLocWithOffset(Rest.data() - Spelling.data());
    Token &Tok = Toks.emplace_back(Literal);
    Tok.clearFlag(Token::NeedsCleaning);
    PP.CreateString((Opening + Piece + Closing).str(), Tok, Loc, Loc);
    Rest = Rest.drop_front(Piece.size());
  }
}

/// Clang reads a literal again for each operand reference and each line in it,
/// which takes many seconds for a few thousand instructions.
static void splitLongLiterals(SmallVectorImpl<Token> &Toks, Preprocessor &PP) {
  constexpr unsigned MaxLiteralBytes = 4096;
  SmallVector<Token> Edited;
  bool InTemplate = true;
  for (const Token &Tok : Toks) {
    InTemplate &= !Tok.isOneOf(tok::colon, tok::coloncolon);
    if (InTemplate && Tok.is(tok::string_literal) && !Tok.hasUDSuffix() &&
        Tok.getLength() > MaxLiteralBytes)
      appendInPieces(Tok, Edited, PP);
    else
      Edited.push_back(Tok);
  }
  Toks = std::move(Edited);
}

/// Reads the qualifiers, and the token that follows them. nvcc ignores one that
/// means nothing here, or that it has already seen.
static void readQualifiers(SmallVectorImpl<Token> &Toks, Preprocessor &PP) {
  Token Tok;
  for (PP.Lex(Tok); Tok.isOneOf(tok::kw_volatile, tok::kw_inline, tok::kw_goto,
                                tok::kw_const, tok::kw_restrict);
       PP.Lex(Tok)) {
    auto IsSame = [&](const Token &Seen) { return Seen.is(Tok.getKind()); };
    if (!Tok.isOneOf(tok::kw_const, tok::kw_restrict) && none_of(Toks, IsSame))
      Toks.push_back(Tok);
    else if (!PP.getLangOpts().CUDA || PP.getLangOpts().CUDAIsDevice)
      PP.Diag(Tok, diag::warn_fe_inline_asm)
          << "ignoring the asm qualifier '" + PP.getSpelling(Tok) + "'"
          << FixItHint::CreateRemoval(Tok.getLocation());
  }
  Toks.push_back(Tok);
}

/// Reads to the statement's closing parenthesis, or to the first token that
/// shows there is none.
static void readStatement(SmallVectorImpl<Token> &Toks, Preprocessor &PP) {
  readQualifiers(Toks, PP);
  for (int Parens = Toks.back().is(tok::l_paren), Braces = 0; Parens > 0;) {
    Token Tok;
    PP.Lex(Tok);
    Toks.push_back(Tok);
    Parens += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    Braces += Tok.is(tok::l_brace) - Tok.is(tok::r_brace);
    if (Tok.isOneOf(tok::eof, tok::annot_repl_input_end) ||
        (Tok.is(tok::semi) && Braces <= 0))
      break;
  }
}

static bool disguiseStatement(SmallVectorImpl<Token> &Toks, Preprocessor &PP,
                              MissingCommas &Commas, const ConstNames &Consts) {
  splitLongLiterals(Toks, PP);
  std::optional<Outline> Parts = Outliner(Tokens(Toks).drop_front()).run();
  if (!Parts)
    return false;

  const llvm::Triple &Target = PP.getTargetInfo().getTriple();
  const TargetInfo *Aux = PP.getAuxTargetInfo();
  // A build for AMD also holds AMD's own asm, which keeps Clang's rules.
  if (Target.isAMDGCN() || (Aux && Aux->getTriple().isAMDGCN())) {
    // A constant expression cannot be read yet, and so counts as empty.
    ptx::AsmLanguage Language = ptx::classify(decode(Parts->Template, PP));
    if (Language != ptx::AsmLanguage::Other && Target.isAMDGCN())
      disguiseRegisterClasses(*Parts, PP);
    if (Language != ptx::AsmLanguage::PTX)
      return false;
  }

  // The host side only parses device code, and checks none of its asm.
  bool IsDevice = Target.isNVPTX() || Target.isAMDGCN();
  if (IsDevice) {
    disguiseTemplate(*Parts, PP);
    for (Tokens Constraint : Parts->InputConstraints)
      if (decode(Constraint, PP) == "C")
        respell(Constraint, DisguisedStringConstraint, PP);
  }

  SmallVector<Token> Edited;
  ArrayRef<Tokens> Outputs = Parts->Outputs;
  for (Token &Tok : Toks) {
    Edited.push_back(Tok);
    if (!Outputs.empty() && &Tok == &Outputs.front().back()) {
      if (Consts.mayBeConst(Outputs.front())) {
        Edited.pop_back_n(Outputs.front().size());
        appendWithoutConst(Outputs.front(), Edited, PP);
      }
      Outputs = Outputs.drop_front();
    }
    if (!Parts->BeforeMissingComma.contains(&Tok))
      continue;
    Edited.emplace_back(Tok).setKind(tok::comma);
    Commas.add(Toks.front().getLocation(), Tok.getLocation());
  }
  Toks = std::move(Edited);
  return IsDevice;
}

bool carrylane::disguise(const Token &Asm, Preprocessor &PP,
                         MissingCommas &Commas, const ConstNames &Consts) {
  bool NeedsReveal = false;
  editTokens(Asm, PP, [&](SmallVectorImpl<Token> &Toks) {
    readStatement(Toks, PP);
    NeedsReveal = disguiseStatement(Toks, PP, Commas, Consts);
  });
  return NeedsReveal;
}
