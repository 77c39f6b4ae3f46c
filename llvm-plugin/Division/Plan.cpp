//===- Plan.cpp - The method of each division -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/Plan.h"
#include "IR/GPU.h"
#include "Support/Debug.h"
#include "Support/Remarks.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"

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

/// The back ends and ptxas take more than linear time for a long function.
static cl::opt<unsigned> InlineBudget(
    "carrylane-division-budget", cl::Hidden, cl::init(10000),
    cl::desc("The total cost of the divisions that one function has inline"));
/// This holds a product for P-521, whose elements take nine 64-bit limbs.
static cl::opt<unsigned> MaxUnrolledBits(
    "carrylane-division-unroll-bits", cl::Hidden, cl::init(1152),
    cl::desc("The widest operand that is divided without a loop"));

/// The most products in a division by a variable: 768 bits by 384.
static constexpr unsigned MaxUnrolledProducts = 288;
/// The same for a function that is shared to save space: 256 bits by 256.
static constexpr unsigned MaxSharedProducts = 64;
/// A division by a constant that costs no more is about as small as a call.
static constexpr unsigned MaxCostForSize = 48;
/// Reaches through a loop's phi, a cast and a sum.
static constexpr unsigned MaxResidueDepth = 4;

static const ConstantPlan &planFor(const Job &J, const WordBuilder &WB,
                                   ConstantPlans &Constants) {
  APInt Max = WB.bound(J.Div.Dividend.Max), D = WB.bound(J.Div.Divisor.Max);
  auto &Plan = Constants[{Max, D, J.wantsQuotient()}];
  if (Plan)
    return *Plan;
  Plan = std::make_unique<ConstantPlan>(
      planConstantDivision(WB, Max, D, J.wantsQuotient()));
  LLVM_DEBUG(dbgs() << "Plan for" << *J.Div.At << ": " << Plan->Folds.size()
                    << " folds, digits of " << Plan->DigitWords
                    << " words, cost " << Plan->Cost << "\n");
  return *Plan;
}

static Method chooseMethod(Job &J, ConstantPlans &Constants) {
  const Function &F = *J.Div.At->getFunction();
  const Operand &N = J.Div.Dividend, &D = J.Div.Divisor;
  bool IsShort = J.longest() <= 2;
  bool SavesSpace = F.hasOptSize() || F.hasOptNone();
  if (J.longest() == 1 || (IsShort && F.hasOptNone()))
    return Method::Native;
  if (J.longest() > wordsFor(MaxUnrolledBits) && !IsShort)
    return Method::CallLoop;

  if (D.Min == D.Max) {
    IRBuilder<> IR(F.getContext());
    WordBuilder WB(IR, J.dividendWords() + J.divisorWords());
    J.Plan = &planFor(J, WB, Constants);
    if (IsShort)
      return J.Plan->Cost < costOfMagicProduct(WB, N.Max, D.Max,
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

/// About how long the code of \p J is, in the units of a trial's cost.
static unsigned inlineCost(const Job &J) {
  // Each pair of words has about four products, with the reciprocal's.
  constexpr unsigned CostPerPair = 4 * ProductCost, CostOfSeed = 20;
  if (J.How == Method::ByConstant)
    return J.Plan->Cost;
  if (J.How == Method::Short || J.How == Method::Long)
    return CostOfSeed + CostPerPair * J.dividendWords() * J.divisorWords();
  return 0;
}

/// Turns what exceeds the budget into calls. Inner loops are served first.
static void keepToBudget(MutableArrayRef<Job> Jobs, const LoopInfo &Loops) {
  SmallVector<Job *> Order(make_pointer_range(Jobs));
  stable_sort(Order, [&](const Job *A, const Job *B) {
    return Loops.getLoopDepth(A->Div.At->getParent()) >
           Loops.getLoopDepth(B->Div.At->getParent());
  });
  uint64_t Spent = 0;
  for (Job *J : Order) {
    Spent += inlineCost(*J);
    if (Spent <= InlineBudget)
      continue;
    if (J->How == Method::Long)
      J->How = Method::CallUnrolled;
    else if (J->How == Method::ByConstant && J->longest() > 2)
      J->How = Method::CallByConstant;
    else if (J->How == Method::Short && isNVPTX(*J->Div.At->getModule()))
      J->How = Method::Native;
  }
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
  if (!Div.Quotients.empty())
    return true;
  Value *X = nullptr, *Y = nullptr;
  auto Product = m_Mul(m_Value(X), m_Value(Y));
  if (match(Div.Dividend.Root, Product))
    return false;
  return !match(Div.Dividend.Root, m_c_Add(Product, m_Value())) ||
         !(isResidue(X) || isResidue(Y));
}

static void joinGroup(Job &J, FunctionPlan &Plan) {
  const Operand &D = J.Div.Divisor;
  bool IsShort = J.How == Method::Short;
  auto *Load = dyn_cast<LoadInst>(D.Root);
  Value *Source = Load && Load->isSimple() ? Load->getPointerOperand() : D.Root;
  // The length is part of the key, so that no division gets a longer divisor.
  auto &Group = Plan.Groups[{Source, D.Root->getType(), D.MayBeNegative,
                             IsShort ? 0 : J.divisorWords()}];
  if (!Group) {
    Group = std::make_unique<DivisorGroup>();
    Group->Divisor = D;
    Group->MaxDividend = J.Div.Dividend.Max;
    Group->IsShort = IsShort;
  }
  Group->Divisor.include(D);
  if (J.Div.Dividend.Max.getActiveBits() > Group->MaxDividend.getActiveBits())
    Group->MaxDividend = J.Div.Dividend.Max;
  J.Group = Group.get();
  J.RequestIndex = Group->Requests.size();
  Group->Requests.push_back({&J.Div, IsShort && mayOftenFitWord(J.Div)});
}

/// Whether \p J is a lone division of 64 bits by 64, of which nothing is known.
/// The routine of ptxas is as fast for that, and smaller.
static bool isPlainDivision(const Job &J) {
  return J.How == Method::Short && J.divisorWords() == 2 &&
         J.request().HasShortPath && !J.Group->IsCached;
}

bool Job::isKept() const {
  auto IsShort = [](const Instruction *I) {
    return I->getType()->getIntegerBitWidth() <= 2 * wordBits();
  };
  return How == Method::Native && all_of(Div.Quotients, IsShort) &&
         all_of(Div.Remainders, IsShort) &&
         (longest() == 2 || Div.At->getFunction()->hasOptNone());
}

static void reportMethod(const Job &J) {
  if (J.isKept())
    return remarkDeclined(*J.Div.At, "KeptDivision",
                          Twine("division left to the back end: ") +
                              (J.Div.At->getFunction()->hasOptNone()
                                   ? "it is not optimised"
                                   : "its own code is as good"));
  std::string How;
  switch (J.How) {
  case Method::Native:
    ++NumNarrowed;
    How = "as one of " + std::to_string(J.longest() * wordBits()) + " bits";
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
  case Method::CallByConstant:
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

FunctionPlan division::planDivisions(Function &F, FunctionAnalysisManager &FAM,
                                     ConstantPlans &Constants) {
  FunctionPlan Plan;
  for (Division &Div : findDivisions(F, FAM))
    if (shouldRewrite(*Div.At, "LoweredDivision"))
      Plan.Jobs.push_back({std::move(Div)});
  for (Job &J : Plan.Jobs)
    J.How = chooseMethod(J, Constants);
  LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  keepToBudget(Plan.Jobs, Loops);
  for (Job &J : Plan.Jobs)
    if (J.How == Method::Short || J.How == Method::Long)
      joinGroup(J, Plan);
  SmallVector<RequestGroup *> Requests;
  for (auto &Entry : Plan.Groups)
    Requests.push_back(Entry.second.get());
  placeReciprocals(Requests, FAM.getResult<DominatorTreeAnalysis>(F), Loops);
  for (Job &J : Plan.Jobs) {
    if (isNVPTX(*F.getParent()) && isPlainDivision(J))
      J.How = Method::Native;
    reportMethod(J);
  }
  return Plan;
}
