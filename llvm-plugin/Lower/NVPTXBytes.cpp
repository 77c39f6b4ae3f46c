//===- NVPTXBytes.cpp - Four-lane recipes for NVIDIA GPUs -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lower/NVPTXInstrs.h"
#include "Lower/NVPTXSimd.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::nvptx;

static constexpr uint32_t WordTop = 0x80000000;

namespace {
class NVPTXBytes final : public NVPTXSimd {
public:
  explicit NVPTXBytes(NVPTXFeatures Features) : NVPTXSimd(Bytes, Features) {}

  MinMaxStyle minMaxStyle() const override {
    return Features.HasPackedHalves ? MinMaxStyle::CheapInChains
                                    : MinMaxStyle::Long;
  }

private:
  bool addsByHalves(Word A, Word B) const {
    return Features.HasPackedHalves && !hasKnownTop(A) && !hasKnownTop(B) &&
           !A.isXorWith(B);
  }

  Word add(Word A, Word B) const override {
    if (!addsByHalves(A, B))
      return NVPTXSimd::add(A, B);
    return sumInTwoRounds(addHalves, A, B);
  }

  Word sub(Word A, Word B) const override {
    if (!addsByHalves(A, B) || looksUniform(A))
      return NVPTXSimd::sub(A, B);
    return sumInTwoRounds(subHalves, A, B);
  }

  // The next recipes use 2 * max(a, b) = a + b + |a - b| and its kin. They hold
  // for whole words, since each lane's total is even and not negative. The bit
  // that doubling pushes out of the word comes back through logic.

  std::optional<Word> minMax(Intrinsic::ID ID, Word A, Word B) const override {
    if (A.hasClear(UINT32_MAX) || B.hasClear(UINT32_MAX))
      return std::nullopt;

    if (Features.HasPackedHalves)
      return inTwoRounds([&](Word X, Word Y) { return onHalves(ID, X, Y); }, A,
                         B);
    if (Features.HasByteAbsDiff && ID == Intrinsic::umax)
      return ((A + B + absDiffBytes(Unsigned, A, B)) >> 1) +
             ((A | B) & WordTop);
    if (Features.HasByteAbsDiff && ID == Intrinsic::umin)
      return ((A + B - absDiffBytes(Unsigned, A, B)) >> 1) + (A & B & WordTop);
    return std::nullopt;
  }

  // max(a, b) - b
  Word subSat(Sign S, Word A, Word B) const override {
    if (S == Signed || !Features.HasByteAbsDiff)
      return NVPTXSimd::subSat(S, A, B);
    Word Distance = absDiffBytes(Unsigned, A, B);
    return ((Distance + A - B) >> 1) + (Distance & A & WordTop);
  }

  // min(a, ~b) + b
  Word addSat(Sign S, Word A, Word B) const override {
    if (S == Signed || !Features.HasByteAbsDiff)
      return NVPTXSimd::addSat(S, A, B);
    return ((A + ~B - absDiffBytes(Unsigned, A, ~B)) >> 1) +
           (B | (A & WordTop));
  }

  Word abs(Word A) const override {
    if (!Features.HasByteAbsDiff)
      return NVPTXSimd::abs(A);
    return absDiffBytes(Signed, A, A.constant(0));
  }

  Word absDiff(Sign S, Word A, Word B) const override {
    // Where ptxas has to expand it, it does so well for unsigned lanes only.
    if (!Features.HasByteAbsDiff)
      return absDiffBytes(Unsigned, biased(S, A), biased(S, B));
    return absDiffBytes(S, A, B);
  }

  Word sumAbsDiff(Sign S, Word A, Word B, Word Sum) const override {
    if (!Features.HasByteAbsDiff)
      return NVPTXSimd::sumAbsDiff(S, A, B, Sum);
    return sumAbsDiffBytes(S, A, B, Sum);
  }
};
} // namespace

std::unique_ptr<GenericSimd>
carrylane::createNVPTXBytes(NVPTXFeatures Features) {
  return std::make_unique<NVPTXBytes>(Features);
}
