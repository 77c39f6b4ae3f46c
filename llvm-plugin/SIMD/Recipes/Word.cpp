//===- Word.cpp - Writing recipes as expressions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Recipes/Word.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace carrylane;

WordBuilder::WordBuilder(Function &F)
    : DL(F.getDataLayout()),
      Builder(F.getContext(), InstSimplifyFolder(DL),
              IRBuilderCallbackInserter(
                  [this](Instruction *I) { Drafts.insert({I, nullptr}); })) {}

WordBuilder::Key WordBuilder::keyOf(Instruction &I,
                                    function_ref<Value *(Value *)> Resolve) {
  auto Operands = map_to_vector<4>(I.operand_values(), Resolve);
  if (I.isCommutative())
    std::sort(Operands.begin(), Operands.begin() + 2);
  auto *Compare = dyn_cast<CmpInst>(&I);
  return {I.getOpcode(), Compare ? unsigned(Compare->getPredicate()) : 0,
          I.getType(), Operands};
}

Value *WordBuilder::original(Value *V) {
  auto *I = dyn_cast<Instruction>(V);
  if (!isDraft(I))
    return V;
  if (Value *Known = Originals.lookup(I))
    return Known;
  Key K = keyOf(*I, [&](Value *Operand) { return original(Operand); });
  auto Old = Available.find(K);
  Value *First = Old != Available.end() && Old->second
                     ? static_cast<Value *>(Old->second)
                     : Drafted.try_emplace(K, I).first->second;
  return Originals[I] = First;
}

/// Puts the drafts that \p V needs in post-order. C++ leaves open in which
/// order a recipe's operands are built, and the output must not depend on it.
Value *WordBuilder::commit(Value *V, Instruction &Before) {
  auto *Draft = Drafts.find(dyn_cast<Instruction>(V));
  if (Draft == Drafts.end())
    return V;
  auto &[I, Committed] = *Draft;
  if (Committed)
    return Committed;
  for (Use &Operand : I->operands())
    Operand = commit(Operand, Before);
  I->moveBefore(*Before.getParent(), Before.getIterator());
  WeakVH &First = Available[keyOf(*I, [](Value *Operand) { return Operand; })];
  if (!First)
    First = Emitted.emplace_back(I);
  return Committed = cast<Instruction>(First);
}

Value *WordBuilder::replace(Instruction &I, function_ref<Word()> Recipe) {
  Builder.SetInsertPoint(&I);
  Value *Result = commit(Recipe().value(), I);
  if (Result != &I) {
    if (isDraft(dyn_cast<Instruction>(Result)))
      Result->takeName(&I);
    I.replaceAllUsesWith(Result);
    I.eraseFromParent();
  }

  for (auto [Draft, Committed] : reverse(Drafts))
    if (Draft != Committed)
      Draft->eraseFromParent();
  Drafts.clear();
  Drafted.clear();
  Originals.clear();
  Assumed.clear();
  return Result;
}

SmallVector<Instruction *> WordBuilder::emitted() const {
  SmallVector<Instruction *> Live;
  for (Value *V : Emitted)
    if (V)
      Live.push_back(cast<Instruction>(V));
  return Live;
}

std::optional<uint32_t> Word::asConstant() const {
  if (auto *C = dyn_cast<ConstantInt>(V))
    return C->getZExtValue();
  return std::nullopt;
}

KnownBits WordBuilder::knownBits(Value *V, unsigned Depth) {
  if (auto It = Assumed.find(V); It != Assumed.end())
    return It->second;
  if (auto *I = dyn_cast<BinaryOperator>(V); I && Depth) {
    auto Operand = [&](unsigned Index) {
      return knownBits(I->getOperand(Index), Depth - 1);
    };
    switch (I->getOpcode()) {
    case Instruction::And:
      return Operand(0) & Operand(1);
    case Instruction::Or:
      return Operand(0) | Operand(1);
    case Instruction::Xor:
      return Operand(0) ^ Operand(1);
    case Instruction::Shl:
      return KnownBits::shl(Operand(0), Operand(1));
    case Instruction::Add:
      return KnownBits::computeForAddSub(/*Add=*/true, /*NSW=*/false,
                                         /*NUW=*/false, Operand(0), Operand(1));
    default:
      break;
    }
  }
  return computeKnownBits(V, DL);
}

void WordBuilder::assume(Value *V, const KnownBits &Bits) {
  KnownBits Both = knownBits(V).unionWith(Bits);
  if (!Both.hasConflict())
    Assumed[V] = Both;
}

bool Word::isXorWith(Word Other) const {
  using namespace PatternMatch;
  return match(V, m_c_Xor(m_Specific(Other.V), m_Value()));
}

bool Word::hasClear(uint32_t Bits) const {
  return APInt(32, Bits).isSubsetOf(Builder->knownBits(V).Zero);
}

bool Word::hasSet(uint32_t Bits) const {
  return APInt(32, Bits).isSubsetOf(Builder->knownBits(V).One);
}

Word Word::onlyFor(uint32_t Bits, unsigned Depth) const {
  if (hasClear(Bits))
    return constant(0);
  if (hasSet(Bits))
    return constant(UINT32_MAX);
  auto *Gate = dyn_cast<BinaryOperator>(V);
  if (!Depth || !Gate || !Gate->isBitwiseLogicOp())
    return *this;
  Value *A = with(Gate->getOperand(0)).onlyFor(Bits, Depth - 1).V;
  Value *B = with(Gate->getOperand(1)).onlyFor(Bits, Depth - 1).V;
  if (A == Gate->getOperand(0) && B == Gate->getOperand(1))
    return *this;
  return with(ir().CreateBinOp(Gate->getOpcode(), A, B));
}

Word Word::apply(Instruction::BinaryOps Opcode, Word Other) const {
  if (Instruction::isCommutative(Opcode) && isConstant() && !Other.isConstant())
    return Other.apply(Opcode, *this);
  // No InstCombine follows, so masks and factors are simplified here.
  Word Self = *this;
  if (std::optional<uint32_t> Mask = Other.asConstant();
      Mask && (Opcode == Ops::And || Opcode == Ops::Or)) {
    if (Opcode == Ops::And ? hasClear(~*Mask) : hasSet(*Mask))
      return Self;
    Self = onlyFor(Opcode == Ops::And ? *Mask : ~*Mask);
  }
  using namespace PatternMatch;
  if (Value *X = nullptr, *Inner = nullptr;
      Opcode == Ops::Mul && Other.isConstant() &&
      match(V, m_Mul(m_Value(X), m_Value(Inner))) && isa<ConstantInt>(Inner))
    return with(X) * (with(Inner) * Other);
  return with(ir().CreateBinOp(Opcode, Self.V, Other.V));
}

template <typename EmitT> static Word asHalves(Word A, Word B, EmitT Emit) {
  IRBuilderBase &Builder = A.ir();
  Type *Vector = FixedVectorType::get(Builder.getInt16Ty(), 2);
  Value *Result = Emit(Builder.CreateBitCast(A.value(), Vector),
                       Builder.CreateBitCast(B.value(), Vector));
  return A.with(Builder.CreateBitCast(Result, Builder.getInt32Ty()));
}

Word carrylane::onHalves(Instruction::BinaryOps Opcode, Word A, Word B) {
  return asHalves(A, B, [&](Value *X, Value *Y) {
    return A.ir().CreateBinOp(Opcode, X, Y);
  });
}

Word carrylane::onHalves(Intrinsic::ID ID, Word A, Word B) {
  return asHalves(A, B, [&](Value *X, Value *Y) {
    return A.ir().CreateBinaryIntrinsic(ID, X, Y);
  });
}

Word carrylane::callIntrinsic(Intrinsic::ID ID, ArrayRef<Word> Operands) {
  IRBuilderBase &Builder = Operands[0].ir();
  return Operands[0].with(Builder.CreateIntrinsic(
      Builder.getInt32Ty(), ID,
      map_to_vector(Operands, [](Word W) { return W.value(); })));
}
