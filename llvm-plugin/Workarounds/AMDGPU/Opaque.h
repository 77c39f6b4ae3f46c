//===- Opaque.h - Hide a value from the back end ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most bugs need instruction selection to know something about a value. A
// workaround finds the values where it might, and hides them. One that differs
// between threads goes through an empty asm statement. A uniform one may live
// in either kind of register, so it is joined with a zero that went through
// one.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_AMDGPU_OPAQUE_H
#define CARRYLANE_WORKAROUNDS_AMDGPU_OPAQUE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/Instruction.h"

namespace llvm {
class LoadInst;
} // namespace llvm

namespace carrylane {

constexpr unsigned LimbBits = 32;

/// Returns \p V again, computed ahead of \p Before so that the back end knows
/// nothing of the limbs of \p Size bits that start at \p Offsets. With \p
/// PerThread they also count as divergent; otherwise a uniform value stays so.
llvm::Value *hideLimbs(llvm::Value *V, llvm::ArrayRef<unsigned> Offsets,
                       bool PerThread, llvm::Instruction &Before,
                       unsigned Size = LimbBits);

/// Likewise hides all of \p V, a number or a vector. \p Join must be an
/// operation that the bug does not look through. \p Comment is the asm's text.
llvm::Value *
hideValue(llvm::Value *V, bool PerThread, llvm::Instruction &Before,
          llvm::Instruction::BinaryOps Join = llvm::Instruction::Xor,
          llvm::StringRef Comment = "");

/// Returns a copy of \p I in vector registers, made straight after it, which
/// the back end cannot sink out of a loop.
llvm::Value *pinInLoop(llvm::Instruction &I);

/// Whether \p V is the result of asm, or an exclusive or with one. If there is
/// a \p Comment, the asm must have it.
bool isHidden(const llvm::Value *V, llvm::StringRef Comment = "");

/// Whether the back end, which promotes stack slots to registers, might replace
/// \p Load with a value that was stored.
bool mayBeForwarded(const llvm::LoadInst &Load);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_AMDGPU_OPAQUE_H
