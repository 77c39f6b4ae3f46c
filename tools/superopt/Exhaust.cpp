//===- Exhaust.cpp - Every sequence of one length -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All steps but the last are enumerated bottom-up, one for each set of values
// on the samples, and independent steps in one order. A correct sequence thus
// has a stand-in that is right on every sample, so finding none is a proof.
//
// The last step is tried on all choices for the one before it at once, and for
// all goals: the results on two samples are hashed and looked up. A last lop3
// has its table solved instead.
//
//===----------------------------------------------------------------------===//

#include "Search.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

namespace {
struct Goal {
  Op O;
  /// Whether it is O(b, a). That stands in for half of the first steps.
  bool Mirrored;
  Column Wanted;
};

struct Choice {
  Step S;
  uint64_t Fingerprint;
  /// Its values on the first batch.
  Batch First;
};

/// Says whether the values on two samples could be a goal's.
class GoalFilter {
public:
  explicit GoalFilter(ArrayRef<Goal> Goals);

  /// Calls \p Hit with the index of each word that passes. Clobbers the inputs.
  template <typename HitT>
  void scan(Batch *First, Batch *Second, size_t Count, HitT Hit) const {
    for (size_t I = 0; I != Count; ++I) {
      First[I] = key(First[I], Second[I]);
      Second[I] = First[I] >> Shift;
    }
    for (size_t I = 0; I != Count; ++I)
#pragma GCC unroll 8
      for (unsigned Word = 0; Word != BatchSize; ++Word)
        if (LLVM_UNLIKELY(Keys[Second[I][Word]] == First[I][Word]))
          Hit(I * BatchSize + Word);
  }

private:
  template <typename T> T key(T First, T Second) const {
    return (First + (First >> 15) + Second * 0x9e3779b1) * Factor;
  }

  static constexpr unsigned Shift = 22;
  uint32_t Factor;
  std::array<uint32_t, 1 << (32 - Shift)> Keys;
};

class Enumerator {
public:
  Enumerator(const Model &M, Samples Given, unsigned Length,
             ArrayRef<Goal> Goals,
             function_ref<void(Op, const Sequence &)> Offer);

  bool run(function_ref<bool(double)> Proceed);

private:
  unsigned newest() const { return Registers.size() - 1; }
  uint64_t fingerprint(const Step &S);
  bool extend(ArrayRef<Choice> Inherited, function_ref<bool(double)> Proceed);
  void finish(ArrayRef<Choice> Choices, size_t NumFresh);
  void finishWithLogic(Step Last, ArrayRef<Choice> Choices);
  void check(const Choice &C, const Step &Last);
  void confirm(Sequence Tail, const Goal &G);

  /// A copy, since an offer may add samples.
  const Samples Inputs;
  const unsigned Length;
  const ArrayRef<Goal> Goals;
  const function_ref<void(Op, const Sequence &)> Offer;
  const GoalFilter Filter;
  /// By the newest register that they read: all steps, and those without their
  /// tables.
  std::vector<std::vector<Step>> Steps, LastSteps;

  Sequence Prefix;
  SmallVector<const Batch *> Registers;
  /// What one step can make of the prefix, or of a part of it.
  DenseSet<uint64_t> Seen;
  Column Scratch, Result;
  /// For each sample of the first batch, the values of all choices.
  Column Across[BatchSize];
};
} // namespace

GoalFilter::GoalFilter(ArrayRef<Goal> Goals) {
  auto KeyOf = [&](const Goal &G) {
    return key<uint32_t>(G.Wanted[0][0], G.Wanted[0][1]);
  };
  Random R(1);
  do {
    Factor = R.word() | 1;
    // A key that belongs elsewhere marks an empty slot.
    for (uint32_t Slot = 0; Slot != Keys.size(); ++Slot)
      Keys[Slot] = ~Slot << Shift;
    for (const Goal &G : Goals)
      Keys[KeyOf(G) >> Shift] = KeyOf(G);
  } while (any_of(Goals, [&](const Goal &G) {
    return Keys[KeyOf(G) >> Shift] != KeyOf(G);
  }));
}

static uint64_t hashColumn(const Column &Values) {
  // DenseSet reserves the highest keys.
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Values.data()),
                              Values.size() * sizeof(Batch))) >>
         1;
}

Enumerator::Enumerator(const Model &M, Samples Given, unsigned Length,
                       ArrayRef<Goal> Goals,
                       function_ref<void(Op, const Sequence &)> Offer)
    : Inputs(std::move(Given)), Length(Length), Goals(Goals), Offer(Offer),
      Filter(Goals), Steps(Length + 1), LastSteps(Length + 1),
      Registers{Inputs.A.data(), Inputs.B.data()},
      Seen{hashColumn(Inputs.A), hashColumn(Inputs.B)},
      Scratch(Inputs.numBatches()), Result(Scratch) {
  for (unsigned Newest = 1; Newest <= Length; ++Newest)
    for (const Form *F : M.Forms)
      for (Step S : listSteps(M, *F, Newest, M.Constants))
        for (uint32_t Immediate : M.immediates(*F)) {
          S.Immediate = Immediate;
          Steps[Newest].push_back(S);
          if (F->Immediate != Form::Table || Immediate == 0)
            LastSteps[Newest].push_back(S);
        }
}

uint64_t Enumerator::fingerprint(const Step &S) {
  S.run(Registers.data(), Scratch.data(), Scratch.size());
  return hashColumn(Scratch);
}

/// Runs the prefix and \p Tail on all samples. Fills in a last lop3's table.
void Enumerator::confirm(Sequence Tail, const Goal &G) {
  SmallVector<const Batch *> All = Registers;
  if (Tail.size() == 2) {
    Tail[0].run(All.data(), Scratch.data(), Scratch.size());
    All.push_back(Scratch.data());
  }
  // Most fail early, so try a few batches first.
  Step &Last = Tail.back();
  for (size_t Count : {size_t(4), Scratch.size()}) {
    if (Last.F->Immediate == Form::Table)
      Last.Immediate = solveTable(Last, All.data(), G.Wanted.data(), Count);
    Last.run(All.data(), Result.data(), Count);
    if (firstDifference(ArrayRef(Result).take_front(Count), G.Wanted))
      return;
  }
  Tail.insert(Tail.begin(), Prefix.begin(), Prefix.end());
  Offer(G.O, G.Mirrored ? mirrored(Tail) : Tail);
}

void Enumerator::check(const Choice &C, const Step &Last) {
  Registers.push_back(&C.First);
  Last.run(Registers.data(), Result.data(), 1);
  Registers.pop_back();
  Batch Got = Result[0];
  for (const Goal &G : Goals)
    if (Got[2] == G.Wanted[0][2] && same(Got, G.Wanted[0]))
      confirm({C.S, Last}, G);
}

// The two other operands part the bits into four classes. In a class where the
// goal varies, the choice must be the goal or its complement.
void Enumerator::finishWithLogic(Step Last, ArrayRef<Choice> Choices) {
  SmallVector<Batch, 2> Others;
  for (Operand O : Last.In)
    if (!O.IsRegister || O.Value <= newest())
      Others.push_back(O.IsRegister ? *Registers[O.Value] : splat(O.Value));
  // A repeated choice adds nothing to the same step with the constant 0.
  if (Others.size() != 2)
    return;

  for (const Goal &G : Goals) {
    Batch Wanted = G.Wanted[0];
    SmallVector<Batch, 4> Classes;
    for (Batch X : {Others[0], ~Others[0]})
      for (Batch Y : {Others[1], ~Others[1]})
        if (countOnes(X & Y & Wanted) && countOnes(X & Y & ~Wanted))
          Classes.push_back(X & Y);

    for (size_t I = 0; I != divideCeil(Choices.size(), BatchSize); ++I) {
      Batch Fits = ~Batch{};
      for (Batch Class : Classes) {
        Batch Differing{}, Agreeing{};
#pragma GCC unroll 8
        for (unsigned Sample = 0; Sample != BatchSize; ++Sample) {
          Batch Off = Across[Sample][I] ^ Wanted[Sample];
          Differing |= Off & Class[Sample];
          Agreeing |= ~Off & Class[Sample];
        }
        Fits &= Batch((Differing == 0) | (Agreeing == 0));
        if (same(Fits, Batch{}))
          break;
      }
      if (same(Fits, Batch{}))
        continue;
      for (unsigned Word = 0; Word != BatchSize; ++Word)
        if (size_t At = I * BatchSize + Word; Fits[Word] && At < Choices.size())
          confirm({Choices[At].S, Last}, G);
    }
  }
}

/// Tries every last step after each of \p Choices, of which the first
/// \p NumFresh read the prefix's last step.
void Enumerator::finish(ArrayRef<Choice> Choices, size_t NumFresh) {
  for (unsigned Sample = 0; Sample != BatchSize; ++Sample) {
    Across[Sample].assign(divideCeil(Choices.size(), BatchSize), Batch{});
    for (size_t I = 0; I != Choices.size(); ++I)
      Across[Sample][I / BatchSize][I % BatchSize] = Choices[I].First[Sample];
  }

  constexpr size_t Chunk = 128;
  for (const Step &Last : LastSteps[newest() + 1]) {
    if (length(Prefix) + 1 + Last.F->length() > Length)
      continue;
    // Something must read the prefix's last step.
    ArrayRef<Choice> Tried =
        Last.reads(newest()) ? Choices : Choices.take_front(NumFresh);
    if (Last.F->Immediate == Form::Table) {
      finishWithLogic(Last, Tried);
      continue;
    }
    size_t End = divideCeil(Tried.size(), BatchSize);
    for (size_t Start = 0; Start < End; Start += Chunk) {
      size_t Count = std::min(Chunk, End - Start);
      Batch Results[2][Chunk], Fixed[3];
      for (unsigned Sample : {0, 1}) {
        auto Read = [&](unsigned I) -> Source {
          Operand O = Last.In[I];
          if (O.IsRegister && O.Value > newest())
            return {&Across[Sample][Start], 1};
          Fixed[I] =
              splat(O.IsRegister ? Registers[O.Value][0][Sample] : O.Value);
          return {&Fixed[I], 0};
        };
        Last.F->Run(Read(0), Read(1), Read(2), Last.Immediate, Results[Sample],
                    Count);
      }
      Filter.scan(Results[0], Results[1], Count, [&](size_t I) {
        if (I += Start *BatchSize; I < Tried.size())
          check(Tried[I], Last);
      });
    }
  }
}

/// \p Inherited are the choices that came after the prefix's last step.
bool Enumerator::extend(ArrayRef<Choice> Inherited,
                        function_ref<bool(double)> Proceed) {
  std::vector<Choice> Choices;
  for (const Step &S : Steps[newest()])
    if (S.F->length() == 1)
      if (uint64_t Print = fingerprint(S); Seen.insert(Print).second)
        Choices.push_back({S, Print, Scratch[0]});
  size_t NumFresh = Choices.size();
  append_range(Choices, Inherited);

  if (Prefix.size() + 2 == Length) {
    finish(Choices, NumFresh);
  } else {
    DenseSet<uint64_t> Done;
    Column Values(Scratch.size());
    for (auto [Index, C] : enumerate(Choices)) {
      if (!Proceed(double(Index) / Choices.size()))
        return false;
      if (Prefix.empty() && Done.contains(fingerprint(mirrored({C.S})[0])))
        continue;
      Done.insert(C.Fingerprint);
      C.S.run(Registers.data(), Values.data(), Values.size());
      Prefix.push_back(C.S);
      Registers.push_back(Values.data());
      extend(ArrayRef(Choices).drop_front(Index + 1),
             [](double) { return true; });
      Registers.pop_back();
      Prefix.pop_back();
    }
  }
  for (const Choice &C : ArrayRef(Choices).take_front(NumFresh))
    Seen.erase(C.Fingerprint);
  return true;
}

bool Enumerator::run(function_ref<bool(double)> Proceed) {
  // Within MaxExhaustedLength, a step of three instructions stands alone.
  for (const Step &S : LastSteps[newest()])
    if (S.F->length() == Length)
      for (const Goal &G : Goals)
        confirm({S}, G);
  return Length == 1 || extend({}, Proceed);
}

bool superopt::exhaust(const Model &M, const Samples &Inputs, unsigned Length,
                       ArrayRef<Op> Ops,
                       function_ref<void(Op, const Sequence &)> Offer,
                       function_ref<bool(double)> Proceed) {
  assert(Length <= MaxExhaustedLength && "long steps would be missed");
  std::vector<Goal> Goals;
  Samples Swapped = Inputs;
  std::swap(Swapped.A, Swapped.B);
  for (Op O : Ops) {
    Goals.push_back({O, /*Mirrored=*/false, Inputs.wanted(O)});
    if (Column Image = Swapped.wanted(O);
        firstDifference(Image, Goals.back().Wanted))
      Goals.push_back({O, /*Mirrored=*/true, std::move(Image)});
  }
  return Enumerator(M, Inputs, Length, Goals, Offer).run(Proceed);
}
