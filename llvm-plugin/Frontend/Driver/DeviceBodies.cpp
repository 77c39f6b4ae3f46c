//===- DeviceBodies.cpp - What nvcc checks of device code -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc checks the body of a device function only in the device's pass, and
// that of a template only when it is instantiated. Projects have code that is
// right only there and then.
//
//===----------------------------------------------------------------------===//

#include "Frontend/TokenHook.h"
#include "Requests.h"
#include "SharedObjects.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"

using namespace clang;

bool carrylane::isDeviceOnly(const Decl &D) {
  return D.hasAttr<CUDAGlobalAttr>() ||
         (D.hasAttr<CUDADeviceAttr>() && !D.hasAttr<CUDAHostAttr>());
}

/// A twin has been lent the host's attribute, which does not count here.
static bool isWrittenForDevice(const FunctionDecl &F) {
  const auto *Host = F.getAttr<CUDAHostAttr>();
  const auto *Device = F.getAttr<CUDADeviceAttr>();
  return F.hasAttr<CUDAGlobalAttr>() ||
         (Device && !Device->isImplicit() && (!Host || Host->isImplicit()));
}

namespace {
/// For the host's pass. Sema keeps the bodies that a type or a constant needs.
class DeviceBodySkipper : public ASTConsumer {
  bool shouldSkipFunctionBody(Decl *D) override {
    const FunctionDecl *F = D->getAsFunction();
    // A device variable's initializer is checked for an empty constructor.
    return F && carrylane::isDeviceOnly(*F) &&
           !isa<CXXConstructorDecl, CXXDestructorDecl>(F) &&
           !(F->hasAttr<CUDAGlobalAttr>() &&
             F->getLexicalDeclContext()->isRecord());
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    carrylane::forEachEntity(Group, standIn);
    return true;
  }

  static void standIn(Decl &D) {
    ASTContext &Context = D.getASTContext();
    // Its uses may all have been skipped.
    if (isa<FunctionDecl>(D) && D.hasAttr<CUDADeviceAttr>() && !D.isTemplated())
      D.setIsUsed();
    else if (D.hasAttr<CUDADeviceAttr>() || D.hasAttr<CUDAConstantAttr>() ||
             D.hasAttr<CUDASharedAttr>())
      D.addAttr(UnusedAttr::CreateImplicit(Context));
    // Only a kernel with a body gets a function that launches it.
    auto *Kernel = dyn_cast<FunctionDecl>(&D);
    if (!Kernel || !Kernel->hasAttr<CUDAGlobalAttr>() ||
        !Kernel->hasSkippedBody())
      return;
    Kernel->setHasSkippedBody(false);
    Kernel->setBody(CompoundStmt::Create(Context, {}, FPOptionsOverride(),
                                         Kernel->getEndLoc(),
                                         Kernel->getEndLoc()));
    for (ParmVarDecl *Parameter : Kernel->parameters())
      Parameter->addAttr(UnusedAttr::CreateImplicit(Context));
  }
};

/// For the device's pass. It stands between Sema and the printer of
/// diagnostics, and keeps a template's errors until that is instantiated.
class DeviceErrorFilter : public ASTConsumer,
                          ASTMutationListener,
                          ForwardingDiagnosticConsumer {
public:
  explicit DeviceErrorFilter(CompilerInstance &CI)
      : ForwardingDiagnosticConsumer(CI.getDiagnosticClient()), CI(CI),
        Diags(CI.getDiagnostics()), Printer(Diags.getClient()),
        Owned(Diags.takeClient()) {
    Diags.setClient(this, /*ShouldOwnClient=*/false);
    carrylane::watchTokens(
        CI.getPreprocessor(),
        [Shared = Shared](const Token &Tok) { Shared->see(Tok); });
  }

private:
  /// The device template whose own body is being parsed.
  const FunctionDecl *currentTemplate() const {
    Sema &S = CI.getSema();
    if (S.inTemplateInstantiation() || !S.getCurFunction())
      return nullptr;
    const FunctionDecl *Outermost = nullptr;
    for (const DeclContext *Scope = S.CurContext; Scope;
         Scope = Scope->getLexicalParent())
      if (const auto *F = dyn_cast<FunctionDecl>(Scope))
        Outermost = F;
    bool Waits = Outermost && Outermost->isDependentContext() &&
                 isWrittenForDevice(*Outermost) &&
                 !isLambdaCallOperator(Outermost);
    return Waits ? Outermost : nullptr;
  }

  bool defer(const Diagnostic &Error) {
    const FunctionDecl *Template = currentTemplate();
    if (!Template)
      return false;
    Waiting[Template].emplace_back(DiagnosticsEngine::Error, Error);
    Recent.push_back(Template);
    return true;
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    // After a syntax error, the parser may have lost its place.
    bool IsSemantic = Info.getID() >= diag::DIAG_START_SEMA &&
                      Info.getID() < diag::DIAG_START_ANALYSIS;
    bool MayWait = Level == DiagnosticsEngine::Error && IsSemantic &&
                   !Printer->getNumErrors();
    if (!MayWait || !(Shared->forgive(Info) || defer(Info)))
      return ForwardingDiagnosticConsumer::HandleDiagnostic(Level, Info);
    // This takes the error off the count, and drops its notes.
    Diags.Reset(/*soft=*/true);
  }

  void report(const FunctionDecl *Template) {
    for (const StoredDiagnostic &Error : std::exchange(Waiting[Template], {}))
      Diags.Report(Error.getLocation(),
                   Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
          << Error.getMessage();
  }

  ASTMutationListener *GetASTMutationListener() override { return this; }
  void FunctionDefinitionInstantiated(const FunctionDecl *F) override {
    report(F->getTemplateInstantiationPattern());
    Shared->finish(*F);
  }

  // Sema would pass over a use of an invalid template in silence.
  bool HandleTopLevelDecl(DeclGroupRef) override {
    for (const FunctionDecl *Template : std::exchange(Recent, {}))
      if (Template->isInvalidDecl())
        report(Template);
    return true;
  }

  void HandleTranslationUnit(ASTContext &) override {
    HandleTopLevelDecl({});
    Diags.setClient(Printer, /*ShouldOwnClient=*/Owned.release() != nullptr);
  }

  CompilerInstance &CI;
  DiagnosticsEngine &Diags;
  DiagnosticConsumer *Printer;
  std::unique_ptr<DiagnosticConsumer> Owned;
  llvm::DenseMap<const FunctionDecl *, std::vector<StoredDiagnostic>> Waiting;
  SmallVector<const FunctionDecl *> Recent;
  /// The preprocessor can outlive this consumer.
  std::shared_ptr<carrylane::SharedObjects> Shared =
      std::make_shared<carrylane::SharedObjects>(CI);
};
} // namespace

std::unique_ptr<ASTConsumer>
carrylane::checkBodiesAsNVCC(CompilerInstance &CI) {
  if (CI.getLangOpts().CUDAIsDevice)
    return std::make_unique<DeviceErrorFilter>(CI);
  CI.getFrontendOpts().SkipFunctionBodies = true;
  return std::make_unique<DeviceBodySkipper>();
}
