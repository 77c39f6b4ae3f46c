// A kernel for each tuning rewrite, named after its switch. A thread has 64 words, 256 apart, and
// works on them for n rounds.
#include "prelude.h"

#define FOR(i, count) UNROLL for (int i = 0; i < (count); ++i)
#define ROLLED _Pragma("unroll 1")
#define ROUNDS ROLLED for (u32 round = 0; round < n; ++round)
#define BLOCK_WORDS (p + blockIdx.x * 256 * 64)
#define ON_WORDS(name, count, ...)                                                                 \
  KERNEL name(u32 *p, u32 n) {                                                                     \
    u32 w[count], *own = BLOCK_WORDS + threadIdx.x;                                                \
    FOR(i, count) w[i] = own[i * 256];                                                             \
    __VA_ARGS__;                                                                                   \
    FOR(i, count) own[i * 256] = w[i];                                                             \
  }

// Limbs, with a statement for each link.
#define LINK(name, text)                                                                           \
  DEVICE u32 name(u32 a, u32 b, u32 c = 0) {                                                       \
    u32 r;                                                                                         \
    asm volatile(text : "=r"(r) : "r"(a), "r"(b), "r"(c));                                         \
    return r;                                                                                      \
  }
LINK(addFirst, "add.cc.u32 %0, %1, %2;")
LINK(addNext, "addc.cc.u32 %0, %1, %2;")
LINK(addLast, "addc.u32 %0, %1, %2;")
LINK(subFirst, "sub.cc.u32 %0, %1, %2;")
LINK(subNext, "subc.cc.u32 %0, %1, %2;")
LINK(subLast, "subc.u32 %0, %1, %2;")
LINK(lowFirst, "mad.lo.cc.u32 %0, %1, %2, %3;")
LINK(lowNext, "madc.lo.cc.u32 %0, %1, %2, %3;")
LINK(highNext, "madc.hi.cc.u32 %0, %1, %2, %3;")

template <int N> DEVICE u32 add(u32 *x, const u32 *y) {
  FOR(i, N) x[i] = i ? addNext(x[i], y[i]) : addFirst(x[i], y[i]);
  return addLast(0, 0);
}
// Adds the products of b and every other limb of a.
template <int N> DEVICE u32 addRow(u32 *x, const u32 *a, u32 b) {
  FOR(i, N / 2) {
    x[2 * i] = i ? lowNext(a[2 * i], b, x[2 * i]) : lowFirst(a[0], b, x[0]);
    x[2 * i + 1] = highNext(a[2 * i], b, x[2 * i + 1]);
  }
  return addLast(0, 0);
}

// Eight threads hold one number.
DEVICE u32 groupMask() { return 255u << (threadIdx.x & 24); }
DEVICE u32 fromLane(u32 x, int lane) { return __shfl_sync(groupMask(), x, lane, 8); }
DEVICE u32 fromAbove(u32 x) { return __shfl_down_sync(groupMask(), x, 1, 8); }
// Whether a carry or borrow reaches this thread.
DEVICE u32 ripple(bool starts, bool passes) {
  u32 g = __ballot_sync(groupMask(), starts), t = __ballot_sync(groupMask(), passes);
  return ((g + g + t) ^ t) & 1u << threadIdx.x % 32 ? 1 : 0;
}

ON_WORDS(lane_bits, 4, ROUNDS FOR(step, 4) {
  u32 carry = add<2>(w, w + 2), in[2] = {ripple(carry == 1, (w[0] & w[1]) == ~0u)};
  add<2>(w, in);
})
ON_WORDS(signed_borrow_tests, 4, ROUNDS FOR(step, 4) {
  w[0] = subFirst(w[0], w[2]), w[1] = subNext(w[1], w[3]);
  u32 in = ripple(subLast(0, 0) == ~0u, (w[0] | w[1]) == 0);
  w[0] = subFirst(w[0], in), w[1] = subLast(w[1], 0);
})
// The low half of a product, which needs no limb that the last row shifts in.
ON_WORDS(shuffle_runs, 2, ROUNDS FOR(step, 2) {
  u32 sum[2] = {1, 0}, low = 0;
  FOR(lane, 8) {
    addRow<2>(sum, w, fromLane(w[1], lane));
    u32 done = fromLane(sum[0], 0);
    low = threadIdx.x % 8 == lane ? done : low;
    sum[0] = fromAbove(sum[0]) + sum[1], sum[1] = 0;
  }
  w[0] = low;
})
ON_WORDS(lane_counters, 12, ROUNDS ROLLED for (int lane = 0; lane < 8; lane += 2) FOR(j, 8) {
  u32 carry = addRow<4>(w, w + 4, fromLane(w[8 + j % 4], lane + j / 4));
  w[0] = fromAbove(w[0]) + carry;
})
// Long stretches of products, each with shifts and tests of its own.
ON_WORDS(rematerialize, 24, u32 shift = own[63 * 256], lane = threadIdx.x; ROUNDS FOR(step, 12) {
  FOR(i, 8) addRow<8>(w, w + 8, w[16 + i]);
  w[8 + step % 8] ^= w[1] >> (shift >> step & 31);
  w[16 + step % 8] += lane % 16 == step ? w[2] : shift ^ lane << step;
})
// Each thread keeps one limb of each row.
ON_WORDS(zero_limbs, 24, ROUNDS FOR(step, 3) {
  u32 kept[8];
  ROLLED for (int lane = 0; lane < 8; ++lane) FOR(j, 8) {
    addRow<8>(w, w + 8, fromLane(w[16 + j], lane));
    if (threadIdx.x % 8 == lane)
      kept[j] = w[0];
  }
  add<8>(w + 16, kept);
})
ON_WORDS(fresh_arrays, 24, ROUNDS FOR(step, 3) {
  u32 spare[16];
  bool isOdd = w[0] & 1;
  FOR(j, 16) if (isOdd) spare[j] = own[(24 + step * 8 + j) * 256];
  FOR(j, 8) addRow<8>(w, w + 8, w[16 + j]);
  if (isOdd)
    add<16>(w + 8, spare);
})
ON_WORDS(unroll_chains, 9, ROUNDS {
  u32 sum[8] = {}, b = w[8];
  for (int row = 0; row < 8; ++row) {
    FOR(j, 4) b += addRow<8>(sum, w, b), b ^= sum[j];
  }
  add<8>(w, sum);
})

// Bytes.
DEVICE u32 unpack(const u32 *words, const int &index) {
  return __vsub4(words[index % 8 / 2 * 256] >> index % 8 / 4 * 4 & 0x0f0f0f0f, 0x08080808) +
         words[(index % 8 + index / 8 * 5) % 6 * 256];
}
ON_WORDS(index_masks, 1, int lane = threadIdx.x % 16; w[0] += unpack(own + 512, lane))
ON_WORDS(selector_masks, 6, ROUNDS FOR(i, 4) {
  u32 nibbles = w[i];
  w[i] += __byte_perm(w[4], w[5], nibbles) ^ __byte_perm(w[5], w[4], nibbles >> 16);
})
// Counts the bytes that are in a range.
ON_WORDS(compare_users, 11, ROUNDS FOR(i, 8) {
  w[8] += __popc(__vcmpgeu4(w[i], w[9]) & __vcmpleu4(w[i], w[10])) / 8, w[i] += w[8];
})
// Sorts pairs by blending with a compare's mask.
ON_WORDS(match_by_order, 8, ROUNDS FOR(i, 8) {
  u32 a = w[i], b = w[(i + 3) % 8] + round, above = __vcmpgts2(a, b);
  w[i] = (a & above) | (b & ~above), w[(i + 3) % 8] = (b & above) | (a & ~above);
})

// Memory.
struct alignas(16) Record {
  u32 words[32];
};
KERNEL widen_copies(u32 *p, u32 n) {
  Record *own = (Record *)BLOCK_WORDS + 2 * threadIdx.x;
  ROLLED for (u32 round = 0; round < n / 64; ++round) {
    own[round & 1] = own[~round & 1];
    own[0].words[round % 32] += round;
  }
}
extern __shared__ u32 rows[];
ON_WORDS(align_accesses, 4, ROUNDS {
  FOR(i, 4) rows[threadIdx.x * 4 + i] = w[i];
  __syncwarp();
  FOR(i, 4) w[i] += rows[(threadIdx.x ^ round % 32) * 4 + i];
  __syncwarp();
})
// The benchmark passes these as 32 words.
struct Weights {
  u32 of[32];
};
DEVICE u32 weigh(Weights weights, u32 x) { return x * weights.of[blockIdx.x % 32]; }
KERNEL parameters_in_place(u32 *p, u32 n, Weights weights) {
  u32 *own = BLOCK_WORDS + threadIdx.x;
  *own = weigh(weights, *own + n);
}
