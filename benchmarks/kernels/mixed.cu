// Arithmetic on the edge of what the carry pass takes: hashes, small fields, loops that stay
// loops, and operands in memory. None of it may get longer.
#include "spellings.h"

typedef unsigned __int128 u128;
#define WORD_KERNEL(name, T, ...)                                                                  \
  KERNEL name(T *out, const T *as, const T *bs) {                                                  \
    u32 i = THREAD;                                                                                \
    T a = as[i], b = bs[i];                                                                        \
    __VA_ARGS__;                                                                                   \
    out[i] = a;                                                                                    \
  }

DEVICE u64 fold(u64 a, u64 b) {
  u128 product = (u128)a * b;
  return (u64)product ^ (u64)(product >> 64);
}
WORD_KERNEL(hash_fold, u64, a = fold(fold(a ^ 0xa0761d6478bd642f, b), 0xe7037ed1a0b428db))
WORD_KERNEL(high_half, u64, a = (u128)a * b >> 64)
WORD_KERNEL(signed_high_half, u64, a = (__int128)(long long)a * (long long)b >> 64)
WORD_KERNEL(congruential, u64, a = (a * 6364136223846793005 + b) >> 32)
WORD_KERNEL(congruential128, u128,
            a = a * ((u128)0x2360ed051fc65da4 << 64 | 0x4385df649fccf645) + b)
WORD_KERNEL(product128, u128, a *= b)
WORD_KERNEL(sum128, u128, a += b)
WORD_KERNEL(smaller128, u128, a = a + 1 < b ? a + 1 : b)
WORD_KERNEL(saturating, u32, a = __builtin_add_overflow(a, b, &a) ? ~0u : a)
WORD_KERNEL(saturating64, u64, a = __builtin_sub_overflow(a, b, &a) ? 0 : a)
WORD_KERNEL(checksum, u32, a += b; a += a < b)
WORD_KERNEL(counting, u32, a = (a < b) + (a < 7) + (b < 100) + (a + b < 9))
WORD_KERNEL(counting64, u64, a = (a < b) + (a < 7) + (b < 100) + a * 3)
WORD_KERNEL(rounding, u32, a = ((u64)a * b + (1u << 31)) >> 32)
WORD_KERNEL(dividing_up, u32, a = (a >> 5) + (a % 32 != 0) - (b > a))

// Modulo 2^64 - 2^32 + 1.
DEVICE u64 goldilocks(u64 a, u64 b) {
  u128 product = (u128)a * b;
  u64 low = product, high = product >> 64, less = low - (high >> 32);
  less -= low < high >> 32 ? 0xffffffff : 0;
  u64 more = (u32)high * 0xffffffffull, sum = less + more;
  return sum + (sum < more ? 0xffffffff : 0);
}
WORD_KERNEL(goldilocks_product, u64, a = goldilocks(goldilocks(a, b), a))

// Modulo 15 * 2^27 + 1.
DEVICE u32 montgomery31(u32 a, u32 b) {
  u64 product = (u64)a * b;
  u32 r = (product + (u64)((u32)product * 0x77ffffffu) * 0x78000001) >> 32;
  return r < 0x78000001 ? r : r - 0x78000001;
}
WORD_KERNEL(small_field, u32, a = montgomery31(montgomery31(a, b), a))

// Modulo 2^255 - 19, in limbs with room to spare.
template <class T, int N, int Used>
DEVICE void unsaturated(T (&r)[N], const T (&a)[N], const T (&b)[N]) {
  WIDE sum = 0;
  EACH (k, 0, N) {
    EACH (i, 0, N)
      sum += (WIDE)a[i] * (i <= k ? b[k - i] : 19 * b[N + k - i]);
    r[k] = sum & ((T(1) << Used) - 1);
    sum >>= Used;
  }
  r[0] += 19 * (T)sum;
}
LIMB_KERNEL(radix51, u64, 5, 5, unsaturated<u64, 5, 51>(r, a, b))
LIMB_KERNEL(radix26, u32, 10, 10, unsaturated<u32, 10, 26>(r, a, b))

// The same field in full limbs: 2^256 is 38.
LIMB_KERNEL(pseudo_mersenne, u32, 8, 8, T t[16], c = 0; byRows<mac_widening>(t, a, b);
            EACH (i, 0, 8) r[i] = mac_widening::step(t[8 + i], 38u, t[i], c); c *= 38;
            EACH (i, 0, 8) r[i] = add_widening::step(r[i], 0u, c))
// a - q * b, as a step of long division has it.
LIMB_KERNEL(multiply_subtract, u32, 8, 8, T c = 0, borrow = 0;
            EACH (i, 0, 8)
                r[i] = sub_comparing::step(a[i], mac_widening::step(b[i], a[7], 0u, c), borrow))
// Both chains in one loop.
LIMB_KERNEL(
    sum_and_difference, u32, 8, 16, T c = 0, borrow = 0; EACH (i, 0, 8) {
      r[i] = add_widening::step(a[i], b[i], c);
      r[8 + i] = sub_widening::step(r[i], b[7 - i], borrow);
    })
LIMB_KERNEL(
    three_addends, u32, 8, 8, u64 sum = 0; EACH (i, 0, 8) {
      sum += (u64)a[i] + b[i] + b[7 - i];
      r[i] = sum;
      sum >>= 32;
    })
LIMB_KERNEL(negation, u32, 8, 8, T c = 1; EACH (i, 0, 8) r[i] = add_widening::step(~a[i], 0u, c))
LIMB_KERNEL(
    increment, u64, 4, 4, T c = 1; EACH (i, 0, 4) {
      r[i] = a[i] + c;
      c &= r[i] == 0;
    })

// Each limb is stored before the next is loaded, since the arrays may overlap.
#define MEMORY_KERNEL(name, unroll, count, step)                                                   \
  KERNEL name(u32 *out, const u32 *as, const u32 *bs) {                                            \
    u32 *r = out + THREAD * 8, c = 0;                                                              \
    const u32 *a = as + THREAD * 8, *b = bs + THREAD * 8, factor = b[0];                           \
    _Pragma(unroll) for (u32 i = 0, n = count; i < n; ++i) r[i] = step;                            \
    r[0] ^= c;                                                                                     \
  }
MEMORY_KERNEL(overlapping_sum, "unroll", 8, add_comparing::step(a[i], b[i], c))
MEMORY_KERNEL(overlapping_widening, "unroll", 8, add_widening::step(a[i], b[i], c))
MEMORY_KERNEL(overlapping_difference, "unroll", 8, sub_widening::step(a[i], b[i], c))
MEMORY_KERNEL(overlapping_row, "unroll", 8, mac_widening::step(a[i], factor, r[i], c))
MEMORY_KERNEL(looping_sum, "unroll 1", factor % 9, add_widening::step(a[i], b[i], c))
MEMORY_KERNEL(looping_builtin, "unroll 4", factor % 9, add_builtin::step(a[i], b[i], c))
MEMORY_KERNEL(looping_difference, "unroll 4", factor % 9, sub_widening::step(a[i], b[i], c))
MEMORY_KERNEL(looping_row, "unroll 4", factor % 9, mac_widening::step(a[i], factor, r[i], c))

// The rows stay a loop, so the partial sum passes through phis.
LIMB_KERNEL(
    looping_rows, u32, 8, 8, EACH (j, 0, 8) r[j] = 0;
    _Pragma("unroll 1") for (u32 i = 0; i < 8; ++i) {
      T c = 0, factor = bs[thread].v[i];
      mac_widening::step(a[0], factor, r[0], c);
      EACH (j, 1, 8)
        r[j - 1] = mac_widening::step(a[j], factor, r[j], c);
      r[7] = c;
    })
WORD_KERNEL(looping_dot, u128, u128 sum = 0;
            for (u32 k = 0; k < (u32)b % 9; ++k) sum += (u128)(u64)as[k] * (u64)a; a = sum)
// One factor is the same in all lanes.
LIMB_KERNEL(uniform_factor, u32, 8, 16, Limbs<T, 8> shared = *bs;
            byRows<mac_widening>(r, a, shared.v))
LIMB_KERNEL(uniform_low_limbs, u32, 8, 8, EACH (i, 0, 4) a[i] = as->v[i], b[i] = bs->v[i];
            chain<add_widening>(r, a, b))
