//===- LongDouble.h - Layouts that differ -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_LONGDOUBLE_H
#define CARRYLANE_FRONTEND_CUDA_LONGDOUBLE_H

namespace clang {
class FunctionDecl;
} // namespace clang

namespace carrylane {

/// Reports each parameter of the kernel \p F that holds a `long double`, or
/// points to one, if the host gives that type another size than the device.
void diagnoseLongDoubleParameters(const clang::FunctionDecl &F);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_LONGDOUBLE_H
