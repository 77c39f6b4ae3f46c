// The same arithmetic as tuned CUDA libraries write it: one volatile asm per instruction, the carry
// flag passed between statements and functions, a predicate whose scope spans statements.
// Products at even and odd limbs go to separate accumulators, so that each lo/hi pair lands on an
// aligned register pair and ptxas fuses it into one IMAD.WIDE.
#include "bignum.h"

#define PTX2(name, op)                                                                             \
  DEVICE u32 name(u32 a, u32 b) {                                                                  \
    u32 r;                                                                                         \
    asm volatile(op " %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b));                                    \
    return r;                                                                                      \
  }
#define PTX3(name, op)                                                                             \
  DEVICE u32 name(u32 a, u32 b, u32 c) {                                                           \
    u32 r;                                                                                         \
    asm volatile(op " %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c));                        \
    return r;                                                                                      \
  }
PTX2(add_cc, "add.cc.u32")
PTX2(addc_cc, "addc.cc.u32")
PTX2(addc, "addc.u32")
PTX2(sub_cc, "sub.cc.u32")
PTX2(subc_cc, "subc.cc.u32")
PTX2(subc, "subc.u32")
PTX3(mad_lo_cc, "mad.lo.cc.u32")
PTX3(madc_lo_cc, "madc.lo.cc.u32")
PTX3(madc_hi_cc, "madc.hi.cc.u32")

DEVICE U256 add(U256 a, U256 b) {
  UNROLL
  for (int i = 0; i < 8; ++i)
    a.limb[i] = (i ? addc_cc : add_cc)(a.limb[i], b.limb[i]);
  return a;
}
BINARY_KERNEL(add256_ptx, U256, add)

// acc[0..N) += (x[0], x[2], ...) * y. The carry out stays in the flag.
template <int N> DEVICE void addProducts(u32 *acc, const u32 *x, u32 y, bool carryIn = false) {
  UNROLL
  for (int j = 0; j < N; j += 2) {
    acc[j] = (j || carryIn ? madc_lo_cc : mad_lo_cc)(x[j], y, acc[j]);
    acc[j + 1] = madc_hi_cc(x[j], y, acc[j + 1]);
  }
}

template <int N> DEVICE Num<N> montgomeryPtx(Num<N> a, Num<N> b, Num<N> p, u32 negInverse) {
  u32 acc[2][2 * N + 1] = {}; // both indexed by limb weight; acc[k] pairs up limbs from k on
  UNROLL
  for (int i = 0; i < N; ++i) {
    u32 *low = acc[i & 1] + i, *high = acc[~i & 1] + i + 1;
    low[0] = add_cc(low[0], high[-1]);
    addProducts<N>(high, a.limb + 1, b.limb[i], true);
    addProducts<N>(low, a.limb, b.limb[i]);
    high[N - 1] = addc(high[N - 1], 0);
    u32 m = low[0] * negInverse;
    addProducts<N>(high, p.limb + 1, m);
    addProducts<N>(low, p.limb, m);
    high[N - 1] = addc(high[N - 1], 0);
  }
  Num<N> t, reduced;
  UNROLL
  for (int i = 0; i < N; ++i)
    t.limb[i] = (i ? addc_cc : add_cc)(acc[0][N + i], acc[1][N + i]);
  UNROLL
  for (int i = 0; i < N; ++i)
    reduced.limb[i] = (i ? subc_cc : sub_cc)(t.limb[i], p.limb[i]);
  asm volatile("{ .reg .pred %fits; setp.eq.u32 %fits, %0, 0;" ::"r"(subc(0, 0)));
  UNROLL
  for (int i = 0; i < N; ++i)
    asm volatile("@%fits mov.b32 %0, %1;" : "+r"(t.limb[i]) : "r"(reduced.limb[i]));
  asm volatile("}");
  return t;
}
DEVICE U256 montgomeryPtx(U256 a, U256 b) { return montgomeryPtx(a, b, modulus(), NegInverse); }
BINARY_KERNEL(mont256_ptx, U256, montgomeryPtx)
