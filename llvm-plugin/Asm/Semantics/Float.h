//===- Float.h - PTX's approximate instructions -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_SEMANTICS_FLOAT_H
#define CARRYLANE_ASM_SEMANTICS_FLOAT_H

#include "PTX/Instructions.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace carrylane {

/// rcp.approx or sqrt.approx of the float whose bits are \p Bits.
llvm::Value *emitEstimate(llvm::IRBuilderBase &Builder,
                          const ptx::InstructionForm &Form, llvm::Value *Bits);

} // namespace carrylane

#endif // CARRYLANE_ASM_SEMANTICS_FLOAT_H
