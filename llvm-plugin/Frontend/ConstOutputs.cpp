//===- ConstOutputs.cpp - Asm outputs that are const ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ConstOutputs.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace carrylane;

void ConstNames::closeScopes() {
  while (!Declared.empty() && Declared.back().second > Braces)
    --Counts[Declared.pop_back_val().first];
}

void ConstNames::see(const Token &Tok) {
  bool EndsDeclarator =
      Tok.isOneOf(tok::equal, tok::semi, tok::colon, tok::l_paren, tok::r_paren,
                  tok::l_brace, tok::r_brace) ||
      (Tok.is(tok::comma) && Parens > 0);
  if (SawConst && PreviousName &&
      (EndsDeclarator || Tok.isOneOf(tok::comma, tok::l_square))) {
    // A parameter lives in the body that follows.
    Declared.push_back({PreviousName, Braces + (Parens > 0)});
    ++Counts[PreviousName];
  }
  SawConst =
      !EndsDeclarator && (SawConst || (Tok.is(tok::kw_const) && !FollowsStar));
  FollowsStar = Tok.is(tok::star);
  PreviousName = Tok.is(tok::identifier) ? Tok.getIdentifierInfo() : nullptr;

  Braces += Tok.is(tok::l_brace) - Tok.is(tok::r_brace);
  Parens += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
  if (Parens == 0 && Tok.isOneOf(tok::r_brace, tok::semi))
    closeScopes();
}

bool ConstNames::mayBeConst(ArrayRef<Token> Output) const {
  ArrayRef<Token> Rest = Output.drop_while(
      [](const Token &Tok) { return Tok.isOneOf(tok::l_paren, tok::star); });
  if (Rest.size() < 2 || Rest[0].isNot(tok::identifier) ||
      !Counts.lookup(Rest[0].getIdentifierInfo()))
    return false;
  // The name may be a type's, in a cast.
  return Rest[1].isNot(tok::l_paren) &&
         (Rest[1].isNot(tok::r_paren) || Rest.size() == 2 ||
          Rest[2].isOneOf(tok::r_paren, tok::l_square, tok::period));
}

void carrylane::appendWithoutConst(ArrayRef<Token> Output,
                                   SmallVectorImpl<Token> &Toks,
                                   Preprocessor &PP) {
  auto Append = [&](std::initializer_list<tok::TokenKind> Kinds) {
    for (tok::TokenKind Kind : Kinds) {
      Token &Tok = Toks.emplace_back(Output.front());
      Tok.setKind(Kind);
      if (const char *Keyword = tok::getKeywordSpelling(Kind))
        Tok.setIdentifierInfo(PP.getIdentifierInfo(Keyword));
    }
  };
  Append({tok::l_paren, tok::kw_const_cast, tok::less, tok::kw___remove_const,
          tok::l_paren, tok::kw___remove_reference_t, tok::l_paren,
          tok::kw_decltype, tok::l_paren});
  llvm::append_range(Toks, Output);
  Append({tok::r_paren, tok::r_paren, tok::r_paren, tok::amp, tok::greater});
  llvm::append_range(Toks, Output);
  Toks.push_back(Output.back());
}

bool carrylane::hadConstRemoved(const Expr &Output) {
  const auto *Cast = dyn_cast<CXXConstCastExpr>(&Output);
  // The tokens that were added share one location.
  return Cast && Cast->getOperatorLoc() == Cast->getAngleBrackets().getEnd() &&
         Cast->getSubExpr()->getType().isConstQualified();
}
