//===- Samples.cpp - The inputs that candidates run on --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Samples.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

static std::pair<int, int> sampleLanes(Lanes L, Random &R) {
  auto Near = [&] { return int(R.below(3)) - 1; };
  auto NearEdge = [&] {
    int Edge = R.below(2) << (L.bits() - 1);
    return Edge + Near();
  };
  auto Lane = [&]() -> int {
    return R.below(2) ? R.word() & L.laneMask() : NearEdge();
  };
  int X = Lane();
  switch (R.below(12)) {
  case 0:
    return {X, X};
  case 1:
    return {X, X + Near()};
  case 2:
    return {X, X ^ 1 << R.below(L.bits())};
  case 3:
    return {X, NearEdge() + X};
  case 4:
    return {X, NearEdge() - X};
  default:
    return {X, Lane()};
  }
}

Samples::Samples(Lanes L) : A(64), B(64) {
  Random R(1);
  for (size_t I = 0; I != numBatches(); ++I)
    for (unsigned Word = 0; Word != BatchSize; ++Word)
      for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
        auto [X, Y] = sampleLanes(L, R);
        A[I][Word] |= L.place(X, Lane);
        B[I][Word] |= L.place(Y, Lane);
      }
  // The exhaustive search sifts on the first batch, above all on two words. In
  // those, every compare and saturation goes both ways, so that few match.
  for (unsigned Word = 2; Word != BatchSize - 2; ++Word) {
    A[0][Word] = R.word();
    B[0][Word] = R.word();
  }
  A[0][0] = 0x5b2e936d;
  B[0][0] = L == Bytes ? 0x472eda31 : 0x5b2e2ac6;
  A[0][1] = 0xd7a4396c;
  B[0][1] = L == Bytes ? 0x6e59c56c : 0x9e5374b9;

  Column OldA = A;
  append_range(A, B);
  append_range(B, OldA);
}

void Samples::add(uint32_t X, uint32_t Y) {
  A.push_back(Batch{X, Y});
  B.push_back(Batch{Y, X});
}

Column Samples::wanted(Op O) const {
  Column Result(numBatches());
  for (size_t I = 0; I != numBatches(); ++I)
    for (unsigned Word = 0; Word != BatchSize; ++Word) {
      uint32_t Operands[] = {A[I][Word], B[I][Word], 0};
      Result[I][Word] = O.evaluate(ArrayRef(Operands, O.numOperands()));
    }
  return Result;
}

Column Samples::run(ArrayRef<Step> Steps) const {
  SmallVector<const Batch *, 16> Registers = {A.data(), B.data()};
  SmallVector<Column, 16> Results;
  for (const Step &S : Steps) {
    Batch *Out = Results.emplace_back(numBatches()).data();
    S.run(Registers.data(), Out, numBatches());
    Registers.push_back(Out);
  }
  return Results.pop_back_val();
}

std::optional<unsigned> superopt::firstDifference(ArrayRef<Batch> X,
                                                  ArrayRef<Batch> Y) {
  for (unsigned I = 0; I != X.size(); ++I)
    if (!same(X[I], Y[I]))
      for (unsigned Word = 0;; ++Word)
        if (X[I][Word] != Y[I][Word])
          return I * BatchSize + Word;
  return std::nullopt;
}
