//===- PackVectors.cpp - Recipes for ordinary vector code -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lift/PackVectors.h"
#include "IR/GPU.h"
#include "SIMD/Lift/VectorIdioms.h"
#include "Support/Debug.h"
#include "Support/Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using Support = VectorSupport;

/// The count of a logical shift by a constant, the same in every lane.
static std::optional<unsigned> shiftCount(Instruction &I) {
  const APInt *Count = nullptr;
  if (I.isLogicalShift() && match(I.getOperand(1), m_APInt(Count)) &&
      Count->ult(Count->getBitWidth()))
    return Count->getZExtValue();
  return std::nullopt;
}

/// Whether \p I does on a word what it does on the vector, given a mask.
static bool ignoresLanes(Instruction &I) {
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return !Select->getCondition()->getType()->isVectorTy();
  return I.isBitwiseLogicOp() || isa<PHINode, FreezeInst>(I) || shiftCount(I);
}

static bool isNative(const VectorIdiom &Idiom, Support S) {
  if (!Idiom.Interior.empty() || S == Support::None)
    return false;
  return S == Support::Arithmetic ||
         is_contained({OpKind::Add, OpKind::MaxS, OpKind::MaxU, OpKind::MinS,
                       OpKind::MinU},
                      Idiom.Meaning.O.Kind);
}

namespace {
class VectorPacker {
public:
  VectorPacker(Function &F, function_ref<Support(Lanes)> SupportFor)
      : F(F), SupportFor(SupportFor), Builder(F.getContext()) {}

  bool run();

private:
  void findCandidates();
  bool isPackedAt(Value *Vector, Value *Outsider) const;
  void choosePiece(Instruction &Start);
  Value *word(Value *V);
  Value *emit(Instruction &I);

  Function &F;
  function_ref<Support(Lanes)> SupportFor;
  IRBuilder<> Builder;
  /// What could be computed on words, operands first.
  SmallMapVector<Instruction *, std::optional<VectorIdiom>, 4> Candidates;
  /// The candidates, and the interiors of their idioms.
  SmallPtrSet<Value *, 16> Covered, Visited, Chosen;
  DenseMap<Value *, Value *> Words;
};
} // namespace

void VectorPacker::findCandidates() {
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB) {
      std::optional<VectorIdiom> Idiom = matchVectorIdiom(I);
      std::optional<Lanes> L = lanesOf(I.getType());
      if (!Idiom &&
          !(L && ignoresLanes(I) && SupportFor(*L) != Support::Arithmetic))
        continue;
      if (Idiom)
        Covered.insert(Idiom->Interior.begin(), Idiom->Interior.end());
      Covered.insert(&I);
      Candidates[&I] = std::move(Idiom);
    }
}

/// Whether \p Vector is in one register where \p Outsider makes or uses it.
bool VectorPacker::isPackedAt(Value *Vector, Value *Outsider) const {
  if (!Vector->getType()->isVectorTy() || isa<Constant>(Vector))
    return true;
  std::optional<Lanes> L = lanesOf(Vector->getType());
  if (!L)
    return false;
  if (SupportFor(*L) == Support::Arithmetic ||
      isa<LoadInst, StoreInst, BitCastInst>(Outsider))
    return true;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(Outsider))
    return !Shuffle->changesLength();
  // AMD's functions pass bytes in a register each.
  return isa<Argument, ReturnInst>(Outsider) &&
         (F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
          !isAMDGCN(*F.getParent()));
}

void VectorPacker::choosePiece(Instruction &Start) {
  SmallVector<Instruction *> Piece{&Start};
  bool IsPacked = true;
  auto Visit = [&](Value *Vector, Value *Neighbour) {
    if (!Covered.contains(Neighbour))
      IsPacked &= isPackedAt(Vector, Neighbour);
    else if (Visited.insert(Neighbour).second)
      Piece.push_back(cast<Instruction>(Neighbour));
  };
  for (size_t Next = 0; Next != Piece.size(); ++Next) {
    Instruction *I = Piece[Next];
    for (Value *Operand : I->operand_values())
      Visit(Operand, Operand);
    for (User *U : I->users())
      Visit(I, U);
  }
  if (IsPacked)
    Chosen.insert(Piece.begin(), Piece.end());
  else
    remarkDeclined(
        Start, "KeptVector",
        "vector code left as it is: its lanes are also used one by one");
}

Value *VectorPacker::word(Value *V) {
  if (!V->getType()->isVectorTy())
    return V;
  if (Value *Known = Words.lookup(V))
    return Known;
  IRBuilderBase::InsertPointGuard Guard(Builder);
  if (auto *I = dyn_cast<Instruction>(V))
    Builder.SetInsertPoint(*I->getInsertionPointAfterDef());
  else
    Builder.SetInsertPoint(F.getEntryBlock().getFirstInsertionPt());
  // One poison lane would spoil the whole word.
  Value *Source = V;
  if (auto *Cast = dyn_cast<BitCastInst>(V);
      Cast && Cast->getSrcTy()->isIntegerTy())
    Source = Cast->getOperand(0);
  Value *Word = Builder.CreateBitCast(makeWellDefined(Builder, Source),
                                      Builder.getInt32Ty());
  if (auto *C = dyn_cast<Constant>(Word))
    Word = ConstantFoldConstant(C, F.getDataLayout());
  return Words[V] = Word;
}

Value *VectorPacker::emit(Instruction &I) {
  auto Operand = [&](unsigned Index) { return word(I.getOperand(Index)); };
  if (std::optional<VectorIdiom> Idiom = Candidates.lookup(&I)) {
    for (Value *&V : Idiom->Meaning.Operands)
      V = word(V);
    Value *Result = Idiom->Meaning.emit(Builder);
    if (!isa<SelectInst>(I))
      return Result;
    Value *IfTrue = Operand(1);
    return createBlend(Builder, Result, IfTrue, Operand(2));
  }
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return Builder.CreatePHI(Builder.getInt32Ty(), Phi->getNumIncomingValues());
  if (isa<SelectInst>(I)) {
    Value *IfTrue = Operand(1);
    return Builder.CreateSelect(makeWellDefined(Builder, I.getOperand(0)),
                                IfTrue, Operand(2));
  }
  Value *First = Operand(0);
  if (isa<FreezeInst>(I))
    return First;
  auto Opcode = cast<BinaryOperator>(I).getOpcode();
  std::optional<unsigned> Count = shiftCount(I);
  if (!Count)
    return Builder.CreateBinOp(Opcode, First, Operand(1));
  Lanes L = *lanesOf(I.getType());
  uint32_t Kept = Opcode == Instruction::Shl ? L.laneMask() << *Count
                                             : L.laneMask() >> *Count;
  Value *Shifted = Builder.CreateBinOp(Opcode, First, Builder.getInt32(*Count));
  return Builder.CreateAnd(Shifted,
                           Builder.getInt32(L.place(Kept, 0) * L.ones()));
}

bool VectorPacker::run() {
  findCandidates();
  for (auto &[I, Idiom] : Candidates)
    if (Idiom && !isNative(*Idiom, SupportFor(Idiom->Meaning.O.L)) &&
        Visited.insert(I).second && shouldRewrite(*I, "PackedVectors"))
      choosePiece(*I);
  Candidates.remove_if(
      [&](auto &Entry) { return !Chosen.contains(Entry.first); });

  for (Instruction *I : make_first_range(Candidates)) {
    Builder.SetInsertPoint(I);
    Value *Word = emit(*I);
    Words[I] = Word;
  }
  for (Instruction *I : make_first_range(Candidates))
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [V, From] : zip(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(Words.lookup(Phi))->addIncoming(word(V), From);

  SmallVector<WeakTrackingVH> Unused;
  for (Instruction *I : make_first_range(Candidates)) {
    Builder.SetInsertPoint(*I->getInsertionPointAfterDef());
    Builder.SetCurrentDebugLocation(I->getDebugLoc());
    Value *Result = Builder.CreateBitCast(Words.lookup(I), I->getType());
    I->replaceAllUsesWith(Result);
    Unused.append({I, Result});
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
  return !Chosen.empty();
}

bool carrylane::packVectorCode(Function &F,
                               function_ref<Support(Lanes)> SupportFor) {
  return VectorPacker(F, SupportFor).run();
}
