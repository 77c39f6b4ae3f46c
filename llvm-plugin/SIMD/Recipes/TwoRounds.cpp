//===- TwoRounds.cpp - Recipes for targets that permute bytes -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Recipes/TwoRounds.h"
#include "SIMD/Ops/Marker.h"

using namespace llvm;
using namespace carrylane;

// Selectors for the odd lanes of the first word, beside the second's even lanes
// or its odd ones.
static uint32_t oddAndEven(Lanes L) { return L == Bytes ? 0x3614 : 0x3254; }
static uint32_t oddAndOdd(Lanes L) { return L == Bytes ? 0x3715 : 0x3276; }

/// The rounds that \p A was joined from. In a chain of operations they need not
/// be joined in between; across blocks, that would hold two registers for long.
std::optional<std::pair<Word, Word>>
PermutingSimd::roundsOf(Word A, uint32_t Selector) const {
  auto *Joined = dyn_cast<Instruction>(A.value());
  if (!Joined || Joined->getParent() != A.ir().GetInsertBlock())
    return std::nullopt;
  return matchPermute(A, Selector);
}

/// Two words that have \p A's odd lanes, and its even ones, in their places.
std::pair<Word, Word> PermutingSimd::inPlace(Word A) const {
  return roundsOf(A, oddAndEven(L)).value_or(std::pair(A, A));
}

/// The same with the even lanes moved up.
std::pair<Word, Word> PermutingSimd::onTop(Word A) const {
  if (auto Rounds = roundsOf(A, oddAndOdd(L)))
    return *Rounds;
  auto [Odd, Even] = inPlace(A);
  return {Odd, moveUp(Even)};
}

Word PermutingSimd::inTwoRounds(WideOp Wide, Word A, Word B) const {
  auto [OddA, EvenA] = onTop(A);
  auto [OddB, EvenB] = onTop(B);
  return permute(Wide(OddA, OddB), Wide(EvenA, EvenB), oddAndOdd(L));
}

Word PermutingSimd::wide(Intrinsic::ID ID, Word A, Word B) const {
  return L == Bytes ? onHalves(ID, A, B) : callIntrinsic(ID, {A, B});
}

Word PermutingSimd::minMaxInTwoRounds(Intrinsic::ID ID, Word A, Word B) const {
  return inTwoRounds([&](Word X, Word Y) { return wide(ID, X, Y); }, A, B);
}

// The even lanes are right in a wide sum, and so are the odd ones if nothing
// carries into them.
Word PermutingSimd::sumInTwoRounds(WideOp Wide, Word A, Word B) const {
  auto [OddA, EvenA] = inPlace(A);
  auto [OddB, EvenB] = inPlace(B);
  return join(Wide(OddA, OddB & oddLanes()), Wide(EvenA, EvenB));
}

bool PermutingSimd::roundsPay(Word A, Word B) const {
  Instruction &Replaced = *A.ir().GetInsertPoint();
  std::optional<MarkerCall> Marker = matchMarker(&Replaced);
  auto Repeats = [&](User *U) {
    std::optional<MarkerCall> Reader = matchMarker(U);
    return Marker && Reader && Reader->O == Marker->O;
  };
  return roundsOf(A, oddAndOdd(L)) || roundsOf(B, oddAndOdd(L)) ||
         feedsMinMax(Replaced) || any_of(Replaced.users(), Repeats);
}

Word PermutingSimd::join(Word Odd, Word Even) const {
  return permute(Odd, Even, oddAndEven(L));
}

// The odd lanes are max(a, b) - b, and the even ones a - min(a, b).
Word PermutingSimd::subSatByCrossing(Word A, Word B) const {
  Word Crossed = crossed(A, B);
  return wide(Intrinsic::umax, Crossed, A) - wide(Intrinsic::umin, Crossed, B);
}
