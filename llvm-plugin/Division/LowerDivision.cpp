//===- LowerDivision.cpp - Lower wide divisions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every division is first given a method, while the analyses hold. Then come
// the reciprocals, then the divisions, and last the old instructions are
// replaced. All methods divide magnitudes, and the signs are put back
// afterwards.
//
//===----------------------------------------------------------------------===//

#include "Division/LowerDivision.h"
#include "Division/ByConstant.h"
#include "Division/ByVariable.h"
#include "Division/Placement.h"
#include "Division/Routines.h"
#include "IR/EntryBlock.h"
#include "IR/GPU.h"
#include "IR/Markers.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::division;

#define DEBUG_TYPE "carrylane-division"

STATISTIC(NumNarrowed, "Number of divisions narrowed");
STATISTIC(NumByConstant, "Number of divisions by a constant expanded");
STATISTIC(NumByVariable, "Number of divisions by a variable expanded");
STATISTIC(NumSharing, "Number of those with a hoisted or shared reciprocal");
STATISTIC(NumCalls, "Number of divisions made calls");

static cl::opt<unsigned> MaxUnrolledBits(
    "carrylane-division-unroll-bits", cl::Hidden, cl::init(1024),
    cl::desc("The widest operand that is divided without a loop"));

/// The most products in a division by a variable: 768 bits by 384.
static constexpr unsigned MaxUnrolledProducts = 288;
/// The same for a function that is shared to save space: 256 bits by 256.
static constexpr unsigned MaxSharedProducts = 64;
/// A division by a constant that costs no more is about as small as a call.
static constexpr unsigned MaxCostForSize = 48;
/// Reaches through a loop's phi, a cast and a sum.
static constexpr unsigned MaxResidueDepth = 4;

namespace {
enum class Method {
  /// One instruction of 32 or 64 bits, for the back end to expand.
  Native,
  ByConstant,
  Short,
  Long,
  CallUnrolled,
  CallLoop,
};

/// The divisions that can use one reciprocal.
struct DivisorGroup : RequestGroup {
  /// Its bounds hold at each of the divisions.
  Operand Divisor;
  bool IsShort = false;
  unsigned DividendWords = 0, QuotientWords = 0;
  /// If the reciprocal is cached, whether it is there and then its values.
  SmallVector<AllocaInst *> Slots;
};

struct Job {
  Division Div;
  Method How = Method::Native;
  const ConstantPlan *Plan = nullptr;
  DivisorGroup *Group = nullptr;
  unsigned RequestIndex = 0;

  bool wantsQuotient() const { return !Div.Quotients.empty(); }
  unsigned dividendWords() const { return wordsFor(Div.Dividend.Max); }
  unsigned divisorWords() const { return wordsFor(Div.Divisor.Max); }
  unsigned longest() const { return std::max(dividendWords(), divisorWords()); }
  Request &request() const { return Group->Requests[RequestIndex]; }
};

struct SignAndMagnitude {
  /// An i1, or null if it cannot be negative.
  Value *IsNegative;
  Value *Magnitude;
};

/// What the functions of a module share.
struct ModuleState {
  Routines Shared;
  /// Keyed by the dividend's bound, the divisor, and the need for a quotient.
  DenseMap<std::tuple<APInt, APInt, unsigned>, std::unique_ptr<ConstantPlan>>
      Plans;
};

class DivisionLowering {
public:
  DivisionLowering(Function &F, FunctionAnalysisManager &FAM,
                   ModuleState &State)
      : F(F), FAM(FAM), State(State),
        IR(F.getContext(), ConstantFolder(),
           IRBuilderCallbackInserter(
               [this](Instruction *I) { MaybeDead.emplace_back(I); })) {
    IR.setIsFPConstrained(F.hasFnAttribute(Attribute::StrictFP));
  }

  bool run();

private:
  const ConstantPlan &planFor(const Job &J);
  Method chooseMethod(Job &J);
  void joinGroup(Job &J);
  void report(const Job &J);

  SignAndMagnitude read(const Operand &Op);
  PreparedDivisor prepare(const DivisorGroup &Group);
  PreparedDivisor prepareOnce(DivisorGroup &Group);
  Routines::Results divideByVariable(const Job &J, Value *N, Value *D);
  Routines::Results divideMagnitudes(const Job &J, Value *N, Value *D);
  void lower(const Job &J);

  Function &F;
  FunctionAnalysisManager &FAM;
  ModuleState &State;
  SmallVector<WeakTrackingVH> MaybeDead;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> IR;
  MapVector<std::tuple<Value *, unsigned, unsigned>,
            std::unique_ptr<DivisorGroup>>
      Groups;
  DenseMap<const Request *, PreparedDivisor> Prepared;
  SmallVector<std::pair<Instruction *, WeakTrackingVH>> Replacements;
};
} // namespace

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

const ConstantPlan &DivisionLowering::planFor(const Job &J) {
  WordBuilder WB(IR, J.dividendWords() + J.divisorWords());
  APInt Max = WB.bound(J.Div.Dividend.Max), D = WB.bound(J.Div.Divisor.Max);
  auto &Plan = State.Plans[{Max, D, J.wantsQuotient()}];
  if (!Plan)
    Plan = std::make_unique<ConstantPlan>(
        planConstantDivision(WB, Max, D, J.wantsQuotient()));
  return *Plan;
}

Method DivisionLowering::chooseMethod(Job &J) {
  const Operand &N = J.Div.Dividend, &D = J.Div.Divisor;
  bool IsShort = J.longest() <= 2;
  bool SavesSpace = F.hasOptSize() || F.hasOptNone();
  if (J.longest() == 1 || (IsShort && F.hasOptNone()))
    return Method::Native;
  if (J.longest() > wordsFor(MaxUnrolledBits) && !IsShort)
    return Method::CallLoop;

  if (D.Min == D.Max) {
    J.Plan = &planFor(J);
    if (IsShort)
      return J.Plan->Cost < costOfMagicProduct(WordBuilder(IR, 4), N.Max, D.Max,
                                               !J.Div.Remainders.empty()) &&
                     !F.hasMinSize()
                 ? Method::ByConstant
                 : Method::Native;
    if (!SavesSpace || (J.Plan->Cost <= MaxCostForSize && !F.hasOptNone()))
      return Method::ByConstant;
  }
  // ptxas has a shared routine. AMDGPU's expansion is longer than ours.
  if (IsShort)
    return SavesSpace && isNVPTX(*F.getParent()) ? Method::Native
                                                 : Method::Short;
  if (J.dividendWords() * J.divisorWords() >
      (SavesSpace ? MaxSharedProducts : MaxUnrolledProducts))
    return Method::CallLoop;
  return SavesSpace ? Method::CallUnrolled : Method::Long;
}

/// Whether \p V seems to be left over from an earlier division.
static bool isResidue(const Value *V, unsigned Depth = 0) {
  if (match(V, m_IRem(m_Value(), m_Value())))
    return true;
  const auto *I = dyn_cast<Instruction>(V);
  return I && Depth != MaxResidueDepth && I->getNumOperands() <= 3 &&
         isa<PHINode, CastInst, SelectInst, BinaryOperator>(I) &&
         any_of(I->operand_values(),
                [&](const Value *Op) { return isResidue(Op, Depth + 1); });
}

/// Most 64-bit divisions are of indices, which fit a word. A modular product
/// does not, and a test for that would only slow it.
static bool mayOftenFitWord(const Division &Div) {
  if (wordsFor(Div.Dividend.Min) > 1 || wordsFor(Div.Divisor.Min) > 1)
    return false;
  Value *X = nullptr, *Y = nullptr;
  auto Product = m_Mul(m_Value(X), m_Value(Y));
  if (!Div.Quotients.empty())
    return true;
  if (match(Div.Dividend.Root, Product))
    return false;
  return !match(Div.Dividend.Root, m_c_Add(Product, m_Value())) ||
         !(isResidue(X) || isResidue(Y));
}

void DivisionLowering::joinGroup(Job &J) {
  const Operand &D = J.Div.Divisor;
  bool IsShort = J.How == Method::Short;
  // The length is part of the key, so that no division gets a longer divisor.
  auto &Group =
      Groups[{D.Root, D.MayBeNegative, IsShort ? 0 : J.divisorWords()}];
  unsigned Width = (J.longest() + 2) * wordBits();
  if (!Group) {
    Group = std::make_unique<DivisorGroup>();
    Group->Divisor = D;
    Group->IsShort = IsShort;
  }
  Operand &All = Group->Divisor;
  auto Widen = [&](const APInt &N) { return N.zextOrTrunc(Width); };
  All.Min = APIntOps::umin(Widen(All.Min), Widen(D.Min));
  All.Max = APIntOps::umax(Widen(All.Max), Widen(D.Max));
  All.Bits = std::max(All.Bits, D.Bits);
  Group->DividendWords = std::max(Group->DividendWords, J.dividendWords());
  Group->QuotientWords =
      std::max(Group->QuotientWords, wordsFor(J.Div.Dividend.Max.udiv(D.Min)));
  J.Group = Group.get();
  J.RequestIndex = Group->Requests.size();
  Group->Requests.push_back({&J.Div, IsShort && mayOftenFitWord(J.Div)});
}

void DivisionLowering::report(const Job &J) {
  std::string How;
  switch (J.How) {
  case Method::Native:
    ++NumNarrowed;
    How = "as one of " + utostr(J.longest() * wordBits()) + " bits";
    break;
  case Method::ByConstant:
    ++NumByConstant;
    How =
        J.Plan->Folds.empty() ? "with the constant's reciprocal" : "by folding";
    break;
  case Method::Short:
  case Method::Long: {
    const Request &R = J.request();
    StringRef Where = R.Provider != &R      ? "shared with another division"
                      : J.Group->IsCached   ? "kept from its first use"
                      : R.Place != J.Div.At ? "computed before the loop"
                                            : "";
    ++NumByVariable;
    NumSharing += !Where.empty();
    How = Where.empty() ? "by words" : "with a reciprocal " + Where.str();
    break;
  }
  case Method::CallUnrolled:
  case Method::CallLoop:
    ++NumCalls;
    How = J.How == Method::CallLoop ? "as a call to a loop"
                                    : "as a call, to save space";
    break;
  }
  remarkRewritten(*J.Div.At, "LoweredDivision",
                  "lowered a division of " +
                      Twine(J.Div.Dividend.Max.getActiveBits()) + " bits by " +
                      Twine(J.Div.Divisor.Max.getActiveBits()) + " " + How);
}

//===----------------------------------------------------------------------===//
// Emitting
//===----------------------------------------------------------------------===//

/// -X is ~X + 1.
static Value *negateIf(IRBuilderBase &IR, Value *Condition, Value *X) {
  Value *Flipped = IR.CreateXor(X, IR.CreateSExt(Condition, X->getType()));
  return IR.CreateAdd(Flipped, IR.CreateZExt(Condition, X->getType()));
}

/// The operand is frozen, since it is read many times and decides branches.
SignAndMagnitude DivisionLowering::read(const Operand &Op) {
  Value *V =
      IR.CreateTrunc(makeWellDefined(IR, Op.Root), IR.getIntNTy(Op.Bits));
  if (!Op.MayBeNegative)
    return {nullptr, V};
  Value *IsNegative = IR.CreateIsNeg(V);
  V = IR.CreateSExtOrTrunc(V, IR.getIntNTy(wordsFor(Op.Max) * wordBits()));
  return {IsNegative, negateIf(IR, IsNegative, V)};
}

static Number asNumber(WordBuilder &WB, Value *V, const APInt &Max) {
  return WB.bounded(WB.split(V, wordsFor(Max)), Max);
}

static WordBuilder builderFor(IRBuilderBase &IR, const DivisorGroup &Group) {
  return {IR, Group.DividendWords + wordsFor(Group.Divisor.Max)};
}

PreparedDivisor DivisionLowering::prepare(const DivisorGroup &Group) {
  WordBuilder WB = builderFor(IR, Group);
  Number D = asNumber(WB, read(Group.Divisor).Magnitude, Group.Divisor.Max);
  return Group.IsShort
             ? prepareShort(WB, D)
             : prepareLong(WB, D, Group.Divisor.Min, Group.QuotientWords);
}

/// Prepares the divisor, unless its cache shows that this has been done.
PreparedDivisor DivisionLowering::prepareOnce(DivisorGroup &Group) {
  if (!Group.IsCached)
    return prepare(Group);
  auto Slot = [&](unsigned Index, Type *Ty) {
    if (Index == Group.Slots.size())
      Group.Slots.push_back(new AllocaInst(
          Ty, F.getDataLayout().getAllocaAddrSpace(), "", F.front().begin()));
    return Group.Slots[Index];
  };
  auto Load = [&](AllocaInst *From) {
    return IR.CreateLoad(From->getAllocatedType(), From);
  };

  // The cache is empty wherever the divisor gets a new value.
  bool IsFirst = Group.Slots.empty();
  AllocaInst *IsFull = Slot(0, IR.getInt1Ty());
  if (IsFirst) {
    auto *Def = dyn_cast<Instruction>(Group.Divisor.Root);
    new StoreInst(IR.getFalse(), IsFull,
                  Def ? *Def->getInsertionPointAfterDef()
                      : std::next(IsFull->getIterator()));
  }
  PreparedDivisor Result;
  emitBranches(
      IR, Load(IsFull), [] { return Words(); },
      [&] {
        Result = prepare(Group);
        IR.CreateStore(IR.getTrue(), IsFull);
        for (auto [I, Place] : enumerate(Result.values()))
          IR.CreateStore(*Place, Slot(I + 1, (*Place)->getType()));
        return Words();
      });
  for (auto [I, Place] : enumerate(Result.values()))
    if (!isa<Constant>(*Place))
      *Place = Load(Group.Slots[I + 1]);
  return Result;
}

static Routines::Results divideNatively(IRBuilderBase &IR, Value *N, Value *D,
                                        unsigned Count, bool WantsQuotient) {
  Type *Ty = IR.getIntNTy(Count * wordBits());
  N = IR.CreateZExtOrTrunc(N, Ty);
  D = IR.CreateZExtOrTrunc(D, Ty);
  if (!WantsQuotient)
    return {Constant::getNullValue(Ty), IR.CreateURem(N, D)};
  Value *Quotient = IR.CreateUDiv(N, D);
  return {Quotient, IR.CreateSub(N, IR.CreateMul(Quotient, D))};
}

static Routines::Results joinResults(WordBuilder &WB, const Job &J,
                                     const QuotientAndRemainder &Results) {
  Value *Quotient = WB.join(Results.Quotient, J.dividendWords());
  return {Quotient, WB.join(Results.Remainder, J.divisorWords())};
}

Routines::Results DivisionLowering::divideByVariable(const Job &J, Value *N,
                                                     Value *D) {
  WordBuilder WB = builderFor(IR, *J.Group);
  Number X = asNumber(WB, N, J.Div.Dividend.Max);
  Number Y = asNumber(WB, D, J.Div.Divisor.Max);
  auto Divide = [&](const PreparedDivisor &Divisor) {
    return (J.Group->IsShort ? divideShort : divideLong)(
        WB, X, Y, J.Div.Divisor.Min, Divisor, J.wantsQuotient());
  };
  if (!J.request().HasShortPath)
    return joinResults(WB, J, Divide(Prepared.at(J.request().Provider)));

  auto InFourWords = [&](const QuotientAndRemainder &Results) {
    Words All = WB.slice(Results.Quotient, 0, 2);
    append_range(All, WB.slice(Results.Remainder, 0, 2));
    return All;
  };
  Value *High =
      IR.CreateOr(WB.slice(X.Digits, 1, 1)[0], WB.slice(Y.Digits, 1, 1)[0]);
  Words All = emitBranches(
      IR, IR.CreateIsNull(High),
      [&] {
        auto [Quotient, Remainder] =
            divideNatively(IR, X.Digits[0], Y.Digits[0], 1, J.wantsQuotient());
        return InFourWords({{Quotient}, {Remainder}});
      },
      [&] { return InFourWords(Divide(prepareOnce(*J.Group))); });
  return joinResults(WB, J, {WB.slice(All, 0, 2), WB.slice(All, 2, 2)});
}

Routines::Results DivisionLowering::divideMagnitudes(const Job &J, Value *N,
                                                     Value *D) {
  switch (J.How) {
  case Method::Native:
    return divideNatively(IR, N, D, J.longest(), J.wantsQuotient());
  case Method::ByConstant: {
    WordBuilder WB(IR, J.dividendWords() + J.divisorWords());
    return joinResults(WB, J,
                       divideByConstant(WB, asNumber(WB, N, J.Div.Dividend.Max),
                                        J.Div.Divisor.Max, *J.Plan,
                                        J.wantsQuotient()));
  }
  case Method::Short:
  case Method::Long:
    return divideByVariable(J, N, D);
  case Method::CallUnrolled:
    return State.Shared.callUnrolled(IR, N, J.dividendWords(), D,
                                     J.divisorWords());
  case Method::CallLoop:
    return State.Shared.callLoop(IR, N, J.dividendWords(), D, J.divisorWords());
  }
  llvm_unreachable("every method has a case");
}

void DivisionLowering::lower(const Job &J) {
  IR.SetInsertPoint(J.Div.At);
  SignAndMagnitude N = read(J.Div.Dividend), D = read(J.Div.Divisor);
  auto [Quotient, Remainder] = divideMagnitudes(J, N.Magnitude, D.Magnitude);

  auto Replace = [&](Instruction *Old, Value *V, Value *IsNegative) {
    Type *Ty = Old->getType();
    if (IsNegative) {
      // One more word holds the sign.
      Type *Signed =
          IR.getIntNTy(std::min(V->getType()->getIntegerBitWidth() + wordBits(),
                                Ty->getIntegerBitWidth()));
      V = IR.CreateSExt(
          negateIf(IR, IsNegative, IR.CreateZExtOrTrunc(V, Signed)), Ty);
    }
    Replacements.emplace_back(Old, IR.CreateZExtOrTrunc(V, Ty));
  };
  Value *SignsDiffer = !N.IsNegative ? D.IsNegative
                       : !D.IsNegative
                           ? N.IsNegative
                           : IR.CreateXor(N.IsNegative, D.IsNegative);
  for (Instruction *Old : J.Div.Quotients)
    Replace(Old, Quotient, SignsDiffer);
  for (Instruction *Old : J.Div.Remainders)
    Replace(Old, Remainder, N.IsNegative);
}

bool DivisionLowering::run() {
  bool Changed =
      shouldRewrite(F, "ScalarizedDivisions") && scalarizeDivisions(F);
  std::vector<Job> Jobs;
  for (Division &Div : findDivisions(F, FAM)) {
    Job J{std::move(Div)};
    J.How = chooseMethod(J);
    unsigned Width = J.Div.At->getType()->getIntegerBitWidth();
    if (J.How == Method::Native && Width <= 2 * wordBits() &&
        (J.longest() == 2 || F.hasOptNone()))
      remarkDeclined(*J.Div.At, "KeptDivision",
                     F.hasOptNone()
                         ? "division left to the back end: it is not optimised"
                         : "division left to the back end: its code is no "
                           "longer");
    else if (shouldRewrite(*J.Div.At, "LoweredDivision"))
      Jobs.push_back(std::move(J));
  }
  if (Jobs.empty())
    return Changed;

  for (Job &J : Jobs)
    if (J.How == Method::Short || J.How == Method::Long)
      joinGroup(J);
  SmallVector<RequestGroup *> Requests;
  for (auto &Entry : Groups)
    Requests.push_back(Entry.second.get());
  placeReciprocals(Requests, FAM.getResult<DominatorTreeAnalysis>(F),
                   FAM.getResult<LoopAnalysis>(F));
  for (const Job &J : Jobs)
    report(J);

  hoistAllocasAbove(*F.front().getFirstNonPHIOrDbgOrAlloca());
  // Splitting a block takes time for what follows, so this goes backwards.
  for (const Job &J : reverse(Jobs)) {
    if (!J.Group || J.request().Provider != &J.request() ||
        J.request().HasShortPath)
      continue;
    IR.SetInsertPoint(J.request().Place);
    IR.SetCurrentDebugLocation(J.Div.At->getDebugLoc());
    Prepared[&J.request()] = prepareOnce(*J.Group);
  }
  for (const Job &J : reverse(Jobs))
    lower(J);

  for (auto &[Old, New] : Replacements)
    Old->replaceAllUsesWith(New);
  for (auto &[Old, New] : Replacements)
    MaybeDead.emplace_back(Old);
  SmallVector<AllocaInst *> Slots;
  for (auto &Entry : Groups)
    append_range(Slots, Entry.second->Slots);
  DominatorTree DT(F);
  PromoteMemToReg(Slots, DT);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
  return true;
}

PreservedAnalyses LowerDivisionPass::run(Module &M,
                                         ModuleAnalysisManager &MAM) {
  if (!isGPU(M) || !isEnabled(Family::Division, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  SmallVector<Function *> Dividing;
  for (Function &F : M)
    if (any_of(instructions(F), isWideDivision))
      Dividing.push_back(&F);
  ModuleState State;
  bool Changed = false;
  for (Function *F : Dividing)
    Changed |= DivisionLowering(*F, FAM, State).run();
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
