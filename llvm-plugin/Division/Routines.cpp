//===- Routines.cpp - Functions that divisions share ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/Routines.h"
#include "Division/ByVariable.h"
#include "Division/Reciprocal.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

/// The loop's memory holds the dividend, the divisor and the quotient, each
/// after this many zeros. So a step may read a little past either operand.
static constexpr unsigned PaddingWords = 4;

/// AMDGPU's attributor has run, so a callee must make its caller's promises.
static bool describesTarget(Attribute A) {
  if (!A.isStringAttribute())
    return false;
  StringRef Kind = A.getKindAsString();
  return Kind.starts_with("target-") || Kind.starts_with("amdgpu-no-") ||
         is_contained({"amdgpu-agpr-alloc", "amdgpu-flat-work-group-size",
                       "amdgpu-waves-per-eu"},
                      Kind);
}

CallInst *Routines::call(IRBuilderBase &IR, const Kind &Which, Type *ResultTy,
                         const Words &Arguments,
                         function_ref<void(IRBuilderBase &)> Define) {
  Function &Caller = *IR.GetInsertBlock()->getParent();
  LLVMContext &Context = Caller.getContext();
  AttrBuilder Attributes(Context);
  for (Attribute A : Caller.getAttributes().getFnAttrs())
    if (describesTarget(A))
      Attributes.addAttribute(A);

  Function *&Callee =
      Made[{Which, AttributeSet::get(Context, Attributes).getAsString()}];
  if (!Callee) {
    SmallVector<Type *> Types;
    for (Value *Argument : Arguments)
      Types.push_back(Argument->getType());
    Callee = Function::Create(
        FunctionType::get(ResultTy, Types, false), Function::InternalLinkage,
        "__carrylane_divide_" + Which.first, Caller.getParent());
    for (Attribute::AttrKind Promise :
         {Attribute::NoInline, Attribute::NoRecurse, Attribute::NoUnwind,
          Attribute::WillReturn})
      Attributes.addAttribute(Promise);
    Callee->addFnAttrs(Attributes);
    IRBuilder<> Body(BasicBlock::Create(Context, "", Callee));
    Define(Body);
  }
  return IR.CreateCall(Callee, Arguments);
}

static Words argumentsOf(IRBuilderBase &Body) {
  return Words(make_pointer_range(Body.GetInsertBlock()->getParent()->args()));
}

/// \p Divide runs while the builder of \p WB points into the new function.
Routines::Results Routines::callInRegisters(
    WordBuilder &WB, const Kind &Which, const Words &Arguments,
    unsigned QuotientWords, unsigned RemainderWords,
    function_ref<QuotientAndRemainder(const Words &)> Divide) {
  IRBuilderBase &IR = WB.IR;
  unsigned Count = QuotientWords + RemainderWords;
  Type *ResultTy = ArrayType::get(WB.wordType(), Count);
  CallInst *Call =
      call(IR, Which, ResultTy, Arguments, [&](IRBuilderBase &Body) {
        Value *Whole = PoisonValue::get(ResultTy);
        ReturnInst *Return = Body.CreateRet(Whole);
        IRBuilderBase::InsertPointGuard Guard(IR);
        IRBuilderBase::FastMathFlagGuard FlagGuard(IR);
        IR.SetInsertPoint(Return);
        IR.setIsFPConstrained(false);
        auto [Quotient, Remainder] = Divide(argumentsOf(Body));
        Words All = WB.slice(Quotient, 0, QuotientWords);
        append_range(All, WB.slice(Remainder, 0, RemainderWords));
        for (auto [I, Word] : enumerate(All))
          Whole = IR.CreateInsertValue(Whole, Word, I);
        Return->setOperand(0, Whole);
      });
  Words Parts;
  for (unsigned I = 0; I != Count; ++I)
    Parts.push_back(IR.CreateExtractValue(Call, I));
  Value *Quotient = WB.join(ArrayRef(Parts).take_front(QuotientWords),
                            std::max(QuotientWords, 1U));
  return {Quotient,
          WB.join(ArrayRef(Parts).drop_front(QuotientWords), RemainderWords)};
}

Routines::Results Routines::callByConstant(IRBuilderBase &IR, Value *N,
                                           const APInt &Max, const APInt &D,
                                           const ConstantPlan &Plan,
                                           bool WantsQuotient) {
  unsigned Count = wordsFor(Max);
  WordBuilder WB(IR, Count + wordsFor(D));
  return callInRegisters(
      WB, {std::to_string(Count * wordBits()) + "_by_constant", &Plan},
      WB.split(N, Count), WantsQuotient ? Count : 0, wordsFor(D),
      [&](const Words &X) {
        return divideByConstant(WB, WB.bounded(X, Max), D, Plan, WantsQuotient);
      });
}

Routines::Results Routines::callUnrolled(IRBuilderBase &IR, Value *N,
                                         unsigned DividendWords, Value *D,
                                         unsigned DivisorWords) {
  WordBuilder WB(IR, DividendWords + DivisorWords);
  Words Parts = WB.split(N, DividendWords);
  append_range(Parts, WB.split(D, DivisorWords));
  std::string Name = std::to_string(DividendWords * wordBits()) + "_by_" +
                     std::to_string(DivisorWords * wordBits());
  return callInRegisters(
      WB, {Name, nullptr}, Parts, DividendWords, DivisorWords,
      [&](const Words &All) {
        Number X = WB.bounded(All, WB.allOnes(DividendWords));
        Number Y = WB.bounded(ArrayRef(All).drop_front(DividendWords),
                              WB.allOnes(DivisorWords));
        APInt One = WB.bound(1);
        return divideLong(WB, X, Y, One, prepareLong(WB, Y, One, X.Max),
                          /*WantsQuotient=*/true);
      });
}

/// Emits a loop that runs at least once. \p Body updates the values, and
/// returns whether to go on. Gives their last state.
static Words emitLoop(IRBuilderBase &IR, Words State,
                      function_ref<Value *(Words &)> Body) {
  BasicBlock *Before = IR.GetInsertBlock();
  auto *Header = BasicBlock::Create(IR.getContext(), "", Before->getParent());
  IR.CreateBr(Header);
  IR.SetInsertPoint(Header);
  for (Value *&V : State) {
    PHINode *Phi = IR.CreatePHI(V->getType(), 2);
    Phi->addIncoming(V, Before);
    V = Phi;
  }
  Value *GoesOn = Body(State);
  for (auto [Phi, V] : zip_equal(Header->phis(), State))
    Phi.addIncoming(V, IR.GetInsertBlock());
  auto *After = BasicBlock::Create(IR.getContext(), "", Before->getParent());
  IR.CreateCondBr(GoesOn, Header, After);
  IR.SetInsertPoint(After);
  return State;
}

namespace {
/// Schoolbook division, a word of the quotient at a time. The remainder takes
/// the dividend's place. Only the few words that an estimate reads are shifted.
class DivisionLoop {
public:
  explicit DivisionLoop(IRBuilderBase &IR) : IR(IR), WB(IR, 2 * PaddingWords) {}

  void emit();

private:
  Value *at(Value *Base, Value *Index) {
    return IR.CreateGEP(WB.wordType(), Base, Index);
  }
  Value *load(Value *Base, Value *Index) {
    return IR.CreateLoad(WB.wordType(), at(Base, Index));
  }
  Value *plus(Value *Index, int N) {
    return IR.CreateAdd(Index, IR.getInt32(N));
  }
  Value *lengthOf(Value *Base, Value *Count, Value *Least, Value *ToClear);
  Words topWords(Value *Base, Value *Top, Value *Shift);
  Value *subtract(Value *Part, Value *Divisor, Value *Length, Value *Multiple);

  IRBuilderBase &IR;
  WordBuilder WB;
};
} // namespace

/// The length without leading zeros. Also clears as many words of \p ToClear.
Value *DivisionLoop::lengthOf(Value *Base, Value *Count, Value *Least,
                              Value *ToClear) {
  Value *Length = emitLoop(IR, {IR.getInt32(0), Least}, [&](Words &State) {
    Value *IsZero = IR.CreateIsNull(load(Base, State[0]));
    if (ToClear)
      IR.CreateStore(WB.word(0), at(ToClear, State[0]));
    State[0] = plus(State[0], 1);
    State[1] = IR.CreateSelect(IsZero, State[1], State[0]);
    return IR.CreateICmpNE(State[0], Count);
  })[1];
  return IR.CreateBinaryIntrinsic(Intrinsic::umax, Length, Least);
}

/// The three words down from \p Top, of the number shifted left.
Words DivisionLoop::topWords(Value *Base, Value *Top, Value *Shift) {
  Words Result;
  Value *Low = load(Base, plus(Top, -3));
  for (int Offset : {-2, -1, 0}) {
    Value *High = load(Base, plus(Top, Offset));
    Result.push_back(
        IR.CreateIntrinsic(WB.wordType(), Intrinsic::fshl, {High, Low, Shift}));
    Low = High;
  }
  return Result;
}

/// Takes a multiple of the divisor from Length + 1 words. Returns whether what
/// is left is below the divisor.
Value *DivisionLoop::subtract(Value *Part, Value *Divisor, Value *Length,
                              Value *Multiple) {
  Words Start = {IR.getInt32(0), WB.word(0), WB.word(0)};
  Words End = emitLoop(IR, Start, [&](Words &State) {
    Value *Index = State[0], *D = load(Divisor, Index);
    // With complements the borrow is a carry, and the total fits two words.
    Value *Old = IR.CreateNot(load(Part, Index));
    Words Total = WB.sum({{{Multiple}, {D}}, {{State[1]}}, {{Old}}}, 2);
    IR.CreateStore(IR.CreateNot(Total[0]), at(Part, Index));
    Words Test = WB.sum({{{Total[0]}}, {{D}}, {{State[2]}}}, 2);
    State = {plus(Index, 1), Total[1], Test[1]};
    return IR.CreateICmpNE(Index, Length);
  });
  return IR.CreateIsNotNull(End[2]);
}

void DivisionLoop::emit() {
  Words Arguments = argumentsOf(IR);
  Value *DividendWords = Arguments[1], *DivisorWords = Arguments[2];
  Value *Dividend = at(Arguments[0], IR.getInt32(PaddingWords));
  Value *Divisor = at(Dividend, plus(DividendWords, PaddingWords));
  Value *Quotient = at(Divisor, plus(DivisorWords, PaddingWords));
  for (Value *Base : {Dividend, Divisor, Quotient})
    for (unsigned I = 1; I <= PaddingWords; ++I)
      IR.CreateStore(WB.word(0), at(Base, IR.getInt32(-I)));

  Value *Length = lengthOf(Divisor, DivisorWords, IR.getInt32(1), nullptr);
  Value *Steps =
      IR.CreateSub(lengthOf(Dividend, DividendWords, Length, Quotient), Length);
  // A zero becomes a one, so that the corrections end.
  Value *Last = plus(Length, -1);
  Value *Top = IR.CreateBinaryIntrinsic(Intrinsic::umax, load(Divisor, Last),
                                        WB.word(1));
  IR.CreateStore(Top, at(Divisor, Last));
  Value *Shift = IR.CreateBinaryIntrinsic(Intrinsic::ctlz, Top, IR.getFalse());
  Reciprocal Inverse =
      approximateReciprocal(WB, topWords(Divisor, Last, Shift), 1);

  emitLoop(IR, {Steps}, [&](Words &State) {
    Value *Index = State[0], *Part = at(Dividend, Index);
    Words High = topWords(Part, Length, Shift);
    High.insert(High.begin(), WB.word(0));
    Value *Guess = estimateQuotient(WB, {High, WB.allOnes(High.size())},
                                    Inverse, {WB.allOnes(1)}, 1)
                       .Quotient[0];
    // The guess is never too large, and a second round is rare.
    Value *Digit = emitLoop(IR, {Guess, WB.word(0)}, [&](Words &Round) {
      Value *IsDone = subtract(Part, Divisor, Length, Round[0]);
      Round = {WB.word(1), IR.CreateAdd(Round[1], Round[0])};
      return IR.CreateNot(IsDone);
    })[1];
    IR.CreateStore(Digit, at(Quotient, Index));
    State[0] = plus(Index, -1);
    return IR.CreateIsNotNull(Index);
  });
  IR.CreateRetVoid();
}

Routines::Results Routines::callLoop(IRBuilderBase &IR, Value *N,
                                     unsigned DividendWords, Value *D,
                                     unsigned DivisorWords) {
  // Whole groups of words keep each number aligned for the widest access.
  DivisorWords = alignTo(DivisorWords, PaddingWords);
  DividendWords =
      std::max<unsigned>(alignTo(DividendWords, PaddingWords), DivisorWords);
  Type *WordTy = IR.getIntNTy(wordBits());
  Align Alignment(PaddingWords * wordBits() / 8);
  unsigned DivisorAt = DividendWords + 2 * PaddingWords;
  unsigned QuotientAt = DivisorAt + DivisorWords + PaddingWords;

  Function &Caller = *IR.GetInsertBlock()->getParent();
  Value *&Buffer = Buffers[{&Caller, QuotientAt + DividendWords}];
  if (!Buffer)
    Buffer = new AllocaInst(ArrayType::get(WordTy, QuotientAt + DividendWords),
                            Caller.getDataLayout().getAllocaAddrSpace(),
                            nullptr, Alignment, "", Caller.front().begin());
  auto Store = [&](Value *V, unsigned Index, unsigned Count) {
    IR.CreateAlignedStore(
        IR.CreateZExtOrTrunc(V, IR.getIntNTy(Count * wordBits())),
        IR.CreateConstInBoundsGEP1_32(WordTy, Buffer, Index), Alignment);
  };
  auto Load = [&](unsigned Index, unsigned Count) {
    return IR.CreateAlignedLoad(
        IR.getIntNTy(Count * wordBits()),
        IR.CreateConstInBoundsGEP1_32(WordTy, Buffer, Index), Alignment);
  };
  Store(N, PaddingWords, DividendWords);
  Store(D, DivisorAt, DivisorWords);
  call(IR, {"loop", nullptr}, IR.getVoidTy(),
       {Buffer, IR.getInt32(DividendWords), IR.getInt32(DivisorWords)},
       [](IRBuilderBase &Body) { DivisionLoop(Body).emit(); });
  Value *Quotient = Load(QuotientAt, DividendWords);
  return {Quotient, Load(PaddingWords, DivisorWords)};
}
