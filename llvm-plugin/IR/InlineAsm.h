//===- InlineAsm.h - Reading and changing a call's inline asm ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An InlineAsm is shared and immutable, so each setter gives the call a new one
// that differs in that one thing.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_INLINEASM_H
#define CARRYLANE_IR_INLINEASM_H

#include "PTX/Syntax.h"
#include "llvm/IR/InlineAsm.h"

namespace llvm {
class CallBase;
class CallInst;
class IRBuilderBase;
class Twine;
} // namespace llvm

namespace carrylane {

/// The asm that \p V calls, or null.
const llvm::InlineAsm *asmIn(const llvm::Value &V);
const llvm::InlineAsm &asmOf(const llvm::CallBase &Call);
llvm::StringRef asmText(const llvm::CallBase &Call);

void setAsmText(llvm::CallBase &Call, llvm::StringRef Text);
void setAsmConstraints(llvm::CallBase &Call, llvm::StringRef Constraints);
void setAsmType(llvm::CallBase &Call, llvm::FunctionType *Ty);
void setAsmHasSideEffects(llvm::CallBase &Call);

/// Keeps the statement from being deleted, merged or moved past others. Returns
/// false if it was volatile already.
bool keepAsmInOrder(llvm::CallBase &Call);

bool clobbersMemory(const llvm::CallBase &Call);

/// Tags inline asm as a recipe's own, which is never lifted again.
void setLoweredAsm(llvm::CallBase &Call);
bool isLoweredAsm(const llvm::CallBase &Call);

llvm::CallInst *emitAsm(llvm::IRBuilderBase &Builder, llvm::Type *ResultTy,
                        const llvm::Twine &Template,
                        llvm::StringRef Constraints = "",
                        llvm::ArrayRef<llvm::Value *> Inputs = {},
                        bool IsVolatile = true);

/// Emits asm whose result depends on \p Inputs alone, so that it can be merged,
/// moved or dropped.
llvm::CallInst *emitPureAsm(llvm::IRBuilderBase &Builder, llvm::Type *ResultTy,
                            const llvm::Twine &Template,
                            llvm::StringRef Constraints,
                            llvm::ArrayRef<llvm::Value *> Inputs);

/// Passes \p V through asm that keeps its place among volatile statements, so
/// that what is made from it is neither merged nor moved past them.
llvm::CallInst *emitOrderedCopy(llvm::IRBuilderBase &Builder,
                                llvm::StringRef Template,
                                llvm::StringRef Constraints, llvm::Value *V);

bool isImmediate(const llvm::InlineAsm::ConstraintInfo &Constraint);

/// Both compilers print an immediate as signed, but nvcc prints true as 1.
bool printsAsSigned(llvm::Value *V);

/// The constant that each operand of \p Call prints as, if any.
llvm::SmallVector<std::optional<uint64_t>>
immediatesOf(const llvm::CallBase &Call);

llvm::Expected<std::vector<ptx::Statement>>
parseAsm(const llvm::CallBase &Call);

} // namespace carrylane

#endif // CARRYLANE_IR_INLINEASM_H
