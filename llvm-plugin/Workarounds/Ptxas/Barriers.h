//===- Barriers.h - Words that must not be taken apart ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas treats a word as two 16-bit registers wherever a packed instruction or
// a 16-bit read touches it, and splits what computes the word to match. Several
// of its bugs lie there. A prmt that changes nothing stops the split; ptxas
// sees through moves, masks and conversions.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_PTXAS_BARRIERS_H
#define CARRYLANE_WORKAROUNDS_PTXAS_BARRIERS_H

#include "Workarounds/Ptxas/Asm.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class DemandedBits;
class Instruction;
class Use;
} // namespace llvm

namespace carrylane::ptxas {

constexpr unsigned WordBits = 32, HalfBits = 16;

enum class Barrier {
  /// One instruction, which ptxas does not look through.
  Permute,
  /// None: it only keeps the back end from reusing the register.
  Move
};

bool isPermuteBarrier(const llvm::Value *V);

/// \p I, reading through Barrier::Permute those sources that \p NeedsBarrier.
std::optional<std::string>
protectSources(const ptx::SpelledInstruction &I,
               llvm::function_ref<bool(const ptx::Operand &)> NeedsBarrier);

/// \p I and then \p Step under the same guard, unless that follows already.
std::optional<std::string> followWith(const AsmStatement &Statement,
                                      const ptx::SpelledInstruction &I,
                                      const llvm::Twine &Step);

/// \p I, followed with Barrier::Permute on its result.
std::optional<std::string> protectResult(const AsmStatement &Statement,
                                         const ptx::SpelledInstruction &I);

using UseTest = bool (*)(llvm::Use &, llvm::DemandedBits &, AsmIndex &);

/// Puts a barrier before each use of \p Values that \p NeedsBarrier.
bool protectUses(llvm::ArrayRef<llvm::Value *> Values, Barrier Kind,
                 llvm::FunctionAnalysisManager &FAM, AsmIndex &Asm,
                 UseTest NeedsBarrier, Reason Why);

/// Does so with Barrier::Permute, and for the copies of \p Values too. It
/// follows a value no further than its barrier.
bool protectUsesOfCopies(llvm::SetVector<llvm::Value *> Values,
                         llvm::FunctionAnalysisManager &FAM, AsmIndex &Asm,
                         UseTest NeedsBarrier, Reason Why);
void protectUse(llvm::Use &U, Barrier Kind, Reason Why);

llvm::SetVector<llvm::Value *> collectInstructions(
    llvm::Module &M, AsmIndex &Asm,
    llvm::function_ref<bool(llvm::Instruction &, AsmIndex &)> Holds);

/// The asm statements with an instruction that \p Is of some kind.
llvm::SetVector<llvm::Value *> collectAsm(llvm::Module &M, AsmIndex &Asm,
                                          InstructionTest Is);

llvm::DemandedBits &demandedBitsAt(llvm::Use &U,
                                   llvm::FunctionAnalysisManager &FAM);

bool holdsWords(const llvm::Value *V);

/// Whether \p V is a vector whose elements share words.
bool hasSubwords(const llvm::Value *V);

/// Whether the back end takes the vector at \p U apart, or hands it to a packed
/// instruction.
bool worksOnSubwords(const llvm::Use &U);

/// Whether, of some word, \p U reads the half at \p Offset and not the other.
bool readsOnlyHalf(llvm::Use &U, unsigned Offset, llvm::DemandedBits &Demanded);

/// As mayPassThrough, but of asm only a copy counts: the links of a chain
/// compute, whatever their operands turn out to be.
bool passesUnchanged(llvm::Use &U, AsmIndex &Asm);

/// Whether \p I is abs, in any of the spellings that the back end matches.
bool mayBecomeAbs(llvm::Instruction &I);
/// The abs.s64 \p I, in a spelling that ptxas does not recognise.
std::string spellLongMagnitude(const ptx::SpelledInstruction &I);

// Kinds of instruction in asm.
bool addsCarry(const ptx::SpelledInstruction &I);
bool isCopy(const ptx::SpelledInstruction &I);
bool isPacked(const ptx::SpelledInstruction &I);
bool isUnpacking(const ptx::SpelledInstruction &I);
/// Such as `v.y`, of a vector register that any mov may have filled.
bool readsElement(const ptx::SpelledInstruction &I);
/// A load or a conversion may put such a type in a wider register, and a store
/// or a conversion may take it from one.
bool hasNarrowType(const ptx::SpelledInstruction &I);

} // namespace carrylane::ptxas

#endif // CARRYLANE_WORKAROUNDS_PTXAS_BARRIERS_H
