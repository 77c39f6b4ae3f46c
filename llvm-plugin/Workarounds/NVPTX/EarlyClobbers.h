//===- EarlyClobbers.h - Outputs that overwrite inputs ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_EARLYCLOBBERS_H
#define CARRYLANE_WORKAROUNDS_NVPTX_EARLYCLOBBERS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Keeps each output of PTX from sharing a register with an input that a later
/// instruction of the statement reads.
bool separateAsmOutputs(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_EARLYCLOBBERS_H
