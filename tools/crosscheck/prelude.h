// What every generated kernel starts from. inputs.py describes the same layout.

#ifdef __HIP__
#include <carrylane/simd.h>
#define THREAD __builtin_amdgcn_workitem_id_x()
#define BARRIER()                                                              \
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"),                       \
      __builtin_amdgcn_s_barrier(),                                            \
      __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup")
#else
#define THREAD threadIdx.x
#define BARRIER() __syncthreads()
#endif

typedef unsigned char u8;
typedef signed char s8;
typedef unsigned short u16;
typedef short s16;
typedef unsigned u32;
typedef int s32;
typedef unsigned long long u64;
typedef long long s64;
typedef unsigned __int128 u128;
typedef __int128 s128;

// Memory may be read and written at any of these widths.
typedef u8 m8;
typedef u16 __attribute__((may_alias)) m16;
typedef u32 __attribute__((may_alias)) m32;
typedef u64 __attribute__((may_alias)) m64;

#define BIT_INT(n)                                                             \
  typedef unsigned _BitInt(n) u##n;                                            \
  typedef _BitInt(n) s##n;
#define VECTOR(lane, n)                                                        \
  typedef lane lane##x##n __attribute__((ext_vector_type(n)));
#define VECTORS(lane)                                                          \
  VECTOR(lane, 2) VECTOR(lane, 3) VECTOR(lane, 4) VECTOR(lane, 8)
// clang-format off
BIT_INT(24) BIT_INT(33) BIT_INT(48) BIT_INT(65) BIT_INT(96) BIT_INT(192) BIT_INT(256)
VECTORS(u8) VECTORS(s8) VECTORS(u16) VECTORS(s16) VECTORS(u32) VECTORS(s32) VECTORS(s64)

struct Row { u64 Words[8]; };
// clang-format on

#define KERNEL(name)                                                           \
  extern "C" __attribute__((global)) void name(                                \
      u8 *__restrict out, const Row *__restrict rows,                          \
      const Row *__restrict common, u8 p0, u8 p1, u8 p2, u8 p3, s8 p4, s8 p5,  \
      s8 p6, s8 p7, u16 p8, u16 p10, u16 p12, u16 p14, s16 p16, s16 p18,       \
      s16 p20, s16 p22, u32 p24, u32 p28, u32 p32, s32 p36, u64 p40, u64 p48,  \
      s64 p56, Row record)

#define FILL_TILE()                                                            \
  __attribute__((shared)) Row tile[67];                                        \
  tile[THREAD] = rows[THREAD];                                                 \
  BARRIER()

template <typename T>
__attribute__((device, noinline)) T subtractInCall(T A, T B) {
  return A - B;
}

/// The first lanes of a word, and the word that has them and then zeros.
template <typename Part, typename Whole, typename Word>
__attribute__((device, always_inline)) Part unpack(Word W) {
  Whole V = __builtin_bit_cast(Whole, W);
  if constexpr (__builtin_vectorelements(Part) ==
                __builtin_vectorelements(Whole))
    return V;
  else if constexpr (__builtin_vectorelements(Part) == 2)
    return __builtin_shufflevector(V, V, 0, 1);
  else
    return __builtin_shufflevector(V, V, 0, 1, 2);
}

template <typename Word, typename Whole, typename Part>
__attribute__((device, always_inline)) Word pack(Part V) {
  if constexpr (__builtin_vectorelements(Part) ==
                __builtin_vectorelements(Whole)) {
    return __builtin_bit_cast(Word, V);
  } else {
    Whole Padded = {};
    for (unsigned I = 0; I != __builtin_vectorelements(Part); ++I)
      Padded[I] = V[I];
    return __builtin_bit_cast(Word, Padded);
  }
}
