//===- DeclaredRegisters.h - Registers that read as operands ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_DECLAREDREGISTERS_H
#define CARRYLANE_FRONTEND_DECLAREDREGISTERS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace carrylane {

class AsmStatement;

/// Finds where a declared register such as %r1 is read as an operand with a
/// modifier. A PTX scope can span statements and functions, in any order, so
/// the verdict waits for the end of the translation unit.
class DeclaredRegisters {
public:
  /// Also refuses a family that is past the limit.
  void addDeclarations(AsmStatement &Asm);
  void addUses(const AsmStatement &Asm);
  void report(clang::DiagnosticsEngine &Diags) const;

private:
  bool isDeclared(llvm::StringRef Name) const;

  struct Use {
    std::string Name;
    std::string Warning;
    clang::FixItHint Fix;
  };
  llvm::MapVector<clang::SourceLocation, Use> Uses;
  /// Names are kept without their '%'.
  llvm::StringSet<> Names;
  /// %r<4> declares %r0 to %r3.
  llvm::StringMap<unsigned> FamilySizes;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_DECLAREDREGISTERS_H
