//===- Samples.h - The inputs that candidates run on ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_SAMPLES_H
#define CARRYLANE_TOOLS_SUPEROPT_SAMPLES_H

#include "SIMD/Ops/Ops.h"
#include "Sequence.h"

namespace carrylane::superopt {

/// A value on every sample.
using Column = std::vector<Batch>;

/// Pairs of operands, rich in lanes that are equal, adjacent or extreme. With
/// (a, b) there is always (b, a).
struct Samples {
  explicit Samples(Lanes L);

  void add(uint32_t X, uint32_t Y);
  size_t numBatches() const { return A.size(); }

  /// A sum of differences starts from 0.
  Column wanted(Op O) const;
  Column run(llvm::ArrayRef<Step> Steps) const;

  Column A, B;
};

/// The first sample on which the two differ.
std::optional<unsigned> firstDifference(llvm::ArrayRef<Batch> X,
                                        llvm::ArrayRef<Batch> Y);

inline uint32_t wordAt(llvm::ArrayRef<Batch> Values, unsigned Sample) {
  return Values[Sample / BatchSize][Sample % BatchSize];
}

/// SplitMix64, which gives the same numbers with every C++ library.
class Random {
public:
  explicit Random(uint64_t Seed) : State(Seed) {}

  uint32_t word() {
    uint64_t Z = State += 0x9e3779b97f4a7c15;
    Z = (Z ^ Z >> 30) * 0xbf58476d1ce4e5b9;
    return (Z ^ Z >> 27) * 0x94d049bb133111eb >> 32;
  }
  unsigned below(unsigned Limit) { return uint64_t(word()) * Limit >> 32; }
  /// Above 0, and at most 1.
  float fraction() { return (word() + 1.0) / 0x1p32; }
  template <typename RangeT> auto pick(const RangeT &Range) {
    return Range[below(std::size(Range))];
  }

private:
  uint64_t State;
};

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_SAMPLES_H
