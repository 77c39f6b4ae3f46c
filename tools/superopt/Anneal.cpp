//===- Anneal.cpp - A random walk towards shorter sequences ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A Metropolis walk whose energy is a sequence's length plus a measure of its
// wrong bits on a few samples. Each episode draws its own start, prices and
// length limit, since no one setting suits all operations. A sequence that
// is right on the few but not on all samples has the failing one swapped in.
//
//===----------------------------------------------------------------------===//

#include "Search.h"
#include <cmath>

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

namespace {
class Walk {
public:
  Walk(const Model &M, const Samples &Inputs, Op Goal, unsigned Best, Random &R,
       function_ref<unsigned(const Sequence &)> Offer)
      : M(M), Inputs(Inputs), Goal(Goal), R(R), Offer(Offer),
        Logic(M.find("lop3")), Best(Best), WantedOnAll(Inputs.wanted(Goal)) {
    copy(Values, Registers);
  }

  /// Returns a sequence that is worth starting from later, or an empty one.
  Sequence runEpisode(const Sequence &Start);

private:
  static constexpr unsigned Few = 4, MaxSteps = 40;

  uint32_t drawConstant(uint32_t Near);
  uint32_t drawImmediate(const Form &F, uint32_t Near);
  Operand drawOperand(unsigned Position);
  Step drawStep(unsigned Position, ArrayRef<Operand> Favoured);
  bool mutate(Sequence &Steps);

  void useSample(unsigned Slot, unsigned Sample);
  unsigned countWrongBits(const Sequence &Steps, unsigned From);
  void moveTo(const Sequence &Steps);
  bool isRightOnAll();

  const Model &M;
  const Samples &Inputs;
  const Op Goal;
  Random &R;
  const function_ref<unsigned(const Sequence &)> Offer;
  const Form *const Logic;
  unsigned Best;
  Column WantedOnAll;

  Sequence Current;
  unsigned WrongBits = 0;
  Batch Wanted[Few], Values[NumInputs + MaxSteps][Few],
      Trial[NumInputs + MaxSteps][Few];
  const Batch *Registers[NumInputs + MaxSteps];
};
} // namespace

uint32_t Walk::drawConstant(uint32_t Near) {
  uint32_t Ones = R.pick(std::array{M.L.ones(), M.L.ones(), Halves.ones(), 1u});
  switch (R.below(12)) {
  case 0:
    return R.below(2) ? Near + Ones : Near - Ones;
  case 1:
    return Near ^ Ones << R.below(Ones == 1 ? 32 : countr_zero(Ones - 1));
  case 2:
    return R.below(2) ? ~Near : -Near;
  case 3:
    return R.below(2) ? Near << 1 : Near >> 1;
  case 4:
    return R.pick(M.Constants) ^ R.pick(M.Constants);
  case 5:
    return R.pick(M.Constants) & R.pick(M.Constants);
  default:
    return R.pick(M.Constants);
  }
}

uint32_t Walk::drawImmediate(const Form &F, uint32_t Near) {
  uint32_t Free = F.Immediate == Form::Table ? Near ^ 1 << R.below(8)
                  : F.Immediate == Form::Selector
                      ? Near ^ R.below(16) << 4 * R.below(4)
                      : R.below(32);
  return R.below(4) == 0 && M.isValidImmediate(F, Free)
             ? Free
             : R.pick(M.immediates(F));
}

Operand Walk::drawOperand(unsigned Position) {
  if (R.below(4) == 0)
    return Operand::constant(R.below(4) ? drawConstant(0) : 0);
  return Operand::reg(R.below(NumInputs + Position));
}

Step Walk::drawStep(unsigned Position, ArrayRef<Operand> Favoured) {
  Step S{Logic && R.below(5) == 0 ? Logic : R.pick(M.Forms)};
  S.Immediate = R.pick(M.immediates(*S.F));
  for (unsigned I = 0; I != S.F->arity(); ++I) {
    S.In[I] = R.below(2) ? R.pick(Favoured) : drawOperand(Position);
    if (!S.In[I].IsRegister && S.F->Operands[I] == 'r')
      S.In[I] = Operand::reg(R.below(NumInputs + Position));
  }
  return S;
}

/// Returns whether the result is legal. It may have dead steps.
bool Walk::mutate(Sequence &Steps) {
  unsigned Position = R.below(Steps.size()), Register = NumInputs + Position;
  Step &S = Steps[Position];
  Operand &In = S.In[R.below(S.F->arity())];
  auto Redirect = [&](unsigned From, auto Change) {
    for (Step &Later : drop_begin(Steps, From))
      for (Operand &O : Later.In)
        if (O.IsRegister)
          Change(O);
  };

  switch (R.below(10)) {
  case 0:
    In = drawOperand(Position);
    break;
  case 1:
    if (!In.IsRegister)
      In.Value = drawConstant(In.Value);
    else if (S.F->Immediate != Form::None)
      S.Immediate = drawImmediate(*S.F, S.Immediate);
    else
      std::swap(In, S.In[R.below(S.F->arity())]);
    break;
  case 2: { // Another instruction on the same operands.
    Step Other = drawStep(Position, In);
    std::copy_n(S.In.begin(), std::min(S.F->arity(), Other.F->arity()),
                Other.In.begin());
    S = Other;
    break;
  }
  case 3:
  case 4:
  case 5: { // One instruction for a window of two.
    SmallVector<Operand, 6> Window(S.In.begin(), S.In.begin() + S.F->arity());
    if (In.IsRegister && In.Value >= NumInputs) {
      const Step &Inner = Steps[In.Value - NumInputs];
      Window.append(Inner.In.begin(), Inner.In.begin() + Inner.F->arity());
    }
    S = drawStep(Position, Window);
    bool IsLast = Position + 1 == Steps.size();
    if (S.F == Logic && Steps.size() == Current.size() && R.below(2))
      S.Immediate =
          solveTable(S, Registers, IsLast ? Wanted : Values[Register], 1);
    break;
  }
  case 6: // Bypass the step, or put it to another use.
    if (Position + 1 == Steps.size() && Position) {
      Steps.pop_back();
      return true;
    }
    if (!In.IsRegister)
      return false;
    Redirect(Position + 1, [&](Operand &O) {
      if (O.Value == Register)
        O = In;
    });
    break;
  case 7: // A new last step.
    Steps.push_back(
        drawStep(Steps.size(), Operand::reg(NumInputs + Steps.size() - 1)));
    return Steps.back().isLegal(M.T);
  default: { // A new step in place of one operand, or of all later uses of it.
    Operand Old = In;
    Step New = drawStep(Position, Old);
    bool Everywhere = R.below(4) == 0;
    Redirect(Position, [&](Operand &O) {
      O.Value =
          Everywhere && O == Old ? Register : O.Value + (O.Value >= Register);
    });
    In = Operand::reg(Register);
    bool IsLegal = S.isLegal(M.T) && New.isLegal(M.T);
    Steps.insert(Steps.begin() + Position, New);
    return IsLegal;
  }
  }
  return S.isLegal(M.T);
}

void Walk::useSample(unsigned Slot, unsigned Sample) {
  unsigned I = Slot / BatchSize, Word = Slot % BatchSize;
  Values[0][I][Word] = wordAt(Inputs.A, Sample);
  Values[1][I][Word] = wordAt(Inputs.B, Sample);
  Wanted[I][Word] = wordAt(WantedOnAll, Sample);
}

/// The steps before \p From must be the current ones.
unsigned Walk::countWrongBits(const Sequence &Steps, unsigned From) {
  const Batch *Mixed[NumInputs + MaxSteps];
  std::copy_n(Registers, NumInputs + From, Mixed);
  for (unsigned I = From; I != Steps.size(); ++I) {
    Steps[I].run(Mixed, Trial[I], Few);
    Mixed[NumInputs + I] = Trial[I];
  }
  unsigned Wrong = 0;
  for (unsigned I = 0; I != Few; ++I)
    Wrong += countOnes(Mixed[NumInputs + Steps.size() - 1][I] ^ Wanted[I]);
  return Wrong;
}

void Walk::moveTo(const Sequence &Steps) {
  Current = Steps;
  for (unsigned I = 0; I != Steps.size(); ++I)
    Steps[I].run(Registers, Values[NumInputs + I], Few);
  WrongBits = countWrongBits(Steps, Steps.size());
}

bool Walk::isRightOnAll() {
  if (WantedOnAll.size() != Inputs.numBatches())
    WantedOnAll = Inputs.wanted(Goal);
  std::optional<unsigned> Sample =
      firstDifference(Inputs.run(Current), WantedOnAll);
  if (Sample) {
    useSample(R.below(Few * BatchSize), *Sample);
    moveTo(Current);
  }
  return !Sample;
}

Sequence Walk::runEpisode(const Sequence &Start) {
  for (unsigned Slot = 0; Slot != Few * BatchSize; ++Slot)
    useSample(Slot, R.below(WantedOnAll.size() * BatchSize));
  moveTo(Start);

  unsigned Limit =
      std::max(Best / ScoreOfAStep + 1 + R.below(4), length(Current) + 1);
  Limit = std::min(Limit, MaxSteps - 2);
  float PriceOfErrors = 4 * std::exp2(3 * R.fraction());
  float PriceOfAStep = 2 * R.fraction();
  bool IsLinear = R.below(2);
  auto Energy = [&](float Wrong, unsigned Score) {
    return PriceOfErrors *
               (IsLinear ? Wrong / 16 + (Wrong > 0) : std::sqrt(Wrong)) +
           PriceOfAStep * Score / ScoreOfAStep;
  };

  unsigned Score = score(Current, M.T), Offered = UINT_MAX;
  Sequence Next, Found;
  for (unsigned Round = 0; Round != 150'000; ++Round) {
    Next = Current;
    if (!mutate(Next) || (R.below(4) == 0 && !mutate(Next)))
      continue;
    eraseDeadSteps(Next);
    unsigned NextScore = score(Next, M.T);
    if (NextScore / ScoreOfAStep > Limit)
      continue;
    unsigned Same = 0;
    while (Same != std::min(Next.size(), Current.size()) &&
           Next[Same] == Current[Same])
      ++Same;
    float Rise = Energy(countWrongBits(Next, Same), NextScore) -
                 Energy(WrongBits, Score);
    if (Rise > 0 && (Rise > 16 || Rise > -std::log(R.fraction())))
      continue;
    moveTo(Next);
    Score = NextScore;
    if (WrongBits || (Score >= Offered && R.below(64)) || !isRightOnAll())
      continue;
    if (Score < Offered && Score <= Best)
      Best = Offer(Current);
    if (Score <= Offered)
      Found = Current;
    Offered = std::min(Offered, Score);
  }
  return length(Found) <= Best / ScoreOfAStep + 1 ? Found : Sequence();
}

void superopt::anneal(const Model &M, const Samples &Inputs, Op Goal,
                      std::vector<Sequence> Own, ArrayRef<Sequence> Kin,
                      unsigned Best, Random &R, double Deadline,
                      function_ref<unsigned(const Sequence &)> Offer) {
  Sequence Scratch = {{M.find("add"), 0, {Operand::reg(0)}}};
  Walk W(M, Inputs, Goal, Best, R, Offer);
  while (cpuSeconds() < Deadline) {
    ArrayRef<Sequence> Starts =
        R.pick(std::array<ArrayRef<Sequence>, 3>{Scratch, Own, Kin});
    Sequence Found = W.runEpisode(Starts.empty() ? Scratch : R.pick(Starts));
    if (!Found.empty())
      Own.push_back(Found);
  }
}
