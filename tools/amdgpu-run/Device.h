//===- Device.h - Launching kernels -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_AMDGPU_RUN_DEVICE_H
#define CARRYLANE_TOOLS_AMDGPU_RUN_DEVICE_H

#include "Instruction.h"
#include "Memory.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace carrylane::amdgpu {

class Wave;

struct LaunchOptions {
  unsigned GroupSize;
  /// The most instructions that one wave may run.
  uint64_t MaxSteps;
  /// What registers hold at the start, if they are not to count as unset.
  std::optional<uint32_t> Garbage;
  /// See FloatMode::Error.
  int8_t Error;
};

/// What the waves of a launch ran, all together.
struct LaunchCounts {
  uint64_t Waves = 0, VectorALU = 0, ScalarALU = 0, BackwardBranches = 0;
};

struct LaunchArgument {
  /// A buffer's contents, or a little-endian integer of any length.
  Memory::Bytes Bytes;
  bool IsBuffer = false;
  bool IsNegative = false;
};

class Device {
public:
  Device(Program P, LaunchOptions Options);

  /// Runs a one-dimensional grid, a group at a time, and updates the buffers.
  /// Mistakes in the call are reported at \p Command.
  LaunchCounts launch(const SourceLine &Command, llvm::StringRef KernelName,
                      unsigned Threads,
                      llvm::MutableArrayRef<LaunchArgument> Arguments);

private:
  struct Dispatch;
  struct RunningWave;
  void runGroup(Dispatch &D, unsigned Group, unsigned Items);
  void startWave(Dispatch &D, Wave &W, unsigned Group, unsigned FirstItem,
                 unsigned Items);
  bool runToBarrier(Dispatch &D, RunningWave &R);

  Program P;
  LaunchOptions Options;
  /// Instructions are decoded when a wave first reaches them.
  std::vector<std::unique_ptr<Instruction>> Decoded;
};

} // namespace carrylane::amdgpu

#endif // CARRYLANE_TOOLS_AMDGPU_RUN_DEVICE_H
