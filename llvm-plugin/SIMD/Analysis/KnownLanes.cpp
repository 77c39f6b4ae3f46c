//===- KnownLanes.cpp - Following facts about lanes -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Analysis/KnownLanes.h"
#include "SIMD/Analysis/BytePermute.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Compat.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/WithCache.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Larger tables are not read.
static constexpr uint64_t MaxTableEntries = 1 << 14;
/// Passes over a function: before bounds that move are given up, before phis
/// that change are, before all phis are, and to win bounds back.
static constexpr unsigned ExactPasses = 2, WideningPasses = 12, MaxPasses = 24,
                          NarrowingPasses = 2;

/// Whether the facts about \p I come from those about its i32 operands.
static bool passesFactsOn(Instruction &I) {
  if (isa<FreezeInst>(I))
    return isGuaranteedNotToBeUndefOrPoison(I.getOperand(0));
  return isa<BinaryOperator, PHINode, SelectInst>(I) || matchMarker(&I) ||
         matchBytePermute(
             I, [](unsigned) { return KnownBits::makeConstant(APInt(32, 0)); });
}

KnownLanes::KnownLanes(Function &F, ArrayRef<Instruction *> Code,
                       FunctionAnalysisManager &FAM)
    : Query(F.getDataLayout(), /*TLI=*/nullptr,
            &FAM.getResult<DominatorTreeAnalysis>(F),
            &FAM.getResult<AssumptionAnalysis>(F)) {
  Query.DC = &Conditions;
  SmallVector<Instruction *> Pending;
  for (Instruction *I : Code) {
    if (auto *Branch = asConditionalBranch(I))
      Conditions.registerBranch(Branch);
    if (matchMarker(I))
      Pending.push_back(I);
  }
  SmallPtrSet<Instruction *, 32> Needed;
  while (!Pending.empty())
    for (Value *Operand : Pending.pop_back_val()->operand_values())
      if (auto *I = dyn_cast<Instruction>(Operand);
          I && I->getType()->isIntegerTy(32) && Needed.insert(I).second &&
          passesFactsOn(*I))
        Pending.push_back(I);

  SmallVector<Instruction *> Words;
  for (Instruction *I : Code) {
    if (!Needed.contains(I))
      continue;
    if (passesFactsOn(*I)) {
      Words.push_back(I);
      continue;
    }
    LaneFacts Leaf = ofLeaf(I, *I);
    Leaf.refine(ofTable(*I));
    Facts[I] = Leaf;
  }
  solve(Words);
}

// A phi starts from the values that enter its loop, and grows until the loop
// keeps it. Recomputing from facts that hold gives facts that hold.
void KnownLanes::solve(ArrayRef<Instruction *> Words) {
  bool Changed = true;
  unsigned Pass = 0;
  for (; Changed; ++Pass) {
    Changed = false;
    for (Instruction *I : Words) {
      // A line of phis that hand a value on would take a pass for each.
      if (Pass >= MaxPasses && isa<PHINode>(I)) {
        Facts[I] = LaneFacts();
        continue;
      }
      LaneFacts New = compute(*I);
      auto [It, IsFirst] = Facts.try_emplace(I, New);
      LaneFacts &Old = It->second;
      if (isa<PHINode>(I)) {
        LaneFacts Both = Old.either(New);
        bool Grows = !(Both == Old);
        Changed |= IsFirst || Grows;
        New = !Grows || Pass < ExactPasses ? Both
              : Pass < WideningPasses      ? Old.widened(New)
                                           : LaneFacts();
      }
      Old = New;
    }
  }
  for (unsigned I = 0; I != NarrowingPasses && Pass > ExactPasses; ++I)
    for (Instruction *Word : Words)
      Facts[Word].refine(compute(*Word));
}

LaneFacts KnownLanes::ofLeaf(Value *V, const Instruction &Where) const {
  LaneFacts Result(WithCache<const Value *>(V).getKnownBits(
      Query.getWithInstruction(&Where)));
  ConstantRange Range =
      computeUnsignedRange(V, Query.getWithInstruction(&Where));
  if (Range.getActiveBits() <= Halves.bits())
    Result.bound(Halves, 0,
                 {int(Range.getUnsignedMin().getZExtValue()),
                  int(Range.getUnsignedMax().getZExtValue())});
  return Result;
}

LaneFacts KnownLanes::at(const Use &U) const {
  if (auto *C = dyn_cast<ConstantInt>(U))
    return LaneFacts::of(C->getZExtValue());
  auto *Where = cast<Instruction>(U.getUser());
  if (auto *Phi = dyn_cast<PHINode>(Where))
    Where = Phi->getIncomingBlock(U)->getTerminator();
  if (!isa<Instruction>(U))
    return isa<Argument>(U) ? ofLeaf(U, *Where) : LaneFacts();
  LaneFacts Result = Facts.lookup(U);
  if (!Query.AC->assumptionsFor(U).empty() ||
      !Conditions.conditionsFor(U).empty())
    Result.refine(ofLeaf(U, *Where));
  return Result;
}

LaneFacts KnownLanes::ofPhi(PHINode &Phi) const {
  std::optional<LaneFacts> Result;
  for (const Use &U : Phi.incoming_values())
    if (!isa<Instruction>(U) || Facts.contains(U))
      Result = Result ? Result->either(at(U)) : at(U);
  return Result.value_or(LaneFacts());
}

/// Of the logic at \p U, if \p Mask were \p Fill.
LaneFacts KnownLanes::given(const Use &U, Value *Mask, uint32_t Fill,
                            unsigned Depth) const {
  if (U == Mask)
    return LaneFacts::of(Fill);
  auto *Gate = dyn_cast<BinaryOperator>(U);
  if (!Depth || !Gate || !Gate->isBitwiseLogicOp())
    return at(U);
  return LaneFacts::apply(Gate->getOpcode(),
                          given(Gate->getOperandUse(0), Mask, Fill, Depth - 1),
                          given(Gate->getOperandUse(1), Mask, Fill, Depth - 1));
}

/// Where a compare's mask selects, each lane is one of two cases.
LaneFacts KnownLanes::ofBlend(Instruction &Gate) const {
  LaneFacts Result;
  for (Value *Side : Gate.operand_values()) {
    if (!match(Side, m_And(m_Value(), m_Value())))
      continue;
    for (Value *Mask : cast<Instruction>(Side)->operand_values()) {
      std::optional<MarkerCall> Compare = matchMarker(Mask);
      if (!Compare || Compare->O.shape() != OpShape::Mask)
        continue;
      auto Case = [&](uint32_t Fill) {
        return LaneFacts::apply(cast<BinaryOperator>(Gate).getOpcode(),
                                given(Gate.getOperandUse(0), Mask, Fill, 2),
                                given(Gate.getOperandUse(1), Mask, Fill, 2));
      };
      LaneFacts Either = Case(0).either(Case(UINT32_MAX));
      for (unsigned Lane = 0; Lane != Compare->O.L.Count; ++Lane)
        Result.copy(Compare->O.L, Lane, Either, Lane);
    }
  }
  return Result;
}

/// A fact about byte 0.
static LaneFacts factsOfByte(ByteSource Source, ArrayRef<LaneFacts> Operands) {
  LaneFacts Result;
  const LaneFacts &From = Operands[Source.Operand];
  if (Source.Kind == ByteSource::Copy) {
    Result.copy(Bytes, 0, From, Source.Byte);
  } else if (Source.Kind == ByteSource::SpreadSign) {
    Interval Range = From.range(Bytes, Source.Byte, Signed);
    Result.bound(Bytes, 0, {-(Range.Lo < 0), -(Range.Hi < 0)});
  } else {
    Result = LaneFacts::of(Source.Kind == ByteSource::Ones ? UINT32_MAX : 0);
  }
  return Result;
}

static LaneFacts factsOfPermute(const BytePermute &Permute,
                                ArrayRef<LaneFacts> Operands) {
  LaneFacts Result;
  for (auto [Byte, Sources] : enumerate(Permute.Sources)) {
    LaneFacts Any = factsOfByte(Sources[0], Operands);
    for (ByteSource Source : drop_begin(Sources))
      Any = Any.either(factsOfByte(Source, Operands));
    Result.copy(Bytes, Byte, Any, 0);
  }
  for (size_t Half : {0, 1}) {
    ArrayRef<ByteSource> Low = Permute.Sources[2 * Half];
    ArrayRef<ByteSource> High = Permute.Sources[2 * Half + 1];
    if (Low.size() == 1 && High.size() == 1 &&
        Low[0].Kind == ByteSource::Copy && High[0].Kind == ByteSource::Copy &&
        Low[0].Operand == High[0].Operand && Low[0].Byte % 2 == 0 &&
        High[0].Byte == Low[0].Byte + 1)
      Result.copy(Halves, Half, Operands[Low[0].Operand], Low[0].Byte / 2);
  }
  return Result;
}

LaneFacts KnownLanes::compute(Instruction &I) {
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return ofPhi(*Phi);
  SmallVector<LaneFacts, 3> In;
  for (const Use &U : I.operands())
    if (U->getType()->isIntegerTy(32))
      In.push_back(at(U));
  if (isa<SelectInst, FreezeInst>(I))
    return In.front().either(In.back());
  if (std::optional<MarkerCall> Marker = matchMarker(&I))
    return LaneFacts::apply(Marker->O, In);
  if (std::optional<BytePermute> Permute = matchBytePermute(
          I, [&](unsigned Operand) { return In[Operand].bits(); }))
    return factsOfPermute(*Permute, In);
  LaneFacts Result =
      LaneFacts::apply(cast<BinaryOperator>(I).getOpcode(), In[0], In[1]);
  if (I.isBitwiseLogicOp())
    Result.refine(ofBlend(I));
  if (I.isIntDivRem())
    Result.refine(ofLeaf(&I, I));
  return Result;
}

/// What all entries have in common, if \p I is a piece of one that is loaded
/// from a constant.
LaneFacts KnownLanes::ofTable(Instruction &I) {
  const DataLayout &DL = Query.DL;
  Value *Loaded = &I;
  uint64_t Shift = 0, Element = 0;
  if (match(&I, m_ExtractElt(m_Value(), m_ConstantInt(Element))))
    Shift = 32 * Element;
  else if (isa<ExtractElementInst>(I))
    return {};
  if (isa<ExtractElementInst, TruncInst, ZExtInst, BitCastInst>(I) &&
      !match(&I, m_Trunc(m_LShr(m_Value(Loaded), m_ConstantInt(Shift)))))
    Loaded = I.getOperand(0);
  auto *Load = dyn_cast<LoadInst>(Loaded);
  if (!Load || !Load->isSimple() || DL.isBigEndian() || Shift % 8 ||
      Load->getType()->isScalableTy())
    return {};
  uint64_t Size = DL.getTypeSizeInBits(Load->getType());
  unsigned Width = std::min<uint64_t>(Size, 32);
  if (Size % 8 || Shift + Width > Size)
    return {};

  // Indices add multiples of a power of two, even if they wrap.
  uint64_t Offset = 0, Stride = uint64_t(1) << 31;
  Value *Base = Load->getPointerOperand()->stripPointerCasts();
  while (auto *Step = dyn_cast<GEPOperator>(Base)) {
    for (auto It = gep_type_begin(Step); It != gep_type_end(Step); ++It) {
      auto *Fixed = dyn_cast<ConstantInt>(It.getOperand());
      if (StructType *Struct = It.getStructTypeOrNull()) {
        Offset +=
            DL.getStructLayout(Struct)->getElementOffset(Fixed->getZExtValue());
        continue;
      }
      TypeSize Scale = It.getSequentialElementStride(DL);
      if (Scale.isScalable())
        return {};
      if (Fixed)
        Offset += Scale * Fixed->getValue().sextOrTrunc(64).getZExtValue();
      else
        Stride = MinAlign(Stride, Scale);
    }
    Base = Step->getPointerOperand()->stripPointerCasts();
  }
  auto *Table = dyn_cast<GlobalVariable>(Base);
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer())
    return {};
  uint64_t End = DL.getTypeAllocSize(Table->getValueType());
  if (End / Stride > MaxTableEntries)
    return {};

  uint64_t First = (Offset + Shift / 8) % Stride;
  auto [Entry, IsNew] = Tables.try_emplace({Table, Stride, First, Width});
  std::optional<LaneFacts> Common;
  for (uint64_t At = First; IsNew && At + Width / 8 <= End; At += Stride) {
    auto *C = dyn_cast_if_present<ConstantInt>(ConstantFoldLoadFromConst(
        Table->getInitializer(), IntegerType::get(I.getContext(), Width),
        APInt(64, At), DL));
    if (!C)
      return {};
    LaneFacts Own = LaneFacts::of(C->getZExtValue());
    Common = Common ? Common->either(Own) : Own;
  }
  if (Common)
    Entry->second = *Common;
  return Entry->second;
}
