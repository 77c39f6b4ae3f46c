//===- PrintIR.h - A candidate as LLVM IR -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_PRINTIR_H
#define CARRYLANE_TOOLS_SUPEROPT_PRINTIR_H

#include "Sequence.h"

namespace carrylane::superopt {

/// Instructions that compute %result from %a and %b, spelt as recipes do. The
/// same text is proved and compiled.
std::string printIR(llvm::ArrayRef<Step> Steps, const Target &T);

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_PRINTIR_H
