//===- Evaluate.h - One lane of an ALU instruction --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_AMDGPU_RUN_EVALUATE_H
#define CARRYLANE_TOOLS_AMDGPU_RUN_EVALUATE_H

#include "Instruction.h"

namespace carrylane::amdgpu {

/// A value, and the bits of it that nothing has set.
struct Bits {
  uint64_t Value = 0, Unset = 0;
};

struct Outcome {
  Bits Result, Flag;
};

/// A bit of the outcome is unset if it depends on an unset bit of a source.
Outcome evaluate(const Instruction &I, Bits A, Bits B, Bits C, Context X);

} // namespace carrylane::amdgpu

#endif // CARRYLANE_TOOLS_AMDGPU_RUN_EVALUATE_H
