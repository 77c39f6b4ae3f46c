//===- CarryFlag.h - PTX's carry flag in IR ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not know that asm statements pass a flag to each other.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_CARRYFLAG_H
#define CARRYLANE_IR_CARRYFLAG_H

#include "PTX/FlagEffect.h"
#include <utility>

namespace llvm {
class CallBase;
class CallInst;
class Function;
class IRBuilderBase;
class Instruction;
class Module;
class Value;
} // namespace llvm

namespace carrylane::carry {

/// Tags \p I as part of a finished schedule, which a second run leaves alone.
void setScheduled(llvm::Instruction &I);
bool isScheduled(const llvm::Instruction &I);

/// What \p I does with the flag, if it is asm.
ptx::FlagEffect flagEffect(const llvm::Instruction &I);

/// Whether \p I is a chain, or part of one, that is not the user's: Lower has
/// emitted it, or it is libdevice's.
bool isOwnChain(const llvm::Instruction &I);

/// Whether \p I is a link of a GPU's carry chain: asm that touches the flag on
/// NVPTX, or what that is lifted to on AMDGPU.
bool isChainLink(const llvm::Instruction &I);

/// Whether the back end may turn \p I into code that loses the flag: a call, a
/// 64-bit division, or arithmetic on more than 64 bits.
bool mayClobberFlag(const llvm::Instruction &I);

/// Keeps the asm statement \p Call in order for as long as its results or its
/// flag are used. Returns false if it was volatile already.
bool pinFlagAsm(llvm::CallInst &Call);
/// Whether \p I is volatile only because it was pinned.
bool isPinned(const llvm::Instruction &I);

/// Copies the flag to a register, and back.
llvm::CallInst *emitFlagSave(llvm::IRBuilderBase &Builder);
llvm::CallInst *emitFlagRestore(llvm::IRBuilderBase &Builder,
                                llvm::Value *Saved);

/// The save of the flag before \p Call and its restore afterwards, or nulls.
std::pair<llvm::CallInst *, llvm::CallInst *>
findSaveAround(llvm::CallBase &Call);

/// Takes back a promise such as __attribute__((const)), which the flag breaks.
void admitFlagAccess(llvm::Function &F);
void admitFlagAccess(llvm::CallBase &Call);

/// Notes that \p F, as it was written, may return with its flag unread. The
/// optimiser may delete the evidence.
void setLeavesFlag(llvm::Function &F);
bool leavesFlag(const llvm::Function &F);

/// Marks \p Call as one that the flag neither enters nor leaves.
void setKeepsFlag(llvm::CallBase &Call);
bool keepsFlag(const llvm::Instruction &I);

/// Marks \p Call as standing for a call through a pointer.
void setWasIndirect(llvm::CallBase &Call);
bool wasIndirect(const llvm::Instruction &I);

/// Marks the calls into other files, so that a link still knows them as such.
bool markCallsToOtherFiles(llvm::Module &M);
bool crossesFiles(const llvm::CallBase &Call);

} // namespace carrylane::carry

#endif // CARRYLANE_IR_CARRYFLAG_H
