//===- Sequence.cpp - A candidate's instructions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

bool Step::isLegal(const Target &T) const {
  unsigned Constants = 0, Registers = 0;
  for (unsigned I = 0; I != F->arity(); ++I) {
    if (In[I].IsRegister) {
      ++Registers;
      continue;
    }
    bool IsFree = T.isFree(In[I].Value);
    if (F->Operands[I] == 'r' || (F->Operands[I] == 'z' && !IsFree))
      return false;
    // AMD reads a scalar register once, however often it is named.
    bool IsRepeat = T.isAMD() && is_contained(ArrayRef(In.data(), I), In[I]);
    Constants += !IsFree && !IsRepeat;
  }
  // Only mov does without a register; the compilers would fold the others.
  return Constants <= T.MaxConstants && F->isMove() == !Registers;
}

std::vector<Step> superopt::listSteps(const Model &M, const Form &F,
                                      unsigned Newest,
                                      ArrayRef<uint32_t> Constants) {
  SmallVector<Operand, 24> Pool;
  for (unsigned Register = 0; Register <= Newest; ++Register)
    Pool.push_back(Operand::reg(Register));
  append_range(Pool, map_range(Constants, Operand::constant));

  std::vector<Step> Steps;
  Step S{&F};
  auto Fill = [&](auto &Self, unsigned Position, unsigned Previous) -> void {
    if (Position != F.arity()) {
      for (unsigned I = Position < F.Symmetric ? Previous : 0; I != Pool.size();
           ++I) {
        S.In[Position] = Pool[I];
        Self(Self, Position + 1, I);
      }
    } else if (S.isLegal(M.T) && (Newest < NumInputs || S.reads(Newest))) {
      Steps.push_back(S);
    }
  };
  Fill(Fill, 0, 0);
  return Steps;
}

uint8_t superopt::solveTable(const Step &S, const Batch *const *Registers,
                             const Batch *Wanted, size_t Count) {
  int Votes[8] = {};
  for (size_t I = 0; I != Count; ++I) {
    auto Read = [&](Operand O, bool Set) {
      Batch Bits = O.IsRegister ? Registers[O.Value][I] : splat(O.Value);
      return Set ? Bits : ~Bits;
    };
#pragma GCC unroll 8
    for (unsigned Row = 0; Row != 8; ++Row) {
      Batch Here = Read(S.In[0], Row & 4) & Read(S.In[1], Row & 2) &
                   Read(S.In[2], Row & 1);
      Votes[Row] += 2 * countOnes(Here & Wanted[I]) - countOnes(Here);
    }
  }
  uint8_t Table = 0;
  for (unsigned Row = 0; Row != 8; ++Row)
    Table |= (Votes[Row] > 0) << Row;
  return Table;
}

unsigned superopt::length(ArrayRef<Step> Steps) {
  unsigned Length = 0;
  for (const Step &S : Steps)
    Length += S.F->length();
  return Length;
}

unsigned superopt::score(ArrayRef<Step> Steps, const Target &T) {
  unsigned Score = 0;
  for (const Step &S : Steps)
    Score += S.F->length() *
             (ScoreOfAStep + (!T.isAMD() && S.F->Issue != Form::Side));
  return Score;
}

void superopt::eraseDeadSteps(Sequence &Steps) {
  uint64_t Live = uint64_t(1) << (NumInputs + Steps.size() - 1) | 3;
  for (unsigned I = Steps.size(); I--;)
    if (Live >> (NumInputs + I) & 1)
      for (Operand O : Steps[I].In)
        Live |= O.IsRegister ? uint64_t(1) << O.Value : 0;
  if (unsigned(popcount(Live)) == NumInputs + Steps.size())
    return;

  unsigned Kept = 0;
  for (unsigned I = 0; I != Steps.size(); ++I) {
    if (!(Live >> (NumInputs + I) & 1))
      continue;
    for (Operand &O : Steps[I].In)
      if (O.IsRegister)
        O.Value = popcount(Live & maskTrailingOnes<uint64_t>(O.Value));
    Steps[Kept++] = Steps[I];
  }
  Steps.truncate(Kept);
}

Sequence superopt::mirrored(Sequence Steps) {
  for (Step &S : Steps)
    for (Operand &O : S.In)
      O.Value ^= O.IsRegister && O.Value < NumInputs;
  return Steps;
}

static std::string operandName(Operand O) {
  if (!O.IsRegister)
    return O.Value < 32 ? utostr(O.Value)
                        : "0x" + utohexstr(O.Value, /*LowerCase=*/true);
  return O.Value < NumInputs ? std::string(1, 'a' + O.Value)
                             : "t" + utostr(O.Value - NumInputs + 1);
}

std::string superopt::print(ArrayRef<Step> Steps) {
  SmallVector<std::string> Lines;
  for (const Step &S : Steps) {
    SmallVector<std::string> Operands;
    for (Operand O : ArrayRef(S.In.data(), S.F->arity()))
      Operands.push_back(operandName(O));
    if (S.F->Immediate != Form::None)
      Operands.push_back(operandName(Operand::constant(S.Immediate)));
    Lines.push_back(operandName(Operand::reg(NumInputs + Lines.size())) +
                    " = " + S.F->Name.str() + "(" + join(Operands, ", ") + ")");
  }
  return join(Lines, "; ");
}

static std::optional<Operand> parseOperand(StringRef Text, unsigned Registers) {
  for (unsigned Register = 0; Register != Registers; ++Register)
    if (Text == operandName(Operand::reg(Register)))
      return Operand::reg(Register);
  if (uint32_t Bits = 0; to_integer(Text, Bits))
    return Operand::constant(Bits);
  return std::nullopt;
}

Expected<Sequence> superopt::parse(StringRef Text, const Model &M) {
  constexpr unsigned MaxSteps = 32;
  Sequence Steps;
  for (StringRef Line : split(Text, ';')) {
    auto Problem = [&](const Twine &What) {
      return createStringError("in '" + Line.trim() + "': " + What);
    };
    if (Steps.size() == MaxSteps)
      return Problem("more than " + Twine(MaxSteps) + " steps");
    unsigned Register = NumInputs + Steps.size();
    std::string Next = operandName(Operand::reg(Register));
    auto [Result, Call] = Line.split('=');
    auto [Name, List] = Call.trim().split('(');
    if (Result.trim() != Next || !List.consume_back(")"))
      return Problem("expected '" + Next + " = instruction(operands)'");
    Step S{M.find(Name.trim())};
    if (!S.F)
      return Problem(M.T.Name + " has no instruction '" + Name.trim() + "'");

    SmallVector<Operand> Operands;
    for (StringRef Item : split(List, ',')) {
      std::optional<Operand> O = parseOperand(Item.trim(), Register);
      if (!O)
        return Problem("'" + Item.trim() +
                       "' is neither a word nor an earlier value");
      Operands.push_back(*O);
    }
    unsigned Expected = S.F->arity() + (S.F->Immediate != Form::None);
    if (Operands.size() != Expected)
      return Problem("expected " + Twine(Expected) + " operands");
    if (S.F->Immediate != Form::None) {
      Operand Last = Operands.pop_back_val();
      if (Last.IsRegister || !M.isValidImmediate(*S.F, Last.Value))
        return Problem("the last operand is not a valid immediate");
      S.Immediate = Last.Value;
    }
    copy(Operands, S.In.begin());
    if (!S.isLegal(M.T))
      return Problem(M.T.Name + " cannot encode these operands");
    Steps.push_back(S);
  }
  return Steps;
}
