/*===- __carrylane_cache_hints.h - __ldcg, __stcg and kin -------*- C++ -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_NVCC_CARRYLANE_CACHE_HINTS_H
#define CARRYLANE_NVCC_CARRYLANE_CACHE_HINTS_H

#include "__carrylane_bits.h"

// The empty pack makes any template of the user's the more specialised one.
#define __CARRYLANE_FOR_WORDS(__result)                                        \
  template <class _Tp, class... _None>                                         \
  __CARRYLANE_DEVICE typename __carrylane::__if<                               \
      __carrylane::__is_word<_Tp>() && !sizeof...(_None), __result>::__type

#define __CARRYLANE_LOAD(__hint, ...)                                          \
  __CARRYLANE_FOR_WORDS(_Tp) __ld##__hint(const _Tp *__p, _None...) {          \
    __carrylane::__bits<sizeof(_Tp)> __b;                                      \
    if constexpr (sizeof(_Tp) == 1)                                            \
      __asm__ volatile("ld.global." #__hint ".u8 %0, [%1];"                    \
                       : "=h"(__b.__lo)                                        \
                       : "l"(__p)                                              \
                       : __VA_ARGS__);                                         \
    else if constexpr (sizeof(_Tp) == 2)                                       \
      __asm__ volatile("ld.global." #__hint ".b16 %0, [%1];"                   \
                       : "=h"(__b.__lo)                                        \
                       : "l"(__p)                                              \
                       : __VA_ARGS__);                                         \
    else if constexpr (sizeof(_Tp) == 4)                                       \
      __asm__ volatile("ld.global." #__hint ".b32 %0, [%1];"                   \
                       : "=r"(__b.__lo)                                        \
                       : "l"(__p)                                              \
                       : __VA_ARGS__);                                         \
    else if constexpr (sizeof(_Tp) == 8)                                       \
      __asm__ volatile("ld.global." #__hint ".b64 %0, [%1];"                   \
                       : "=l"(__b.__lo)                                        \
                       : "l"(__p)                                              \
                       : __VA_ARGS__);                                         \
    else                                                                       \
      __asm__ volatile("ld.global." #__hint ".v2.b64 {%0, %1}, [%2];"          \
                       : "=l"(__b.__lo), "=l"(__b.__hi)                        \
                       : "l"(__p)                                              \
                       : __VA_ARGS__);                                         \
    return __carrylane::__from_bits<_Tp>(__b);                                 \
  }

#define __CARRYLANE_STORE(__hint)                                              \
  __CARRYLANE_FOR_WORDS(void)                                                  \
  __st##__hint(_Tp *__p, __carrylane::__value<_Tp> __v, _None...) {            \
    static_assert(!__is_const(_Tp),                                            \
                  "cannot store through a pointer to const");                  \
    auto __b = __carrylane::__to_bits(__v);                                    \
    if constexpr (sizeof(_Tp) == 1)                                            \
      __asm__("st.global." #__hint ".u8 [%0], %1;"                             \
              :                                                                \
              : "l"(__p), "h"(__b.__lo)                                        \
              : "memory");                                                     \
    else if constexpr (sizeof(_Tp) == 2)                                       \
      __asm__("st.global." #__hint ".b16 [%0], %1;"                            \
              :                                                                \
              : "l"(__p), "h"(__b.__lo)                                        \
              : "memory");                                                     \
    else if constexpr (sizeof(_Tp) == 4)                                       \
      __asm__("st.global." #__hint ".b32 [%0], %1;"                            \
              :                                                                \
              : "l"(__p), "r"(__b.__lo)                                        \
              : "memory");                                                     \
    else if constexpr (sizeof(_Tp) == 8)                                       \
      __asm__("st.global." #__hint ".b64 [%0], %1;"                            \
              :                                                                \
              : "l"(__p), "l"(__b.__lo)                                        \
              : "memory");                                                     \
    else                                                                       \
      __asm__("st.global." #__hint ".v2.b64 [%0], {%1, %2};"                   \
              :                                                                \
              : "l"(__p), "l"(__b.__lo), "l"(__b.__hi)                         \
              : "memory");                                                     \
  }

__CARRYLANE_LOAD(ca)
__CARRYLANE_LOAD(cg)
__CARRYLANE_LOAD(cs)
__CARRYLANE_LOAD(cv, "memory")
__CARRYLANE_LOAD(lu, "memory")
__CARRYLANE_STORE(cg)
__CARRYLANE_STORE(cs)
__CARRYLANE_STORE(wb)
__CARRYLANE_STORE(wt)

#undef __CARRYLANE_FOR_WORDS
#undef __CARRYLANE_LOAD
#undef __CARRYLANE_STORE

#endif // CARRYLANE_NVCC_CARRYLANE_CACHE_HINTS_H
