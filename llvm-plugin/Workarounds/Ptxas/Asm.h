//===- Asm.h - Respelling instructions in asm -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_PTXAS_ASM_H
#define CARRYLANE_WORKAROUNDS_PTXAS_ASM_H

#include "PTX/Scan.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <string>

namespace llvm {
class CallBase;
class Function;
class Value;
} // namespace llvm

namespace carrylane::ptxas {

/// The name and the text of a workaround's remark.
struct Reason {
  llvm::StringRef Name, Remark;
};

using InstructionTest = bool (*)(const ptx::SpelledInstruction &);

/// Whether \p V is asm with an instruction that \p Is of some kind.
bool asmHas(const llvm::Value *V, InstructionTest Is);

/// An asm statement, the user's or the plugin's, read as far as is possible.
class AsmStatement {
public:
  explicit AsmStatement(llvm::CallBase &Call);
  AsmStatement(const AsmStatement &) = delete;

  llvm::CallBase &call() const { return Call; }
  llvm::ArrayRef<ptx::SpelledInstruction> instructions() const {
    return Instructions;
  }

  /// What a source operand holds, or null if an instruction may have set it.
  llvm::Value *valueOf(const ptx::Operand &Source) const {
    return Values.lookup(&Source);
  }

  /// Whether ptxas may find a source of \p I to be a constant.
  bool mayReadConstant(const ptx::SpelledInstruction &I) const;

  bool has(InstructionTest Is) const;
  /// Whether an instruction that \p Is of some kind has \p Input as a source.
  bool reads(InstructionTest Is, const llvm::Value *Input) const;

  /// Whether \p Register has a name, and no instruction here sets or reads it.
  bool isSetElsewhere(const ptx::Operand &Register) const;
  bool isReadElsewhere(const ptx::Operand &Register) const;

private:
  llvm::CallBase &Call;
  std::vector<ptx::SpelledInstruction> Instructions;
  llvm::DenseMap<const ptx::Operand *, llvm::Value *> Values;
  llvm::StringSet<> SetNames, ReadNames;
  mutable std::map<InstructionTest, bool> Tested;
};

/// Gives the text that is to stand for an instruction, or none to keep it.
using Respeller = llvm::function_ref<std::optional<std::string>(
    const AsmStatement &, const ptx::SpelledInstruction &)>;

/// Offers \p Respell each instruction of the statements in \p F that mention
/// \p Word, and gives the remark for each statement that changes.
bool respellAsm(llvm::Function &F, llvm::StringRef Word, Respeller Respell,
                Reason Why);

/// The registers that a respelling declares start so.
constexpr llvm::StringLiteral Temporary = "carrylane_t";

/// Fills in \p Steps, where {0} and so on are the operands of \p I, @ is its
/// guard, and # starts the name of a register of \p Width bits: #0 to #7.
std::string spellSteps(const ptx::SpelledInstruction &I, unsigned Width,
                       llvm::StringRef Steps);

/// The 16-bit arithmetic \p I, done in 32 bits.
std::string spellWidely(const ptx::SpelledInstruction &I);

} // namespace carrylane::ptxas

#endif // CARRYLANE_WORKAROUNDS_PTXAS_ASM_H
