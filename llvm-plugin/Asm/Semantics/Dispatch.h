//===- Dispatch.h - Scalar integer PTX to IR --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_SEMANTICS_DISPATCH_H
#define CARRYLANE_ASM_SEMANTICS_DISPATCH_H

#include "PTX/Instructions.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace carrylane {

struct InstructionResults {
  llvm::Value *Destination = nullptr;
  /// The q of `setp p|q`.
  llvm::Value *Complement = nullptr;
  /// The adder's carry out, so true if a subtraction did not borrow.
  llvm::Value *Carry = nullptr;
};

/// Emits an instruction, given its sources as integers of the
/// form's widths. \p Carry may be null unless the form reads it.
InstructionResults emitInstruction(llvm::IRBuilderBase &Builder,
                                   const ptx::InstructionForm &Form,
                                   llvm::ArrayRef<llvm::Value *> Sources,
                                   llvm::Value *Carry);

} // namespace carrylane

#endif // CARRYLANE_ASM_SEMANTICS_DISPATCH_H
