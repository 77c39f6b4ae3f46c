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
  /// Call this after addDeclarations for the same statement.
  void addUses(const AsmStatement &Asm);
  void report(clang::DiagnosticsEngine &Diags) const;

private:
  struct Declaration {
    /// Without its '%'.
    llvm::StringRef Name;
    /// %r<4> declares %r0 to %r3.
    std::optional<uint64_t> FamilySize;
  };
  struct NameSet {
    void add(const Declaration &D);
    bool contains(llvm::StringRef Name) const;

    llvm::StringSet<> Names;
    llvm::StringMap<uint64_t> FamilySizes;
  };
  struct Use {
    std::string Name;
    std::string Message;
    clang::FixItHint Fix;
    bool IsDeclaredInStatement = false;
  };
  llvm::MapVector<clang::SourceLocation, Use> Uses;
  /// What the latest statement declares, and what outlives any statement.
  NameSet Latest, Shared;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_DECLAREDREGISTERS_H
