//===- Sequence.h - A candidate's instructions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_SEQUENCE_H
#define CARRYLANE_TOOLS_SUPEROPT_SEQUENCE_H

#include "Model.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include <array>

namespace carrylane::superopt {

/// Registers 0 and 1 hold a and b, and each step writes the next one.
constexpr unsigned NumInputs = 2;

struct Operand {
  bool IsRegister = false;
  /// The register's number, or the constant.
  uint32_t Value = 0;

  static Operand reg(unsigned Number) { return {true, Number}; }
  static Operand constant(uint32_t Bits) { return {false, Bits}; }
  bool operator==(Operand Other) const {
    return IsRegister == Other.IsRegister && Value == Other.Value;
  }
};

struct Step {
  const Form *F;
  uint32_t Immediate = 0;
  /// Those that the form lacks are the constant 0.
  std::array<Operand, 3> In = {};

  bool reads(unsigned Register) const {
    return llvm::is_contained(In, Operand::reg(Register));
  }
  /// Whether the target can encode these operands.
  bool isLegal(const Target &T) const;

  /// Runs on \p Count batches of each of \p Registers.
  void run(const Batch *const *Registers, Batch *Out, size_t Count) const {
    Batch Constants[3];
    auto Read = [&](unsigned I) -> Source {
      if (In[I].IsRegister)
        return {Registers[In[I].Value], 1};
      Constants[I] = splat(In[I].Value);
      return {&Constants[I], 0};
    };
    F->Run(Read(0), Read(1), Read(2), Immediate, Out, Count);
  }

  bool operator==(const Step &Other) const {
    return F == Other.F && Immediate == Other.Immediate && In == Other.In;
  }
};

/// The last step gives the result.
using Sequence = llvm::SmallVector<Step, 16>;

/// Every legal step that reads register \p Newest, earlier ones and
/// \p Constants, in one order of the operands that commute.
std::vector<Step> listSteps(const Model &M, const Form &F, unsigned Newest,
                            llvm::ArrayRef<uint32_t> Constants);

/// The lop3 table that makes \p Wanted from three operands in most bits.
uint8_t solveTable(const Step &S, const Batch *const *Registers,
                   const Batch *Wanted, size_t Count);

unsigned length(llvm::ArrayRef<Step> Steps);
/// Orders sequences by length, and then by their load on NVIDIA's ALU pipe.
unsigned score(llvm::ArrayRef<Step> Steps, const Target &T);
constexpr unsigned ScoreOfAStep = 16;

void eraseDeadSteps(Sequence &Steps);
/// The same with a and b exchanged.
Sequence mirrored(Sequence Steps);

/// As in "t1 = prmt(a, b, 0x7610); t2 = sad.u32(a, t1, 0)".
std::string print(llvm::ArrayRef<Step> Steps);
llvm::Expected<Sequence> parse(llvm::StringRef Text, const Model &M);

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_SEQUENCE_H
