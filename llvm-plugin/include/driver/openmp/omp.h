//===- omp.h - GCC's OpenMP header, for Clang -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// carrylane-nvcc links GCC's OpenMP library, so the types must be GCC's.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_INCLUDE_DRIVER_OPENMP_OMP_H
#define CARRYLANE_INCLUDE_DRIVER_OPENMP_OMP_H

#pragma clang system_header

// Clang's form of this attribute takes no deallocator.
#define __malloc__(...)
#include __CARRYLANE_GCC_OMP_H
#undef __malloc__

#endif // CARRYLANE_INCLUDE_DRIVER_OPENMP_OMP_H
