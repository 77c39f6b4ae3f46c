//===- WidenCopies.cpp - Long copies of limbs -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/WidenCopies.h"
#include "Support/Remarks.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

static constexpr uint64_t ShortestByteLoop = 128;
static constexpr uint64_t LongestUnrolledCopy = 4096;
/// This many loads are under way before the first store.
static constexpr unsigned PiecesInFlight = 8;

static bool widenCopy(MemIntrinsic &Call) {
  auto *Copy = dyn_cast<MemCpyInst>(&Call);
  auto *Fill = dyn_cast<MemSetInst>(&Call);
  auto *Length = dyn_cast<ConstantInt>(Call.getLength());
  if ((!Copy && !Fill) || !Length || Call.isVolatile())
    return false;
  uint64_t Size = Length->getLimitedValue();
  Align Piece = std::min(Call.getDestAlign().valueOrOne(), Align(16));
  if (Copy)
    Piece = std::min(Piece, Copy->getSourceAlign().valueOrOne());
  Piece = commonAlignment(Piece, Size);
  uint64_t BackEndsPiece = Size < ShortestByteLoop ? 8 : 1;
  if (Piece <= BackEndsPiece || Piece < 4 || Size > LongestUnrolledCopy)
    return false;

  IRBuilder<> Builder(&Call);
  unsigned Words = Piece.value() / 4;
  Type *PieceTy = FixedVectorType::get(Builder.getInt32Ty(), Words);
  auto At = [&](Value *Base, uint64_t Index) {
    return Builder.CreateConstInBoundsGEP1_64(PieceTy, Base, Index);
  };
  Value *Filling = nullptr;
  if (Fill)
    Filling = Builder.CreateVectorSplat(
        Words, Builder.CreateMul(
                   Builder.CreateZExt(Fill->getValue(), Builder.getInt32Ty()),
                   Builder.getInt32(0x01010101)));
  uint64_t Count = Size / Piece.value();
  for (uint64_t First = 0; First < Count; First += PiecesInFlight) {
    SmallVector<Value *, PiecesInFlight> Pieces(
        std::min<uint64_t>(PiecesInFlight, Count - First), Filling);
    if (Copy)
      for (auto [Index, V] : enumerate(Pieces))
        V = Builder.CreateAlignedLoad(
            PieceTy, At(Copy->getRawSource(), First + Index), Piece);
    for (auto [Index, V] : enumerate(Pieces))
      Builder.CreateAlignedStore(V, At(Call.getRawDest(), First + Index),
                                 Piece);
  }
  remarkRewritten(Call, "WidenedCopy",
                  "wrote " + Twine(Size) + " bytes in pieces of " +
                      Twine(Piece.value()));
  Call.eraseFromParent();
  return true;
}

bool carrylane::widenNVPTXCopies(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<MemIntrinsic>(&I))
      Changed |= widenCopy(*Call);
  return Changed;
}
