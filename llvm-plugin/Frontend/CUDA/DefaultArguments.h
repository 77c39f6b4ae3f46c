//===- DefaultArguments.h - Defaults that only nvcc takes -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_DEFAULTARGUMENTS_H
#define CARRYLANE_FRONTEND_CUDA_DEFAULTARGUMENTS_H

namespace clang {
class CompilerInstance;
} // namespace clang

namespace carrylane {

/// Takes two ill-formed default arguments as nvcc does. In `f(int n = n)` the
/// second name is the one outside, and in `class U = class T::type` the member
/// may be a typedef.
void readDefaultsAsNVCC(clang::CompilerInstance &CI);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_DEFAULTARGUMENTS_H
