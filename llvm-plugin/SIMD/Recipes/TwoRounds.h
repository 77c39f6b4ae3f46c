//===- TwoRounds.h - Recipes for targets that permute bytes -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Such a target can take the lanes in two rounds of an instruction twice as
// wide, first the odd lanes and then the even ones, and join the results in one
// more.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_RECIPES_TWOROUNDS_H
#define CARRYLANE_SIMD_RECIPES_TWOROUNDS_H

#include "SIMD/Recipes/Generic.h"

namespace carrylane {

class PermutingSimd : public GenericSimd {
protected:
  using GenericSimd::GenericSimd;
  using WideOp = llvm::function_ref<Word(Word, Word)>;

  /// Nibble i of \p Selector picks byte i from A (0 to 3) or B (4 to 7).
  virtual Word permute(Word A, Word B, uint32_t Selector) const = 0;
  /// The operands of \p W, if permute() made it so.
  virtual std::optional<std::pair<Word, Word>>
  matchPermute(Word W, uint32_t Selector) const = 0;
  /// The even lanes, moved into the odd ones.
  virtual Word moveUp(Word A) const { return A << L.bits(); }

  /// For a \p Wide that gets an odd lane right whatever is below it.
  Word inTwoRounds(WideOp Wide, Word A, Word B) const;
  Word minMaxInTwoRounds(llvm::Intrinsic::ID ID, Word A, Word B) const;
  /// For a wrapping add or subtraction.
  Word sumInTwoRounds(WideOp Wide, Word A, Word B) const;

  /// Whether inTwoRounds() would be spared some splitting or joining: an
  /// operand comes from it, or the result is likely to go back into it.
  bool roundsPay(Word A, Word B) const;

  /// The odd lanes of one word with the even lanes of another.
  Word join(Word Odd, Word Even) const;

  /// B's odd lanes over A's even ones. A wide compare of this with A is decided
  /// by the odd lanes alone, and one with B by the even lanes, as unsigned.
  Word crossed(Word A, Word B) const { return blend(oddLanes(), B, A); }
  /// An unsigned saturating subtraction, from a wide min and max.
  Word subSatByCrossing(Word A, Word B) const;

  uint32_t oddLanes() const { return L == Bytes ? 0xff00ff00 : 0xffff0000; }

  /// Whether the top bits are known, which shortens the generic recipes.
  bool hasKnownTop(Word A) const { return A.hasClear(Top) || A.hasSet(Top); }

private:
  /// A min or max on elements of two lanes each.
  Word wide(llvm::Intrinsic::ID ID, Word A, Word B) const;
  std::optional<std::pair<Word, Word>> roundsOf(Word A,
                                                uint32_t Selector) const;
  std::pair<Word, Word> inPlace(Word A) const;
  std::pair<Word, Word> onTop(Word A) const;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_RECIPES_TWOROUNDS_H
