//===- DefaultStream.h - The stream of a plain launch -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_DEFAULTSTREAM_H
#define CARRYLANE_FRONTEND_CUDA_DEFAULTSTREAM_H

namespace clang {
class CompilerInstance;
} // namespace clang

namespace carrylane {

/// Sends a launch that names no stream to the same default stream as the
/// runtime's functions. Clang would use the legacy one whatever the macros say.
void followRuntimesDefaultStream(clang::CompilerInstance &CI);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_DEFAULTSTREAM_H
