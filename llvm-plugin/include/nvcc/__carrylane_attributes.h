/*===- __carrylane_attributes.h - nvcc's attributes -------------*- C++ -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_NVCC_CARRYLANE_ATTRIBUTES_H
#define CARRYLANE_NVCC_CARRYLANE_ATTRIBUTES_H

// Clang ignores these two, so the passes find them by their marks. Unlike an
// annotation, a section is also on a variable that another file defines.
#undef __managed__
#define __managed__ __attribute__((device, section("carrylane.managed")))
#undef __maxnreg__
#ifdef __CUDA_ARCH__
#define __maxnreg__(...)                                                       \
  __attribute__((annotate("carrylane.maxnreg", (unsigned)(__VA_ARGS__))))
#else
#define __maxnreg__(...)
#endif

#undef __nv_pure__
#define __nv_pure__ __attribute__((pure))

// This only asks for inlining across files, which a link's optimiser weighs
// anyway.
#undef __inline_hint__
#define __inline_hint__

// To ignore one of these would change how a kernel is launched.
#define __CARRYLANE_PRAGMA(...) _Pragma(#__VA_ARGS__)
#if !__has_attribute(cluster_dims)
#undef __cluster_dims__
#define __cluster_dims__(...)                                                  \
  __CARRYLANE_PRAGMA(GCC error "__cluster_dims__ needs Clang 22 or later")
#endif
#if !__has_attribute(block_size)
#undef __block_size__
#define __block_size__(...)                                                    \
  __CARRYLANE_PRAGMA(                                                          \
      GCC error "Clang has no __block_size__; give the size at the launch")
#endif

#endif // CARRYLANE_NVCC_CARRYLANE_ATTRIBUTES_H
