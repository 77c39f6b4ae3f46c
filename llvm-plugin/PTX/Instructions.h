//===- Instructions.h - The scalar integer instructions ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_INSTRUCTIONS_H
#define CARRYLANE_PTX_INSTRUCTIONS_H

#include "PTX/Syntax.h"
#include "llvm/ADT/STLExtras.h"

namespace carrylane::ptx {

enum class Operation {
#define PTX_OP(Id) Id,
#include "PTX/Instructions.def"
};

/// What an instruction may do besides setting registers and the carry flag.
enum Effects : unsigned {
  Pure = 0,
  /// Memory, or a counter such as the clock.
  Reads = 1 << 0,
  Writes = 1 << 1,
  /// It depends on which other threads run it.
  Convergent = 1 << 2,
  /// It may not go on to the next instruction.
  Control = 1 << 3,
  AnyEffect = Reads | Writes | Convergent | Control,
};

/// A modifier that is not a type.
enum class Mod {
#define PTX_MODIFIER(Id, Text) Id,
#include "PTX/Instructions.def"
};

struct DataType {
  /// 1 for a predicate, and 32 for a pair of halves.
  unsigned Width = 32;
  bool IsSigned = false;
  bool IsFloat = false;
  bool IsPair = false;

  static std::optional<DataType> fromName(llvm::StringRef Name);
};

/// What a scalar video instruction uses of an operand.
struct OperandPart {
  unsigned Offset = 0;
  unsigned Width = 32;
  bool Negated = false;
};

struct InstructionForm {
  Operation Op = Operation::Mov;
  unsigned Effects = Pure;
  llvm::SmallVector<Mod, 3> Modifiers;
  /// As written after the opcode.
  llvm::SmallVector<DataType, 3> Types;
  /// These have an entry for each operand, the destination first.
  llvm::SmallVector<DataType, 5> Operands;
  llvm::SmallVector<OperandPart, 4> VideoParts;

  bool has(Mod F) const { return llvm::is_contained(Modifiers, F); }
  bool isVideo() const { return !VideoParts.empty(); }
  bool writesCarry() const { return has(Mod::CC); }
  bool readsCarry() const {
    return Op == Operation::AddC || Op == Operation::SubC ||
           Op == Operation::MadC;
  }
};

/// Finds the row of Instructions.def that \p I fits, and checks the shape of
/// its operands. Their widths are for whoever knows the registers.
llvm::Expected<InstructionForm> decodeInstruction(const Instruction &I);

/// Fails unless \p I is a form of the table or a SIMD video instruction.
llvm::Error checkForm(const Instruction &I);

/// The union of the Effects of \p Statements. What the table lacks may have
/// any.
unsigned effectsOf(llvm::ArrayRef<Statement> Statements);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_INSTRUCTIONS_H
