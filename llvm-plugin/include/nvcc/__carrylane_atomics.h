/*===- __carrylane_atomics.h - __nv_atomic_*, and 128 bits ------*- C++ -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_NVCC_CARRYLANE_ATOMICS_H
#define CARRYLANE_NVCC_CARRYLANE_ATOMICS_H

#include "__carrylane_bits.h"

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700

#define __NV_ATOMIC_RELAXED 0
#define __NV_ATOMIC_CONSUME 1
#define __NV_ATOMIC_ACQUIRE 2
#define __NV_ATOMIC_RELEASE 3
#define __NV_ATOMIC_ACQ_REL 4
#define __NV_ATOMIC_SEQ_CST 5

#define __NV_THREAD_SCOPE_THREAD 0
#define __NV_THREAD_SCOPE_BLOCK 1
#define __NV_THREAD_SCOPE_CLUSTER 2
#define __NV_THREAD_SCOPE_DEVICE 3
#define __NV_THREAD_SCOPE_SYSTEM 4

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
#define __CARRYLANE_CLUSTER ".cluster"
#else
#define __CARRYLANE_CLUSTER ".gpu"
#endif

// These put `__order` and `__scope` into an instruction after its first words.
// The tests fold away, since callers pass constants.
#define __CARRYLANE_SCOPED(__head, ...)                                        \
  do {                                                                         \
    if (__scope <= __NV_THREAD_SCOPE_BLOCK)                                    \
      __asm__ volatile(__head ".cta" __VA_ARGS__ : "memory");                  \
    else if (__scope == __NV_THREAD_SCOPE_CLUSTER)                             \
      __asm__ volatile(__head __CARRYLANE_CLUSTER __VA_ARGS__ : "memory");     \
    else if (__scope == __NV_THREAD_SCOPE_DEVICE)                              \
      __asm__ volatile(__head ".gpu" __VA_ARGS__ : "memory");                  \
    else                                                                       \
      __asm__ volatile(__head ".sys" __VA_ARGS__ : "memory");                  \
  } while (0)
#define __CARRYLANE_ORDERED(__head, __stronger, ...)                           \
  do {                                                                         \
    if (__order == __NV_ATOMIC_RELAXED)                                        \
      __CARRYLANE_SCOPED(__head ".relaxed", __VA_ARGS__);                      \
    else                                                                       \
      __CARRYLANE_SCOPED(__head __stronger, __VA_ARGS__);                      \
  } while (0)
#define __CARRYLANE_ATOM(__head, ...)                                          \
  do {                                                                         \
    if (__order == __NV_ATOMIC_RELEASE)                                        \
      __CARRYLANE_SCOPED(__head ".release", __VA_ARGS__);                      \
    else if (__order == __NV_ATOMIC_ACQ_REL)                                   \
      __CARRYLANE_SCOPED(__head ".acq_rel", __VA_ARGS__);                      \
    else                                                                       \
      __CARRYLANE_ORDERED(__head, ".acquire", __VA_ARGS__);                    \
  } while (0)
#define __CARRYLANE_UPDATE(__operation, __class)                               \
  __CARRYLANE_ATOM(                                                            \
      "atom", __operation " %0, [%1], %2;" : "=" __class(__b.__lo) : "l"(__p), \
      __class(__b.__lo))
#define __CARRYLANE_MODEL int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM

__CARRYLANE_FALLBACK void __nv_atomic_thread_fence(__CARRYLANE_MODEL) {
  if (__order == __NV_ATOMIC_SEQ_CST)
    __CARRYLANE_SCOPED("fence.sc", ";" : :);
  else if (__order != __NV_ATOMIC_RELAXED)
    __CARRYLANE_SCOPED("fence.acq_rel", ";" : :);
}

namespace __carrylane {
/// PTX has no sequentially consistent access. A fence before one makes it so.
__CARRYLANE_FALLBACK void __begin_access(int __order, int __scope) {
  if (__order == __NV_ATOMIC_SEQ_CST)
    __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __scope);
}
} // namespace __carrylane

template <class _Tp>
__CARRYLANE_DEVICE __carrylane::__value<_Tp>
__nv_atomic_load_n(_Tp *__p, __CARRYLANE_MODEL) {
  __carrylane::__begin_access(__order, __scope);
  __carrylane::__bits<sizeof(_Tp)> __b;
  if constexpr (sizeof(_Tp) == 1)
    __CARRYLANE_ORDERED("ld", ".acquire",
                        ".u8 %0, [%1];" : "=h"(__b.__lo) : "l"(__p));
  else if constexpr (sizeof(_Tp) == 2)
    __CARRYLANE_ORDERED("ld", ".acquire",
                        ".b16 %0, [%1];" : "=h"(__b.__lo) : "l"(__p));
  else if constexpr (sizeof(_Tp) == 4)
    __CARRYLANE_ORDERED("ld", ".acquire",
                        ".b32 %0, [%1];" : "=r"(__b.__lo) : "l"(__p));
  else if constexpr (sizeof(_Tp) == 8)
    __CARRYLANE_ORDERED("ld", ".acquire",
                        ".b64 %0, [%1];" : "=l"(__b.__lo) : "l"(__p));
  else
    __CARRYLANE_ORDERED(
        "{ .reg .b128 v; ld", ".acquire",
        ".b128 v, [%2]; mov.b128 {%0, %1}, v; }" : "=l"(__b.__lo),
        "=l"(__b.__hi) : "l"(__p));
  return __carrylane::__from_bits<__carrylane::__value<_Tp>>(__b);
}

template <class _Tp>
__CARRYLANE_DEVICE void __nv_atomic_store_n(_Tp *__p,
                                            __carrylane::__value<_Tp> __v,
                                            __CARRYLANE_MODEL) {
  __carrylane::__begin_access(__order, __scope);
  // That fence has released all that came before.
  if (__order == __NV_ATOMIC_SEQ_CST)
    __order = __NV_ATOMIC_RELAXED;
  auto __b = __carrylane::__to_bits(__v);
  if constexpr (sizeof(_Tp) == 1)
    __CARRYLANE_ORDERED("st", ".release", ".u8 [%0], %1;" : : "l"(__p),
                        "h"(__b.__lo));
  else if constexpr (sizeof(_Tp) == 2)
    __CARRYLANE_ORDERED("st", ".release", ".b16 [%0], %1;" : : "l"(__p),
                        "h"(__b.__lo));
  else if constexpr (sizeof(_Tp) == 4)
    __CARRYLANE_ORDERED("st", ".release", ".b32 [%0], %1;" : : "l"(__p),
                        "r"(__b.__lo));
  else if constexpr (sizeof(_Tp) == 8)
    __CARRYLANE_ORDERED("st", ".release", ".b64 [%0], %1;" : : "l"(__p),
                        "l"(__b.__lo));
  else
    __CARRYLANE_ORDERED("{ .reg .b128 v; mov.b128 v, {%1, %2}; st", ".release",
                        ".b128 [%0], v; }" : : "l"(__p), "l"(__b.__lo),
                        "l"(__b.__hi));
}

template <class _Tp>
__CARRYLANE_DEVICE __carrylane::__value<_Tp>
__nv_atomic_exchange_n(_Tp *__p, __carrylane::__value<_Tp> __v,
                       __CARRYLANE_MODEL) {
  static_assert(sizeof(_Tp) >= 4, "an atomic exchange needs 4, 8 or 16 bytes");
  __carrylane::__begin_access(__order, __scope);
  auto __b = __carrylane::__to_bits(__v);
  if constexpr (sizeof(_Tp) == 4)
    __CARRYLANE_UPDATE(".exch.b32", "r");
  else if constexpr (sizeof(_Tp) == 8)
    __CARRYLANE_UPDATE(".exch.b64", "l");
  else
    __CARRYLANE_ATOM(
        "{ .reg .b128 v; mov.b128 v, {%0, %1}; atom",
        ".exch.b128 v, [%2], v; mov.b128 {%0, %1}, v; }" : "+l"(__b.__lo),
        "+l"(__b.__hi) : "l"(__p));
  return __carrylane::__from_bits<__carrylane::__value<_Tp>>(__b);
}

template <class _Tp>
__CARRYLANE_DEVICE bool
__nv_atomic_compare_exchange_n(_Tp *__p, __carrylane::__value<_Tp> *__expected,
                               __carrylane::__value<_Tp> __desired, bool,
                               int __order, int __failure_order,
                               int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  static_assert(sizeof(_Tp) >= 2,
                "an atomic comparison needs 2, 4, 8 or 16 bytes");
  // One instruction serves both outcomes, so it takes both orders.
  if (__order == __NV_ATOMIC_RELEASE && __failure_order != __NV_ATOMIC_RELAXED)
    __order = __NV_ATOMIC_ACQ_REL;
  if (__order < __failure_order)
    __order = __failure_order;
  __carrylane::__begin_access(__order, __scope);
  auto __old = __carrylane::__to_bits(*__expected),
       __b = __carrylane::__to_bits(__desired);
  bool __same = true;
  if constexpr (sizeof(_Tp) == 2) {
    __CARRYLANE_ATOM("atom",
                     ".cas.b16 %0, [%1], %2, %0;" : "+h"(__b.__lo) : "l"(__p),
                     "h"(__old.__lo));
  } else if constexpr (sizeof(_Tp) == 4) {
    __CARRYLANE_ATOM("atom",
                     ".cas.b32 %0, [%1], %2, %0;" : "+r"(__b.__lo) : "l"(__p),
                     "r"(__old.__lo));
  } else if constexpr (sizeof(_Tp) == 8) {
    __CARRYLANE_ATOM("atom",
                     ".cas.b64 %0, [%1], %2, %0;" : "+l"(__b.__lo) : "l"(__p),
                     "l"(__old.__lo));
  } else {
    __CARRYLANE_ATOM(
        "{ .reg .b128 v, old; mov.b128 v, {%0, %1}; mov.b128 old, {%3, %4}; "
        "atom",
        ".cas.b128 v, [%2], old, v; mov.b128 {%0, %1}, v; }" : "+l"(__b.__lo),
        "+l"(__b.__hi) : "l"(__p), "l"(__old.__lo), "l"(__old.__hi));
    __same = __b.__hi == __old.__hi;
  }
  if (__same && __b.__lo == __old.__lo)
    return true;
  __builtin_memcpy((void *)__expected, &__b, sizeof(_Tp));
  return false;
}

template <class _Tp>
__CARRYLANE_DEVICE void __nv_atomic_load(_Tp *__p,
                                         __carrylane::__value<_Tp> *__result,
                                         __CARRYLANE_MODEL) {
  *__result = __nv_atomic_load_n(__p, __order, __scope);
}

template <class _Tp>
__CARRYLANE_DEVICE void __nv_atomic_store(_Tp *__p,
                                          const __carrylane::__value<_Tp> *__v,
                                          __CARRYLANE_MODEL) {
  __nv_atomic_store_n(__p, *__v, __order, __scope);
}

template <class _Tp>
__CARRYLANE_DEVICE void
__nv_atomic_exchange(_Tp *__p, const __carrylane::__value<_Tp> *__v,
                     __carrylane::__value<_Tp> *__result, __CARRYLANE_MODEL) {
  *__result = __nv_atomic_exchange_n(__p, *__v, __order, __scope);
}

template <class _Tp>
__CARRYLANE_DEVICE bool
__nv_atomic_compare_exchange(_Tp *__p, __carrylane::__value<_Tp> *__expected,
                             const __carrylane::__value<_Tp> *__desired,
                             bool __weak, int __order, int __failure_order,
                             int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __nv_atomic_compare_exchange_n(__p, __expected, *__desired, __weak,
                                        __order, __failure_order, __scope);
}

// Defines an operation and its twin that returns nothing. The variable part
// turns the operand in `__b` into the old value.
#define __CARRYLANE_FETCH(__name, __is_kind, ...)                              \
  template <class _Tp>                                                         \
  __CARRYLANE_DEVICE __carrylane::__value<_Tp> __nv_atomic_fetch_##__name(     \
      _Tp *__p, __carrylane::__value<_Tp> __v, __CARRYLANE_MODEL) {            \
    static_assert(__is_kind(_Tp) && (sizeof(_Tp) == 4 || sizeof(_Tp) == 8),    \
                  "there is no atomic " #__name " for this type");             \
    __carrylane::__begin_access(__order, __scope);                             \
    auto __b = __carrylane::__to_bits(__v);                                    \
    __VA_ARGS__;                                                               \
    return __carrylane::__from_bits<__carrylane::__value<_Tp>>(__b);           \
  }                                                                            \
  template <class _Tp>                                                         \
  __CARRYLANE_DEVICE void __nv_atomic_##__name(                                \
      _Tp *__p, __carrylane::__value<_Tp> __v, __CARRYLANE_MODEL) {            \
    __nv_atomic_fetch_##__name(__p, __v, __order, __scope);                    \
  }
#define __CARRYLANE_BY_WIDTH(__operation)                                      \
  if constexpr (sizeof(_Tp) == 4)                                              \
    __CARRYLANE_UPDATE(__operation "32", "r");                                 \
  else                                                                         \
    __CARRYLANE_UPDATE(__operation "64", "l")
#define __CARRYLANE_EITHER(__test, __then, __else)                             \
  if constexpr (__test(_Tp)) {                                                 \
    __CARRYLANE_BY_WIDTH(__then);                                              \
  } else {                                                                     \
    __CARRYLANE_BY_WIDTH(__else);                                              \
  }

__CARRYLANE_FETCH(add, __is_arithmetic,
                  __CARRYLANE_EITHER(__is_integral, ".add.u", ".add.f"))
__CARRYLANE_FETCH(min, __is_integral,
                  __CARRYLANE_EITHER(__is_unsigned, ".min.u", ".min.s"))
__CARRYLANE_FETCH(max, __is_integral,
                  __CARRYLANE_EITHER(__is_unsigned, ".max.u", ".max.s"))
__CARRYLANE_FETCH(and, __is_integral, __CARRYLANE_BY_WIDTH(".and.b"))
__CARRYLANE_FETCH(or, __is_integral, __CARRYLANE_BY_WIDTH(".or.b"))
__CARRYLANE_FETCH(xor, __is_integral, __CARRYLANE_BY_WIDTH(".xor.b"))

template <class _Tp>
__CARRYLANE_DEVICE __carrylane::__value<_Tp>
__nv_atomic_fetch_sub(_Tp *__p, __carrylane::__value<_Tp> __v,
                      __CARRYLANE_MODEL) {
  // The least signed integer is its own negation.
  if constexpr (__is_integral(_Tp))
    __builtin_sub_overflow(0, __v, &__v);
  else
    __v = -__v;
  return __nv_atomic_fetch_add(__p, __v, __order, __scope);
}

template <class _Tp>
__CARRYLANE_DEVICE void __nv_atomic_sub(_Tp *__p, __carrylane::__value<_Tp> __v,
                                        __CARRYLANE_MODEL) {
  __nv_atomic_fetch_sub(__p, __v, __order, __scope);
}

// The toolkit's atomicCAS on 16 bits calls this.
#if __clang_major__ < 20
extern "C" __CARRYLANE_DEVICE unsigned short
__usAtomicCAS(unsigned short *__p, unsigned short __old, unsigned short __v) {
  __nv_atomic_compare_exchange_n(__p, &__old, __v, false, __NV_ATOMIC_RELAXED,
                                 __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  return __old;
}
#endif

#if !defined(__NV_DISABLE_128_ATOMICS) &&                                      \
    (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900)
// The empty pack makes any template of the user's the more specialised one.
#define __CARRYLANE_FOR_128_BITS                                               \
  template <class _Tp, class... _None>                                         \
  __CARRYLANE_DEVICE typename __carrylane::__if<                               \
      sizeof(_Tp) == 16 && __carrylane::__is_word<_Tp>() && !sizeof...(_None), \
      _Tp>::__type
#define __CARRYLANE_WIDE(__suffix, __scope)                                    \
  __CARRYLANE_FOR_128_BITS atomicCAS##__suffix(_Tp *__p, _Tp __old, _Tp __v,   \
                                               _None...) {                     \
    __nv_atomic_compare_exchange_n(__p, __builtin_addressof(__old), __v,       \
                                   false, __NV_ATOMIC_RELAXED,                 \
                                   __NV_ATOMIC_RELAXED, __scope);              \
    return __old;                                                              \
  }                                                                            \
  __CARRYLANE_FOR_128_BITS atomicExch##__suffix(_Tp *__p, _Tp __v, _None...) { \
    return __nv_atomic_exchange_n(__p, __v, __NV_ATOMIC_RELAXED, __scope);     \
  }
__CARRYLANE_WIDE(, __NV_THREAD_SCOPE_DEVICE)
__CARRYLANE_WIDE(_block, __NV_THREAD_SCOPE_BLOCK)
__CARRYLANE_WIDE(_system, __NV_THREAD_SCOPE_SYSTEM)
#undef __CARRYLANE_FOR_128_BITS
#undef __CARRYLANE_WIDE
#endif

#undef __CARRYLANE_CLUSTER
#undef __CARRYLANE_SCOPED
#undef __CARRYLANE_ORDERED
#undef __CARRYLANE_ATOM
#undef __CARRYLANE_UPDATE
#undef __CARRYLANE_MODEL
#undef __CARRYLANE_FETCH
#undef __CARRYLANE_BY_WIDTH
#undef __CARRYLANE_EITHER

#endif

#endif // CARRYLANE_NVCC_CARRYLANE_ATOMICS_H
