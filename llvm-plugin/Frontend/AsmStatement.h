//===- AsmStatement.h - A parsed asm statement ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_ASMSTATEMENT_H
#define CARRYLANE_FRONTEND_ASMSTATEMENT_H

#include "Escapes.h"
#include "FindSites.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Sema;
} // namespace clang

namespace carrylane {

/// The diagnostics given so far, so that a template's instantiations do not
/// repeat them.
using ReportedSet = llvm::DenseSet<std::pair<unsigned, clang::SourceLocation>>;

/// An asm statement that depends on no template parameter, with the means to
/// read its template and to point at it.
class AsmStatement {
public:
  AsmStatement(AsmSite Site, clang::Sema &S, ReportedSet &Reported);
  AsmStatement(const AsmStatement &) = delete;

  clang::ASTContext &context() const;
  clang::Sema &sema() const { return S; }
  /// Null in a block at file scope.
  clang::FunctionDecl *function() const { return Site.Function; }
  clang::GCCAsmStmt &stmt() const { return *Site.Stmt; }
  llvm::StringRef text() const { return Text; }
  /// The text with each '%' that was disguised back in its place.
  std::string textWithRegisters() const;
  llvm::ArrayRef<Escape> escapes() const { return Escapes; }
  /// Null if the template is a constant expression.
  const clang::StringLiteral *literal() const;

  /// Which input \p E refers to, if it refers to one.
  std::optional<unsigned> inputOf(const Escape &E) const;

  /// Where the '%' of \p E is written.
  clang::SourceLocation locationOf(const Escape &E) const {
    return locationOf(E.Offset);
  }
  clang::SourceLocation locationOf(size_t Offset) const;
  /// Whether a fix-it may edit that '%': it could also be spelled "\x25".
  bool isPlainlySpelled(const Escape &E) const;

  /// Like Clang's own asm diagnostics, these are dropped unless the function is
  /// compiled for the device.
  void warn(clang::SourceLocation Loc, const llvm::Twine &Message,
            llvm::ArrayRef<clang::FixItHint> Fixes = {});
  void error(clang::SourceLocation Loc, const llvm::Twine &Message);
  bool hasError() const { return HasError; }

private:
  void report(unsigned ID, clang::SourceLocation Loc,
              const llvm::Twine &Message,
              llvm::ArrayRef<clang::FixItHint> Fixes);

  AsmSite Site;
  clang::Sema &S;
  ReportedSet &Reported;
  std::string Text;
  llvm::SmallVector<Escape> Escapes;
  bool HasError = false;
  /// The literal in which the last search for a byte ended, and its offset.
  mutable unsigned Token = 0, TokenOffset = 0;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_ASMSTATEMENT_H
