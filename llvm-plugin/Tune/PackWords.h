//===- PackWords.h - Words that are made of pieces --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_PACKWORDS_H
#define CARRYLANE_TUNE_PACKWORDS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// SROA joins the members of a small struct with masks, shifts and ors. This
/// joins them with the instructions that NVIDIA has for it.
bool packWords(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_TUNE_PACKWORDS_H
