//===- compiler.h - What CCCL takes the compiler for ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// carrylane-nvcc defines __NVCC__ for the user's code. CUB, Thrust and libcu++
// have code of their own for Clang and for GCC, and choose it in the header of
// this name.
//
//===----------------------------------------------------------------------===//

#pragma GCC system_header

#pragma push_macro("__NVCC__")
#undef __NVCC__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__NVCC__")
