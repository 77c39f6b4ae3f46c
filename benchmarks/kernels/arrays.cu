// Local arrays that only inlining, unrolling or selects keep in registers. A thread has 64 words,
// 256 apart, and works on them for n rounds.
#include "prelude.h"

#define HELPER static __attribute__((device))
#define MEMBER __attribute__((device))
#define FOR(i, count) for (int i = 0; i < (count); ++i)
#define ROUNDS for (u32 round = 0; round < n; ++round)
#define ARRAY_KERNEL(name, ...)                                                                    \
  KERNEL name(u32 *p, u32 n) {                                                                     \
    p += THREAD / 256 * 256 * 64 + THREAD % 256;                                                   \
    __VA_ARGS__;                                                                                   \
  }
// Works on an array w of the thread's first words.
#define ON_WORDS(name, count, ...)                                                                 \
  ARRAY_KERNEL(name, u32 w[count]; FOR(i, count) w[i] = p[i * 256];                                \
               ROUNDS{__VA_ARGS__} FOR(i, count) p[i * 256] = w[i])

DEVICE u32 rotl(u32 x, int by) { return x << by | x >> (32 - by); }
DEVICE u32 stir(u32 a, u32 b) { return (rotl(a, 7) ^ rotl(b, 19) ^ a >> 3) + (a & b) * 5 + b; }
DEVICE u32 stir4(u32 a, u32 b) { return stir(stir(a, b), stir(stir(b, a), a)); }

// Loops.
ON_WORDS(ring, 32, FOR(i, 32) w[i] += stir(w[(i + 5) % 32], w[(i + 19) % 32]);)
ON_WORDS(long_body, 8, FOR(i, 8) w[i] += stir4(stir4(w[(i + 1) % 8], round), w[(i + 3) % 8]);)
ON_WORDS(downward, 24, for (int i = 23; i > 0; i--) w[i] ^= stir(w[i - 1], w[23 - i]);)
ON_WORDS(nested, 36, FOR(i, 6) FOR(j, 6) w[i * 6 + j] += stir(w[j * 6 + i], w[(i + j) % 6]);)
ON_WORDS(triangle, 12, FOR(i, 12) FOR(j, i) w[i] += stir(w[j], w[i - j]);)
ON_WORDS(
    early_exit, 24, FOR(i, 24) {
      w[i] += stir(w[(i + 1) % 24], round);
      if (w[i] % 64 == 0)
        break;
    })
ON_WORDS(bounded, 20, for (u32 i = 0; i < 20 && i < n; ++i) w[i] += stir(w[19 - i], round);)
ON_WORDS(
    skipping, 16, FOR(i, 16) {
      if (w[i] & 1)
        continue;
      w[15 - i] += stir4(w[i], round);
    })
ON_WORDS(
    butterflies, 32,
    for (int half = 1; half < 32; half *= 2) for (int at = 0; at < 32; at += 2 * half)
        FOR(j, half) {
          u32 a = w[at + j], b = w[at + j + half] * 77;
          w[at + j] = a + b, w[at + j + half] = rotl(a - b, 3);
        })
ON_WORDS(
    bitonic, 16, FOR(i, 16) w[i] *= 0x9e3779b1;
    for (int k = 2; k <= 16; k *= 2) for (int j = k / 2; j > 0; j /= 2) FOR(i, 16) {
      int l = i ^ j;
      if (l > i && (w[i] > w[l]) == !(i & k)) {
        u32 t = w[i];
        w[i] = w[l], w[l] = t;
      }
    })
ON_WORDS(
    bubble, 13, FOR(i, 13) w[i] *= 0x9e3779b1; FOR(i, 12) FOR(j, 12 - i) if (w[j] > w[j + 1]) {
      u32 t = w[j];
      w[j] = w[j + 1], w[j + 1] = t;
    })
ON_WORDS(walking, 24, for (u32 *at = w; at != w + 23; ++at) *at += stir(at[1], round);)
ON_WORDS(
    wrapping, 10, int at = 0; FOR(i, 30) {
      int next = at == 9 ? 0 : at + 1;
      w[next] += stir(w[at], i), at = next;
    })
ON_WORDS(
    two_buffers, 8, u32 other[8], *from = w, *to = other; FOR(pass, 6) {
      FOR(i, 8) to[i] = stir(from[i], from[(i + 1) % 8]);
      u32 *t = from;
      from = to, to = t;
    })
ON_WORDS(schedule, 16, u32 m[80], sum = 0; FOR(i, 16) m[i] = w[i];
         for (int i = 16; i < 80; ++i) m[i] = rotl(m[i - 3] ^ m[i - 8] ^ m[i - 14] ^ m[i - 16], 1);
         FOR(i, 80) sum = stir(sum, m[i]); FOR(i, 16) w[i] += sum ^ m[64 + i];)
ON_WORDS(matrices, 50, u32 c[5][5] = {};
         FOR(i, 5) FOR(j, 5) FOR(k, 5) c[i][j] += w[i * 5 + k] * w[25 + k * 5 + j];
         FOR(i, 5) FOR(j, 5) w[j * 5 + i] = c[i][j] + round;)

// Tables of indices.
static __attribute__((device))
const unsigned char order[3][16] = {{14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3},
                                    {5, 2, 7, 0, 12, 9, 3, 15, 10, 1, 14, 6, 8, 4, 13, 11},
                                    {9, 0, 13, 3, 6, 11, 1, 8, 15, 4, 2, 12, 5, 14, 10, 7}};
ON_WORDS(index_table, 16, FOR(r, 3) FOR(i, 16) w[order[r][i]] += stir(w[i], round);)
ON_WORDS(local_table, 12, const int next[12] = {7, 4, 9, 0, 11, 2, 10, 1, 3, 6, 5, 8};
         FOR(i, 12) w[next[i]] += stir4(w[i], round);)
ON_WORDS(
    chased_table, 16, int at = 0; FOR(i, 20) {
      int next = order[1][at];
      w[next] += stir(w[at], i), at = next;
    })

// Other views of the words.
ON_WORDS(bytes, 8, auto *b = (unsigned char *)w; FOR(i, 32) b[i] += stir(b[(i + 13) % 32], i);)
ON_WORDS(
    in_union, 12,
    union {
      u32 words[12];
      u64 pairs[6];
      unsigned short halves[24];
    } u;
    FOR(i, 12) u.words[i] = w[i]; FOR(i, 24) u.halves[i] += stir(u.halves[23 - i], round);
    FOR(i, 6) u.pairs[i] *= u.pairs[(i + 1) % 6] | 1; FOR(i, 12) w[i] = u.words[i];)
ON_WORDS(
    copies, 24, u32 t[4]; FOR(i, 6) {
      __builtin_memcpy(t, w + 4 * i, sizeof t);
      __builtin_memset(w + 4 * i, 0x5a, 8);
      FOR(j, 4) w[(4 * i + j + 5) % 24] += stir4(t[j], round);
    })
struct Block {
  u32 words[6];
};
ARRAY_KERNEL(
    swapped_structs, auto *b = (Block *)(p - THREAD % 256) + THREAD % 256 * 2; ROUNDS {
      Block t = b[b[0].words[0] & 1];
      b[round & 1] = b[~round & 1], b[~round & 1] = t, b[0].words[1] += round;
    })

// Structs.
struct Queue {
  u32 items[20];
  int length;
  MEMBER void push(u32 x) { items[length++] = x; }
};
ON_WORDS(queue, 10, Queue q; q.length = 0; FOR(i, 10) q.push(w[i]), q.push(stir4(w[i], round));
         FOR(i, 10) w[i] = q.items[i] ^ q.items[19 - i];)
struct Points {
  u32 x[14], y[14];
};
ON_WORDS(struct_of_arrays, 28, Points s; FOR(i, 14) s.x[i] = w[i], s.y[i] = w[14 + i];
         FOR(i, 14) s.x[i] += stir4(s.y[13 - i], s.x[(i + 1) % 14]);
         FOR(i, 14) w[i] = s.y[i], w[14 + i] = s.x[i];)

// Calls.
HELPER void mix(u32 *s) {
  UNROLL
  FOR(i, 96) s[i % 8] += stir(s[(i + 1) % 8], s[(i + 3) % 8]);
}
HELPER void mixBoth(u32 *a, u32 *b) { mix(a), b[0] ^= a[1], mix(b); }
HELPER void mixAll(u32 *s) { mixBoth(s, s + 8), mixBoth(s + 8, s); }
ON_WORDS(calls, 8, mix(w); w[0] ^= round; mix(w);)
ON_WORDS(nested_calls, 16, mixAll(w);)
struct View {
  u32 *data;
  int size;
};
HELPER void mixView(const View &v) {
  mix(v.data);
  FOR(i, v.size) v.data[i] += stir(v.data[v.size - 1 - i], i);
}
ON_WORDS(view, 20, mixView({w, 20}); mixView({w + 4, 12});)
HELPER Block mixed(Block b) {
  UNROLL
  FOR(i, 96) b.words[i % 6] += stir(b.words[(i + 1) % 6], b.words[(i + 4) % 6]);
  return b;
}
ON_WORDS(by_value, 6, Block b; FOR(i, 6) b.words[i] = w[i]; b = mixed(mixed(b));
         FOR(i, 6) w[i] = b.words[i];)
HELPER u32 digest(u32 x, int length) {
  u32 s[24];
  FOR(i, length) s[i] = x = stir(x, i);
  FOR(i, length) s[length - 1 - i] += stir(s[i], x);
  UNROLL
  FOR(i, 80) x = stir(x, s[i % 8]);
  return x;
}
ON_WORDS(constant_length, 2, w[0] = digest(w[1], 12); w[1] = digest(w[0], 20);)
HELPER void twice(void (*step)(u32 *), u32 *s) {
  UNROLL
  FOR(i, 80) s[i % 8] += stir(s[(i + 2) % 8], i);
  step(s);
}
ON_WORDS(function_pointer, 8, twice(mix, w); twice(mix, w);)

// Indices that stay variable.
ON_WORDS(few_counters, 4, w[stir(w[0], round) % 4] += round;)
ON_WORDS(either_half, 24, u32 *half = w + (w[0] & 1) * 12;
         FOR(i, 12) half[i] += stir4(w[23 - i], round);)
ON_WORDS(either_array, 8, u32 other[8]; FOR(i, 8) other[i] = ~w[i]; u32 *s = w[0] & 1 ? w : other;
         FOR(i, 8) s[i] += stir(w[7 - i], round); FOR(i, 8) w[i] ^= other[7 - i] >> 1;)
ON_WORDS(lookup, 16, FOR(i, 16) w[i] += stir4(w[15 - i], round); w[0] ^= w[w[1] % 16];)
ON_WORDS(histogram, 32, FOR(i, 32) w[stir(w[i], round) % 32] += i;)
