// Clang's own CUDA device functions, without a toolkit: compile with -nocudainc.
#pragma once
#define CUDA_VERSION 12000
#define __device__ __attribute__((device))
#define __forceinline__ inline __attribute__((always_inline))
typedef __SIZE_TYPE__ size_t;
#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>
