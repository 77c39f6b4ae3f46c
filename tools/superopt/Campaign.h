//===- Campaign.h - The searches for one target -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_CAMPAIGN_H
#define CARRYLANE_TOOLS_SUPEROPT_CAMPAIGN_H

#include "Results.h"
#include "Samples.h"

namespace carrylane::superopt {

/// Proves what the searches offer, compiles it, and notes the best.
class Campaign {
public:
  Campaign(const Target &T, llvm::ArrayRef<Op> Ops, Results &Known);

  /// Takes the user's sequence for the first operation as a candidate, or at
  /// least as a place to start from.
  void suggest(llvm::StringRef Text);
  void exhaustUpTo(unsigned MaxLength, double Deadline);
  /// Gives more of the time to the operations that are further from their
  /// bounds.
  void annealUntil(double Deadline, Random &R);
  /// Prints a line for each operation.
  void report() const;

private:
  struct Problem {
    Op O;
    unsigned RecipeCount;
    Finding Best;
    /// Proved, and not yet compiled.
    std::vector<Sequence> Shortlist = {};
    /// By score.
    std::map<unsigned, unsigned> ProofsTried = {};
  };

  Samples &samples(Lanes L) { return L == Bytes ? ForBytes : ForHalves; }
  unsigned scoreToMatch(const Problem &P) const;
  /// The recipe's count or the best sequence's.
  unsigned shortest(const Problem &P) const;
  void offer(Problem &P, const Sequence &Steps);
  bool exhaustLength(Lanes L, unsigned Length, double Deadline);
  void compileShortlists();
  llvm::raw_ostream &progress() const;

  const Target &T;
  Results &Known;
  std::vector<Problem> Problems;
  std::vector<Sequence> Suggestions;
  Samples ForHalves{Halves}, ForBytes{Bytes};
};

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_CAMPAIGN_H
