//===- LaneFacts.cpp - What is known of a word's lanes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Analysis/LaneFacts.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace carrylane;

static void forEachLane(function_ref<void(Lanes, unsigned)> Visit) {
  for (Lanes L : {Halves, Bytes})
    for (unsigned Lane = 0; Lane != L.Count; ++Lane)
      Visit(L, Lane);
}

LaneFacts::LaneFacts() {
  forEachLane([&](Lanes L, unsigned Lane) {
    Ranges[slot(L, Lane)] = {Interval::all(L, Unsigned),
                             Interval::all(L, Signed)};
  });
}

LaneFacts::LaneFacts(const KnownBits &Bits) : LaneFacts() {
  learnBits(Bits.Zero.getZExtValue(), Bits.One.getZExtValue());
  tighten();
}

LaneFacts LaneFacts::of(uint32_t Constant) {
  return LaneFacts(KnownBits::makeConstant(APInt(32, Constant)));
}

KnownBits LaneFacts::bits() const {
  KnownBits Bits(32);
  Bits.Zero = Zero;
  Bits.One = One;
  return Bits;
}

// Facts contradict each other only in code that never runs. These two then keep
// the older one.
void LaneFacts::learnBits(uint32_t NewZero, uint32_t NewOne) {
  Zero |= NewZero & ~One;
  One |= NewOne & ~Zero;
}

void LaneFacts::intersect(Lanes L, unsigned Lane, Sign S, Interval Bounds) {
  Interval &Old = Ranges[slot(L, Lane)][S];
  Interval New{std::max(Old.Lo, Bounds.Lo), std::min(Old.Hi, Bounds.Hi)};
  if (New.Lo <= New.Hi)
    Old = New;
}

void LaneFacts::intersectWrapped(Lanes L, unsigned Lane, Interval Exact) {
  for (Sign S : {Unsigned, Signed})
    if (Interval Wrapped = Exact + (L.extract(Exact.Lo, 0, S) - Exact.Lo);
        Wrapped.Hi <= L.max(S))
      intersect(L, Lane, S, Wrapped);
}

void LaneFacts::tighten() {
  // Both bounds share their leading bits with all numbers between them.
  forEachLane([&](Lanes L, unsigned Lane) {
    for (Sign S : {Unsigned, Signed}) {
      Interval R = range(L, Lane, S);
      uint32_t Differing = (R.Lo ^ R.Hi) & L.laneMask();
      uint32_t Shared = ~0u << bit_width(Differing);
      learnBits(L.place(~R.Lo & Shared, Lane), L.place(R.Lo & Shared, Lane));
    }
  });
  uint32_t Free = ~knownMask();
  forEachLane([&](Lanes L, unsigned Lane) {
    for (Sign S : {Unsigned, Signed}) {
      uint32_t Negative = S == Signed ? L.topBits() : 0;
      intersect(L, Lane, S,
                {L.extract(One | (Free & Negative), Lane, S),
                 L.extract(One | (Free & ~Negative), Lane, S)});
      intersectWrapped(L, Lane, range(L, Lane, S));
    }
  });
  // A half is made of two bytes.
  for (unsigned Half : {0, 1}) {
    Interval Below = range(Bytes, 2 * Half, Unsigned);
    Interval Above = range(Bytes, 2 * Half + 1, Unsigned);
    Interval Weighted{256 * Above.Lo, 256 * Above.Hi};
    intersectWrapped(Halves, Half, Weighted + Below);
    for (Sign S : {Unsigned, Signed}) {
      Interval R = range(Halves, Half, S);
      intersectWrapped(Bytes, 2 * Half, R);
      intersectWrapped(Bytes, 2 * Half + 1, {R.Lo >> 8, R.Hi >> 8});
    }
  }
}

void LaneFacts::bound(Lanes L, unsigned Lane, Interval Exact) {
  intersectWrapped(L, Lane, Exact);
  tighten();
}

void LaneFacts::copy(Lanes L, unsigned Lane, const LaneFacts &Source,
                     unsigned From) {
  learnBits(L.place(L.extract(Source.Zero, From, Unsigned), Lane),
            L.place(L.extract(Source.One, From, Unsigned), Lane));
  for (Sign S : {Unsigned, Signed})
    intersect(L, Lane, S, Source.range(L, From, S));
  tighten();
}

void LaneFacts::refine(const LaneFacts &Other) {
  learnBits(Other.Zero, Other.One);
  forEachLane([&](Lanes L, unsigned Lane) {
    for (Sign S : {Unsigned, Signed})
      intersect(L, Lane, S, Other.range(L, Lane, S));
  });
  tighten();
}

LaneFacts LaneFacts::either(const LaneFacts &Other) const {
  LaneFacts Result;
  Result.learnBits(Zero & Other.Zero, One & Other.One);
  forEachLane([&](Lanes L, unsigned Lane) {
    for (Sign S : {Unsigned, Signed})
      Result.intersect(L, Lane, S,
                       range(L, Lane, S).hull(Other.range(L, Lane, S)));
  });
  return Result;
}

// A signed bound stops at zero on its way, as an unsigned one does at the known
// bits.
LaneFacts LaneFacts::widened(const LaneFacts &Other) const {
  LaneFacts Result(either(Other).bits());
  forEachLane([&](Lanes L, unsigned Lane) {
    for (Sign S : {Unsigned, Signed}) {
      Interval Old = range(L, Lane, S), New = Other.range(L, Lane, S);
      Interval Limit = Result.range(L, Lane, S);
      Result.intersect(
          L, Lane, S,
          {New.Lo < Old.Lo ? Limit.Lo : Old.Lo, New.Hi <= Old.Hi ? Old.Hi
                                                : New.Hi <= 0    ? 0
                                                                 : Limit.Hi});
    }
  });
  return Result;
}

LaneFacts LaneFacts::only(uint32_t Kept) const {
  if (Kept == UINT32_MAX)
    return *this;
  LaneFacts Result;
  Result.learnBits(Zero & Kept, One & Kept);
  forEachLane([&](Lanes L, unsigned Lane) {
    if (!L.extract(~Kept, Lane, Unsigned))
      Result.Ranges[slot(L, Lane)] = Ranges[slot(L, Lane)];
  });
  Result.tighten();
  return Result;
}

// Every row of the table is monotonic on each side of a = b, so its extremes
// lie at the corners or on that line.
Interval carrylane::laneResults(Op O, Interval A, Interval B) {
  if (O.shape() == OpShape::Unary)
    B = {0, 0};
  int First = O.evaluateLane(A.Lo, B.Lo);
  Interval Result{First, First};
  auto Include = [&](int X, int Y) {
    int Value = O.evaluateLane(X, Y);
    Result = Result.hull({Value, Value});
  };
  Include(A.Lo, B.Hi);
  Include(A.Hi, B.Lo);
  Include(A.Hi, B.Hi);
  if (int Common = std::max(A.Lo, B.Lo); Common <= std::min(A.Hi, B.Hi))
    Include(Common, Common);
  return Result;
}

LaneFacts LaneFacts::apply(Op O, ArrayRef<LaneFacts> Operands) {
  const LaneFacts &A = Operands[0], &B = Operands[Operands.size() > 1];
  if (O.shape() == OpShape::Dot)
    return {};
  if (O.shape() == OpShape::Sum) {
    Interval Total{0, 0};
    for (unsigned Lane = 0; Lane != O.L.Count; ++Lane)
      Total = Total + laneResults(O, A.range(O.L, Lane, O.sign()),
                                  B.range(O.L, Lane, O.sign()));
    LaneFacts Sum;
    Sum.bound(Halves, 0, Total);
    Sum.bound(Halves, 1, {0, Total.Hi >> Halves.bits()});
    return apply(Instruction::Add, Sum, Operands[2]);
  }

  bool Wraps = is_contained({OpKind::Add, OpKind::Sub, OpKind::Neg}, O.Kind);
  LaneFacts Result;
  for (unsigned Lane = 0; Lane != O.L.Count; ++Lane) {
    for (Sign SA : {Unsigned, Signed}) {
      for (Sign SB : {Unsigned, Signed})
        if (Wraps || (SA == O.sign() && SB == O.sign()))
          Result.intersectWrapped(
              O.L, Lane,
              laneResults(O, A.range(O.L, Lane, SA), B.range(O.L, Lane, SB)));
      // The result is one of the two.
      if (O.isMinMax())
        Result.intersect(O.L, Lane, SA,
                         A.range(O.L, Lane, SA).hull(B.range(O.L, Lane, SA)));
    }
  }
  Result.tighten();
  return Result;
}

static KnownBits resultBits(Instruction::BinaryOps Opcode, const KnownBits &A,
                            const KnownBits &B) {
  switch (Opcode) {
  case Instruction::And:
    return A & B;
  case Instruction::Or:
    return A | B;
  case Instruction::Xor:
    return A ^ B;
  case Instruction::Shl:
    return KnownBits::shl(A, B);
  case Instruction::LShr:
    return KnownBits::lshr(A, B);
  case Instruction::AShr:
    return KnownBits::ashr(A, B);
  case Instruction::Mul:
    return KnownBits::mul(A, B);
  case Instruction::Add:
  case Instruction::Sub:
    return KnownBits::computeForAddSub(Opcode == Instruction::Add,
                                       /*NSW=*/false, /*NUW=*/false, A, B);
  default:
    return KnownBits(32);
  }
}

/// A lane of a gate's result, from the bounds of \p X and those of \p Y, which
/// must be read as signed.
static std::optional<Interval> gateResults(Instruction::BinaryOps Opcode,
                                           Lanes L, Sign S, Interval X,
                                           Interval Y) {
  auto Given = [&](int Fill) -> Interval {
    if (Opcode == Instruction::Xor)
      return Fill ? Interval{L.min(S) + L.max(S) - X.Hi,
                             L.min(S) + L.max(S) - X.Lo}
                  : X;
    int Absorbing = L.extract(Fill, 0, S);
    return (Opcode == Instruction::And) == (Fill != 0)
               ? X
               : Interval{Absorbing, Absorbing};
  };
  if (Y.within({-1, 0}))
    return Given(Y.Lo).hull(Given(Y.Hi));
  if (Opcode == Instruction::Xor && Y.Hi == L.min(Signed))
    return X + Y.Hi;
  if (Opcode == Instruction::Xor || S == Signed)
    return std::nullopt;
  if (Opcode == Instruction::And)
    return Interval{0, X.Hi};
  return Interval{X.Lo, Y.Lo < 0 ? L.max(S) : std::min(X.Hi + Y.Hi, L.max(S))};
}

/// The exact numbers that make up a lane of a sum or of a constant multiple,
/// before any carry.
static std::optional<Interval> columnSums(Instruction::BinaryOps Opcode,
                                          Lanes L, unsigned Lane,
                                          const LaneFacts &A,
                                          const LaneFacts &B) {
  if (Opcode != Instruction::Mul) {
    Interval X = A.range(L, Lane, Unsigned), Y = B.range(L, Lane, Unsigned);
    return Opcode == Instruction::Add ? X + Y : X - Y;
  }
  if (B.knownMask() != UINT32_MAX)
    return std::nullopt;
  Interval Sum{0, 0};
  for (unsigned Own = 0; Own <= Lane; ++Own) {
    Interval X = A.range(L, Own, Unsigned);
    int Factor = L.extract(B.knownOnes(), Lane - Own, Unsigned);
    if (int64_t(X.Hi) * Factor > L.laneMask())
      return std::nullopt;
    Sum = Sum + Interval{X.Lo * Factor, X.Hi * Factor};
  }
  return Sum;
}

LaneFacts LaneFacts::apply(Instruction::BinaryOps Opcode, const LaneFacts &A,
                           const LaneFacts &B) {
  LaneFacts Result(resultBits(Opcode, A.bits(), B.bits()));
  if (Instruction::isBitwiseLogicOp(Opcode))
    forEachLane([&](Lanes L, unsigned Lane) {
      for (Sign S : {Unsigned, Signed})
        for (auto [X, Y] : {std::pair(&A, &B), std::pair(&B, &A)})
          if (std::optional<Interval> Bounds =
                  gateResults(Opcode, L, S, X->range(L, Lane, S),
                              Y->range(L, Lane, Signed)))
            Result.intersectWrapped(L, Lane, *Bounds);
    });

  if (is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul},
                   Opcode))
    for (Lanes L : {Halves, Bytes}) {
      Interval Carry{0, 0};
      for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
        std::optional<Interval> Column = columnSums(Opcode, L, Lane, A, B);
        if (!Column)
          break;
        Interval Exact = *Column + Carry;
        Result.intersectWrapped(L, Lane, Exact);
        Carry = {Exact.Lo >> L.bits(), Exact.Hi >> L.bits()};
      }
    }
  Result.tighten();
  return Result;
}
