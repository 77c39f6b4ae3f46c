//===- Words.cpp - Arithmetic on bounded words ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/Words.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::division;

static cl::opt<unsigned> DivisionWordBits(
    "carrylane-division-word-bits", cl::Hidden, cl::init(32),
    cl::desc(
        "Divide in words of 5 to 8 bits, so that tests can try all values"));

unsigned division::wordBits() {
  // Newton's step gains nothing with less than five.
  return DivisionWordBits > 8 ? 32 : std::max<unsigned>(DivisionWordBits, 5);
}

unsigned division::wordsFor(unsigned Bits) {
  return divideCeil(Bits, wordBits());
}

unsigned division::wordsFor(const APInt &Max) {
  return std::max(1U, wordsFor(Max.getActiveBits()));
}

static bool isZeroWord(Value *V) { return match(V, m_ZeroInt()); }

WordBuilder::WordBuilder(IRBuilderBase &IR, unsigned OperandWords)
    : IR(IR), BoundBits(2 * (OperandWords + 8) * wordBits()) {}

WordBuilder WordBuilder::trial() const {
  WordBuilder Copy = *this;
  Copy.IsTrial = true;
  return Copy;
}

uint64_t WordBuilder::maxOfWord(const Number &N, unsigned Index) const {
  if (auto *Known = dyn_cast<ConstantInt>(N.Digits[Index]))
    return Known->getZExtValue();
  return Index + 1 == N.size()
             ? N.Max.extractBitsAsZExtValue(wordBits(), Index * wordBits())
             : maxUIntN(wordBits());
}

Value *WordBuilder::word(uint64_t N) const {
  return ConstantInt::get(wordType(), N);
}

Number WordBuilder::constant(const APInt &N) const {
  Number Result{{}, bound(N)};
  for (unsigned I = 0; I != wordsFor(N); ++I)
    Result.Digits.push_back(
        word(Result.Max.extractBitsAsZExtValue(wordBits(), I * wordBits())));
  return Result;
}

Number WordBuilder::unknown(const APInt &Max) const {
  return {Words(wordsFor(Max), PoisonValue::get(wordType())), bound(Max)};
}

Number WordBuilder::bounded(ArrayRef<Value *> X, const APInt &Max) const {
  return {slice(X, 0, wordsFor(Max)), bound(Max)};
}

Words WordBuilder::slice(ArrayRef<Value *> X, unsigned First,
                         unsigned Count) const {
  Words Part(X.drop_front(std::min<size_t>(First, X.size())).take_front(Count));
  Part.resize(Count, word(0));
  return Part;
}

Words WordBuilder::split(Value *V, unsigned Count) {
  Words Parts(Count, word(0));
  unsigned Length = wordsFor(V->getType()->getIntegerBitWidth());
  for (unsigned I = 0; I != std::min(Count, Length); ++I)
    Parts[I] = IR.CreateZExtOrTrunc(
        I ? IR.CreateLShr(V, uint64_t(I) * wordBits()) : V, wordType());
  return Parts;
}

Value *WordBuilder::join(ArrayRef<Value *> X, unsigned Count) {
  Type *Ty = IR.getIntNTy(Count * wordBits());
  Value *Whole = nullptr;
  for (auto [I, Word] : enumerate(X.take_front(Count))) {
    if (isZeroWord(Word))
      continue;
    Value *Part = IR.CreateZExt(Word, Ty);
    if (I)
      Part = IR.CreateShl(Part, I * wordBits());
    Whole = Whole ? IR.CreateOr(Whole, Part) : Part;
  }
  return Whole ? Whole : Constant::getNullValue(Ty);
}

/// \p T without the words that add nothing below column \p Count.
std::optional<Term> WordBuilder::trim(Term T, unsigned Count) const {
  if (T.Y.empty())
    T.Y.push_back(word(1));
  for (Words *Factor : {&T.X, &T.Y}) {
    auto *First = find_if_not(*Factor, isZeroWord);
    T.Column += First - Factor->begin();
    Factor->erase(Factor->begin(), First);
  }
  if (T.X.empty() || T.Y.empty() || T.Column >= Count)
    return std::nullopt;
  for (Words *Factor : {&T.X, &T.Y})
    while (Factor->size() > Count - T.Column || isZeroWord(Factor->back()))
      Factor->pop_back();
  if (T.X == Words{word(1)})
    std::swap(T.X, T.Y);
  if (T.Y == Words{word(1)})
    T.Y.clear();
  return T;
}

/// A product takes in one number for nothing, and each row passes on a carry.
void WordBuilder::addCost(ArrayRef<Term> Terms, unsigned Count) {
  for (const Term &T : Terms) {
    bool IsFree = &T == Terms.begin() && T.Y.empty() && !T.IsNegative;
    for (auto [I, X] : enumerate(T.X)) {
      if (T.Y.empty())
        Cost += IsFree || isZeroWord(X) ? 0 : WordCost;
      for (auto [J, Y] : enumerate(T.Y)) {
        size_t Column = T.Column + I + J;
        if (Column >= Count || isZeroWord(X) || isZeroWord(Y))
          continue;
        Cost += X == word(1) || Y == word(1) ||
                        (isa<ConstantInt>(X) && isa<ConstantInt>(Y))
                    ? WordCost
                : Column + 1 == Count ? LowProductCost
                                      : ProductCost;
      }
    }
    if (!IsFree && T.Column + T.X.size() + T.Y.size() < Count)
      Cost += WordCost;
  }
  // No GPU has a multiply-subtract.
  if (any_of(Terms, [](const Term &T) { return T.IsNegative && !T.Y.empty(); }))
    Cost += Count * WordCost;
}

Words WordBuilder::sum(ArrayRef<Term> Terms, unsigned Count) {
  SmallVector<Term> Kept;
  unsigned Lowest = Count;
  for (const Term &T : Terms)
    if (std::optional<Term> Trimmed = trim(T, Count)) {
      Lowest = std::min(Lowest, Trimmed->Column);
      Kept.push_back(std::move(*Trimmed));
    }
  Words Result(Lowest, word(0));
  if (Kept.empty())
    return Result;
  unsigned Length = Count - Lowest;
  if (Kept.size() == 1 && Kept[0].Y.empty() && !Kept[0].IsNegative) {
    append_range(Result, slice(Kept[0].X, 0, Length));
    return Result;
  }
  addCost(Kept, Count);
  if (IsTrial) {
    Result.resize(Count, PoisonValue::get(wordType()));
    return Result;
  }

  Type *Ty = IR.getIntNTy(Length * wordBits());
  Value *Totals[2] = {};
  for (const Term &T : Kept) {
    unsigned Own =
        std::min<unsigned>(T.X.size() + T.Y.size(), Count - T.Column);
    Value *V = join(T.X, Own);
    if (!T.Y.empty())
      V = IR.CreateMul(V, join(T.Y, Own));
    V = IR.CreateZExt(V, Ty);
    if (T.Column != Lowest)
      V = IR.CreateShl(V, uint64_t(T.Column - Lowest) * wordBits());
    Value *&Total = Totals[T.IsNegative];
    Total = Total ? IR.CreateAdd(Total, V) : V;
  }
  Value *Total = Totals[0] ? Totals[0] : Constant::getNullValue(Ty);
  if (Totals[1])
    Total = IR.CreateSub(Total, Totals[1]);
  append_range(Result, split(Total, Length));
  return Result;
}

Value *WordBuilder::emit(function_ref<Value *()> Create) {
  Cost += WordCost;
  return IsTrial ? PoisonValue::get(wordType()) : Create();
}

Words WordBuilder::shiftRight(ArrayRef<Value *> X, unsigned Bits,
                              unsigned Count) {
  Words Result = slice(X, Bits / wordBits(), Count + 1);
  if (unsigned Rest = Bits % wordBits())
    for (unsigned I = 0; I != Count; ++I) {
      Value *Low = Result[I], *High = Result[I + 1];
      if (!isZeroWord(High))
        Result[I] = emit([&] {
          return IR.CreateIntrinsic(wordType(), Intrinsic::fshr,
                                    {High, Low, word(Rest)});
        });
      else if (!isZeroWord(Low))
        Result[I] = emit([&] { return IR.CreateLShr(Low, Rest); });
    }
  Result.pop_back();
  return Result;
}

Number WordBuilder::lowBits(const Number &N, unsigned Bits) {
  if (N.Max.getActiveBits() <= Bits)
    return N;
  Number Low = bounded(N.Digits, powerOfTwo(Bits) - 1);
  if (unsigned Rest = Bits % wordBits())
    Low.Digits.back() =
        emit([&] { return IR.CreateAnd(Low.Digits.back(), maxUIntN(Rest)); });
  return Low;
}

Value *WordBuilder::isNotNegative(Value *Word) {
  return emit([&] { return IR.CreateIsNotNeg(Word); });
}

Value *WordBuilder::minimum(Value *X, Value *Y) {
  return emit([&] { return IR.CreateBinaryIntrinsic(Intrinsic::umin, X, Y); });
}

Words WordBuilder::select(Value *Condition, ArrayRef<Value *> X,
                          ArrayRef<Value *> Y) {
  Words Chosen(X);
  for (unsigned I = 0; I != X.size(); ++I)
    if (X[I] != Y[I] || isa<PoisonValue>(X[I]))
      Chosen[I] = emit([&] { return IR.CreateSelect(Condition, X[I], Y[I]); });
  return Chosen;
}

Words division::emitBranches(IRBuilderBase &IR, Value *Condition,
                             function_ref<Words()> Then,
                             function_ref<Words()> Else, bool IsLikely) {
  Instruction *Next = &*IR.GetInsertPoint(), *ThenEnd, *ElseEnd;
  DebugLoc Location = IR.getCurrentDebugLocation();
  auto MoveTo = [&](Instruction *At) {
    IR.SetInsertPoint(At);
    IR.SetCurrentDebugLocation(Location);
  };
  SplitBlockAndInsertIfThenElse(
      Condition, Next->getIterator(), &ThenEnd, &ElseEnd,
      IsLikely ? MDBuilder(IR.getContext()).createLikelyBranchWeights()
               : nullptr);
  MoveTo(ThenEnd);
  Words Results = Then();
  MoveTo(ElseEnd);
  Words Others = Else();
  MoveTo(Next);
  for (auto [Result, Other] : zip_equal(Results, Others)) {
    if (Result == Other)
      continue;
    PHINode *Phi = IR.CreatePHI(Result->getType(), 2);
    Phi->addIncoming(Result, ThenEnd->getParent());
    Phi->addIncoming(Other, ElseEnd->getParent());
    Result = Phi;
  }
  return Results;
}
