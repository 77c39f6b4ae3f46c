//===- PackWords.cpp - Words that are made of pieces ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/PackWords.h"
#include "Support/Rewrite.h"
#include "Tune/ByteTrace.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(PackedBytes, "pack-bytes", "Words packed from bytes by prmt");
CARRYLANE_REWRITE(PackedHalves, "pack-halves",
                  "Words packed from converted floats");

/// ptxas converts two floats at once, but only if a move packs the results.
static Value *packHalves(Instruction &Root, ArrayRef<BytePick> Bytes) {
  SmallVector<Value *, 4> Halves;
  for (; !Bytes.empty(); Bytes = Bytes.drop_front(2)) {
    auto *Half = dyn_cast_or_null<Instruction>(Bytes[0].From);
    if (!Half || Bytes[1].From != Half || Bytes[0].Index != 0 ||
        Bytes[1].Index != 1 || !Half->getType()->isIntegerTy(16) ||
        !isa<CallInst, BitCastInst>(Half) ||
        !Half->getOperand(0)->getType()->isFloatingPointTy())
      return nullptr;
    Halves.push_back(Half);
  }
  if (!PackedHalves.begin(Root, "packed converted floats with a move"))
    return nullptr;
  IRBuilder<> Builder(&Root);
  Value *Vector = PoisonValue::get(
      FixedVectorType::get(Builder.getInt16Ty(), Halves.size()));
  for (auto [Index, Half] : enumerate(Halves))
    Vector = Builder.CreateInsertElement(Vector, Half, Index);
  return Builder.CreateBitCast(Vector, Root.getType());
}

/// Three prmt take the place of three shifts and three masks. Bytes that need
/// no mask, as loaded ones do not, are as cheap with multiply-adds.
static Value *packBytes(Instruction &Root, const ByteTrace &Word) {
  SmallPtrSet<Value *, 4> Sources;
  for (BytePick Pick : Word.Bytes)
    Sources.insert(Pick.From);
  if (Word.Bytes.size() != 4 || Sources.size() != 4 ||
      Sources.contains(nullptr) || any_of(Sources, IsaPred<Constant>) ||
      Word.Masks < 2 || !PackedBytes.begin(Root, "packed four bytes with prmt"))
    return nullptr;
  IRBuilder<> Builder(&Root);
  auto Permute = [&](Value *Low, Value *High, unsigned Selector) {
    return Builder.CreateIntrinsic(Root.getType(), Intrinsic::nvvm_prmt,
                                   {Builder.CreateZExt(Low, Root.getType()),
                                    Builder.CreateZExt(High, Root.getType()),
                                    Builder.getInt32(Selector)});
  };
  auto Pair = [&](BytePick Low, BytePick High) {
    return Permute(Low.From, High.From, Low.Index | (4 + High.Index) << 4);
  };
  Value *Low = Pair(Word.Bytes[0], Word.Bytes[1]);
  return Permute(Low, Pair(Word.Bytes[2], Word.Bytes[3]), 0x5410);
}

bool carrylane::packWords(Function &F) {
  SmallVector<WeakTrackingVH> Dead;
  for (Instruction &I : instructions(F)) {
    if (I.getOpcode() != Instruction::Or ||
        !(I.getType()->isIntegerTy(32) || I.getType()->isIntegerTy(64)))
      continue;
    ByteTrace Word(I, F.getDataLayout(), /*PassesShared=*/false);
    Value *Packed = packHalves(I, Word.Bytes);
    if (!Packed)
      Packed = packBytes(I, Word);
    if (Packed) {
      I.replaceAllUsesWith(Packed);
      Dead.push_back(&I);
    }
  }
  bool Changed = !Dead.empty();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  return Changed;
}
