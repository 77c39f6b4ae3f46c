//===- libm.cpp - Operands for remainders, and libm's verdict -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// libm.py loads this. A pair is x and y. Its results are fmod, remainder,
// remquo, remquo's quotient as an integer of the same width, and optionally
// x / y and sqrt(x).
//
//===----------------------------------------------------------------------===//

#include <math.h>
#include <stdint.h>
#include <stdio.h>

namespace {
enum Kind {
  Random,
  Close,
  CloseAnywhere,
  Within24,
  Within40,
  Hard,
  Edges,
  All
};

template <typename Word, typename Real, int F> struct Format {
  static constexpr int Width = 8 * sizeof(Word);
  static constexpr int64_t Top = (1 << (Width - 1 - F)) - 1, Bias = Top / 2;
  static constexpr uint64_t One = 1ULL << F, Sign = 1ULL << (Width - 1);

  static Real value(Word Bits) {
    if constexpr (F == 10)
      return __builtin_bit_cast(_Float16, Bits);
    else if constexpr (F == 7)
      return __builtin_bit_cast(float, uint32_t(Bits) << 16);
    else
      return __builtin_bit_cast(Real, Bits);
  }

  /// Truncates a bfloat, which only ever gets exact results.
  static Word bits(Real Value) {
    if constexpr (F == 10)
      return __builtin_bit_cast(Word, _Float16(Value));
    else if constexpr (F == 7)
      return __builtin_bit_cast(uint32_t, Value) >> 16;
    else
      return __builtin_bit_cast(Word, Value);
  }

  static uint64_t next(uint64_t &State) {
    State = State * 6364136223846793005 + 1442695040888963407;
    uint64_t Mixed = (State ^ State >> 32) * 0x9e3779b97f4a7c15;
    return Mixed ^ Mixed >> 29;
  }

  static Word withExponent(uint64_t Bits, int64_t Exponent) {
    Exponent = Exponent < 0 ? 0 : Exponent < Top ? Exponent : Top - 1;
    return (Bits & (Sign | (One - 1))) | Exponent << F;
  }

  /// One of 64 numbers: the extreme and middle exponents, with telling
  /// fractions.
  static Word edge(uint64_t N) {
    const int64_t Exponents[] = {
        0,        1,       2,       3,       4,       F,   Bias - 1, Bias,
        Bias + 1, Top - 4, Top - 3, Top - 2, Top - 1, Top, F + 2,    Bias + F};
    const uint64_t Fractions[] = {0, 1, One / 2, One - 1};
    return Exponents[N / 4 % 16] << F | Fractions[N % 4];
  }

  /// X is within two ulps of a multiple of Y / 2. Fractions may be short, or
  /// nearly all ones, and Y is often tiny or huge.
  static void hardPair(uint64_t &State, Word &X, Word &Y) {
    uint64_t Low = (One - 1) >> next(State) % F;
    uint64_t Choices[] = {Y, Y & ~Low, Y | (One - 1 - (next(State) & 7)),
                          Y & (~(One - 1) | Low)};
    int64_t Depth = next(State) % (F + 8);
    int64_t Exponents[] = {0, Depth, Top - Depth, int64_t(next(State) % Top)};
    Y = Choices[next(State) % 4];
    Y = withExponent(Y, Exponents[next(State) % 4]);
    Real Halves = next(State) >> (63 - next(State) % F);
    int Shift = next(State) % 2 ? -1 : next(State) % (3ULL * F);
    X = (bits(ldexp(Halves * value(Y), Shift)) + next(State) % 5 - 2) ^
        (X & Sign);
  }

  static void generate(Kind K, uint64_t Index, Word &X, Word &Y) {
    uint64_t State = Index * 0xd1342543de82ef95 + K;
    X = next(State);
    Y = next(State);
    if (K == All) {
      X = Index;
      Y = Index >> 16;
    } else if (K == Edges) {
      X = edge(Index) | (X & Sign);
      Y = edge(Index / 64) | (Y & Sign);
    } else if (K == Hard) {
      hardPair(State, X, Y);
    } else if (K != Random) {
      int64_t Exponent =
          K == CloseAnywhere ? next(State) % Top : Bias - 8 + next(State) % 17;
      int Gap = K == Within24 ? 24 : K == Within40 ? 40 : 8;
      Y = withExponent(Y, Exponent);
      X = withExponent(X, Exponent + next(State) % (Gap + 1));
    }
  }

  static bool check(bool Flushes, int Columns, const Word *Pair,
                    const Word *Got, bool Explains) {
    auto Flush = [&](Word Bits) -> Word {
      return Flushes && (Bits & ~Sign) < One ? Bits & Sign : Bits;
    };
    Real X = value(Flush(Pair[0])), Y = value(Flush(Pair[1]));
    // glibc's remainder() has faults at ties and zeros that its remquo lacks.
    int ThreeBits;
    Real Rest = remquo(X, Y, &ThreeBits);
    int Quotient = isnan(Rest) ? 0 : lrint(fmod(X, 128 * Y) / Y - Rest / Y);
    Real Wanted[] = {fmod(X, Y), Rest, Rest, 0, X / Y, sqrt(X)};
    for (int I = 0; I != Columns; ++I) {
      Word Want = I == 3 ? Quotient % 128 : Flush(bits(Wanted[I]));
      // A quotient may be flushed before it rounds up to a normal number.
      if (Got[I] == Want || (isnan(Wanted[I]) && isnan(value(Got[I]))) ||
          (Flushes && I == 4 && (Got[I] ^ Want) == One && !(Got[I] & ~Sign)))
        continue;
      if (Explains)
        fprintf(stderr, "result %d of %lx and %lx is %lx, not %lx\n", I,
                uint64_t(Pair[0]), uint64_t(Pair[1]), uint64_t(Got[I]),
                uint64_t(Want));
      return false;
    }
    return true;
  }
};
} // namespace

template <typename FunctionT>
static void withFormat(int Fraction, FunctionT Function) {
  if (Fraction == 7)
    Function(Format<uint16_t, float, 7>(), uint16_t());
  else if (Fraction == 10)
    Function(Format<uint16_t, float, 10>(), uint16_t());
  else if (Fraction == 23)
    Function(Format<uint32_t, float, 23>(), uint32_t());
  else
    Function(Format<uint64_t, double, 52>(), uint64_t());
}

extern "C" void generate(int Fraction, int K, uint64_t First, uint64_t Count,
                         void *Pairs) {
  withFormat(Fraction, [&](auto Of, auto Word) {
    auto *Pair = static_cast<decltype(Word) *>(Pairs);
    for (uint64_t I = 0; I != Count; ++I, Pair += 2)
      Of.generate(Kind(K), First + I, Pair[0], Pair[1]);
  });
}

extern "C" int countWrong(int Fraction, int Flushes, int Columns,
                          uint64_t Count, void *Pairs, void *Results) {
  int Wrong = 0;
  withFormat(Fraction, [&](auto Of, auto Word) {
    for (uint64_t I = 0; I != Count; ++I)
      Wrong += !Of.check(
          Flushes, Columns, static_cast<decltype(Word) *>(Pairs) + 2 * I,
          static_cast<decltype(Word) *>(Results) + Columns * I, !Wrong);
  });
  return Wrong;
}
