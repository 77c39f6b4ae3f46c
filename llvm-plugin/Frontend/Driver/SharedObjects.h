//===- SharedObjects.h - __shared__ objects with constructors ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_DRIVER_SHAREDOBJECTS_H
#define CARRYLANE_FRONTEND_DRIVER_SHAREDOBJECTS_H

namespace clang {
class CompilerInstance;
class Diagnostic;
class FunctionDecl;
class Token;
class VarDecl;
} // namespace clang

namespace carrylane {

/// Lets a local __shared__ variable have a default constructor, as
/// cuda::barrier does. Neither nvcc nor Clang's code generator runs it, but
/// Sema refuses the declaration.
class SharedObjects {
public:
  explicit SharedObjects(clang::CompilerInstance &CI) : CI(CI) {}

  /// Whether \p Error is that refusal. If so, it is undone at the next token.
  bool forgive(const clang::Diagnostic &Error);
  /// Call this from a token watcher.
  void see(const clang::Token &Tok);
  /// Call this once the body of \p F has been instantiated.
  void finish(const clang::FunctionDecl &F);

private:
  void spareInstances();

  clang::CompilerInstance &CI;
  clang::VarDecl *Refused = nullptr;
  bool InSharedDeclaration = false, FollowsSharedDeclaration = false;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_DRIVER_SHAREDOBJECTS_H
