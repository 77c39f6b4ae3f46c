//===- WidenCopies.cpp - Copies and fills in wide pieces ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/WidenCopies.h"
#include "Support/Rewrite.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(WidenedCopy, "widen-copies",
                  "Copies and fills made in wide pieces");

static constexpr uint64_t ShortestByteLoop = 128;
/// This many loads are under way before the first store.
static constexpr uint64_t PiecesInFlight = 8;
/// More pieces take a loop, though one would keep a local variable in memory.
static constexpr uint64_t MostStraightPieces = 16, MostLocalPieces = 128;

/// Copies or fills \p Count pieces, from the one numbered \p First.
static void emitPieces(IRBuilderBase &Builder, MemIntrinsic &Call, Align Piece,
                       Value *First, uint64_t Count) {
  unsigned Bytes = Piece.value();
  IntegerType *WordTy = Builder.getIntNTy(8 * std::min(Bytes, 4U));
  Type *PieceTy = WordTy;
  if (Bytes > 4)
    PieceTy = FixedVectorType::get(WordTy, Bytes / 4);
  auto At = [&](Value *Base, uint64_t Index) {
    return Builder.CreateConstInBoundsGEP1_64(
        PieceTy, Builder.CreateInBoundsGEP(PieceTy, Base, First), Index);
  };

  SmallVector<Value *, PiecesInFlight> Pieces(Count);
  if (auto *Fill = dyn_cast<MemSetInst>(&Call)) {
    Value *Word = Builder.CreateMul(
        Builder.CreateZExt(Fill->getValue(), WordTy),
        Builder.getInt(APInt::getSplat(WordTy->getBitWidth(), APInt(8, 1))));
    Pieces.assign(Count, Bytes > 4 ? Builder.CreateVectorSplat(Bytes / 4, Word)
                                   : Word);
  } else {
    for (auto [Index, V] : enumerate(Pieces))
      V = Builder.CreateAlignedLoad(
          PieceTy, At(cast<MemCpyInst>(Call).getRawSource(), Index), Piece);
  }
  for (auto [Index, V] : enumerate(Pieces))
    Builder.CreateAlignedStore(V, At(Call.getRawDest(), Index), Piece);
}

static bool widenCopy(MemIntrinsic &Call) {
  auto *Length = dyn_cast<ConstantInt>(Call.getLength());
  if (!isa<MemCpyInst, MemSetInst>(Call) || !Length || Call.isVolatile())
    return false;
  uint64_t Size = Length->getLimitedValue();
  Align Piece = std::min(Call.getDestAlign().valueOrOne(), Align(16));
  if (auto *Copy = dyn_cast<MemCpyInst>(&Call))
    Piece = std::min(Piece, Copy->getSourceAlign().valueOrOne());
  Piece = commonAlignment(Piece, Size);
  uint64_t Count = Size / Piece.value();

  // SROA leaves a variable that is only copied whole to the back end, which
  // keeps it in memory.
  bool IsLocal = Count <= MostLocalPieces && any_of(Call.args(), [](Value *V) {
                   return isa<AllocaInst>(V->stripInBoundsConstantOffsets());
                 });
  uint64_t BackEndsPiece = Size < ShortestByteLoop ? 8 : 1;
  if ((Piece <= BackEndsPiece && !IsLocal) ||
      !WidenedCopy.begin(Call, "wrote " + Twine(Size) + " bytes in pieces of " +
                                   Twine(Piece.value())))
    return false;

  IRBuilder<> Builder(&Call);
  uint64_t Done = 0;
  if (!IsLocal && Count > MostStraightPieces) {
    Done = alignDown(Count, PiecesInFlight);
    BasicBlock *Before = Call.getParent();
    BasicBlock *Body = SplitBlock(Before, &Call),
               *After = SplitBlock(Body, &Call);
    Body->getTerminator()->eraseFromParent();
    Builder.SetInsertPoint(Body);
    PHINode *First = Builder.CreatePHI(Builder.getInt64Ty(), 2);
    emitPieces(Builder, Call, Piece, First, PiecesInFlight);
    Value *Next = Builder.CreateNUWAdd(First, Builder.getInt64(PiecesInFlight));
    Builder.CreateCondBr(Builder.CreateICmpNE(Next, Builder.getInt64(Done)),
                         Body, After);
    First->addIncoming(Builder.getInt64(0), Before);
    First->addIncoming(Next, Body);
    Builder.SetInsertPoint(&Call);
  }
  for (; Done < Count; Done += PiecesInFlight)
    emitPieces(Builder, Call, Piece, Builder.getInt64(Done),
               std::min(PiecesInFlight, Count - Done));
  Call.eraseFromParent();
  return true;
}

bool carrylane::widenNVPTXCopies(Function &F) {
  SmallVector<MemIntrinsic *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<MemIntrinsic>(&I))
      Calls.push_back(Call);
  // Splitting a block moves the rest of it, so the last call goes first.
  bool Changed = false;
  for (MemIntrinsic *Call : reverse(Calls))
    Changed |= widenCopy(*Call);
  return Changed;
}
