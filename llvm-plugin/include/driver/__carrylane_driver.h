//===- __carrylane_driver.h - What the driver includes first ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Code that sees __NVCC__ may count on these.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_INCLUDE_DRIVER_CARRYLANE_DRIVER_H
#define CARRYLANE_INCLUDE_DRIVER_CARRYLANE_DRIVER_H

#pragma clang system_header

// The toolkit includes these under nvcc's macro, at a point where Clang's <new>
// would not yet see the device's malloc.
#ifdef __CARRYLANE_EXTENDED_LAMBDA
#define __CUDACC_EXTENDED_LAMBDA__ 1
#include <functional>
#include <utility>
#endif

#if __cplusplus >= 201103L
// Clang's lambdas are whole on both sides, so each is like one that is marked
// __host__ __device__, and none has the limits of one marked __device__.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...)                  \
  ::__carrylane_is_lambda<__VA_ARGS__>()

// No trait tells a lambda from another class, but its name does.
template <class T> constexpr bool __carrylane_is_lambda() {
  return __is_class(T) &&
         !__builtin_strncmp(__builtin_strchr(__PRETTY_FUNCTION__, '='),
                            "= (lambda ", 10);
}

// GCC has this only in a header, so programs define their own. A plain function
// wins over this template, where it would clash with Clang's builtin.
#ifdef __x86_64__
#define __rdtsc __carrylane_rdtsc
template <int = 0> inline unsigned long long __rdtsc() {
  return __builtin_ia32_rdtsc();
}
#endif
#endif

#endif // CARRYLANE_INCLUDE_DRIVER_CARRYLANE_DRIVER_H
