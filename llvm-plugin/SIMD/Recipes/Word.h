//===- Word.h - Writing recipes as expressions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_RECIPES_WORD_H
#define CARRYLANE_SIMD_RECIPES_WORD_H

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Support/KnownBits.h"
#include <map>

namespace carrylane {

class Word;

/// Emits one recipe after another.
class WordBuilder {
public:
  explicit WordBuilder(llvm::Function &F);

  /// Replaces \p I by what \p Recipe computes, and returns that. The recipe
  /// reuses what others have computed since forgetValues(), which must dominate
  /// \p I. It may return \p I, which then stays.
  llvm::Value *replace(llvm::Instruction &I, llvm::function_ref<Word()> Recipe);

  /// The first value known to compute the same as \p V.
  llvm::Value *original(llvm::Value *V);
  /// Whether the current recipe made \p I.
  bool isDraft(llvm::Instruction *I) const { return Drafts.contains(I); }

  void forgetValues() { Available.clear(); }

  /// What recipes have emitted and is still there, operands first.
  llvm::SmallVector<llvm::Instruction *> emitted() const;

  /// As computeKnownBits, and also what the current recipe has assumed.
  llvm::KnownBits knownBits(llvm::Value *V, unsigned Depth = 3);
  void assume(llvm::Value *V, const llvm::KnownBits &Bits);

  llvm::IRBuilderBase &ir() { return Builder; }

private:
  /// An opcode, a predicate, a type and operands.
  using Key = std::tuple<unsigned, unsigned, llvm::Type *,
                         llvm::SmallVector<llvm::Value *, 4>>;
  static Key keyOf(llvm::Instruction &I,
                   llvm::function_ref<llvm::Value *(llvm::Value *)> Resolve);
  llvm::Value *commit(llvm::Value *V, llvm::Instruction &Before);

  const llvm::DataLayout &DL;
  llvm::IRBuilder<llvm::InstSimplifyFolder, llvm::IRBuilderCallbackInserter>
      Builder;
  /// The current recipe's instructions, and what each has been committed as.
  llvm::SmallMapVector<llvm::Instruction *, llvm::Instruction *, 32> Drafts;
  /// What later recipes can reuse, and the same among the drafts.
  std::map<Key, llvm::WeakVH> Available;
  std::map<Key, llvm::Value *> Drafted;
  llvm::DenseMap<llvm::Value *, llvm::Value *> Originals;
  llvm::SmallVector<llvm::WeakVH> Emitted;
  llvm::SmallDenseMap<llvm::Value *, llvm::KnownBits> Assumed;
};

/// An i32 in a recipe. Its operators wrap, and >> is logical.
class Word {
public:
  Word(WordBuilder &Builder, llvm::Value *V) : Builder(&Builder), V(V) {}

  llvm::Value *value() const { return V; }
  llvm::IRBuilderBase &ir() const { return Builder->ir(); }

  /// Tells the recipes what is known of this word here.
  void assume(const llvm::KnownBits &Bits) const { Builder->assume(V, Bits); }

  /// Another word of the same recipe.
  Word with(llvm::Value *Other) const { return {*Builder, Other}; }
  Word constant(uint32_t Bits) const { return with(ir().getInt32(Bits)); }

  std::optional<uint32_t> asConstant() const;
  bool isConstant() const { return asConstant().has_value(); }
  /// Whether this is `Other ^ x`, so that x alone can stand for their xor.
  bool isXorWith(Word Other) const;
  /// Whether all of \p Bits are known to be 0, or to be 1.
  bool hasClear(uint32_t Bits) const;
  bool hasSet(uint32_t Bits) const;

  /// A word that equals this one in \p Bits, without the logic that only
  /// changes others.
  Word onlyFor(uint32_t Bits, unsigned Depth = 3) const;

  Word apply(llvm::Instruction::BinaryOps Opcode, Word Other) const;
  Word apply(llvm::Instruction::BinaryOps Opcode, uint32_t Other) const {
    return apply(Opcode, constant(Other));
  }

  template <typename T> Word operator+(T X) const { return apply(Ops::Add, X); }
  template <typename T> Word operator-(T X) const { return apply(Ops::Sub, X); }
  template <typename T> Word operator*(T X) const { return apply(Ops::Mul, X); }
  template <typename T> Word operator&(T X) const { return apply(Ops::And, X); }
  template <typename T> Word operator|(T X) const { return apply(Ops::Or, X); }
  template <typename T> Word operator^(T X) const { return apply(Ops::Xor, X); }
  Word operator<<(uint32_t Count) const { return apply(Ops::Shl, Count); }
  Word operator>>(uint32_t Count) const { return apply(Ops::LShr, Count); }
  Word operator~() const { return *this ^ UINT32_MAX; }

private:
  using Ops = llvm::Instruction::BinaryOps;

  WordBuilder *Builder;
  llvm::Value *V;
};

inline Word operator-(uint32_t A, Word B) { return B.constant(A) - B; }

/// An instruction, or a two-operand intrinsic, on words as `<2 x i16>`.
Word onHalves(llvm::Instruction::BinaryOps Opcode, Word A, Word B);
Word onHalves(llvm::Intrinsic::ID ID, Word A, Word B);

/// An intrinsic that returns a word.
Word callIntrinsic(llvm::Intrinsic::ID ID, llvm::ArrayRef<Word> Operands);

/// The bits of \p A where \p Mask is set, and those of \p B elsewhere.
inline Word blend(Word Mask, Word A, Word B) {
  return (A & Mask) | (B & ~Mask);
}
inline Word blend(uint32_t Mask, Word A, Word B) {
  return blend(A.constant(Mask), A, B);
}

/// In each bit, the value that at least two of the three have.
inline Word majority(Word A, Word B, Word C) { return (A & B) | ((A | B) & C); }

} // namespace carrylane

#endif // CARRYLANE_SIMD_RECIPES_WORD_H
