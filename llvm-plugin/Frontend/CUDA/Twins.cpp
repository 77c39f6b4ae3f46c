//===- Twins.cpp - Functions whose side follows the pass ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In each pass nvcc checks only the calls of the side that it compiles, and
// Clang checks both. So a twin of this pass's side is lent the other side's
// attribute. It gives the attribute back while another function of its name is
// being declared, since Clang would not let that one redeclare or overload a
// __host__ __device__ function.
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/Twins.h"
#include "Frontend/CUDA/ArchDependence.h"
#include "Frontend/TokenHook.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;
using namespace carrylane;

namespace {
/// A token watcher, since Sema reports no method until its class is complete.
/// It lends \p LentT to the twins that run on \p Own alone.
template <typename LentT, CUDAFunctionTarget Own> class SideLender {
public:
  SideLender(CompilerInstance &CI, ArchDependence &Arch) : CI(CI), Arch(Arch) {}

  void operator()(const Token &Tok) {
    if (!CI.hasSema())
      return;
    const FunctionDecl *Current = CI.getSema().getCurFunctionDecl();
    // Sema acts on a declarator before it asks for the second token after it.
    if (FollowsDeclaration) {
      for (FunctionDecl *F : std::exchange(Withdrawn, {}))
        lend(F);
      findTwins(Current);
    }
    if (Tok.isOneOf(tok::identifier, tok::kw_operator, tok::tilde) &&
        Arch.wasMet() &&
        !CI.getSourceManager().isInSystemHeader(Tok.getLocation()))
      DependentNames.insert(Tok.getLocation());
    if (!Current && CI.getSema().CUDA().CurCUDATargetCtx.Kind !=
                        SemaCUDA::CTCK_InitGlobalVar) {
      if (Tok.is(tok::kw_operator))
        withdraw(nullptr);
      else if (PreviousName && Tok.isOneOf(tok::l_paren, tok::r_paren))
        withdraw(PreviousName);
    }

    Parens += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    FollowsDeclaration =
        Parens == 0 && Tok.isOneOf(tok::semi, tok::l_brace, tok::r_brace);
    if (FollowsDeclaration)
      Arch.restart();
    PreviousName = Tok.is(tok::identifier) ? Tok.getIdentifierInfo() : nullptr;
  }

private:
  static void lend(FunctionDecl *F) {
    F->addAttr(LentT::CreateImplicit(F->getASTContext()));
    // A host function needs no attribute until it has the other one.
    if (!F->hasAttr<CUDAHostAttr>())
      F->addAttr(CUDAHostAttr::CreateImplicit(F->getASTContext()));
  }

  void withdraw(const IdentifierInfo *Name) {
    if (auto Found = Twins.find(Name); Found != Twins.end())
      for (FunctionDecl *F : Found->second)
        if (F->hasAttr<LentT>()) {
          F->dropAttr<LentT>();
          Withdrawn.push_back(F);
        }
  }

  /// A method overrides only one of the same sides.
  static bool mayBeVirtual(const FunctionDecl &F) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&F);
    return Method && !Method->isStatic() && !isa<CXXConstructorDecl>(Method) &&
           (Method->isVirtual() || Method->getParent()->hasAnyDependentBases());
  }

  void addIfTwin(Decl *D) {
    if (auto *Friend = dyn_cast<FriendDecl>(D);
        Friend && Friend->getFriendDecl())
      D = Friend->getFriendDecl();
    FunctionDecl *F = D->getAsFunction();
    if (!F || F->isImplicit() ||
        none_of(F->redecls(),
                [&](const FunctionDecl *Other) {
                  return DependentNames.contains(Other->getLocation());
                }) ||
        CI.getSema().CUDA().IdentifyTarget(F) != Own || mayBeVirtual(*F))
      return;
    const NamedDecl *Named = F;
    if (isa<CXXConstructorDecl, CXXDestructorDecl>(F))
      Named = cast<CXXMethodDecl>(F)->getParent();
    Twins[Named->getIdentifier()].push_back(F);
    lend(F);
  }

  /// Looks at what the open scopes have gained. The body of \p Current is
  /// better parsed for its own side, so it waits.
  void findTwins(const FunctionDecl *Current) {
    if (DependentNames.empty())
      return;
    for (const DeclContext *Scope = CI.getSema().getCurLexicalContext(); Scope;
         Scope = Scope->getLexicalParent()) {
      if (Scope->isFunctionOrMethod())
        continue;
      Decl *&Last = LastSeen[Scope];
      for (Decl *D = Last ? Last->getNextDeclInContext()
                          : *Scope->noload_decls_begin();
           D && (!Current || D->getAsFunction() != Current);
           D = D->getNextDeclInContext())
        addIfTwin(Last = D);
    }
  }

  CompilerInstance &CI;
  ArchDependence &Arch;
  llvm::DenseSet<SourceLocation> DependentNames;
  /// A constructor is under its class's name, and an operator under null.
  llvm::DenseMap<const IdentifierInfo *, SmallVector<FunctionDecl *, 1>> Twins;
  SmallVector<FunctionDecl *> Withdrawn;
  llvm::DenseMap<const DeclContext *, Decl *> LastSeen;
  const IdentifierInfo *PreviousName = nullptr;
  bool FollowsDeclaration = false;
  int Parens = 0;
};
} // namespace

void carrylane::letEitherSideCallTwins(CompilerInstance &CI) {
  Preprocessor &PP = CI.getPreprocessor();
  auto Arch = std::make_unique<ArchDependence>(PP);
  if (CI.getLangOpts().CUDAIsDevice)
    watchTokens(
        PP, SideLender<CUDAHostAttr, CUDAFunctionTarget::Device>(CI, *Arch));
  else
    watchTokens(
        PP, SideLender<CUDADeviceAttr, CUDAFunctionTarget::Host>(CI, *Arch));
  PP.addPPCallbacks(std::move(Arch));
}
