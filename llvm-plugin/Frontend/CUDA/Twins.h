//===- Twins.h - Functions whose side follows the pass ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_TWINS_H
#define CARRYLANE_FRONTEND_CUDA_TWINS_H

namespace clang {
class CompilerInstance;
} // namespace clang

namespace carrylane {

/// Lets either side call a function whose declaration depends on __CUDA_ARCH__,
/// such as one that is __device__ only in the device pass. The pass that
/// compiles the caller sees the function's twin, or else reports the call.
void letEitherSideCallTwins(clang::CompilerInstance &CI);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_TWINS_H
