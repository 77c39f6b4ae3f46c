//===- BackEnd.h - Avoid the NVPTX back end's bugs --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_BACKEND_H
#define CARRYLANE_WORKAROUNDS_NVPTX_BACKEND_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Rewrites what this release's NVPTX back end would crash on or miscompile, as
/// docs/internals/workarounds-nvptx.md describes. Returns whether it changed
/// \p F.
bool avoidNVPTXBackEndBugs(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_BACKEND_H
