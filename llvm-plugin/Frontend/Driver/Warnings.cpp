//===- Warnings.cpp - nvcc's optional warnings ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Requests.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace {
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): CRTP overrides.
struct StyleChecker : RecursiveASTVisitor<StyleChecker> {
  StyleChecker(ASTContext &Context, StringRef Kind, bool IsError)
      : Context(Context), Kind(Kind), IsError(IsError) {}

  bool VisitCUDAKernelCallExpr(CUDAKernelCallExpr *Launch) {
    constexpr unsigned Stream = 3;
    const CallExpr *Config = Launch->getConfig();
    if (Config->getNumArgs() <= Stream ||
        Config->getArg(Stream)->isDefaultArgument())
      report("default-stream-launch", Launch->getBeginLoc(),
             "this launch names no stream");
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl *D) {
    if (D->hasAttr<CUDAGlobalAttr>() && D->doesThisDeclarationHaveABody() &&
        !D->hasAttr<CUDALaunchBoundsAttr>())
      report("missing-launch-bounds", D->getLocation(),
             "this kernel has no __launch_bounds__");
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr *Lambda) {
    const auto *Device = Lambda->getCallOperator()->getAttr<CUDADeviceAttr>();
    const DeclContext *Outer = Lambda->getLambdaClass()->getDeclContext();
    // In device code, `this` is the device's own.
    if (!Device || Device->isImplicit() ||
        carrylane::isDeviceOnly(*cast<Decl>(Outer)))
      return true;
    for (const LambdaCapture &Capture : Lambda->implicit_captures())
      if (Capture.capturesThis())
        report("ext-lambda-captures-this", Capture.getLocation(),
               "this __device__ lambda captures the host's 'this' implicitly");
    return true;
  }

  void report(StringRef Name, SourceLocation Loc, StringRef Message) {
    if (Name != Kind || Context.getSourceManager().isInSystemHeader(Loc))
      return;
    DiagnosticsEngine &Diags = Context.getDiagnostics();
    auto Level =
        IsError ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning;
    Diags.Report(Loc, Diags.getCustomDiagID(Level, "%0 [-W%1]"))
        << Message << Name;
  }

  ASTContext &Context;
  StringRef Kind;
  bool IsError;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)
} // namespace

void carrylane::diagnoseAsNVCC(ASTContext &Context, StringRef Kind,
                               bool IsError) {
  StyleChecker(Context, Kind, IsError).TraverseAST(Context);
}
