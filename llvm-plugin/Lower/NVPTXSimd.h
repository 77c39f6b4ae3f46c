//===- NVPTXSimd.h - Recipes for NVIDIA GPUs --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Logic, PRMT, min and max issue on the ALU pipe, and multiplies and two-input
// adds on the FMA pipe beside it. Of two recipes that are no longer than
// nvcc's, the one with less on the ALU pipe is the faster.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_NVPTXSIMD_H
#define CARRYLANE_LOWER_NVPTXSIMD_H

#include "Lower/GenericSimd.h"
#include "Lower/NVPTXFeatures.h"
#include <memory>

namespace carrylane {

/// What both lane widths have in common.
class NVPTXSimd : public GenericSimd {
public:
  NVPTXSimd(Lanes L, NVPTXFeatures Features)
      : GenericSimd(L), Features(Features) {}

protected:
  Word signMask(Word A) const override;
  Word signBit(Word A) const override;
  Word compare(Comparison C, Word A, Word B) const override;
  Word dot(Sign S, Word A, Word Weights, Word Sum) const override;
  Word max(Sign S, Word A, Word B) const final;
  Word min(Sign S, Word A, Word B) const final;

  /// A better smin, smax, umin or umax than a compare and a blend, if any.
  virtual std::optional<Word> minMax(llvm::Intrinsic::ID ID, Word A,
                                     Word B) const = 0;

  /// Whether the top bits are known, which shortens the generic recipes.
  bool hasKnownTop(Word A) const { return A.hasClear(Top) || A.hasSet(Top); }

  /// Takes the lanes in two rounds of an instruction twice as wide as a lane.
  /// \p Wide must get the upper lane of each pair right whatever is below it.
  Word inTwoRounds(llvm::function_ref<Word(Word, Word)> Wide, Word A,
                   Word B) const;

  /// The odd lanes of one word and the even lanes of another.
  Word interleave(Word Odd, Word Even) const;

  /// VIADD.16x2 with its second operand negated.
  Word packedSub(Word A, Word B) const;

  const NVPTXFeatures Features;
};

std::unique_ptr<GenericSimd> createNVPTXBytes(NVPTXFeatures Features);
std::unique_ptr<GenericSimd> createNVPTXHalves(NVPTXFeatures Features);

} // namespace carrylane

#endif // CARRYLANE_LOWER_NVPTXSIMD_H
