//===- LinkedCarryFlag.h - The carry flag between files ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file's PTX is lifted long before the link shows which functions hand the
// flag to each other. So where the flag may leave the file it goes into an
// empty asm statement, and where it may come in it passes through another. At
// the link these become stores and loads of SharedCarry's variable again.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_LINKEDCARRYFLAG_H
#define CARRYLANE_ASM_TRANSLATE_LINKEDCARRYFLAG_H

namespace llvm {
class Function;
class IRBuilderBase;
class Instruction;
class Module;
class Value;
} // namespace llvm

namespace carrylane {
class SharedCarry;

void emitFlagExport(llvm::IRBuilderBase &Builder, llvm::Value *Flag);

/// The flag as other files have left it; until the link, \p Default. With
/// \p IsNeeded, it is an error there if nothing has set it.
llvm::Value *emitFlagImport(llvm::IRBuilderBase &Builder, llvm::Value *Default,
                            bool IsNeeded = false);

/// Whether \p I is one of those two.
bool isLinkedFlag(const llvm::Instruction &I);

/// Before \p M is lifted, lets its flag through the calls to and from other
/// files.
void exposeFlag(llvm::Module &M, SharedCarry &Carry);

/// At the link, gives the exports and imports of \p F to \p Carry.
void joinFlag(llvm::Function &F, SharedCarry &Carry);

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_LINKEDCARRYFLAG_H
