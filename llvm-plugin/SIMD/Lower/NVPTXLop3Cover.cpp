//===- NVPTXLop3Cover.cpp - Logic as three-input tables -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This is technology mapping as for an FPGA: list each gate's cuts, the sets of
// up to three values that determine it, and pick the cuts that need the fewest
// tables.
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/NVPTXLop3Cover.h"
#include "SIMD/Recipes/NVPTXInstrs.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

/// Bounds the work for each gate. Recipes have far fewer.
static constexpr unsigned MaxCuts = 24;

using Cut = SmallVector<Value *, 3>;
using InstructionSet = SmallPtrSet<Instruction *, 32>;

/// \p V, if it is a gate in \p BB.
static Instruction *asGate(Value *V, const BasicBlock *BB) {
  auto *I = dyn_cast<Instruction>(V);
  return I && I->isBitwiseLogicOp() && I->getType()->isIntegerTy(32) &&
                 I->getParent() == BB
             ? I
             : nullptr;
}

/// A constant and its complement are the same input, and 0 is none.
static Cut leafFor(Value *V) {
  auto *C = dyn_cast<ConstantInt>(V);
  if (!C)
    return {V};
  APInt Bits = C->isNegative() ? ~C->getValue() : C->getValue();
  return Bits.isZero() ? Cut() : Cut{ConstantInt::get(C->getType(), Bits)};
}

/// A gate's value for each choice of 0 or all ones for up to three words.
using Rows = std::array<uint32_t, 8>;

static Rows evaluateGate(Value *V, SmallDenseMap<Value *, Rows, 8> &Known) {
  if (auto It = Known.find(V); It != Known.end())
    return It->second;
  Rows Result;
  if (auto *C = dyn_cast<ConstantInt>(V)) {
    Result.fill(C->getZExtValue());
    return Result;
  }
  auto *Gate = cast<Instruction>(V);
  Rows Left = evaluateGate(Gate->getOperand(0), Known);
  Rows Right = evaluateGate(Gate->getOperand(1), Known);
  for (auto [Row, A, B] : zip(Result, Left, Right))
    Row = Gate->getOpcode() == Instruction::And  ? A & B
          : Gate->getOpcode() == Instruction::Or ? A | B
                                                 : A ^ B;
  return Known[V] = Result;
}

/// Bit 2 of a row's index is the first leaf, as in LOP3's table.
static Rows rowsOf(Value *Gate, const Cut &Leaves) {
  SmallDenseMap<Value *, Rows, 8> Known;
  for (auto [Column, Leaf] : enumerate(Leaves))
    if (!isa<ConstantInt>(Leaf))
      for (auto [Index, Row] : enumerate(Known[Leaf]))
        Row = -(Index >> (2 - Column) & 1);
  return evaluateGate(Gate, Known);
}

/// The cut of \p Gate at those of its two operands. An instruction has room for
/// one immediate, which may stand for several masks.
static std::optional<Cut> merge(Instruction &Gate, const Cut &A, const Cut &B) {
  Cut Union = A;
  for (Value *Leaf : B)
    if (!is_contained(Union, Leaf) &&
        !(isa<ConstantInt>(Leaf) && any_of(Union, IsaPred<ConstantInt>)))
      Union.push_back(Leaf);
  if (Union.size() > 3 || count_if(Union, IsaPred<Constant>) > 1)
    return std::nullopt;
  Cut Immediate;
  for (uint32_t Row : rowsOf(&Gate, Union))
    if (Cut Own = leafFor(ConstantInt::get(Gate.getType(), Row));
        Immediate.empty())
      Immediate = Own;
    else if (!Own.empty() && Own != Immediate)
      return std::nullopt;
  auto *Slot = find_if(Union, IsaPred<ConstantInt>);
  if (Immediate.empty())
    return Union;
  if (Slot == Union.end())
    return std::nullopt;
  *Slot = Immediate[0];
  return Union;
}

/// LOP3's table for \p Gate in terms of \p Leaves.
static uint8_t truthTable(Value *Gate, const Cut &Leaves) {
  uint8_t Table = 0;
  for (auto [Index, Row] : enumerate(rowsOf(Gate, Leaves))) {
    uint32_t Where = UINT32_MAX;
    for (auto [Column, Leaf] : enumerate(Leaves))
      if (auto *C = dyn_cast<ConstantInt>(Leaf))
        Where =
            Index >> (2 - Column) & 1 ? C->getZExtValue() : ~C->getZExtValue();
    Table |= ((Row & Where) != 0) << Index;
  }
  return Table;
}

namespace {
/// The cover of some gates of one block.
class Cover {
public:
  /// Gates come in the block's order, with all others that they touch.
  void add(Instruction &I, const InstructionSet &Emitted);
  void emit(WordBuilder &Builder);

private:
  struct Gate {
    /// The first is the gate as it stands.
    SmallVector<Cut, 4> Cuts;
    unsigned Chosen = 0;
    /// Whether its value is needed, so that it cannot vanish into a table.
    bool Needed = false;
    /// Whether the chosen cut is left for ptxas to find.
    bool StaysPlain = false;
    /// What each user pays, in tables, to have it as a leaf.
    float Price = 0;
  };

  Gate *find(Value *V) {
    auto *It = Gates.find(V);
    return It == Gates.end() ? nullptr : &It->second;
  }
  SmallVector<Cut, 4> listCuts(Instruction &I);
  float cost(const Cut &Leaves);

  SmallMapVector<Value *, Gate, 4> Gates;
};
} // namespace

SmallVector<Cut, 4> Cover::listCuts(Instruction &I) {
  auto CutsAt = [&](Value *Operand) {
    SmallVector<Cut> Cuts{leafFor(Operand)};
    if (Gate *G = find(Operand))
      append_range(Cuts, G->Cuts);
    return Cuts;
  };
  SmallVector<Cut> Left = CutsAt(I.getOperand(0)),
                   Right = CutsAt(I.getOperand(1));
  SmallVector<Cut, 4> Cuts{Left[0]};
  append_range(Cuts[0], Right[0]);
  for (const Cut &A : Left)
    for (const Cut &B : Right)
      if (std::optional<Cut> Union = merge(I, A, B);
          Union && Cuts.size() != MaxCuts && !is_contained(Cuts, *Union))
        Cuts.push_back(*Union);
  return Cuts;
}

float Cover::cost(const Cut &Leaves) {
  float Tables = 1;
  for (Value *Leaf : Leaves)
    if (Gate *G = find(Leaf))
      Tables += G->Price;
  return Tables;
}

void Cover::add(Instruction &I, const InstructionSet &Emitted) {
  Gate G{listCuts(I)};
  Cut *Best = min_element(
      G.Cuts, [&](const Cut &A, const Cut &B) { return cost(A) < cost(B); });
  G.Chosen = Best - G.Cuts.begin();
  G.Needed = I.use_empty() || !all_of(I.users(), [&](User *U) {
               return asGate(U, I.getParent());
             });
  G.Price = G.Needed ? 0 : cost(*Best) / I.getNumUses();
  // ptxas 13.0 crashes on a lop3 that is only compared with zero, and it can
  // find such a compare behind a phi, a call or memory.
  G.StaysPlain =
      G.Chosen == 0 || any_of(I.users(), [&](User *U) {
        auto *Reader = cast<Instruction>(U);
        return Reader->getParent() != I.getParent() || isa<ICmpInst>(Reader) ||
               !(Reader->isBitwiseLogicOp() || Emitted.contains(Reader));
      });
  Gates[&I] = std::move(G);
}

void Cover::emit(WordBuilder &Builder) {
  SmallVector<WeakTrackingVH> Covered;
  // Backwards, so that a cut's leaves have not been replaced yet.
  for (auto &[V, G] : reverse(Gates)) {
    if (!G.Needed) {
      Covered.emplace_back(V);
      continue;
    }
    Cut Leaves = G.Cuts[G.Chosen];
    for (Value *Leaf : Leaves)
      if (Gate *Input = find(Leaf))
        Input->Needed = true;
    if (G.StaysPlain)
      continue;

    uint8_t Table = truthTable(V, Leaves);
    Leaves.resize(3, Builder.ir().getInt32(0));
    Builder.forgetValues();
    Builder.replace(*cast<Instruction>(V), [&] {
      return nvptx::logic(Table, {Builder, Leaves[0]}, {Builder, Leaves[1]},
                          {Builder, Leaves[2]});
    });
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Covered);
}

void carrylane::coverLogic(WordBuilder &Builder) {
  SmallVector<Instruction *> Pending = Builder.emitted();
  InstructionSet Emitted(Pending.begin(), Pending.end()), Found;
  SmallSetVector<BasicBlock *, 4> Blocks;
  while (!Pending.empty()) {
    Instruction *I = Pending.pop_back_val();
    BasicBlock *BB = I->getParent();
    Blocks.insert(BB);
    auto Visit = [&](Value *V) {
      if (Instruction *Gate = asGate(V, BB); Gate && Found.insert(Gate).second)
        Pending.push_back(Gate);
    };
    Visit(I);
    for_each(I->operand_values(), Visit);
    for_each(I->users(), Visit);
  }

  for (BasicBlock *BB : Blocks) {
    Cover Tables;
    for (Instruction &I : *BB)
      if (Found.contains(&I))
        Tables.add(I, Emitted);
    Tables.emit(Builder);
  }
}
