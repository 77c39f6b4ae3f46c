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
#include "Division/ByVariable.h"
#include "Division/Plan.h"
#include "Division/Routines.h"
#include "IR/EntryBlock.h"
#include "IR/GPU.h"
#include "IR/Markers.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

namespace {
struct SignAndMagnitude {
  /// An i1, or null if it cannot be negative.
  Value *IsNegative;
  Value *Magnitude;
};

/// The variables in which a divisor's reciprocals wait for their next use.
struct ReciprocalCache {
  /// Zero while it is empty. Then true, or the divisor if that is reloaded.
  AllocaInst *Tag = nullptr;
  SmallVector<AllocaInst *> Values;
  /// For operands of one word. Zero until it is computed.
  SmallDenseMap<Value *, AllocaInst *, 1> OneWord;
};

class DivisionLowering {
public:
  DivisionLowering(Function &F, Routines &Shared)
      : F(F), Shared(Shared),
        IR(F.getContext(), ConstantFolder(),
           IRBuilderCallbackInserter(
               [this](Instruction *I) { MaybeDead.emplace_back(I); })) {
    IR.setIsFPConstrained(F.hasFnAttribute(Attribute::StrictFP));
  }

  void run(const FunctionPlan &Plan);

private:
  SignAndMagnitude read(const Operand &Op);
  PreparedDivisor prepare(const DivisorGroup &Group, Value *Magnitude);
  AllocaInst *makeVariable(Type *Ty, Value *ResetWith = nullptr);
  Value *load(AllocaInst *From) {
    return IR.CreateLoad(From->getAllocatedType(), From);
  }
  PreparedDivisor prepareOnce(const Job &J);
  Words divideWords(const Job &J, WordBuilder &WB, Value *N, Value *D);
  Routines::Results divideByVariable(const Job &J, Value *N, Value *D);
  Routines::Results divideMagnitudes(const Job &J, Value *N, Value *D);
  void lower(const Job &J);

  Function &F;
  Routines &Shared;
  SmallVector<WeakTrackingVH> MaybeDead;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> IR;
  SmallVector<AllocaInst *> Variables;
  DenseMap<const DivisorGroup *, ReciprocalCache> Caches;
  DenseMap<const Request *, PreparedDivisor> Prepared;
  SmallVector<std::pair<Instruction *, WeakTrackingVH>> Replacements;
};
} // namespace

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
  return {IR, wordsFor(Group.MaxDividend) + wordsFor(Group.Divisor.Max)};
}

PreparedDivisor DivisionLowering::prepare(const DivisorGroup &Group,
                                          Value *Magnitude) {
  WordBuilder WB = builderFor(IR, Group);
  Number D = asNumber(WB, Magnitude, Group.Divisor.Max);
  return Group.IsShort ? prepareShort(WB, D)
                       : prepareLong(WB, D, Group.Divisor.Min,
                                     WB.bound(Group.MaxDividend));
}

/// Emits \p Rare under a branch that \p Condition mostly skips.
static void emitUnless(IRBuilderBase &IR, Value *Condition,
                       function_ref<void()> Rare) {
  emitBranches(
      IR, Condition, [] { return Words(); },
      [&] {
        Rare();
        return Words();
      },
      /*IsLikely=*/true);
}

/// A variable, which ends in registers. It becomes zero wherever \p ResetWith
/// gets a new value, which for all but an instruction is on entry.
AllocaInst *DivisionLowering::makeVariable(Type *Ty, Value *ResetWith) {
  auto *Variable = new AllocaInst(Ty, F.getDataLayout().getAllocaAddrSpace(),
                                  "", F.front().begin());
  if (ResetWith) {
    auto *Def = dyn_cast<Instruction>(ResetWith);
    new StoreInst(Constant::getNullValue(Ty), Variable,
                  Def ? *Def->getInsertionPointAfterDef()
                      : std::next(Variable->getIterator()));
  }
  return Variables.emplace_back(Variable);
}

/// Prepares the divisor, unless its cache shows that this has been done.
PreparedDivisor DivisionLowering::prepareOnce(const Job &J) {
  const DivisorGroup &Group = *J.Group;
  Operand Divisor = Group.Divisor;
  Divisor.Root = J.Div.Divisor.Root;
  if (!Group.IsCached)
    return prepare(Group, read(Divisor).Magnitude);
  Value *Tag = Group.IsReloaded ? read(Divisor).Magnitude : IR.getTrue();
  ReciprocalCache &Cache = Caches[&Group];
  if (!Cache.Tag)
    Cache.Tag = makeVariable(Tag->getType(),
                             Group.IsReloaded ? IR.getTrue() : Divisor.Root);
  Value *IsHit = load(Cache.Tag);
  if (Group.IsReloaded)
    IsHit = IR.CreateICmpEQ(IsHit, Tag);
  PreparedDivisor Result;
  emitUnless(IR, IsHit, [&] {
    Result = prepare(Group, Group.IsReloaded ? Tag : read(Divisor).Magnitude);
    IR.CreateStore(Tag, Cache.Tag);
    for (auto [I, Place] : enumerate(Result.values())) {
      if (I == Cache.Values.size())
        Cache.Values.push_back(makeVariable((*Place)->getType()));
      IR.CreateStore(*Place, Cache.Values[I]);
    }
  });
  for (auto [Place, Variable] : zip_equal(Result.values(), Cache.Values))
    if (!isa<Constant>(*Place))
      *Place = load(Variable);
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

/// The quotient and the remainder of two words. A reciprocal takes a division
/// itself, so a loop computes it on its second trip.
Words DivisionLowering::divideWords(const Job &J, WordBuilder &WB, Value *N,
                                    Value *D) {
  auto Directly = [&] {
    auto [Quotient, Remainder] = divideNatively(IR, N, D, 1, J.wantsQuotient());
    return Words{Quotient, Remainder};
  };
  if (!J.Group->IsCached || !J.request().IsRepeated)
    return Directly();

  Value *Root = J.Div.Divisor.Root;
  AllocaInst *&Inverse = Caches[J.Group].OneWord[Root];
  if (!Inverse)
    Inverse = makeVariable(WB.wordType(), Root);
  auto ByReciprocal = [&] {
    APInt Max = WB.allOnes(1);
    emitUnless(IR, IR.CreateIsNotNull(load(Inverse)), [&] {
      IR.CreateStore(IR.CreateUDiv(WB.word(Max.getZExtValue()), D), Inverse);
    });
    // floor((B - 1) / D) is within 1 of B / D.
    auto [Quotient, Remainder] =
        divideByReciprocal(WB, {{N}, Max}, {{D}, /*IsNegated=*/false, Max},
                           {{{load(Inverse)}, Max}, wordBits(), WB.bound(1)},
                           {Max, J.wantsQuotient()});
    return Words{WB.slice(Quotient, 0, 1)[0], Remainder[0]};
  };
  AllocaInst *WasHere = makeVariable(IR.getInt1Ty(), Root);
  Value *IsBack = load(WasHere);
  IR.CreateStore(IR.getTrue(), WasHere);
  return emitBranches(IR, IsBack, ByReciprocal, Directly);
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
        Words Both = divideWords(J, WB, X.Digits[0], Y.Digits[0]);
        return InFourWords({{Both[0]}, {Both[1]}});
      },
      [&] { return InFourWords(Divide(prepareOnce(J))); },
      /*IsLikely=*/true);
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
  case Method::CallByConstant:
    return Shared.callByConstant(IR, N, J.Div.Dividend.Max, J.Div.Divisor.Max,
                                 *J.Plan, J.wantsQuotient());
  case Method::CallUnrolled:
    return Shared.callUnrolled(IR, N, J.dividendWords(), D, J.divisorWords());
  case Method::CallLoop:
    return Shared.callLoop(IR, N, J.dividendWords(), D, J.divisorWords());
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

void DivisionLowering::run(const FunctionPlan &Plan) {
  ArrayRef<Job> Jobs = Plan.Jobs;
  hoistAllocasAbove(*F.front().getFirstNonPHIOrDbgOrAlloca());
  // Splitting a block takes time for what follows, so this goes backwards.
  for (const Job &J : reverse(Jobs)) {
    if (!J.Group || J.request().Provider != &J.request() ||
        J.request().HasShortPath)
      continue;
    IR.SetInsertPoint(J.request().Place);
    IR.SetCurrentDebugLocation(J.Div.At->getDebugLoc());
    Prepared[&J.request()] = prepareOnce(J);
  }
  for (const Job &J : reverse(Jobs))
    if (!J.isKept())
      lower(J);

  for (auto &[Old, New] : Replacements)
    Old->replaceAllUsesWith(New);
  for (auto &[Old, New] : Replacements)
    MaybeDead.emplace_back(Old);
  DominatorTree DT(F);
  PromoteMemToReg(Variables, DT);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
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
  ConstantPlans Constants;
  Routines Shared;
  bool Changed = false;
  for (Function *F : Dividing) {
    Changed |=
        shouldRewrite(*F, "ScalarizedDivisions") && scalarizeDivisions(*F);
    FunctionPlan Plan = planDivisions(*F, FAM, Constants);
    if (all_of(Plan.Jobs, [](const Job &J) { return J.isKept(); }))
      continue;
    DivisionLowering(*F, Shared).run(Plan);
    Changed = true;
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
