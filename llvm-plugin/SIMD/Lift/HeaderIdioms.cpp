//===- HeaderIdioms.cpp - C spellings of operations -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lift/HeaderIdioms.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static auto halvedLanes(Value *&X, Lanes L) {
  return m_And(m_LShr(m_Value(X), m_One()), m_SpecificInt(L.lowBits()));
}

/// (((a ^ b) >> 1) & low bits) + (a & b)
static std::optional<MarkerCall> matchHalvingAdd(Value *V) {
  Value *A = nullptr, *B = nullptr, *Xor = nullptr;
  for (Lanes L : {Halves, Bytes})
    if (match(V, m_c_Add(halvedLanes(Xor, L), m_And(m_Value(A), m_Value(B)))) &&
        match(Xor, m_c_Xor(m_Specific(A), m_Specific(B))))
      return MarkerCall{{OpKind::HAddU, L}, {A, B}};
  return std::nullopt;
}

/// (set << lane width) - set
static std::optional<MarkerCall> matchSetToMask(Value *V) {
  Value *Set = nullptr;
  uint64_t Shift = 0;
  if (!match(V,
             m_Sub(m_Shl(m_Value(Set), m_ConstantInt(Shift)), m_Deferred(Set))))
    return std::nullopt;
  std::optional<MarkerCall> Compare = matchMarker(Set);
  if (!Compare || Compare->O.shape() != OpShape::Set ||
      Compare->O.L.bits() != Shift)
    return std::nullopt;
  Compare->O = Op::compare(OpShape::Mask, Compare->O.predicate(), Compare->O.L);
  return Compare;
}

/// (a & mask) | (b & ~mask), where the mask orders a and b.
static std::optional<MarkerCall> matchBlend(Value *V) {
  Value *A = nullptr, *B = nullptr, *Mask = nullptr;
  if (!match(V, m_c_Or(m_c_And(m_Value(B), m_Not(m_Value(Mask))),
                       m_c_And(m_Value(A), m_Deferred(Mask)))))
    return std::nullopt;
  std::optional<MarkerCall> Compare = matchMarker(Mask);
  if (!Compare || Compare->O.shape() != OpShape::Mask ||
      Compare->Operands[0] != A || Compare->Operands[1] != B)
    return std::nullopt;
  CmpInst::Predicate Order = Compare->O.predicate();
  if (CmpInst::isEquality(Order))
    return std::nullopt;
  bool IsSigned = CmpInst::isSigned(Order);
  if (ICmpInst::isGT(Order) || ICmpInst::isGE(Order))
    Compare->O.Kind = IsSigned ? OpKind::MaxS : OpKind::MaxU;
  else
    Compare->O.Kind = IsSigned ? OpKind::MinS : OpKind::MinU;
  return Compare;
}

static std::optional<MarkerCall> matchExpression(Value *V) {
  if (std::optional<MarkerCall> Marker = matchMarker(V))
    return Marker->canonical();
  for (auto *Match : {matchSetToMask, matchBlend, matchHalvingAdd})
    if (std::optional<MarkerCall> Found = Match(V))
      return Found;
  return std::nullopt;
}

std::optional<MarkerCall> carrylane::matchIdiom(Value *V) {
  auto *Phi = dyn_cast<PHINode>(V);
  if (!Phi)
    return matchExpression(V);
  // The condition does not matter if every path computes the same.
  auto Paths = map_to_vector(Phi->incoming_values(), matchExpression);
  return !Paths.empty() && all_equal(Paths) ? Paths.front() : std::nullopt;
}

bool carrylane::startsPlainIdiom(const Instruction &I) {
  Value *X = nullptr;
  return match(&I, halvedLanes(X, Halves)) || match(&I, halvedLanes(X, Bytes));
}
