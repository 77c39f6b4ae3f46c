//===- CompareUsers.cpp - Code that only reads a compare ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/CompareUsers.h"
#include "IR/InlineAsm.h"
#include "PTX/Parser.h"
#include "SIMD/Ops/Marker.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static constexpr unsigned MaxComparesInTest = 8;

/// All ones in the lanes whose bit \p Outcome has.
static uint32_t maskOfOutcome(Lanes L, unsigned Outcome) {
  uint32_t Mask = 0;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane)
    Mask |= L.place(-(Outcome >> Lane & 1), Lane);
  return Mask;
}

static Outcomes weightedOutcomes(const LaneTest &Test, Type *Ty,
                                 uint32_t Weight) {
  Outcomes Table{&Test, {}};
  for (unsigned Outcome = 0; Outcome != 1u << Test.L.Count; ++Outcome)
    Table.Values.push_back(ConstantInt::get(
        cast<IntegerType>(Ty), maskOfOutcome(Test.L, Outcome) & Weight));
  return Table;
}

namespace {
/// A word that is Weight in the lanes where a test holds, or where it fails,
/// and zero in the others.
struct WeightedTest {
  uint32_t Weight;
  bool IsInverted;
};

/// dp4a, dp2a.lo or v_dot4 in the user's code.
struct UserDot {
  Lanes L;
  Sign SignOfA, SignOfB;
  std::array<Value *, 3> Operands;
};
} // namespace

static std::optional<WeightedTest> asWeighted(const Outcomes &Table) {
  if (Table.HasAddend || Table.Values[0]->getBitWidth() != 32)
    return std::nullopt;
  bool IsInverted = !Table.Values[0]->isZero();
  uint32_t Weight =
      (IsInverted ? Table.Values.front() : Table.Values.back())->getZExtValue();
  for (auto [Outcome, Value] : enumerate(Table.Values))
    if (Value->getZExtValue() !=
        (maskOfOutcome(Table.Test->L, IsInverted ? ~Outcome : Outcome) &
         Weight))
      return std::nullopt;
  return WeightedTest{Weight, IsInverted};
}

static std::optional<UserDot> matchPTXDot(CallInst &Call,
                                          const InlineAsm &Asm) {
  if (Asm.getConstraintString() != "=r,r,r,r" ||
      !Call.getType()->isIntegerTy(32) || !all_of(Call.args(), [](Value *V) {
        return V->getType()->isIntegerTy(32);
      }))
    return std::nullopt;
  auto Statements = expectedToOptional(ptx::parse(Asm.getAsmString()));
  const auto *I = Statements && Statements->size() == 1
                      ? std::get_if<ptx::Instruction>(&Statements->front())
                      : nullptr;
  if (!I || I->Guard || I->Malformed || I->Operands.size() != 4)
    return std::nullopt;
  for (auto [Index, Operand] : enumerate(I->Operands))
    if (Operand.Kind != ptx::OperandKind::AsmOperand ||
        Operand.Value != Index || Operand.Negated || !Operand.Selector.empty())
      return std::nullopt;
  for (Lanes L : {Halves, Bytes})
    for (Sign SA : {Unsigned, Signed})
      for (Sign SB : {Unsigned, Signed})
        if (I->mnemonic() == std::string(L == Bytes ? "dp4a" : "dp2a.lo") +
                                 (SA == Signed ? ".s32" : ".u32") +
                                 (SB == Signed ? ".s32" : ".u32"))
          return UserDot{
              L,
              SA,
              SB,
              {Call.getOperand(0), Call.getOperand(1), Call.getOperand(2)}};
  return std::nullopt;
}

static std::optional<UserDot> matchUserDot(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (auto *Asm = Call ? asmIn(*Call) : nullptr)
    return matchPTXDot(*Call, *Asm);
  Value *A = nullptr, *B = nullptr, *Sum = nullptr;
  if (match(&I, m_Intrinsic<Intrinsic::amdgcn_sdot4>(m_Value(A), m_Value(B),
                                                     m_Value(Sum), m_Zero())))
    return UserDot{Bytes, Signed, Signed, {A, B, Sum}};
  if (match(&I, m_Intrinsic<Intrinsic::amdgcn_udot4>(m_Value(A), m_Value(B),
                                                     m_Value(Sum), m_Zero())))
    return UserDot{Bytes, Unsigned, Unsigned, {A, B, Sum}};
  if (uint64_t SA = 0, SB = 0;
      match(&I, m_Intrinsic<Intrinsic::amdgcn_sudot4>(
                    m_ConstantInt(SA), m_Value(A), m_ConstantInt(SB),
                    m_Value(B), m_Value(Sum), m_Zero())))
    return UserDot{Bytes, Sign(SA), Sign(SB), {A, B, Sum}};
  return std::nullopt;
}

static Constant *foldUserDot(const UserDot &Dot, ArrayRef<Constant *> In) {
  auto Bits = [&](unsigned Index) {
    return In[Index]->getUniqueInteger().getZExtValue();
  };
  uint32_t Sum = Bits(2);
  for (unsigned Lane = 0; Lane != Dot.L.Count; ++Lane)
    Sum += Dot.L.extract(Bits(0), Lane, Dot.SignOfA) *
           Bytes.extract(Bits(1), Lane, Dot.SignOfB);
  return ConstantInt::get(In[0]->getType(), Sum);
}

std::optional<Outcomes> LaneTests::fold(Instruction &I) const {
  std::optional<MarkerCall> Marker = matchMarker(&I);
  std::optional<UserDot> Dot = matchUserDot(I);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Marker && !Dot &&
      !isa<BinaryOperator, CastInst, ICmpInst, SelectInst, FreezeInst>(I) &&
      !(Call && isTriviallyVectorizable(Call->getIntrinsicID())))
    return std::nullopt;
  SmallVector<Value *, 4> Operands(I.operand_values());
  if (Dot)
    Operands.assign(Dot->Operands.begin(), Dot->Operands.end());
  else if (Marker)
    Operands.pop_back();

  Outcomes Table{nullptr, {}};
  bool Accumulates = (Dot || Marker) && Operands.size() == 3;
  for (auto [Index, Operand] : enumerate(Operands)) {
    auto It = Tables.find(Operand);
    if (It != Tables.end() && (!Table.Test || Table.Test == It->second.Test)) {
      Table.Test = It->second.Test;
    } else if (!isa<ConstantInt, Function>(Operand)) {
      if (Table.HasAddend ||
          !(Accumulates ? Index == 2 : I.getOpcode() == Instruction::Add))
        return std::nullopt;
      Table.HasAddend = true;
      Table.Addend =
          std::exchange(Operand, Constant::getNullValue(I.getType()));
    }
  }
  if (!Table.Test)
    return std::nullopt;

  for (unsigned Outcome = 0; Outcome != 1u << Table.Test->L.Count; ++Outcome) {
    auto In = map_to_vector(Operands, [&](Value *V) -> Constant * {
      auto It = Tables.find(V);
      return It == Tables.end() ? cast<Constant>(V)
                                : It->second.Values[Outcome];
    });
    auto *Result = dyn_cast_if_present<ConstantInt>(
        Dot      ? foldUserDot(*Dot, In)
        : Marker ? MarkerCall{Marker->O, {In.begin(), In.end()}}.fold()
                 : ConstantFoldInstOperands(&I, In, I.getDataLayout()));
    if (!Result)
      return std::nullopt;
    Table.Values.push_back(Result);
  }
  return Table;
}

/// Logic on two tests of the same weight is a test too.
std::optional<Outcomes> LaneTests::combine(Instruction &I) {
  if (!I.isBitwiseLogicOp() || !Tables.contains(I.getOperand(0)) ||
      !Tables.contains(I.getOperand(1)))
    return std::nullopt;
  const Outcomes &A = Tables.at(I.getOperand(0)),
                 &B = Tables.at(I.getOperand(1));
  std::optional<WeightedTest> OfA = asWeighted(A), OfB = asWeighted(B);
  unsigned NumCompares = A.Test->NumCompares + B.Test->NumCompares;
  if (!OfA || !OfB || OfA->Weight != OfB->Weight || !(A.Test->L == B.Test->L) ||
      NumCompares > MaxComparesInTest)
    return std::nullopt;
  Tests.push_back({A.Test->L,
                   std::nullopt,
                   cast<BinaryOperator>(I).getOpcode(),
                   {{{A.Test, OfA->IsInverted}, {B.Test, OfB->IsInverted}}},
                   NumCompares});
  return weightedOutcomes(Tests.back(), I.getType(), OfA->Weight);
}

void LaneTests::addCompare(Instruction &I, const PlannedOp &Compare) {
  Op O = Compare.O;
  Tests.push_back({O.L, Compare});
  Tables.insert_or_assign(
      &I,
      weightedOutcomes(Tests.back(), I.getType(),
                       O.shape() == OpShape::Set ? O.L.ones() : UINT32_MAX));
}

std::optional<Outcomes> LaneTests::add(Instruction &I) {
  bool ReadsTable = false, ReadsPoison = false;
  for (Value *Operand : I.operand_values())
    if (auto It = Tables.find(Operand); It != Tables.end()) {
      ReadsTable = true;
      ReadsPoison |= It->second.MayBePoison;
    }
  if (!I.getType()->isIntegerTy() || !ReadsTable ||
      (ReadsPoison && isa<FreezeInst>(I)))
    return std::nullopt;
  std::optional<Outcomes> Table = fold(I);
  if (!Table)
    Table = combine(I);
  if (Table && !Table->HasAddend) {
    Table->MayBePoison = ReadsPoison || I.hasPoisonGeneratingAnnotations();
    Tables.try_emplace(&I, *Table);
  }
  return Table;
}

namespace {
/// The offers for one table.
class TestReader {
public:
  TestReader(Candidates &C, const Outcomes &Table, const ContextRules &Rules,
             WordBuilder &Builder)
      : C(C), Table(Table), Test(*Table.Test), L(Test.L), Rules(Rules),
        Builder(Builder) {}

  void offerWeighted(WeightedTest Shape);
  void offerCount();
  void offerBranch();

private:
  Word signBits(const LaneTest &T, bool Inverted, uint32_t Used) const;
  /// The compare itself, as a Set or a Mask.
  std::optional<Word> direct(OpShape Shape, bool Inverted) const;
  void offerWholeWords(CmpInst::Predicate Holds,
                       function_ref<void(Word, Word)> OfferEqual);
  uint32_t at(unsigned Outcome) const {
    return Table.Values[Outcome]->getZExtValue();
  }
  Word constant(uint32_t Bits) const {
    return {Builder, Builder.ir().getInt32(Bits)};
  }

  Candidates &C;
  const Outcomes &Table;
  const LaneTest &Test;
  const Lanes L;
  const ContextRules &Rules;
  WordBuilder &Builder;
};
} // namespace

static Op compareOf(const PlannedOp &Compare, OpShape Shape, bool Inverted) {
  CmpInst::Predicate Test = Compare.O.predicate();
  return Op::compare(
      Shape, Inverted ? CmpInst::getInversePredicate(Test) : Test, Compare.O.L);
}

Word TestReader::signBits(const LaneTest &T, bool Inverted,
                          uint32_t Used) const {
  if (T.Compare) {
    SmallVector<Term, 3> In = T.Compare->terms(Builder);
    return Rules.signBits(compareOf(*T.Compare, OpShape::Mask, Inverted), In[0],
                          In[1], Used);
  }
  Word First = signBits(*T.Inputs[0].first, T.Inputs[0].second, Used);
  Word Both = First.apply(
      T.Gate, signBits(*T.Inputs[1].first, T.Inputs[1].second, Used));
  return Inverted ? ~Both : Both;
}

std::optional<Word> TestReader::direct(OpShape Shape, bool Inverted) const {
  if (!Test.Compare)
    return std::nullopt;
  return Rules
      .best(compareOf(*Test.Compare, Shape, Inverted),
            Test.Compare->terms(Builder))
      .W;
}

void TestReader::offerWeighted(WeightedTest Shape) {
  StringRef Why = "one compare's answers are all that it reads";
  uint32_t First = Shape.Weight & L.laneMask();
  if (std::optional<Word> Mask = direct(OpShape::Mask, Shape.IsInverted))
    C.offer(*Mask & Shape.Weight, Why);
  if (Shape.Weight == First * L.ones())
    if (std::optional<Word> Set = direct(OpShape::Set, Shape.IsInverted))
      C.offer(*Set * First, Why);
  if (uint32_t Used = Shape.Weight & C.used())
    Rules.offerWeighted(C, L, signBits(Test, Shape.IsInverted, Used),
                        Shape.Weight, Why);
}

// Each lane that holds adds its own weight.
void TestReader::offerCount() {
  SmallVector<int32_t, 4> Weights;
  uint32_t Counted = 0, Positive = 0, Negative = 0;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
    uint32_t Weight = at(1 << Lane) - at(0);
    Weights.push_back(Weight);
    Counted |= L.place(Weight ? -1 : 0, Lane);
    Positive |= Bytes.place(Weight, Lane);
    Negative |= Bytes.place(-Weight, Lane);
  }
  for (unsigned Outcome = 1; Outcome != Table.Values.size(); ++Outcome)
    if (at(Outcome) !=
        at(Outcome & (Outcome - 1)) + uint32_t(Weights[countr_zero(Outcome)]))
      return;
  if (!Counted)
    return;

  StringRef Why = "it only adds up a compare's answers";
  Word Start =
      Table.HasAddend ? Word(Builder, Table.Addend) + at(0) : constant(at(0));
  Word Signs = signBits(Test, /*Inverted=*/false, Counted);
  if (all_of(Weights,
             [](int32_t W) { return W > INT8_MIN && W <= INT8_MAX; })) {
    auto Offer = [&](OpKind Dot, Word Lanes, uint32_t Bytes) {
      C.offer(Rules.recipe({Dot, L},
                           {{Lanes, {}}, {constant(Bytes), {}}, {Start, {}}}),
              Why);
    };
    Offer(OpKind::DotS, Rules.spread(L, Signs), Negative);
    if (std::optional<Word> Set = direct(OpShape::Set, /*Inverted=*/false))
      Offer(OpKind::DotU, *Set, Positive);
  }
  // A choice between two constants is a multiple of the answers.
  uint32_t Step = Weights[0];
  if (all_of(seq(L.Count), [&](unsigned Lane) {
        return uint32_t(Weights[Lane]) == Step << Lane * L.bits();
      })) {
    C.offer(Rules.spread(L, Signs) * (Step * -L.ones()) + Start, Why);
    for (bool Inverted : {false, true})
      if (std::optional<Word> Set = direct(OpShape::Set, Inverted))
        C.offer(Inverted ? *Set * -Step + (Start + Step * L.ones())
                         : *Set * Step + Start,
                Why);
  }
  erase(Weights, 0);
  if (all_equal(Weights)) {
    Word Count =
        callIntrinsic(Intrinsic::ctpop, Signs & (Counted & L.topBits()));
    uint32_t Each = Weights[0];
    C.offer((isPowerOf2_32(Each) ? Count << Log2_32(Each) : Count * Each) +
                Start,
            Why);
  }
}

/// Pairs of words that are equal exactly if \p Holds in every lane.
void TestReader::offerWholeWords(CmpInst::Predicate Holds,
                                 function_ref<void(Word, Word)> OfferEqual) {
  SmallVector<Term, 3> In = Test.Compare->terms(Builder);
  if (ICmpInst::isGE(Holds)) {
    Holds = CmpInst::getSwappedPredicate(Holds);
    std::swap(In[0], In[1]);
  }
  Word A = In[0].W, B = In[1].W;
  if (Holds == CmpInst::ICMP_EQ)
    OfferEqual(A, B);
  // Nothing borrows below the first lane that is zero.
  if (Holds == CmpInst::ICMP_NE)
    OfferEqual(((A ^ B) - L.ones()) & (~(A ^ B) & L.topBits()), constant(0));
  if (ICmpInst::isLE(Holds))
    OfferEqual(
        Rules
            .best({Holds == CmpInst::ICMP_SLE ? OpKind::MaxS : OpKind::MaxU, L},
                  In)
            .W,
        B);
  if (Holds == CmpInst::ICMP_ULE)
    OfferEqual(Rules.best({OpKind::SubUS, L}, In).W, constant(0));
}

// The value, or its inverse, says that some lanes all have given answers.
void TestReader::offerBranch() {
  unsigned All = Table.Values.size() - 1;
  for (bool Answer : {true, false}) {
    unsigned AlwaysSet = All, EverSet = 0, Count = 0;
    for (unsigned Outcome = 0; Outcome <= All; ++Outcome)
      if (at(Outcome) == Answer) {
        AlwaysSet &= Outcome;
        EverSet |= Outcome;
        ++Count;
      }
    unsigned Ignored = EverSet & ~AlwaysSet;
    if (Ignored == All || Count != 1u << popcount(Ignored))
      continue;

    auto OfferEqual = [&](Word X, Word Y) {
      C.offer(X.with(Builder.ir().CreateICmp(Answer ? CmpInst::ICMP_EQ
                                                    : CmpInst::ICMP_NE,
                                             X.value(), Y.value())),
              "it only tests a compare's answers");
    };
    uint32_t Asked = maskOfOutcome(L, ~Ignored) & L.topBits();
    uint32_t Wanted = maskOfOutcome(L, AlwaysSet) & Asked;
    OfferEqual(signBits(Test, /*Inverted=*/false, Asked) & Asked,
               constant(Wanted));
    OfferEqual(signBits(Test, /*Inverted=*/true, Asked) & Asked,
               constant(Wanted ^ Asked));
    if (std::optional<Word> Set =
            Ignored ? std::nullopt : direct(OpShape::Set, /*Inverted=*/false))
      OfferEqual(*Set, constant(Wanted >> (L.bits() - 1)));
    if (Test.Compare && !Ignored && (!AlwaysSet || AlwaysSet == All))
      offerWholeWords(
          compareOf(*Test.Compare, OpShape::Mask, !AlwaysSet).predicate(),
          OfferEqual);
  }
}

/// Whether the words that \p Test compares are all still there.
static bool hasOperands(const LaneTest &Test, WordBuilder &Builder) {
  if (Test.Compare)
    return !Test.Compare->terms(Builder).empty();
  return hasOperands(*Test.Inputs[0].first, Builder) &&
         hasOperands(*Test.Inputs[1].first, Builder);
}

void carrylane::offerFromTest(Candidates &C, const Outcomes &Table,
                              const ContextRules &Rules, WordBuilder &Builder) {
  if (!hasOperands(*Table.Test, Builder) || (Table.HasAddend && !Table.Addend))
    return;
  TestReader Reader(C, Table, Rules, Builder);
  unsigned Bits = Table.Values[0]->getBitWidth();
  if (std::optional<WeightedTest> Shape = asWeighted(Table))
    Reader.offerWeighted(*Shape);
  else if (Bits == 32)
    Reader.offerCount();
  else if (Bits == 1 && !Table.HasAddend)
    Reader.offerBranch();
}
