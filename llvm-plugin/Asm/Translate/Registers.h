//===- Registers.h - The values that asm names ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_REGISTERS_H
#define CARRYLANE_ASM_TRANSLATE_REGISTERS_H

#include "PTX/Instructions.h"
#include "PTX/Scopes.h"
#include "llvm/ADT/DenseMap.h"
#include <map>

namespace llvm {
class AllocaInst;
class CallBase;
class Function;
class IRBuilderBase;
class Type;
class Value;
} // namespace llvm

namespace carrylane {

/// Registers are told apart by depth, not by declaration, so that two branches
/// can each open what is one scope once they join. Then come name and width.
using RegisterKey = std::tuple<unsigned, std::string, unsigned>;

/// The registers that pass between a function's asm statements, as variables.
struct SharedRegisters {
  explicit SharedRegisters(llvm::Function &F) : F(F) {}

  llvm::AllocaInst *variable(const RegisterKey &Key);
  /// Puts the variables into SSA form.
  void promote();

  llvm::Function &F;
  ptx::Scopes Scopes;
  std::map<RegisterKey, llvm::AllocaInst *> Variables;
};

/// Follows the values in one asm statement's operands and `.reg` names, as
/// integers. Without shared registers, it refuses any use whose meaning the
/// statement does not settle.
class AsmRegisters {
public:
  AsmRegisters(llvm::IRBuilderBase &Builder, SharedRegisters *Shared);

  /// Gives each operand of \p Call its value on entry.
  llvm::Error bind(llvm::CallBase &Call);

  llvm::Error beginScope(ptx::Location Where) { return Scopes.begin(Where); }
  llvm::Error endScope(ptx::Location Where);
  llvm::Error declare(const ptx::RegisterDecl &Decl);

  /// Checks that \p O names a register, which need not be set.
  llvm::Error mention(const ptx::Operand &O) { return find(O).takeError(); }

  /// Whether \p O is printed as an integer constant.
  bool isInteger(const ptx::Operand &O) const;

  /// Only cvt's registers may be wider than its types.
  enum Fit { Exact, MayBeWider };
  /// Also reads constants and special registers.
  llvm::Expected<llvm::Value *> read(const ptx::Operand &O, ptx::DataType Type,
                                     Fit Rule = Exact);
  /// Keeps the old value where \p Guard, if given, is false.
  llvm::Error write(const ptx::Operand &O, llvm::Value *V, llvm::Value *Guard,
                    Fit Rule = Exact, bool IsSigned = false);

  /// Saves what later statements can see, and returns the outputs' values.
  llvm::Expected<llvm::SmallVector<llvm::Value *, 2>> finish();

private:
  struct Register {
    unsigned Width = 0;
    /// The asm operand's value, until it is first read.
    llvm::Value *Input = nullptr;
    llvm::Value *Content = nullptr;
    llvm::Type *OutputType = nullptr;
    llvm::AllocaInst *Variable = nullptr;
    bool IsInput = false;
    bool IsImmediate = false;
    bool IsWritten = false;
  };

  llvm::Expected<Register *> find(const ptx::Operand &O);
  /// Null if nothing has set it.
  llvm::Value *content(Register &R);
  llvm::Expected<llvm::Value *> readAsItIs(const ptx::Operand &O,
                                           unsigned Width);

  llvm::IRBuilderBase &Builder;
  SharedRegisters *Shared;
  ptx::Scopes OwnScopes;
  ptx::Scopes &Scopes;
  /// Scopes deeper than this were opened by the statement itself.
  unsigned InheritedDepth;

  /// In the template's numbering. A tied input shares its output's register.
  llvm::SmallVector<unsigned, 4> RegisterOfOperand;
  /// The outputs come first.
  llvm::SmallVector<Register, 4> OperandRegisters;
  std::map<RegisterKey, Register> Named;
  llvm::SmallDenseMap<llvm::Value *, llvm::Value *> FrozenInputs;
};

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_REGISTERS_H
