//===- VectorIdioms.cpp - Operations in vector IR -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lift/VectorIdioms.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

std::optional<Lanes> carrylane::lanesOf(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    for (Lanes L : {Halves, Bytes})
      if (Vector->getNumElements() == L.Count &&
          Vector->getElementType()->isIntegerTy(L.bits()))
        return L;
  return std::nullopt;
}

static std::optional<OpKind> kindOf(Instruction &I) {
  if (I.getOpcode() == Instruction::Add)
    return OpKind::Add;
  if (I.getOpcode() == Instruction::Sub)
    return OpKind::Sub;
  static constexpr std::pair<Intrinsic::ID, OpKind> Intrinsics[] = {
      {Intrinsic::abs, OpKind::Abs},
      {Intrinsic::smax, OpKind::MaxS},
      {Intrinsic::umax, OpKind::MaxU},
      {Intrinsic::smin, OpKind::MinS},
      {Intrinsic::umin, OpKind::MinU},
      {Intrinsic::sadd_sat, OpKind::AddSS},
      {Intrinsic::uadd_sat, OpKind::AddUS},
      {Intrinsic::ssub_sat, OpKind::SubSS},
      {Intrinsic::usub_sat, OpKind::SubUS}};
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    for (auto [ID, Kind] : Intrinsics)
      if (Call->getIntrinsicID() == ID)
        return Kind;
  return std::nullopt;
}

/// \p Kind applied to \p X and \p Y as they were before their extension.
static std::optional<VectorIdiom> onNarrow(OpKind Kind, Value *X, Value *Y,
                                           SmallVector<Value *, 4> Interior) {
  Sign S = Op{Kind, Halves}.sign();
  Value *A = nullptr, *B = nullptr;
  auto Extends = [&](Value *Wide, Value *&Narrow) {
    return S == Signed ? match(Wide, m_SExt(m_Value(Narrow)))
                       : match(Wide, m_ZExt(m_Value(Narrow)));
  };
  if (!Extends(X, A) || !Extends(Y, B) || A->getType() != B->getType() ||
      !lanesOf(A->getType()))
    return std::nullopt;
  Interior.append({X, Y});
  return VectorIdiom{{{Kind, *lanesOf(A->getType())}, {A, B}}, Interior};
}

/// abs(ext a - ext b)
static std::optional<VectorIdiom> matchWideDistance(Value *V) {
  Value *Difference = nullptr, *X = nullptr, *Y = nullptr;
  if (!match(V, m_Intrinsic<Intrinsic::abs>(m_Value(Difference))) ||
      !match(Difference, m_Sub(m_Value(X), m_Value(Y))))
    return std::nullopt;
  return onNarrow(isa<SExtInst>(X) ? OpKind::AbsDiffS : OpKind::AbsDiffU, X, Y,
                  {V, Difference});
}

/// (zext a + zext b) >> 1, with or without a 1 among the addends.
static std::optional<VectorIdiom> matchWideAverage(Value *V) {
  Value *Sum = nullptr, *Inner = nullptr, *X = nullptr, *Y = nullptr;
  if (!match(V, m_LShr(m_Value(Sum), m_One())))
    return std::nullopt;
  auto InnerIs = [&](auto Pattern) {
    return m_CombineAnd(m_Value(Inner), Pattern);
  };
  if (match(Sum, m_Add(InnerIs(m_Add(m_Value(X), m_Value(Y))), m_One())) ||
      match(Sum, m_c_Add(InnerIs(m_Add(m_Value(X), m_One())), m_Value(Y))))
    return onNarrow(OpKind::AvgU, X, Y, {V, Sum, Inner});
  if (match(Sum, m_Add(m_Value(X), m_Value(Y))))
    return onNarrow(OpKind::HAddU, X, Y, {V, Sum});
  return std::nullopt;
}

/// max(a, b) - min(a, b)
static std::optional<VectorIdiom> matchSpread(Instruction &I, Lanes L) {
  Value *A = nullptr, *B = nullptr;
  bool IsSigned = match(&I, m_Sub(m_SMax(m_Value(A), m_Value(B)),
                                  m_c_SMin(m_Deferred(A), m_Deferred(B))));
  if ((!IsSigned && !match(&I, m_Sub(m_UMax(m_Value(A), m_Value(B)),
                                     m_c_UMin(m_Deferred(A), m_Deferred(B))))))
    return std::nullopt;
  return VectorIdiom{
      {{IsSigned ? OpKind::AbsDiffS : OpKind::AbsDiffU, L}, {A, B}}, {}};
}

/// The sum, in 32 bits, of an absolute difference's lanes.
static std::optional<VectorIdiom> matchSumOfDistances(Instruction &I) {
  Value *Summed = nullptr;
  if (!I.getType()->isIntegerTy(32) ||
      !match(&I, m_Intrinsic<Intrinsic::vector_reduce_add>(m_Value(Summed))))
    return std::nullopt;
  std::optional<VectorIdiom> Distance = matchWideDistance(Summed);
  if (Instruction *Narrow = nullptr;
      match(Summed, m_ZExt(m_Instruction(Narrow)))) {
    Distance = lanesOf(Narrow->getType()) ? matchVectorIdiom(*Narrow)
                                          : matchWideDistance(Narrow);
    if (Distance)
      Distance->Interior.push_back(Summed);
  }
  OpKind *Kind = Distance ? &Distance->Meaning.O.Kind : nullptr;
  if (!Kind || (*Kind != OpKind::AbsDiffS && *Kind != OpKind::AbsDiffU))
    return std::nullopt;
  *Kind = *Kind == OpKind::AbsDiffS ? OpKind::SadS : OpKind::SadU;
  Distance->Meaning.Operands.push_back(Constant::getNullValue(I.getType()));
  return Distance;
}

std::optional<VectorIdiom> carrylane::matchVectorIdiom(Instruction &I) {
  std::optional<Lanes> L = lanesOf(I.getType());
  if (!L)
    return matchSumOfDistances(I);
  if (std::optional<VectorIdiom> Spread = matchSpread(I, *L))
    return Spread;
  if (std::optional<OpKind> Kind = kindOf(I)) {
    Op O{*Kind, *L};
    return VectorIdiom{{O, {I.op_begin(), I.op_begin() + O.numOperands()}}, {}};
  }
  if (isa<TruncInst>(I)) {
    std::optional<VectorIdiom> Wide = matchWideDistance(I.getOperand(0));
    return Wide ? Wide : matchWideAverage(I.getOperand(0));
  }
  if (!isa<SExtInst, ZExtInst, SelectInst>(I))
    return std::nullopt;
  // For a select, this is its mask.
  auto *Compare = dyn_cast<ICmpInst>(I.getOperand(0));
  if (!Compare || Compare->getOperand(0)->getType() != I.getType())
    return std::nullopt;
  Op O = Op::compare(isa<ZExtInst>(I) ? OpShape::Set : OpShape::Mask,
                     Compare->getPredicate(), *L);
  return VectorIdiom{{O, {Compare->getOperand(0), Compare->getOperand(1)}},
                     {Compare}};
}
