//===- Classify.h - Tell PTX from other assembly ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_CLASSIFY_H
#define CARRYLANE_PTX_CLASSIFY_H

#include "llvm/ADT/StringRef.h"

namespace carrylane::ptx {

enum class AsmLanguage {
  None, ///< Nothing but space and comments.
  PTX,
  Other,
};

/// Judges an asm template, as written in source or in IR, by how it starts.
AsmLanguage classify(llvm::StringRef Template);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_CLASSIFY_H
