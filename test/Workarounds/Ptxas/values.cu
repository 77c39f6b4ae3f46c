// Each bug of ptxas, and each of its neighbours, gives the right value. Without
// a GPU, the machine code is read instead.
// REQUIRES: cuda
// DEFINE: %{flags} =
// DEFINE: %{ptx} = %clang_cuda --offload-arch=sm_90 -S %s -o %t.ptx %{flags}
// DEFINE: %{sass} = ptxas -arch=sm_90 %t.ptx -o %t.cubin && cuobjdump -sass %t.cubin \
// DEFINE:   | python3 %root/test/Workarounds/Inputs/sort_kernels.py
// DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s %t.ptx --gpu \
// DEFINE:   | FileCheck %s --check-prefix=VALUE

// REDEFINE: %{flags} = -O3 -fpass-plugin=%plugin
// RUN: %{ptx} %if gpu %{ && %{run} %}
// RUN: %{sass} | FileCheck %s --check-prefix=SASS
// REDEFINE: %{flags} = -O1 --config=%config -gline-tables-only
// RUN: %{ptx} %if gpu %{ && %{run} %}
// REDEFINE: %{flags} = -O0 --config=%config
// RUN: %{ptx} %if gpu %{ && %{run} %}

// A workaround can go when no supported ptxas gives its STOCK lines.
// REDEFINE: %{flags} = -O3 -fpass-plugin=%plugin -fplugin=%plugin \
// REDEFINE:   -Xclang -mllvm -Xclang -carrylane-disable=guards
// RUN: %if llvm-22 %{ %{ptx} && %{sass} | FileCheck %s --check-prefix=STOCK %}

#define KERNEL extern "C" __global__ void
typedef unsigned short __attribute__((may_alias)) Half;
typedef unsigned long long __attribute__((may_alias)) Long;

// CALL:  asm_negation 8000
// VALUE: asm_negation: ffff8000
// SASS-LABEL:  asm_negation
// SASS:        -R
// SASS:        PRMT {{.*}}0x9910
// STOCK-LABEL: asm_negation
// STOCK:       -R
// STOCK-NOT:   PRMT
KERNEL asm_negation(int *P) {
  short Negated;
  asm("neg.s16 %0, %1;" : "=h"(Negated) : "h"(*(short *)P));
  *P = Negated;
}

// CALL:  bit_fields 7 ffffffff
// VALUE: bit_fields: 0 1fff
// SASS-LABEL:  bit_fields
// SASS:        LOP3.LUT {{.*}}0xfffffc00
// STOCK-LABEL: bit_fields
// STOCK:       LOP3.LUT {{.*}}0x3c00
KERNEL bit_fields(unsigned *P) {
  asm("bfi.b32 %0, %1, %0, 10, 196;" : "+r"(P[1]) : "r"(P[0]));
  asm("bfe.s32 %0, %0, 70, 5;" : "+r"(P[0]));
}

// CALL:  borrow_from_product 3 5 0
// VALUE: borrow_from_product: 0 0 0
// SASS-LABEL:  borrow_from_product
// SASS-NOT:    IMAD.HI.U32 R{{.*}}, P0,
// STOCK-LABEL: borrow_from_product
// STOCK:       IMAD.HI.U32 R{{.*}}, P0,
KERNEL borrow_from_product(unsigned *P) {
  unsigned High = __umulhi(P[0], P[1]);
  asm("sub.cc.u32 %0, %2, %3; subc.u32 %1, 0, 0;"
      : "=r"(P[0]), "=r"(P[1])
      : "r"(High), "r"(P[2]));
}

// CALL:  borrow_in_c 3 5 0 0
// VALUE: borrow_in_c: 0 0 0 0
// SASS-LABEL:  borrow_in_c
// SASS-NOT:    IMAD.HI.U32 R{{.*}}, P0,
// STOCK-LABEL: borrow_in_c
// STOCK:       IMAD.HI.U32 R{{.*}}, P0,
KERNEL borrow_in_c(unsigned *P) {
  *(Long *)P = __umulhi(P[0], P[1]) - ((Long *)P)[1];
}

// CALL:  byte_pair 101
// VALUE: byte_pair: 161
// SASS-LABEL:  byte_pair
// SASS-NOT:    VIADD.16x2
// STOCK-LABEL: byte_pair
typedef unsigned char TwoBytes __attribute__((ext_vector_type(2)));
typedef unsigned char FourBytes __attribute__((ext_vector_type(4)));
KERNEL byte_pair(FourBytes *P) {
  TwoBytes Sum = P->xy + TwoBytes{0x60, 0};
  *P = FourBytes{Sum.x, Sum.y, 0, 0};
}

// CALL:  carry_inverted 3 5 1
// VALUE: carry_inverted: 13 5 1
// SASS-LABEL:  carry_inverted
// SASS:        !P0
// STOCK-LABEL: carry_inverted
// STOCK:       IMAD.X {{.*}}, P0 ;
KERNEL carry_inverted(unsigned *P) {
  asm("{ .reg .u32 t; add.cc.u32 t, %1, -1; addc.u32 %0, %2, %0; }"
      : "+r"(P[0])
      : "r"(unsigned(P[2] < 7)), "r"(P[0] * P[1]));
}

// CALL:  division_in_chain ffffffff 0 7 0
// VALUE: division_in_chain: 1 0 1 0
// SASS-LABEL:  division_in_chain
// STOCK-LABEL: division_in_chain
KERNEL division_in_chain(unsigned *P) {
  asm("add.cc.u32 %0, %0, 1; rem.s64 %1, %1, %2; addc.u32 %0, 0, 0;"
      : "+r"(P[0]), "+l"(((Long *)P)[1])
      : "l"(P[1] + 3ull));
}

// CALL:  equal_inputs f0 ff00
// VALUE: equal_inputs: f0 ff00
// SASS-LABEL:  equal_inputs
// SASS-NOT:    LOP3
// STOCK-LABEL: equal_inputs
// STOCK:       LOP3.LUT {{.*}}, 0xcc,
KERNEL equal_inputs(unsigned *P) {
  unsigned Zero;
  asm("lop3.b32 %0, %1, %1, %2, 0x3c;" : "=r"(Zero) : "r"(P[0]), "r"(P[1]));
  P[0] ^= Zero;
}

// CALL:  equal_inputs_by_operand f0 ff00
// VALUE: equal_inputs_by_operand: f0 ff00
// SASS-LABEL:  equal_inputs_by_operand
// SASS-NOT:    LOP3
// STOCK-LABEL: equal_inputs_by_operand
// STOCK:       LOP3.LUT {{.*}}, 0xcc,
KERNEL equal_inputs_by_operand(unsigned *P) {
  unsigned Zero;
  asm("lop3.b32 %0, %1, %1, %2, %3;"
      : "=r"(Zero)
      : "r"(P[0]), "r"(P[1]), "n"(0xf0 ^ 0xcc));
  P[0] ^= Zero;
}

// CALL:  equal_inputs_with_test f0 ff00
// VALUE: equal_inputs_with_test: f0 7
// SASS-LABEL:  equal_inputs_with_test
// SASS-NOT:    LOP3
// STOCK-LABEL: equal_inputs_with_test
// STOCK:       LOP3.LUT {{.*}}, 0xcc,
KERNEL equal_inputs_with_test(unsigned *P) {
  unsigned Zero;
  asm("{ .reg .pred p; lop3.or.b32 %0|p, %2, %2, %3, 0x3c, 0;"
      "  selp.u32 %1, 5, 7, p; }"
      : "=r"(Zero), "=r"(P[1])
      : "r"(P[0]), "r"(P[1]));
  P[0] ^= Zero;
}

// CALL:  float_bits 1234567
// VALUE: float_bits: 123a2b4
// SASS-LABEL:  float_bits
// SASS-NOT:    F2I
// STOCK-LABEL: float_bits
// STOCK:       F2I
KERNEL float_bits(int *P) { *(Half *)P = __float_as_int(*P); }

// CALL:  float_bits_in_asm 3f801234 0 0
// VALUE: float_bits_in_asm: 3f801234 1234 1234
// SASS-LABEL:  float_bits_in_asm
// SASS-NOT:    F2I
// STOCK-LABEL: float_bits_in_asm
// STOCK-COUNT-2: F2I
KERNEL float_bits_in_asm(float *P) {
  float X = *P;
  asm volatile("st.b16 [%0], %1;" : : "l"(P + 1), "f"(X * 4));
  asm volatile("{ .reg .b32 w; add.f32 w, %1, %1; st.u16 [%0], w; }"
               :
               : "l"(P + 2), "f"(X));
}

// CALL:  hash_in_loop 5 3
// VALUE: hash_in_loop: da7f6df9 3
// SASS-LABEL:  hash_in_loop
// SASS:        0x4d
// STOCK-LABEL: hash_in_loop
// STOCK-NOT:   , 0x4d,
KERNEL hash_in_loop(unsigned *P) {
  unsigned X = P[0];
#pragma unroll 1
  for (unsigned Left = P[1]; Left; --Left)
    X = unsigned(X * 0x123456789abcdull >> 32) * 77 ^ Left;
  P[0] = X;
}

// CALL:  high_product 2 0 3 0 5 0
// VALUE: high_product: 5 0
// SASS-LABEL:  high_product
// SASS-COUNT-3: LDG
// STOCK-LABEL: high_product
// STOCK:       IMAD.WIDE.U32 R{{[0-9]+}}, R{{[0-9]+}}, RZ, RZ
KERNEL high_product(Long *P) {
  asm("{ .reg .u32 t; add.cc.u32 t, 0, 0; madc.hi.u64 %0, %0, %1, %2; }"
      : "+l"(P[0])
      : "l"(P[1]), "l"(P[2]));
}

// CALL:  magnitude_borrow 7 0 0 0
// VALUE: magnitude_borrow: 7 0 0 0
// SASS-LABEL:  magnitude_borrow
// SASS:        PRMT {{.*}}0x3210
// STOCK-LABEL: magnitude_borrow
// STOCK:       IADD3.X R{{[0-9]+}}, P0, R{{[0-9]+}}, R{{[0-9]+}}, RZ, P0
KERNEL magnitude_borrow(long long *P) {
  asm("sub.cc.s64 %0, %0, %2; subc.s64 %1, 0, 0;"
      : "+l"(P[0]), "=l"(P[1])
      : "l"(llabs(P[1])));
}

// CALL:  mul24_wraps 10000 10000
// VALUE: mul24_wraps: 0 0
// SASS-LABEL:  mul24_wraps
// SASS-NOT:    IMAD.WIDE
// STOCK-LABEL: mul24_wraps
// STOCK:       IMAD.WIDE
KERNEL mul24_wraps(int *P) { *(Long *)P = __mul24(P[0], P[1]); }

// CALL:  named_load 12345678
// VALUE: named_load: 0
// SASS-LABEL:  named_load
// SASS:        PRMT {{.*}}0x3210
// STOCK-LABEL: named_load
// STOCK-NOT:   PRMT
KERNEL named_load(unsigned *P) {
  unsigned Word;
  asm volatile(".reg .b32 word; ld.u16 word, [%0];" : : "l"(P));
  asm volatile("mov.b32 %0, word;" : "=r"(Word));
  asm("{ .reg .b16 upper; mov.b32 {_, upper}, %1; cvt.u32.u16 %0, upper; }"
      : "=r"(*P)
      : "r"(Word));
}

// CALL:  named_sum 1
// VALUE: named_sum: 6
// SASS-LABEL:  named_sum
// SASS:        VIADD.16x2 {{.*}}, 0x50005 ;
// STOCK-LABEL: named_sum
// STOCK:       VIADD.16x2 {{.*}}, 0x0 ;
KERNEL named_sum(unsigned *P) {
  asm volatile(".reg .b32 sum; mov.b32 sum, %0;" : : "r"(__vadd2(*P, 0x50005)));
  asm volatile("cvt.u16.u32 %0, sum;" : "=h"(*(Half *)P));
}

// CALL:  narrow_constant 7 7
// VALUE: narrow_constant: ffffffff 0
// SASS-LABEL:  narrow_constant
// SASS-NOT:    c[0x3][0x4]
// STOCK-LABEL: narrow_constant
// STOCK:       c[0x3][0x4]
__constant__ __attribute__((aligned(4))) unsigned short Keys[] = {1, 7, 9};
KERNEL narrow_constant(unsigned *P) {
  P[0] = __vcmpeq2(P[0], Keys[1]);
  P[1] = __vabsdiffu2(P[1], Keys[1]);
}

// CALL:  narrow_load 12345678 9
// VALUE: narrow_load: 0 0
// SASS-LABEL:  narrow_load
// SASS-COUNT-2: PRMT {{.*}}0x3210
// STOCK-LABEL: narrow_load
// STOCK-NOT:   PRMT
KERNEL narrow_load(unsigned *P) {
  asm("{ .reg .b16 upper; mov.b32 {_, upper}, %1; cvt.u32.u16 %0, upper; }"
      : "=r"(P[0])
      : "r"(unsigned(*(Half *)P)));
  asm("{ .reg .b32 word; .reg .b16 upper; ld.u16 word, [%1];"
      "  mov.b32 {_, upper}, word; cvt.u32.u16 %0, upper; }"
      : "=r"(P[1])
      : "l"(P + 1));
}

// CALL:  narrow_load_in_vectors 12345678 9
// VALUE: narrow_load_in_vectors: 0 0
// SASS-LABEL:  narrow_load_in_vectors
// SASS-COUNT-2: PRMT {{.*}}0x3210
// STOCK-LABEL: narrow_load_in_vectors
// STOCK-NOT:   PRMT
KERNEL narrow_load_in_vectors(unsigned *P) {
  asm("{ .reg .v2 .b16 v; mov.b32 v, %1; cvt.u32.u16 %0, v.y; }"
      : "=r"(P[0])
      : "r"(unsigned(*(Half *)P)));
  asm("{ .reg .b64 wide; .reg .b16 h<4>; ld.u16 wide, [%1];"
      "  mov.b64 {h0, h1, h2, h3}, wide; cvt.u32.u16 %0, h1; }"
      : "=r"(P[1])
      : "l"(P + 1));
}

// CALL:  narrow_permuted 10001
// VALUE: narrow_permuted: 10008
// SASS-LABEL:  narrow_permuted
// SASS-NOT:    c[0x3][0x4]
// STOCK-LABEL: narrow_permuted
// STOCK:       c[0x3][0x4]
KERNEL narrow_permuted(unsigned *P) {
  *P = __vadd2(*P, __byte_perm(Keys[1], 0, 0x3210));
}

// CALL:  negated_sum ffffffff 1 0
// VALUE: negated_sum: fffffffb 1 0
// SASS-LABEL:  negated_sum
// SASS-NOT:    P1, P0 ;
// STOCK-LABEL: negated_sum
// STOCK:       IADD3.X {{.*}}, P{{[01]}}, P{{[01]}} ;
KERNEL negated_sum(unsigned *P) {
  unsigned A = P[0], B = P[1], C = P[2], Sum;
  asm("add.cc.u32 %0, %1, %2; addc.u32 %0, %3, 5;"
      : "=r"(Sum)
      : "r"(A), "r"(B), "r"(C));
  asm("add.cc.u32 %0, %1, %2; addc.u32 %0, %3, %4;"
      : "=r"(P[0])
      : "r"(A), "r"(C), "r"(-Sum), "r"(B));
}

// CALL:  negation_shifted 1 0 2
// VALUE: negation_shifted: 10001
// SASS-LABEL:  negation_shifted
// SASS-NOT:    LEA.HI R{{[0-9]+}}, -R
// STOCK-LABEL: negation_shifted
// STOCK:       LEA.HI R{{[0-9]+}}, -R
KERNEL negation_shifted(unsigned *P) {
  unsigned Negated;
  asm("{ .reg .u32 low; cvt.u32.u64 low, %1; sub.cc.u32 %0, 0, low; }"
      : "=r"(Negated)
      : "l"(*(Long *)P));
  P[0] = (Negated >> 16) + P[2];
}

// CALL:  output_over_input 5
// VALUE: output_over_input: b
// SASS-LABEL:  output_over_input
// SASS:        IADD3 {{R[0-9]+}}, [[INPUT:R[0-9]+]], 0x1, [[INPUT]] ;
// STOCK-LABEL: output_over_input
// STOCK:       IADD3 [[NEXT:R[0-9]+]], {{R[0-9]+}}, 0x1, RZ ;
// STOCK:       IADD3 {{R[0-9]+}}, [[NEXT]], [[NEXT]], RZ ;
KERNEL output_over_input(unsigned *P) {
  asm("add.u32 %0, %0, 1; add.u32 %0, %0, %1;" : "+r"(*P) : "r"(*P));
}

// CALL:  packed_sums 1 1 a 0
// VALUE: packed_sums: 6 ffff 5 6
// SASS-LABEL:  packed_sums
// SASS-NOT:    VIADD.16x2 {{.*}}, 0x0 ;
// STOCK-LABEL: packed_sums
// STOCK:       VIADD.16x2 {{.*}}, 0x0 ;
KERNEL packed_sums(unsigned *P) {
  unsigned A = P[0], B = P[1], C = P[2], Own;
  asm("add.s16x2 %0, %1, %2;" : "=r"(Own) : "r"(B), "r"(0x50005));
  Half *Halves = (Half *)P;
  Halves[0] = __vadd2(A, 0x50005);
  Halves[2] = __vcmpeq2(A, B);
  Halves[4] = __vsub2(C, 0x50005);
  Halves[6] = Own;
}

// CALL:  packed_winner 90001 0
// VALUE: packed_winner: 90005 1
// SASS-LABEL:  packed_winner
// SASS-NOT:    VIMNMX.S16x2 {{.*}}, 0x50005,
// STOCK-LABEL: packed_winner
// STOCK:       VIMNMX.S16x2 R{{[0-9]+}}, P{{.*}}, 0x50005,
KERNEL packed_winner(unsigned *P) {
  bool High, Low;
  P[0] = __vibmax_s16x2(0x50005, P[0], &High, &Low);
  P[1] = High * 2 + Low;
}

// CALL:  short_winner ce
// VALUE: short_winner: cf
// SASS-LABEL:  short_winner
// SASS-NOT:    VIMNMX.U16x2 R{{[0-9]+}}, P
// STOCK-LABEL: short_winner
// STOCK:       VIMNMX.U16x2 R{{[0-9]+}}, P
KERNEL short_winner(unsigned char *P) {
  unsigned char Next = *P + 1;
  Next = Next < *P ? 255 : Next;
  *P = Next == 255 ? 0 : Next;
}

// CALL:  three_halves 10001 1
// VALUE: three_halves: 30002 4
// SASS-LABEL:  three_halves
// SASS-NOT:    VIADD.16x2 {{.*}}, 0x0 ;
// STOCK-LABEL: three_halves
// STOCK:       VIADD.16x2 {{.*}}, 0x0 ;
typedef short ThreeShorts __attribute__((ext_vector_type(3)));
KERNEL three_halves(ThreeShorts *P) {
  ThreeShorts Sum = *P + ThreeShorts{1, 2, 3};
  *(Long *)P = (Long)Sum.z << 32 | Sum.y << 16 | Sum.x;
}

// CALL:  wide_vectors 3 4 0
// VALUE: wide_vectors: 3 4 4
// SASS-LABEL:  wide_vectors
// SASS-NOT:    VIADD.16x2 {{.*}}, 0x0 ;
// STOCK-LABEL: wide_vectors
// STOCK:       VIADD.16x2 {{.*}}, 0x0 ;
typedef short Shorts __attribute__((ext_vector_type(2)));
typedef int Ints __attribute__((ext_vector_type(2)));
KERNEL wide_vectors(unsigned *P) {
  Ints A = __builtin_convertvector(__builtin_bit_cast(Shorts, P[0]), Ints);
  Ints B = __builtin_convertvector(__builtin_bit_cast(Shorts, P[1]), Ints);
  Shorts Average = __builtin_convertvector((A + B + 1) >> 1, Shorts);
  P[2] = __builtin_bit_cast(unsigned, Average) & 255;
}
