//===- AsmSummary.h - What an asm statement says ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_ASMSUMMARY_H
#define CARRYLANE_IR_ASMSUMMARY_H

#include "PTX/Syntax.h"
#include "llvm/IR/InlineAsm.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace carrylane {

bool isImmediate(const llvm::InlineAsm::ConstraintInfo &Constraint);

/// Both compilers print an immediate as signed, but nvcc prints true as 1.
bool printsAsSigned(llvm::Value *V);

/// The constant that each operand of \p Call prints as, if any.
llvm::SmallVector<std::optional<uint64_t>>
immediatesOf(const llvm::CallBase &Call);

llvm::Expected<std::vector<ptx::Statement>>
parseAsm(const llvm::CallBase &Call);

} // namespace carrylane

#endif // CARRYLANE_IR_ASMSUMMARY_H
