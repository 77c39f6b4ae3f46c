//===- CCCLPath.h - Where CUDA 13 keeps CUB and Thrust ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_CCCLPATH_H
#define CARRYLANE_FRONTEND_CUDA_CCCLPATH_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace carrylane {

/// Adds the toolkit's include/cccl to the end of the search path, if it has
/// one. The config file cannot, since it does not know where the toolkit is.
void addCCCLPath(clang::Preprocessor &PP);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_CCCLPATH_H
