//===- Floats.h - Floating point, as bits -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_AMDGPU_RUN_FLOATS_H
#define CARRYLANE_TOOLS_AMDGPU_RUN_FLOATS_H

#include "Opcodes.h"

namespace carrylane::amdgpu {

/// \p Width is 16, 32 or 64 throughout.
double decodeFloat(Int Bits, unsigned Width);
Int encodeFloat(double Value, unsigned Width);
Int flushSubnormal(Int Bits, unsigned Width);

/// The position of a number's class in the mask of v_cmp_class.
unsigned classifyFloat(Int Bits, unsigned Width);

/// \p Exact, as far off as the manual allows in the direction X.Mode.Error.
Int approximate(double Exact, Context X);

/// The steps of a division. The first has its flag above the result.
Int scaleForDivision(double Value, double Divisor, double Dividend, Context X);
Int fuseAndUnscale(double A, double B, double C, Context X);
Int fixUpQuotient(double Quotient, double Divisor, double Dividend, Context X);

} // namespace carrylane::amdgpu

#endif // CARRYLANE_TOOLS_AMDGPU_RUN_FLOATS_H
