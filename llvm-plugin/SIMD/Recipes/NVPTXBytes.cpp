//===- NVPTXBytes.cpp - Four-lane recipes for NVIDIA GPUs -----------------===//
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

static constexpr uint32_t WordTop = 0x80000000;

namespace {
class NVPTXBytes final : public NVPTXSimd {
public:
  explicit NVPTXBytes(const GPUInfo &Features) : NVPTXSimd(Bytes, Features) {}

  MinMaxStyle minMaxStyle() const override {
    return Features.HasPackedHalves ? MinMaxStyle::CheapInChains
                                    : MinMaxStyle::Long;
  }

private:
  /// Whether the generic sum is short, as a mask is idle or absorbs a xor.
  bool masksCheaply(Word A, Word B) const {
    return hasKnownTop(A) || hasKnownTop(B) || A.isXorWith(B);
  }

  // Two rounds take one more instruction, but one less on the ALU pipe.
  bool addsByHalves(Word A, Word B) const {
    return A.isConstant() || B.isConstant() ? Features.HasPackedHalves
                                            : Features.HasParallelPackedAdd;
  }

  Word add(Word A, Word B) const override {
    if (masksCheaply(A, B))
      return NVPTXSimd::add(A, B);
    if (addsByHalves(A, B))
      return sumInTwoRounds(addHalves, A, B);
    return A.isConstant() || B.isConstant() ? NVPTXSimd::add(A, B)
                                            : addAboveLowBits(A, B);
  }

  Word sub(Word A, Word B) const override {
    if (masksCheaply(A, B))
      return NVPTXSimd::sub(A, B);
    if (addsByHalves(A, B) && !looksUniform(A))
      return sumInTwoRounds(subHalves, A, B);
    return A.isConstant() || B.isConstant() ? NVPTXSimd::sub(A, B)
                                            : subAboveLowBits(A, B);
  }

  // Negating a half borrows from its odd lane unless the even one is zero, and
  // just then a decrement leaves the odd lane's low bit alone.
  Word neg(Word A) const override {
    if (!Features.HasParallelPackedAdd || hasKnownTop(A) || looksUniform(A))
      return NVPTXSimd::neg(A);
    Word Decremented = addHalves(A, A.constant(UINT32_MAX));
    return subHalves(~(A ^ Decremented) & Ones, A);
  }

  // Only the minimum has its top bit set after abs, so map equal lanes to it.
  Word signBits(Comparison C, Word A, Word B) const override {
    if (C.Test == CmpInst::ICMP_NE && C.Inverted && Features.HasByteAbsDiff)
      return abs(A ^ (B ^ Top));
    return NVPTXSimd::signBits(C, A, B);
  }

  std::optional<Word> minMax(Intrinsic::ID ID, Word A, Word B) const override {
    if (!Features.HasPackedHalves || A.hasClear(UINT32_MAX) ||
        B.hasClear(UINT32_MAX))
      return std::nullopt;
    // The generic recipe is one shorter, but slower where shifts have a pipe of
    // their own.
    if (!Features.HasParallelPackedAdd && !roundsPay(A, B))
      return std::nullopt;
    return minMaxInTwoRounds(ID, A, B);
  }

  Word subSat(Sign S, Word A, Word B) const override {
    if (S == Unsigned && Features.HasPackedHalves)
      return subSatByCrossing(A, B);
    if (S == Signed || !Features.HasByteAbsDiff)
      return NVPTXSimd::subSat(S, A, B);
    // 2 * (max(a, b) - b) = |a - b| + a - b holds for whole words, since each
    // lane's total is even and not negative. The bit that doubling pushes out
    // of the word comes back through logic.
    Word Distance = absDiffBytes(Unsigned, A, B);
    return ((Distance + A - B) >> 1) + (Distance & A & WordTop);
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
carrylane::createNVPTXBytes(const GPUInfo &Features) {
  return std::make_unique<NVPTXBytes>(Features);
}
