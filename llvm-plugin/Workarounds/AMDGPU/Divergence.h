//===- Divergence.h - What stays divergent ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_AMDGPU_DIVERGENCE_H
#define CARRYLANE_WORKAROUNDS_AMDGPU_DIVERGENCE_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace carrylane {

/// The back end takes vectors and wide integers apart, and may find a part
/// uniform although the whole is not. This knows the values where it cannot.
class LastingDivergence {
public:
  LastingDivergence(llvm::Function &F, const llvm::UniformityInfo &UI);

  bool mayBeUniform(const llvm::Value *V) const { return !Lasting.contains(V); }

private:
  bool lasts(const llvm::Instruction &I) const;

  llvm::DenseSet<const llvm::Value *> Lasting;
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_AMDGPU_DIVERGENCE_H
