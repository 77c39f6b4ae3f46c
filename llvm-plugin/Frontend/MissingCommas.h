//===- MissingCommas.h - Commas supplied between operands -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_MISSINGCOMMAS_H
#define CARRYLANE_FRONTEND_MISSINGCOMMAS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/SmallVector.h"
#include <map>

namespace clang {
class ASTContext;
class FunctionDecl;
} // namespace clang

namespace carrylane {

/// A comma has to be supplied before anyone knows whether its function is
/// device code, which alone may omit it. This holds the verdict until then.
class MissingCommas {
public:
  void add(clang::SourceLocation Asm, clang::SourceLocation PreviousToken) {
    Pending[Asm].push_back(PreviousToken);
  }
  bool empty() const { return Pending.empty(); }

  /// Reports those of the statement at \p Asm, in \p Function if that is known.
  void report(clang::SourceLocation Asm, const clang::FunctionDecl *Function,
              clang::ASTContext &Context);
  void reportRemaining(clang::ASTContext &Context);

private:
  std::map<clang::SourceLocation, llvm::SmallVector<clang::SourceLocation>>
      Pending;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_MISSINGCOMMAS_H
