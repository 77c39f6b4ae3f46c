//===- EncodeAsm.h - Inline PTX as Z3 terms ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_PROVE_ENCODEASM_H
#define CARRYLANE_TOOLS_PROVE_ENCODEASM_H

#include "llvm/ADT/ArrayRef.h"
#include <z3++.h>

namespace llvm {
class InlineAsm;
} // namespace llvm

namespace carrylane {

/// The outputs of \p Asm, joined with the first lowest. Exits on an instruction
/// that it does not know.
z3::expr encodeAsm(const llvm::InlineAsm &Asm,
                   llvm::ArrayRef<z3::expr> Arguments);

} // namespace carrylane

#endif // CARRYLANE_TOOLS_PROVE_ENCODEASM_H
