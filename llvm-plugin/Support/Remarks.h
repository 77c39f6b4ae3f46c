//===- Remarks.h - Telling the user what happened ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_REMARKS_H
#define CARRYLANE_SUPPORT_REMARKS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// Reports a rewrite of \p I under -Rpass=carrylane. \p Name identifies the
/// kind of remark in optimisation records.
void remarkRewritten(const llvm::Instruction &I, llvm::StringRef Name,
                     const llvm::Twine &Message);

/// Reports why \p I stays, under -Rpass-missed=carrylane.
void remarkDeclined(const llvm::Instruction &I, llvm::StringRef Name,
                    const llvm::Twine &Message);

/// Whether anyone reads the remarks about \p I.
bool wantsRemarks(const llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_SUPPORT_REMARKS_H
