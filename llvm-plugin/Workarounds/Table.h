//===- Table.h - A list of workarounds --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_TABLE_H
#define CARRYLANE_WORKAROUNDS_TABLE_H

#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

constexpr unsigned NotYet = ~0U;

struct Workaround {
  llvm::StringLiteral Name;
  bool (*Apply)(llvm::Function &, llvm::FunctionAnalysisManager &);
  /// The first release of LLVM that is known to be free of the bug.
  unsigned FixedIn;
  /// The release that brought it, if that is one of ours.
  unsigned Since = 0;
};

/// Gives \p Avoid the analysis that it takes.
template <auto Avoid>
bool withAnalysis(llvm::Function &F,
                  [[maybe_unused]] llvm::FunctionAnalysisManager &FAM) {
  if constexpr (std::is_invocable_v<decltype(Avoid), llvm::Function &>)
    return Avoid(F);
  else if constexpr (std::is_invocable_v<decltype(Avoid), llvm::Function &,
                                         llvm::FunctionAnalysisManager &>)
    return Avoid(F, FAM);
  else
    return Avoid(F, FAM.getResult<llvm::UniformityInfoAnalysis>(F));
}

#define WORKAROUND(AVOID, ...) {#AVOID, withAnalysis<AVOID>, __VA_ARGS__}

/// Applies to each function of \p M, in order, the rows that this LLVM needs.
bool applyWorkarounds(llvm::Module &M, llvm::ArrayRef<Workaround> Table,
                      llvm::FunctionAnalysisManager &FAM);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_TABLE_H
