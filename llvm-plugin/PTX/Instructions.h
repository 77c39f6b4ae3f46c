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

enum class IntegerOp {
#define PTX_OP(Id) Id,
#include "PTX/Instructions.def"
};

/// A modifier that is not a type.
// clang-format off
enum class Mod {
  Lo, Hi, Wide, CC, Sat, Relu, ShiftAmt, Pack, Left, Right, Wrap, Clamp,
  Eq, Ne, Lt, Le, Gt, Ge, Ls, Hs, And, Or, Xor,
  F4e, B4e, Rc8, Ecl, Ecr, Rc16,
  Add, Min, Max, PlusOne, Shr7, Shr15,
  Approx, Ftz,
};
// clang-format on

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

struct IntegerForm {
  IntegerOp Op = IntegerOp::Mov;
  llvm::SmallVector<Mod, 3> Modifiers;
  /// As written after the opcode.
  llvm::SmallVector<DataType, 3> Types;
  /// These have an entry for each operand, the destination first.
  llvm::SmallVector<DataType, 5> Operands;
  llvm::SmallVector<OperandPart, 4> VideoParts;

  bool has(Mod F) const { return llvm::is_contained(Modifiers, F); }
  bool isVideo() const { return Op >= IntegerOp::VAdd; }
  bool writesCarry() const { return has(Mod::CC); }
  bool readsCarry() const {
    return Op == IntegerOp::AddC || Op == IntegerOp::SubC ||
           Op == IntegerOp::MadC;
  }
};

/// Finds the row of Integer.def that \p I fits, and checks the shape of its
/// operands. Their widths are for whoever knows the registers.
llvm::Expected<IntegerForm> decodeInteger(const Instruction &I);

/// Fails unless \p I is a form of the table or a SIMD video instruction.
llvm::Error checkForm(const Instruction &I);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_INSTRUCTIONS_H
