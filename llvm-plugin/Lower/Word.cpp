//===- Word.cpp - Writing recipes as expressions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lower/Word.h"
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

/// Puts the drafts that \p V needs in post-order. C++ leaves open in which
/// order a recipe's operands are built, and the output must not depend on it.
Value *WordBuilder::commit(Value *V, Instruction &Before) {
  auto *Draft = Drafts.find(dyn_cast<Instruction>(V));
  if (Draft == Drafts.end())
    return V;
  auto &[I, Committed] = *Draft;
  if (Committed)
    return Committed;
  std::vector<Value *> Operands;
  for (Use &Operand : I->operands()) {
    Operand = commit(Operand, Before);
    Operands.push_back(Operand);
  }
  if (I->isCommutative())
    std::sort(Operands.begin(), Operands.begin() + 2);
  I->moveBefore(*Before.getParent(), Before.getIterator());
  Committed = Available.try_emplace({I->getOpcode(), I->getType(), Operands}, I)
                  .first->second;
  if (Committed == I)
    Emitted.emplace_back(I);
  return Committed;
}

Value *WordBuilder::replace(Instruction &I, function_ref<Word()> Recipe) {

  Builder.SetInsertPoint(&I);
  Value *Result = commit(Recipe().value(), I);
  if (Drafts.contains(dyn_cast<Instruction>(Result)))
    Result->takeName(&I);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();

  for (auto [Draft, Committed] : reverse(Drafts))
    if (Draft != Committed)
      Draft->eraseFromParent();
  Drafts.clear();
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
  if (auto It = Known.find(V); It != Known.end())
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

void WordBuilder::assumeClear(Value *V, uint32_t Bits) {
  KnownBits Facts = knownBits(V);
  Facts.Zero |= Bits;
  Known[V] = Facts;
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
  // No InstCombine follows, so masks are simplified here.
  Word Self = *this;
  if (std::optional<uint32_t> Mask = Other.asConstant();
      Mask && (Opcode == Ops::And || Opcode == Ops::Or)) {
    if (Opcode == Ops::And ? hasClear(~*Mask) : hasSet(*Mask))
      return Self;
    Self = onlyFor(Opcode == Ops::And ? *Mask : ~*Mask);
  }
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
