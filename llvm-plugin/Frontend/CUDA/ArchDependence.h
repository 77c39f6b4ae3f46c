//===- ArchDependence.h - What depends on __CUDA_ARCH__ ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_ARCHDEPENDENCE_H
#define CARRYLANE_FRONTEND_CUDA_ARCHDEPENDENCE_H

#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace carrylane {

/// Follows the user's conditionals on __CUDA_ARCH__, and the macros that they
/// define in either pass.
class ArchDependence : public clang::PPCallbacks {
public:
  explicit ArchDependence(clang::Preprocessor &PP);

  /// Whether the text since the last restart has had any of these.
  bool wasMet() const { return Met || Regions.back(); }
  void restart() { Met = false; }

private:
  using Location = clang::SourceLocation;
  using Definition = clang::MacroDefinition;

  void MacroExpands(const clang::Token &Name, const Definition &,
                    clang::SourceRange, const clang::MacroArgs *) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void SourceRangeSkipped(clang::SourceRange Range, Location) override;
  void If(Location Loc, clang::SourceRange, ConditionValueKind) override {
    open(Loc);
  }
  void Ifdef(Location Loc, const clang::Token &, const Definition &) override {
    open(Loc);
  }
  void Ifndef(Location Loc, const clang::Token &, const Definition &) override {
    open(Loc);
  }
  void Elif(Location Loc, clang::SourceRange, ConditionValueKind,
            Location) override;
  void Endif(Location, Location) override;

  void open(Location Directive);
  bool conditionDepends(Location Directive) const;
  bool isUsers(Location Loc) const;

  clang::Preprocessor &PP;
  llvm::DenseSet<const clang::IdentifierInfo *> Macros;
  /// For the file and each open conditional, whether it depends.
  llvm::SmallVector<bool> Regions = {false};
  /// The #endif of the last one that did.
  Location LastEnd;
  bool Met = false;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_ARCHDEPENDENCE_H
