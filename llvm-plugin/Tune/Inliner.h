//===- Inliner.h - Inline from the kernel down ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_INLINER_H
#define CARRYLANE_TUNE_INLINER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class CallBase;
class Constant;
} // namespace llvm

namespace carrylane {

/// Inlines what LLVM's inliner has found too long, where a call costs a GPU
/// more than its length does.
///
/// It works from the caller down. So a callee is never changed on behalf of one
/// of its callers, and a line of N functions takes N steps.
class TopDownInliner {
public:
  TopDownInliner(llvm::Module &M, llvm::FunctionAnalysisManager &FAM);

  /// The functions that have a body, with callers before their callees.
  llvm::ArrayRef<llvm::Function *> callersFirst() const { return Order; }

  /// Inlines into \p Root, but not beyond a size of \p Limit instructions.
  bool inlineInto(llvm::Function &Root, uint64_t Limit);

private:
  struct Summary {
    /// The length of the longest line of calls that may be inlined into it.
    unsigned Height = 0;
    uint64_t Size = 0;
    /// The size with all that it calls inlined.
    uint64_t ExpandedSize = 0;
    bool IsViable = false;
    bool MayBeCopied = true;
    bool HasArray = false;
  };

  void summarize(llvm::Function &F, bool IsRecursive);
  /// The callee's summary, if \p Call may be inlined.
  const Summary *candidate(llvm::CallBase &Call) const;
  /// What inlining all of \p Calls, which have one callee, would gain.
  llvm::StringRef findGain(llvm::ArrayRef<llvm::CallBase *> Calls,
                           const Summary &Callee) const;

  llvm::FunctionAnalysisManager &FAM;
  llvm::SmallVector<llvm::Function *> Order;
  llvm::DenseMap<const llvm::Function *, Summary> Summaries;
};

/// LLVM inlines and specialises a function by how many callers it has in the
/// file, which would make one kernel's code depend on another's. This gives
/// each helper an unknown caller until releaseHelpers.
struct HoldHelpersPass : llvm::PassInfoMixin<HoldHelpersPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Returns the helpers.
llvm::SmallPtrSet<llvm::Constant *, 16> releaseHelpers(llvm::Module &M);

} // namespace carrylane

#endif // CARRYLANE_TUNE_INLINER_H
