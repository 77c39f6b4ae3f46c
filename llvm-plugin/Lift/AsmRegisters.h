//===- AsmRegisters.h - The registers of an asm statement -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LIFT_ASMREGISTERS_H
#define CARRYLANE_LIFT_ASMREGISTERS_H

#include "PTX/Syntax.h"
#include "llvm/ADT/StringMap.h"

namespace llvm {
class CallBase;
class Value;
} // namespace llvm

namespace carrylane {

/// Follows the values in one asm statement's operands and `.reg` names, all 32
/// bits wide, and refuses any use whose meaning the statement does not settle.
class AsmRegisters {
public:
  /// Gives each operand of \p Call its value on entry.
  static llvm::Expected<AsmRegisters> bind(llvm::CallBase &Call);

  void beginScope() { Scopes.emplace_back(); }
  llvm::Error endScope(ptx::Location Where);
  llvm::Error declare(const ptx::RegisterDecl &Decl);

  /// Checks that \p O names a register, which need not be set.
  llvm::Error mention(const ptx::Operand &O) { return find(O).takeError(); }
  llvm::Expected<llvm::Value *> read(const ptx::Operand &O);
  llvm::Error write(const ptx::Operand &O, llvm::Value *V);

  /// The outputs' values at the statement's end.
  llvm::Expected<llvm::SmallVector<llvm::Value *, 2>> results() const;

private:
  struct Register {
    llvm::Value *Content = nullptr;
    bool Writable = true;
  };
  struct Scope {
    llvm::StringMap<Register> Registers;
    /// The counts of names such as `t<4>`, whose registers are made on use.
    llvm::StringMap<uint64_t> Families;
  };

  llvm::Expected<Register *> find(const ptx::Operand &O);

  /// In the template's numbering. A tied input shares its output's register.
  llvm::SmallVector<unsigned, 4> RegisterOfOperand;
  /// The outputs come first.
  llvm::SmallVector<Register, 4> OperandRegisters;
  llvm::SmallVector<Scope, 1> Scopes;
};

} // namespace carrylane

#endif // CARRYLANE_LIFT_ASMREGISTERS_H
