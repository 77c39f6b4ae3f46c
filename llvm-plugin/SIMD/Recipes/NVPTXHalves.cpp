//===- NVPTXHalves.cpp - Two-lane recipes for NVIDIA GPUs -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "SIMD/Recipes/NVPTX.h"
#include "SIMD/Recipes/NVPTXInstrs.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::nvptx;

namespace {
/// Without packed instructions, two lanes are few enough to take in turn.
class SplitHalves final : public NVPTXSimd {
public:
  explicit SplitHalves(const GPUInfo &Features) : NVPTXSimd(Halves, Features) {}

  MinMaxStyle minMaxStyle() const override {
    return MinMaxStyle::CheapInChains;
  }

private:
  Word add(Word A, Word B) const override {
    if (hasKnownTop(A) || hasKnownTop(B))
      return NVPTXSimd::add(A, B);
    return sumInTwoRounds(std::plus<Word>(), A, B);
  }

  Word sub(Word A, Word B) const override {
    if (hasKnownTop(A) || hasKnownTop(B))
      return NVPTXSimd::sub(A, B);
    return sumInTwoRounds(std::minus<Word>(), A, B);
  }

  std::optional<Word> minMax(Intrinsic::ID ID, Word A, Word B) const override {
    if (A.hasClear(UINT32_MAX) || B.hasClear(UINT32_MAX) || !roundsPay(A, B))
      return std::nullopt;
    return minMaxInTwoRounds(ID, A, B);
  }

  Word subSat(Sign S, Word A, Word B) const override {
    if (S == Signed)
      return NVPTXSimd::subSat(S, A, B);
    return subSatByCrossing(A, B);
  }

  // The crossed word differs from each operand in one lane only.
  Word absDiff(Sign S, Word A, Word B) const override {
    A = biased(S, A);
    B = biased(S, B);
    Word Crossed = crossed(A, B);
    return sumAbsDiffWords(
        Unsigned, Crossed, A,
        sumAbsDiffWords(Unsigned, Crossed, B, A.constant(0)));
  }

  Word sumAbsDiff(Sign S, Word A, Word B, Word Sum) const override {
    if (S == Unsigned) {
      Word Crossed = crossed(A, B);
      return sumAbsDiffWords(S, Crossed, B, Sum) +
             (sumAbsDiffWords(S, Crossed, A, A.constant(0)) >> 16);
    }
    for (unsigned Lane : {0, 1})
      Sum = sumAbsDiffWords(S, extract(L, S, A, Lane), extract(L, S, B, Lane),
                            Sum);
    return Sum;
  }
};

/// With them, nearly everything is a matter of min and max.
class PackedHalves final : public NVPTXSimd {
public:
  explicit PackedHalves(const GPUInfo &Features)
      : NVPTXSimd(Halves, Features) {}

  MinMaxStyle minMaxStyle() const override {
    return MinMaxStyle::OneInstruction;
  }
  VectorSupport vectorSupport() const override {
    return VectorSupport::AddMinMax;
  }

private:
  std::optional<Word> minMax(Intrinsic::ID ID, Word A, Word B) const override {
    return onHalves(ID, A, B);
  }

  Word add(Word A, Word B) const override { return addHalves(A, B); }

  Word sub(Word A, Word B) const override {
    if (Features.HasPackedNegate || B.isConstant() || !looksUniform(A))
      return subHalves(A, B);
    return add(~B, add(A, A.constant(Ones)));
  }

  Word neg(Word A) const override { return sub(A.constant(0), A); }
  Word abs(Word A) const override { return max(Signed, neg(A), A); }

  // 2a is zero only for 0 and the minimum. Raised to 1, it turns a - 2a from -a
  // into a - 1, which is the limit for the one and loses the min for the other.
  Word absSat(Word A) const override {
    if (!Features.HasFusedMinMax || looksUniform(A))
      return min(Unsigned, abs(A), A.constant(Low));
    return min(Unsigned, sub(A, max(Unsigned, add(A, A), A.constant(Ones))), A);
  }

  // -a is ~(a - 1), and the decrement saturates if it may not rise.
  Word negSat(Word A) const override {
    if (!Features.HasFusedMinMax)
      return neg(max(Signed, A, A.constant(Top | Ones)));
    return ~min(Signed, add(A, A.constant(UINT32_MAX)), A);
  }

  // The exact sum has the sign of the majority, which is not zero if the sum is
  // odd. Add 1 where it is positive, halve, and put that sign on top.
  Word average(Sign S, Word A, Word B) const override {
    if (S == Unsigned)
      return NVPTXSimd::average(S, A, B);
    Word Sum = add(A, B), Signs = majority(A, B, Sum);
    Word Up = max(S, min(S, Signs, A.constant(Ones)), A.constant(0));
    Word Half = add(Sum, Up) >> 1;
    return Half ^ ((Half ^ Signs) & Top);
  }

  // Read as unsigned, a sum of two negative lanes must be at least Top, and one
  // of two others at most Low. The bounds are idle where the signs differ.
  Word clampSigned(Word Wrapped, Word A, Word B) const {
    return min(Unsigned, max(Unsigned, Wrapped, A & B & Top), A | B | Low);
  }

  Word addSat(Sign S, Word A, Word B) const override {
    if (S == Signed)
      return clampSigned(add(A, B), A, B);
    return min(Unsigned, A, ~B) + B;
  }

  Word subSat(Sign S, Word A, Word B) const override {
    if (S == Signed)
      return clampSigned(sub(A, B), A, ~B);
    return max(Unsigned, A, B) - B;
  }

  Word absDiff(Sign S, Word A, Word B) const override {
    Word Larger = max(S, A, B), Smaller = min(S, A, B);
    return S == Signed ? sub(Larger, Smaller) : Larger - Smaller;
  }

  // Take a difference that is zero exactly where the test fails, and clamp it
  // to 1.
  Word compare(Comparison C, Word A, Word B) const override {
    if (C.Test == CmpInst::ICMP_SGT && A.hasClear(UINT32_MAX))
      return NVPTXSimd::compare(C, A, B);
    // Where the min below merges with its subtraction, that way is as short.
    if (C.Test != CmpInst::ICMP_NE && C.AsMask && !Features.HasFusedMinMax) {
      Word Signs = borrowSigns(signOf(C.Test), B, A, sub(B, A));
      return signMask(C.Inverted ? ~Signs : Signs);
    }
    if (C.Test != CmpInst::ICMP_NE)
      A = max(signOf(C.Test), A, B);
    else if (looksUniform(A))
      std::swap(A, B);
    Word Set = min(Unsigned, sub(A, B), A.constant(Ones));
    if (C.AsMask)
      return C.Inverted ? add(Set, A.constant(UINT32_MAX)) : Set * L.laneMask();
    return C.Inverted ? Ones - Set : Set;
  }
};
} // namespace

std::unique_ptr<GenericSimd>
carrylane::createNVPTXHalves(const GPUInfo &Features) {
  if (Features.HasPackedHalves)
    return std::make_unique<PackedHalves>(Features);
  return std::make_unique<SplitHalves>(Features);
}
