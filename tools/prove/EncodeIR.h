//===- EncodeIR.h - Straight-line IR as Z3 terms ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_PROVE_ENCODEIR_H
#define CARRYLANE_TOOLS_PROVE_ENCODEIR_H

#include "llvm/ADT/ArrayRef.h"
#include <z3++.h>

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// What \p F returns. A marker means its specification. Exits on anything that
/// it has no meaning for, which includes whatever could yield poison.
z3::expr encodeFunction(z3::context &Z3, llvm::Function &F,
                        llvm::ArrayRef<z3::expr> Arguments);

} // namespace carrylane

#endif // CARRYLANE_TOOLS_PROVE_ENCODEIR_H
