//===- Campaign.cpp - The searches for one target -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Compile.h"
#include "Search.h"
#include "Tool.h"
#include "Verify.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

/// Sequences of one score may compile differently, but there are many.
static constexpr unsigned CandidatesOfAScore = 3;

Campaign::Campaign(const Target &T, ArrayRef<Op> Ops, Results &Known)
    : T(T), Known(Known) {
  for (auto [O, Count] : zip_equal(Ops, countRecipes(Ops, T)))
    Problems.push_back({O, Count, Known.get(T, O)});
}

raw_ostream &Campaign::progress() const {
  return errs() << format("[%6.1f s] ", cpuSeconds()) << T.Name << ": ";
}

unsigned Campaign::shortest(const Problem &P) const {
  return P.Best.Steps.empty() ? P.RecipeCount
                              : std::min(P.RecipeCount, P.Best.Count);
}

// What is a little longer than the recipe is still a good place to start from.
unsigned Campaign::scoreToMatch(const Problem &P) const {
  unsigned Score = (P.RecipeCount + 3) * ScoreOfAStep - 1;
  if (!P.Best.Steps.empty())
    Score = score(P.Best.Steps, T) - 1 +
            (P.Best.Count - std::min(P.Best.Count, length(P.Best.Steps))) *
                ScoreOfAStep;
  for (const Sequence &Steps : P.Shortlist)
    Score = std::min(Score, score(Steps, T));
  return Score;
}

void Campaign::offer(Problem &P, const Sequence &Steps) {
  unsigned Score = score(Steps, T), Limit = scoreToMatch(P);
  if (Score > Limit || P.ProofsTried[Score] == CandidatesOfAScore ||
      is_contained(P.Shortlist, Steps))
    return;
  Samples &Inputs = samples(P.O.L);
  if (firstDifference(Inputs.run(Steps), Inputs.wanted(P.O)))
    return;
  if (!prove(Steps, T, P.O, Inputs)) {
    // Without a counterexample, its like would come up again and again.
    if (!firstDifference(Inputs.run(Steps), Inputs.wanted(P.O))) {
      ++P.ProofsTried[Score];
      progress() << P.O.name() << " not proved: " << print(Steps) << '\n';
    }
    return;
  }
  if (!P.ProofsTried[Score]++ && length(Steps) < shortest(P))
    progress() << P.O.name() << " proved in " << length(Steps) << '\n';
  P.Shortlist.push_back(Steps);
}

void Campaign::compileShortlists() {
  std::vector<Sequence> All;
  for (const Problem &P : Problems)
    append_range(All, P.Shortlist);
  std::vector<unsigned> Counts;
  if (!All.empty())
    Counts = countSequences(All, T);

  auto Count = Counts.begin();
  for (Problem &P : Problems) {
    for (const Sequence &Steps : P.Shortlist) {
      if (*Count > length(Steps) && length(Steps) < shortest(P))
        progress() << P.O.name() << " compiles to " << *Count << ": "
                   << print(Steps) << '\n';
      if (P.Best.Steps.empty() ||
          std::pair(*Count, score(Steps, T)) <
              std::pair(P.Best.Count, score(P.Best.Steps, T)))
        P.Best = {P.Best.Bound, Steps, *Count};
      ++Count;
    }
    P.Shortlist.clear();
    Known.set(T, P.O, P.Best);
  }
}

void Campaign::suggest(StringRef Text) {
  Problem &P = Problems.front();
  Sequence Steps = OrExit(parse(Text, Model(T, P.O.L)));
  eraseDeadSteps(Steps);
  Suggestions.push_back(Steps);
  offer(P, Steps);
  const Samples &Inputs = samples(P.O.L);
  if (auto Sample = firstDifference(Inputs.run(Steps), Inputs.wanted(P.O)))
    progress() << "the start is not " << P.O.name()
               << " for a = " << format_hex(wordAt(Inputs.A, *Sample), 10)
               << ", b = " << format_hex(wordAt(Inputs.B, *Sample), 10) << '\n';
  compileShortlists();
}

/// Returns whether there was time to finish.
bool Campaign::exhaustLength(Lanes L, unsigned Length, double Deadline) {
  SmallVector<Op> Goals;
  for (const Problem &P : Problems) {
    // Where it is cheap, also find a sequence as short as the recipe.
    bool NeedsOne = P.Best.Steps.empty() && Length < MaxExhaustedLength;
    if (P.O.L == L && P.Best.Bound == Length && Length < shortest(P) + NeedsOne)
      Goals.push_back(P.O);
  }
  if (Goals.empty())
    return true;

  auto Say = [&]() -> raw_ostream & {
    return progress() << "length " << Length << ", " << L.Count << " lanes: ";
  };
  SmallVector<Op> Matched;
  auto ProblemFor = [&](Op O) -> Problem & {
    return *find_if(Problems, [&](const Problem &P) { return P.O == O; });
  };
  double NextNews = cpuSeconds() + 10;
  Samples &Inputs = samples(L);
  size_t OldSize = Inputs.numBatches();
  bool Finished = exhaust(
      Model(T, L), Inputs, Length, Goals,
      [&](Op O, const Sequence &Steps) {
        if (!is_contained(Matched, O))
          Matched.push_back(O);
        offer(ProblemFor(O), Steps);
      },
      [&](double Done) {
        if (cpuSeconds() > NextNews) {
          Say() << unsigned(100 * Done) << "% of first steps\n";
          NextNews += 10;
        }
        return cpuSeconds() < Deadline;
      });
  if (!Finished) {
    Say() << "out of time, so no bound rises\n";
    return false;
  }

  // A match that Z3 refuted may have stood in for a correct sequence.
  for (Op O : Goals)
    ProblemFor(O).Best.Bound += !is_contained(Matched, O);
  Say() << "exhausted, with matches for " << Matched.size() << " of "
        << Goals.size() << " operations\n";
  compileShortlists();
  return Inputs.numBatches() == OldSize || exhaustLength(L, Length, Deadline);
}

void Campaign::exhaustUpTo(unsigned MaxLength, double Deadline) {
  bool InTime = true;
  for (unsigned Length = 1; Length <= MaxLength; ++Length)
    for (Lanes L : {Halves, Bytes})
      InTime = InTime && exhaustLength(L, Length, Deadline);
  compileShortlists();
}

void Campaign::annealUntil(double Deadline, Random &R) {
  // At its bound, a sequence may still be beaten with other constants.
  auto Share = [&](const Problem &P) {
    unsigned Length = shortest(P);
    return Length == 1 ? 0 : 1 + 4 * (Length - std::min(Length, P.Best.Bound));
  };
  SmallVector<Problem *> Order(make_pointer_range(Problems));
  stable_sort(Order, [&](const Problem *X, const Problem *Y) {
    return shortest(*X) > shortest(*Y);
  });
  unsigned SharesLeft = 0;
  for (const Problem &P : Problems)
    SharesLeft += Share(P);

  for (Problem *P : Order) {
    double Now = cpuSeconds();
    if (!Share(*P) || Now >= Deadline)
      break;
    double Seconds = (Deadline - Now) * Share(*P) / SharesLeft;
    SharesLeft -= Share(*P);
    progress() << "annealing " << P->O.name() << ", now " << shortest(*P)
               << format(", for %.1f s\n", Seconds);

    Model M(T, P->O.L);
    std::vector<Sequence> Own = Suggestions, Kin;
    for (const Target &Other : Target::all())
      for (Op O : Op::all())
        if (Sequence Steps;
            O.L == M.L &&
            !errorToBool(
                parse(print(Known.get(Other, O).Steps), M).moveInto(Steps)))
          (O == P->O ? Own : Kin).push_back(Steps);
    for (const Problem &Other : Problems)
      if (Other.O.L == M.L)
        append_range(Kin, Other.Shortlist);
    for (const Sequence &Steps : Own)
      offer(*P, Steps);
    anneal(M, samples(M.L), P->O, Own, Kin, scoreToMatch(*P), R, Now + Seconds,
           [&](const Sequence &Steps) {
             offer(*P, Steps);
             return scoreToMatch(*P);
           });
  }
  compileShortlists();
}

void Campaign::report() const {
  for (const Problem &P : Problems) {
    outs() << T.Name << ' ' << P.O.name() << ": recipe " << P.RecipeCount
           << ", bound " << P.Best.Bound;
    if (!P.Best.Steps.empty())
      outs() << (P.Best.Count < P.RecipeCount ? ", SHORTER " : ", found ")
             << P.Best.Count << ": " << print(P.Best.Steps);
    outs() << '\n';
  }
  outs().flush();
}
