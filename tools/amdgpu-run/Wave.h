//===- Wave.h - The state of one wavefront ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_AMDGPU_RUN_WAVE_H
#define CARRYLANE_TOOLS_AMDGPU_RUN_WAVE_H

#include "Evaluate.h"
#include "Memory.h"
#include "llvm/ADT/ArrayRef.h"

namespace carrylane::amdgpu {

class Wave {
public:
  /// Registers start out unset, or as \p Garbage if that is not null.
  Wave(const Chip &Target, const Memory &Global,
       llvm::MutableArrayRef<TrackedByte> Local, const uint32_t *Garbage,
       FloatMode Mode);

  /// \p Lane is ignored for a scalar register.
  void set(unsigned Reg, uint32_t Value, unsigned Lane = 0);

  /// Returns the address of the next instruction; \p Next is the one after I.
  uint64_t execute(const Instruction &I, uint64_t Next);

private:
  static constexpr unsigned MaxLanes = 64;
  using Lanes = Bits[MaxLanes];
  struct Cell {
    uint32_t Value, Unset;
  };
  /// The read of an unset register that a value's unset bits go back to.
  struct Origin {
    const SourceLine *Line = nullptr;
    llvm::StringRef Register;
  };

  Cell &cell(unsigned Reg, unsigned Lane);
  void allocate(unsigned EndReg);
  Bits readRaw(const Operand &O, unsigned Lane);
  void writeRaw(const Operand &O, unsigned Lane, Bits Value);
  uint64_t readSet(const Instruction &I, const Operand &O, unsigned Lane,
                   llvm::StringRef Use);
  uint64_t activeLanes(const Instruction &I);
  Origin originOf(const Instruction &I, const Operand &O) const;
  [[noreturn]] void failUnset(const Instruction &I, const Operand &O,
                              llvm::StringRef Use) const;

  bool readSource(const Operand &O, uint64_t Active, Lanes &Values);
  void writeResult(const Operand &O, uint64_t Active, const Lanes &Values,
                   Origin From);
  void executeALU(const Instruction &I);
  void executeIndexed(Instruction I, unsigned Mode);
  void executeLaneAccess(const Instruction &I);
  void executePermute(const Instruction &I);

  void executeMemory(const Instruction &I);
  void transfer(const Instruction &I, Operand Data, uint64_t Address,
                unsigned Lane);
  uint64_t computeAddress(const Instruction &I, unsigned Lane);
  TrackedByte *findTracked(const Instruction &I, uint64_t Address,
                           unsigned Lane, unsigned Size);
  Bits load(const Instruction &I, uint64_t Address, unsigned Lane,
            unsigned Size);
  void store(const Instruction &I, uint64_t Address, unsigned Lane,
             unsigned Size, Bits Value);

  const Chip &Target;
  const Memory &Global;
  /// The LDS of the wave's work-group.
  llvm::MutableArrayRef<TrackedByte> Local;
  Cell Initial;
  FloatMode Floats;
  /// What s_set_gpr_idx_on has set for all vector instructions.
  unsigned IndexMode = 0;
  /// The scalar registers, then the lanes of each vector register in use.
  std::vector<Cell> Cells;
  Origin Origins[NumRegisters];
  std::vector<TrackedByte> Scratch[MaxLanes];
  /// Where ALU instructions gather their sources, kept to save clearing it.
  Lanes Gathered[3];
};

} // namespace carrylane::amdgpu

#endif // CARRYLANE_TOOLS_AMDGPU_RUN_WAVE_H
