/*===- __carrylane_bits.h - Objects as asm operands -------------*- C++ -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_NVCC_CARRYLANE_BITS_H
#define CARRYLANE_NVCC_CARRYLANE_BITS_H

namespace __carrylane {

template <bool, class _Tp = void> struct __if {};
template <class _Tp> struct __if<true, _Tp> {
  using __type = _Tp;
};

/// \p _Tp without qualifiers, and kept out of template argument deduction.
template <class _Tp>
using __value = typename __if<true, __remove_cv(_Tp)>::__type;

/// The registers that hold an object of that many bytes. PTX has none of one
/// byte. Each size is a type of its own, so that it can choose an overload.
template <int _Size> struct __bits;
template <> struct __bits<1> {
  unsigned short __lo;
};
template <> struct __bits<2> {
  unsigned short __lo;
};
template <> struct __bits<4> {
  unsigned __lo;
};
template <> struct __bits<8> {
  unsigned long long __lo;
};
template <> struct __bits<16> {
  unsigned long long __lo, __hi;
};

/// Whether one instruction can move a \p _Tp.
template <class _Tp> constexpr bool __is_word() {
  return __is_trivially_copyable(_Tp) && sizeof(_Tp) <= 16 &&
         alignof(_Tp) == sizeof(_Tp);
}

template <class _Tp>
__CARRYLANE_DEVICE __bits<sizeof(_Tp)> __to_bits(const _Tp &__v) {
  __bits<sizeof(_Tp)> __b = {};
  __builtin_memcpy(&__b, (const void *)__builtin_addressof(__v), sizeof(_Tp));
  return __b;
}

template <class _Tp>
__CARRYLANE_DEVICE _Tp __from_bits(__bits<sizeof(_Tp)> __b) {
  struct {
    unsigned char __bytes[sizeof(_Tp)];
  } __raw;
  __builtin_memcpy(&__raw, &__b, sizeof(_Tp));
  return __builtin_bit_cast(_Tp, __raw);
}

} // namespace __carrylane

#endif // CARRYLANE_NVCC_CARRYLANE_BITS_H
