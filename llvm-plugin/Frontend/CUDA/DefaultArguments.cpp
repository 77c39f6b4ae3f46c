//===- DefaultArguments.cpp - Defaults that only nvcc takes ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/DefaultArguments.h"
#include "Frontend/TokenHook.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace carrylane;

namespace {
class DefaultsWatcher {
public:
  explicit DefaultsWatcher(CompilerInstance &CI)
      : CI(CI), PP(CI.getPreprocessor()) {
    Previous.startToken();
  }

  void operator()(const Token &Tok) {
    Token Before = std::exchange(Previous, Tok);
    NamedDecl *Outer = std::exchange(Hidden, nullptr);
    if (!Tok.is(tok::equal) && !Before.is(tok::equal))
      return;
    if (!CI.hasSema() || PP.isBacktrackEnabled() ||
        CI.getSourceManager().isInSystemHeader(Tok.getLocation()))
      return;
    const Scope *Here = CI.getSema().getCurScope();
    // Sema declares the parameter only when the parser has reached the `=`.
    if (Tok.is(tok::equal) && Here->isFunctionPrototypeScope())
      Hidden = lookUp(Before);
    else if (Tok.isOneOf(tok::kw_class, tok::kw_struct) &&
             Here->isTemplateParamScope())
      allowTypedef(Tok);
    else if (isa_and_present<VarDecl, EnumConstantDecl,
                             NonTypeTemplateParmDecl>(Outer) &&
             Tok.is(tok::identifier) &&
             Tok.getIdentifierInfo() == Outer->getIdentifier())
      bind(Tok, Outer);
  }

private:
  NamedDecl *lookUp(const Token &Name) const {
    Sema &S = CI.getSema();
    if (Name.isNot(tok::identifier))
      return nullptr;
    LookupResult Found(S, Name.getIdentifierInfo(), Name.getLocation(),
                       Sema::LookupOrdinaryName);
    Found.suppressDiagnostics();
    S.LookupName(Found, S.getCurScope());
    return Found.getAsSingle<NamedDecl>();
  }

  void bind(const Token &Name, NamedDecl *Meaning) const {
    editTokens(Name, PP, [&](SmallVectorImpl<Token> &Toks) {
      // In a class, the parser can put off an annotation only in parentheses.
      Toks.assign(3, Name);
      Toks[0].setKind(tok::l_paren);
      Toks[2].setKind(tok::r_paren);
      Toks[0].setIdentifierInfo(nullptr);
      Toks[2].setIdentifierInfo(nullptr);
      Toks[1].setKind(tok::annot_non_type);
      Toks[1].setAnnotationValue(Meaning);
      Toks[1].setAnnotationEndLoc(Name.getLocation());
    });
  }

  void allowTypedef(const Token &Keyword) const {
    editTokens(Keyword, PP, [&](SmallVectorImpl<Token> &Toks) {
      Token Next;
      PP.Lex(Next);
      Toks.push_back(Next);
      if (!isa_and_present<TemplateTypeParmDecl>(lookUp(Next)))
        return;
      Toks.front().setKind(tok::kw_typename);
      Toks.front().setIdentifierInfo(PP.getIdentifierInfo("typename"));
    });
  }

  CompilerInstance &CI;
  Preprocessor &PP;
  Token Previous;
  /// What the name of the parameter that is being declared meant before.
  NamedDecl *Hidden = nullptr;
};
} // namespace

void carrylane::readDefaultsAsNVCC(CompilerInstance &CI) {
  watchTokens(CI.getPreprocessor(), DefaultsWatcher(CI));
}
