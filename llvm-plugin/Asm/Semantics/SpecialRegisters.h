//===- SpecialRegisters.h - PTX that needs AMD's intrinsics -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_SEMANTICS_SPECIALREGISTERS_H
#define CARRYLANE_ASM_SEMANTICS_SPECIALREGISTERS_H

#include "PTX/Syntax.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace carrylane {

/// Whether \p Name is a special register that has a meaning on some AMD chip.
bool isSpecialRegister(llvm::StringRef Name);

llvm::Expected<llvm::Value *> emitSpecialRegister(llvm::IRBuilderBase &Builder,
                                                  const ptx::Operand &Register);

/// Each byte of \p Indices, from 0 to 7, picks a byte of High:Low.
llvm::Value *emitBytePermute(llvm::IRBuilderBase &Builder, llvm::Value *Low,
                             llvm::Value *High, llvm::Value *Indices);

/// dp4a.u32.u32, or null if the chip has no such instruction.
llvm::Value *emitUnsignedDot4(llvm::IRBuilderBase &Builder, llvm::Value *A,
                              llvm::Value *B, llvm::Value *Sum);

} // namespace carrylane

#endif // CARRYLANE_ASM_SEMANTICS_SPECIALREGISTERS_H
