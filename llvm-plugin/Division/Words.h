//===- Words.h - Arithmetic on bounded words --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Division works on natural numbers that are lists of words. Each number has an
// upper bound, which decides its length and so which steps can be dropped.
// Sums of products are emitted as plain wide integers, for the carry rewrite to
// schedule. Shifts and selects, which it would not see through, go by words.
//
// B stands for 2^W, where a word has W bits. W is 32, except in the tests that
// try every operand.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_WORDS_H
#define CARRYLANE_DIVISION_WORDS_H

#include "llvm/ADT/APInt.h"
#include "llvm/IR/IRBuilder.h"

namespace carrylane::division {

/// The lowest word comes first.
using Words = llvm::SmallVector<llvm::Value *, 4>;

struct Number {
  Words Digits;
  llvm::APInt Max;

  unsigned size() const { return Digits.size(); }
};

/// X * Y * B^Column, or its negative. An empty Y stands for 1.
struct Term {
  Words X, Y = {};
  unsigned Column = 0;
  bool IsNegative = false;
};

/// The costs of a product of two words, of its low half alone, and of the rest.
constexpr unsigned ProductCost = 3, LowProductCost = 1, WordCost = 1;

/// W.
unsigned wordBits();
unsigned wordsFor(unsigned Bits);
/// The words that \p Max needs, and at least one.
unsigned wordsFor(const llvm::APInt &Max);

class WordBuilder {
public:
  /// \p OperandWords is the length of the dividend plus that of the divisor.
  WordBuilder(llvm::IRBuilderBase &IR, unsigned OperandWords);

  /// A copy that emits nothing, and only adds up the cost.
  WordBuilder trial() const;
  unsigned cost() const { return Cost; }

  /// All bounds have one width, in which nothing that we compute overflows.
  llvm::APInt bound(const llvm::APInt &N) const {
    return N.zextOrTrunc(BoundBits);
  }
  llvm::APInt bound(uint64_t N) const { return {BoundBits, N}; }
  llvm::APInt powerOfTwo(unsigned Exponent) const {
    return llvm::APInt::getOneBitSet(BoundBits, Exponent);
  }
  llvm::APInt allOnes(unsigned Count) const {
    return powerOfTwo(Count * wordBits()) - 1;
  }
  /// The largest value of word \p Index of \p N.
  uint64_t maxOfWord(const Number &N, unsigned Index) const;

  llvm::IntegerType *wordType() const { return IR.getIntNTy(wordBits()); }
  llvm::Value *word(uint64_t N) const;
  Number constant(const llvm::APInt &N) const;
  /// A stand-in for a number in a trial.
  Number unknown(const llvm::APInt &Max) const;
  /// \p X, which is known not to exceed \p Max.
  Number bounded(llvm::ArrayRef<llvm::Value *> X, const llvm::APInt &Max) const;
  /// \p Count words of \p X from \p First on, with zeros past its end.
  Words slice(llvm::ArrayRef<llvm::Value *> X, unsigned First,
              unsigned Count) const;

  /// The lowest \p Count words of the integer \p V, and the way back.
  Words split(llvm::Value *V, unsigned Count);
  llvm::Value *join(llvm::ArrayRef<llvm::Value *> X, unsigned Count);

  /// The total of \p Terms modulo B^Count.
  Words sum(llvm::ArrayRef<Term> Terms, unsigned Count);
  /// The lowest \p Count words of floor(X / 2^Bits).
  Words shiftRight(llvm::ArrayRef<llvm::Value *> X, unsigned Bits,
                   unsigned Count);
  /// N mod 2^Bits.
  Number lowBits(const Number &N, unsigned Bits);
  /// Whether the top bit of \p Word is clear, as an i1.
  llvm::Value *isNotNegative(llvm::Value *Word);
  llvm::Value *minimum(llvm::Value *X, llvm::Value *Y);
  Words select(llvm::Value *Condition, llvm::ArrayRef<llvm::Value *> X,
               llvm::ArrayRef<llvm::Value *> Y);

  llvm::IRBuilderBase &IR;

private:
  /// One instruction on words, unless this is a trial.
  llvm::Value *emit(llvm::function_ref<llvm::Value *()> Create);
  std::optional<Term> trim(Term T, unsigned Count) const;
  void addCost(llvm::ArrayRef<Term> Terms, unsigned Count);

  unsigned BoundBits;
  unsigned Cost = 0;
  bool IsTrial = false;
};

/// Emits `Condition ? Then() : Else()` with branches. Both give words, or other
/// values of matching types.
Words emitBranches(llvm::IRBuilderBase &IR, llvm::Value *Condition,
                   llvm::function_ref<Words()> Then,
                   llvm::function_ref<Words()> Else, bool IsLikely = false);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_WORDS_H
