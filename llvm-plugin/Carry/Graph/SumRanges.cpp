//===- SumRanges.cpp - Bounds on sums of related atoms --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two carries out of a + b + c are never both set, and a * b + c + d fits two
// limbs, but the ranges of the atoms alone show neither. Replacing a carry by
// (Sum - Digit) / 2^32 does: the digits in between cancel, and the inputs stay.
//
//===----------------------------------------------------------------------===//

#include "Carry/Graph/SumGraph.h"
#include "llvm/ADT/APInt.h"
#include <map>

using namespace llvm;
using namespace carrylane::carry;

/// Enough for a multiply-add of 64-bit limbs.
static constexpr unsigned MaxTermsVisited = 80;
static constexpr unsigned FractionBits = 4 * LimbBits;
static constexpr unsigned FixedBits = 2 * FractionBits;

static APInt widen(int64_t N) { return APInt(FixedBits, N, /*isSigned=*/true); }

namespace {
/// A sum of atoms with fixed-point scales, and its range.
class Expansion {
public:
  Expansion(const Graph &G, const Form &Sum) : G(G) {
    add(Sum, APInt::getOneBitSet(FixedBits, FractionBits));
  }

  /// Writes out one more atom, unless none is left or the budget is spent.
  bool step();
  /// Narrows \p Bounds, which are those of an integer.
  void narrow(Range &Bounds) const;

private:
  void account(const APInt &Scale, Range Bounds, bool Remove);
  void add(AtomId Id, const APInt &Scale);
  void add(const Form &Sum, const APInt &Scale);
  AtomId pick() const;

  const Graph &G;
  std::map<AtomId, APInt, std::greater<>> Scales;
  APInt Min = widen(0), Max = widen(0);
  unsigned Visited = 0;
};
} // namespace

void Expansion::account(const APInt &Scale, Range Bounds, bool Remove) {
  if (Scale.isNegative())
    std::swap(Bounds.Min, Bounds.Max);
  if (Bounds.Min)
    Min += Scale * widen(Remove ? -Bounds.Min : Bounds.Min);
  if (Bounds.Max)
    Max += Scale * widen(Remove ? -Bounds.Max : Bounds.Max);
}

void Expansion::add(AtomId Id, const APInt &Scale) {
  ++Visited;
  auto [It, IsNew] = Scales.try_emplace(Id, Scale);
  if (!IsNew) {
    account(It->second, G[Id].Bounds, /*Remove=*/true);
    It->second += Scale;
  }
  if (It->second.isZero())
    Scales.erase(It);
  else
    account(It->second, G[Id].Bounds, /*Remove=*/false);
}

void Expansion::add(const Form &Sum, const APInt &Scale) {
  account(Scale, {Sum.Offset, Sum.Offset}, /*Remove=*/false);
  for (Term T : Sum.Terms)
    add(T.Atom, Scale * widen(T.Scale));
}

/// Carries go first, since they bring in what cancels. An exact atom gives up
/// its own range when written out, so only the weightiest is.
AtomId Expansion::pick() const {
  AtomId Best = 0;
  unsigned BestWeight = 0;
  for (const auto &[Id, Scale] : Scales) {
    AtomKind Kind = G[Id].Kind;
    unsigned Weight = Scale.countr_zero();
    if ((Kind == AtomKind::Carry || Kind == AtomKind::High) &&
        Weight >= LimbBits)
      return Id;
    if (Kind == AtomKind::Exact && Weight > BestWeight) {
      Best = Id;
      BestWeight = Weight;
    }
  }
  return Best;
}

bool Expansion::step() {
  AtomId Id = Visited < MaxTermsVisited ? pick() : 0;
  if (!Id)
    return false;
  APInt Scale = Scales.at(Id);
  add(Id, -Scale);
  if (G[Id].Kind == AtomKind::Exact) {
    add(G[Id].Sum, Scale);
    return true;
  }
  const Atom &Below = G[Id - 1];
  Scale.ashrInPlace(LimbBits);
  add(Id - 1, -Scale);
  if (G[Id].Kind == AtomKind::Carry)
    add(Below.Sum, Scale);
  else
    account(Scale * widen(G.range(Below.X).Max), {0, G.range(Below.Y).Max},
            /*Remove=*/false);
  return true;
}

void Expansion::narrow(Range &Bounds) const {
  APInt Least = -(-Min).ashr(FractionBits), Most = Max.ashr(FractionBits);
  if (Least.sgt(Bounds.Min))
    Bounds.Min = Least.getSExtValue();
  if (Most.slt(Bounds.Max))
    Bounds.Max = Most.getSExtValue();
}

Range Graph::refine(const Form &Sum, function_ref<bool(Range)> Enough) const {
  Range Bounds = range(Sum);
  if (Enough(Bounds))
    return Bounds;
  for (Expansion E(*this, Sum); !Enough(Bounds) && E.step();)
    E.narrow(Bounds);
  return Bounds;
}
