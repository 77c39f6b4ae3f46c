//===- Instruction.h - A decoded instruction --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_AMDGPU_RUN_INSTRUCTION_H
#define CARRYLANE_TOOLS_AMDGPU_RUN_INSTRUCTION_H

#include "Opcodes.h"
#include "Program.h"
#include <memory>
#include <optional>

namespace carrylane::amdgpu {

/// One numbering of all registers; s0 is 0.
enum Register : unsigned {
  VCC = 106,
  TTMP0 = 108,
  M0 = 124,
  EXEC = 126,
  SCC = 128,
  FlatScratch = 130,
  V0 = 132,
  A0 = V0 + 256,
  NumRegisters = A0 + 256,
};

/// The bits of a register that an operand means.
struct Field {
  uint8_t Shift = 0;
  /// Zero for the whole operand.
  uint8_t Width = 0;
};

struct Operand {
  llvm::StringRef Text;
  Type Ty;
  /// Words is zero for a constant, and for null and off, which read as zero.
  unsigned Reg = 0, Words = 0;
  uint64_t Constant = 0;
  Field Part;
  /// Where a pair's second element comes from; Part has the first.
  uint8_t HighShift = 16;
  /// SDWA's sext() and UNUSED_SEXT.
  bool SignExtends = false;
  /// Whether a write leaves the bits outside Part alone.
  bool KeepsRest = false;
  /// The sign bits that abs clears and neg then flips.
  uint64_t ClearMask = 0, FlipMask = 0;

  bool isVector() const { return Words && Reg >= V0; }
  bool isScalar() const { return Words && Reg < V0; }
};

enum class AddressSpace : uint8_t { Global, Flat, Scratch, Buffer, Local };

struct Instruction {
  enum KindT : uint8_t {
    ScalarALU,
    VectorALU,
    ReadLane,
    WriteLane,
    Permute,
    SetIndexMode,
    /// Control has the new FloatMode::Subnormals, in the bits of ModeMask.
    SetFloatMode,
    ScalarLoad,
    Load,
    Store,
    Branch,
    Jump,
    Barrier,
    Wait,
    Nop,
    End,
  };
  static constexpr unsigned NoWait = ~0U;
  static constexpr unsigned IndexesResult = 8;

  const SourceLine *Line = nullptr;
  KindT Kind = Nop;
  Operand Result, SecondResult;
  /// A memory access lists the terms of its address, then any data to store.
  llvm::SmallVector<Operand, 3> Sources;

  const Opcode *Op = nullptr;
  bool Clamp = false;
  unsigned Control = 0, ModeMask = 0;
  /// Issued together with this one: both read before either writes.
  std::shared_ptr<const Instruction> Partner;
  /// The operands that M0 offsets: bit N for source N, and IndexesResult.
  unsigned IndexMode = 0;

  AddressSpace Space = AddressSpace::Global;
  unsigned AccessSize = 0;
  int64_t Offset = 0;
  /// The offset of the second half, if the access has two addresses.
  std::optional<int64_t> SecondOffset;

  /// A branch is taken if it has no source, or if that is zero or not.
  uint64_t Target = 0;
  bool BranchesOnZero = false;

  unsigned WaitStates = 1;
  /// How many loads may still be under way after a wait.
  unsigned VectorLoadsLeft = NoWait, ScalarLoadsLeft = NoWait;
  unsigned LocalAccessesLeft = NoWait;

  bool isVALU() const {
    return Kind == VectorALU || Kind == ReadLane || Kind == WriteLane;
  }
  bool usesLDS() const {
    return Kind == Permute || Space == AddressSpace::Local;
  }
};

/// Fails on anything in P.Code[Index] that it does not know.
std::unique_ptr<Instruction> decode(const Program &P, size_t Index);

} // namespace carrylane::amdgpu

#endif // CARRYLANE_TOOLS_AMDGPU_RUN_INSTRUCTION_H
