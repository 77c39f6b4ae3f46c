//===- Model.h - What the search may use on a target ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_MODEL_H
#define CARRYLANE_TOOLS_SUPEROPT_MODEL_H

#include "Batch.h"
#include "SIMD/Ops/Lanes.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace carrylane::superopt {

/// An operand's batches. A step of 0 repeats the first.
struct Source {
  const Batch *First;
  size_t Step;
};

/// A row of Instructions.def.
struct Form {
  enum ImmediateKind { None, Table, Selector, Shift, HalfShift };
  /// On NVIDIA's ALU pipe, beside it, or as three instructions on it.
  enum IssueKind { Main, Side, Three };

  llvm::StringRef Name;
  unsigned Targets;
  llvm::StringRef Operands;
  unsigned Symmetric;
  ImmediateKind Immediate;
  IssueKind Issue;
  void (*Run)(Source X, Source Y, Source Z, uint32_t Immediate, Batch *Out,
              size_t Count);

  static llvm::ArrayRef<Form> all();
  unsigned arity() const { return Operands.size(); }
  bool isMove() const { return Name == "mov"; }
  unsigned length() const { return Issue == Three ? 3 : 1; }
};

struct Target {
  llvm::StringRef Name;
  /// Its bit in Form::Targets.
  unsigned Bit;
  /// How many constants an instruction may read, besides the free ones.
  unsigned MaxConstants;

  static llvm::ArrayRef<Target> all();
  static const Target *find(llvm::StringRef Name);
  bool isAMD() const { return Name.starts_with("gfx"); }
  bool isFree(uint32_t Constant) const {
    return Constant == 0 || (Constant == UINT32_MAX && isAMD());
  }
  /// For opt and llc.
  std::vector<std::string> flags() const;
};

/// A target's instructions, and the pools that an exhaustive search draws on
/// for the operations of one lane width.
struct Model {
  Model(const Target &T, Lanes L);

  llvm::ArrayRef<uint32_t> immediates(const Form &F) const {
    return Immediates[F.Immediate];
  }
  bool isValidImmediate(const Form &F, uint32_t Immediate) const;
  const Form *find(llvm::StringRef Name) const;

  /// All that a lower bound depends on, a line for each part.
  std::string describe() const;

  const Target &T;
  const Lanes L;
  std::vector<const Form *> Forms;
  std::vector<uint32_t> Constants;

private:
  std::vector<uint32_t> Immediates[Form::HalfShift + 1];
};

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_MODEL_H
