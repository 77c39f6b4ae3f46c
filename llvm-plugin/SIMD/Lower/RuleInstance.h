//===- RuleInstance.h - What the context rules share ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_RULEINSTANCE_H
#define CARRYLANE_SIMD_LOWER_RULEINSTANCE_H

#include "SIMD/Lower/Rules.h"
#include "llvm/ADT/Sequence.h"

namespace carrylane {

inline Term constantTerm(const Term &Beside, uint32_t Bits) {
  return {Beside.W.constant(Bits), LaneFacts::of(Bits)};
}

/// A plain instruction on terms.
inline Term plainTerm(llvm::Instruction::BinaryOps Opcode, const Term &A,
                      const Term &B) {
  A.W.assume(A.Facts.bits());
  return {A.W.apply(Opcode, B.W), LaneFacts::apply(Opcode, A.Facts, B.Facts)};
}

/// a + b + c or a - b + c, with the constants folded.
inline Word plainSum(bool IsAdd, Word A, Word B, uint32_t C) {
  if (std::optional<uint32_t> Bits = B.asConstant())
    return A + (IsAdd ? C + *Bits : C - *Bits);
  if (A.isConstant())
    return IsAdd ? B + (A + C) : (A + C) - B;
  return (IsAdd ? A + B : A - B) + C;
}

/// The rules for one operation on two words, a and b.
class ContextRules::Instance {
public:
  Instance(const ContextRules &Rules, Candidates &C, Op O, const Term &A,
           const Term &B)
      : Rules(Rules), C(C), O(O), L(O.L), A(A), B(B),
        Used(O.shape() == OpShape::Sum ? UINT32_MAX : L.wholeLanes(C.used())) {}

  void offerLanewise();
  void offerSum(const Term &Addend);
  std::optional<Word> signsByDifference() const;
  std::optional<Word> signsByBit() const;

private:
  bool isUsed(unsigned Lane) const { return L.extract(Used, Lane, Unsigned); }
  unsigned lastUsed() const { return llvm::Log2_32(Used) / L.bits(); }
  /// Whether \p Holds for the bounds of a and b in each lane that is used.
  bool always(Sign S,
              llvm::function_ref<bool(Interval, Interval)> Holds) const {
    return llvm::all_of(llvm::seq(L.Count), [&](unsigned Lane) {
      return !isUsed(Lane) ||
             Holds(A.Facts.range(L, Lane, S), B.Facts.range(L, Lane, S));
    });
  }
  bool isAtLeast(Sign S) const {
    return always(S, [](Interval X, Interval Y) { return X.Lo >= Y.Hi; });
  }
  bool isAtMost(Sign S) const {
    return always(S, [](Interval X, Interval Y) { return X.Hi <= Y.Lo; });
  }
  bool signsAgree() const {
    return always(Signed, [](Interval X, Interval Y) {
      return X.hull(Y).Lo >= 0 || X.hull(Y).Hi < 0;
    });
  }
  /// A lane of biased(S, X).
  Interval biasedRange(const Term &X, unsigned Lane, Sign S) const {
    return X.Facts.range(L, Lane, S) - L.min(S);
  }
  Word biased(Sign S, const Term &X) const {
    return S == Signed ? X.W ^ L.topBits() : X.W;
  }

  Term splat(int Value) const {
    return constantTerm(A, L.place(Value, 0) * L.ones());
  }
  Term best(OpKind Kind, const Term &X, const Term &Y) const {
    return Rules.best({Kind, L}, {X, Y}, Used);
  }
  void offer(OpKind Kind, const Term &X, const Term &Y, llvm::StringRef Why) {
    Rules.offer(C, {Kind, L}, {X, Y}, Why);
  }

  bool offerKnownLanes();
  void offerOtherSign(llvm::ArrayRef<Term> In);
  void offerPlainSum(Sign SA, Sign SB);
  void offerSumWithMask();
  void offerUnsaturated();
  void offerOrdered();
  void offerMinMaxBySigns();
  void offerAverage();
  void offerCompare();
  void offerAsHalves();
  void offerUnmasked();

  const ContextRules &Rules;
  Candidates &C;
  const Op O;
  const Lanes L;
  const Term &A, &B;
  /// In whole lanes.
  const uint32_t Used;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_RULEINSTANCE_H
