//===- Remainder.h - Exact remainders from multiply-adds --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_MATH_REMAINDER_H
#define CARRYLANE_MATH_REMAINDER_H

#include "Math/MathOps.h"

namespace carrylane {

/// Emits \p Math, a scalar fmod, remainder or remquo, for NVPTX or AMDGPU. It
/// splits the block, and leaves \p Builder before the same instruction. Unless
/// \p MayFlush is set, subnormals must be kept.
llvm::Value *emitRemainder(llvm::IRBuilderBase &Builder, const ExactMath &Math,
                           bool MayFlush);

} // namespace carrylane

#endif // CARRYLANE_MATH_REMAINDER_H
