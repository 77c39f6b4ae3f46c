//===- SIMDVideo.h - Video instructions to operations -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_SEMANTICS_SIMDVIDEO_H
#define CARRYLANE_ASM_SEMANTICS_SIMDVIDEO_H

#include "PTX/SIMDVideo.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace carrylane {

/// Emits what a video instruction writes to d, given its other three operands.
/// They must be well defined; \p C may be null unless the form reads it.
llvm::Value *emitVideo(llvm::IRBuilderBase &Builder, const ptx::VideoForm &Form,
                       llvm::Value *A, llvm::Value *B, llvm::Value *C);

} // namespace carrylane

#endif // CARRYLANE_ASM_SEMANTICS_SIMDVIDEO_H
