//===- Asm.h - Respelling instructions in asm -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_PTXAS_ASM_H
#define CARRYLANE_WORKAROUNDS_PTXAS_ASM_H

#include "PTX/Scan.h"
#include "PTX/Summary.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <string>

namespace llvm {
class CallBase;
class Function;
class InlineAsm;
class Module;
class Value;
} // namespace llvm

namespace carrylane::ptxas {

/// The name and the text of a workaround's remark.
struct Reason {
  llvm::StringRef Name, Remark;
};

using InstructionTest = bool (*)(const ptx::SpelledInstruction &);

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
  /// The values that instructions of some kind have as sources.
  llvm::SmallPtrSet<llvm::Value *, 4> sourcesOf(InstructionTest Is) const;

  /// Whether \p Register has a name that other statements can use.
  bool isShared(const ptx::Operand &Register) const;
  /// Whether this statement may read what another has left in \p Register.
  bool isSetElsewhere(const ptx::Operand &Register) const;
  /// Whether a value may enter, or leave, other than as an operand.
  bool readsShared() const { return ReadsShared; }
  bool setsShared() const { return SetsShared; }

private:
  llvm::CallBase &Call;
  const ptx::Summary &Whole;
  std::vector<ptx::SpelledInstruction> Instructions;
  llvm::DenseMap<const ptx::Operand *, llvm::Value *> Values;
  llvm::StringSet<> NamesReadFirst;
  mutable std::map<InstructionTest, bool> Tested;
  bool ReadsShared = false, SetsShared = false;
};

/// Answers questions about values that may be asm, and reads each text once.
class AsmIndex {
public:
  /// Whether \p V is asm with an instruction that \p Is of some kind.
  bool has(llvm::Value *V, InstructionTest Is);
  bool readsShared(llvm::Value *V);
  bool setsShared(llvm::Value *V);

private:
  const AsmStatement *read(llvm::Value *V);

  std::map<const llvm::InlineAsm *, AsmStatement> Statements;
};

/// Gives the text that is to stand for an instruction, or none to keep it.
using Respeller = llvm::function_ref<std::optional<std::string>(
    const AsmStatement &, const ptx::SpelledInstruction &)>;

/// Offers \p Respell each instruction of the statements in \p F that mention
/// \p Word, and gives the remark for each statement that changes.
bool respellAsm(llvm::Function &F, llvm::StringRef Word, Respeller Respell,
                Reason Why);
bool respellAsm(llvm::Module &M, llvm::StringRef Word, Respeller Respell,
                Reason Why);

/// The registers that a respelling declares start so.
constexpr llvm::StringLiteral Temporary = "carrylane_t";

/// Fills in \p Steps, where {0} and so on are the operands of \p I, @ is its
/// guard, and # starts the name of a register of \p Width bits: #0 to #7.
/// A brace with no digit after it stands for itself.
std::string spellSteps(const ptx::SpelledInstruction &I, unsigned Width,
                       llvm::StringRef Steps);

/// The 16-bit arithmetic \p I, done in 32 bits.
std::string spellWidely(const ptx::SpelledInstruction &I);

} // namespace carrylane::ptxas

#endif // CARRYLANE_WORKAROUNDS_PTXAS_ASM_H
