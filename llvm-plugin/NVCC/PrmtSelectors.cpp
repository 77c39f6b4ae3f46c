//===- PrmtSelectors.cpp - Tables in registers ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/PrmtSelectors.h"
#include "Support/Rewrite.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(SharedSelectorMask, "selector-masks",
                  "Pairs of selectors masked at once");

/// prmt reads only the low half of its selector.
static bool isOnlySelector(Value &V) {
  return !V.use_empty() && all_of(V.uses(), [](Use &U) {
    return match(U.getUser(), m_Intrinsic<Intrinsic::nvvm_prmt>()) &&
           U.getOperandNo() == 2;
  });
}

/// Takes `word & low` and `word >> 16 & high` from one masked word.
static bool shareSelectorMask(Instruction &High) {
  Value *Whole = nullptr;
  uint64_t HighMask = 0, LowMask = 0;
  if (!match(&High, m_And(m_OneUse(m_LShr(m_Value(Whole), m_SpecificInt(16))),
                          m_ConstantInt(HighMask))) ||
      isa<Constant>(Whole) || !isOnlySelector(High))
    return false;
  auto Found = find_if(Whole->users(), [&](User *U) {
    return match(U, m_And(m_Specific(Whole), m_ConstantInt(LowMask))) &&
           cast<Instruction>(U)->getParent() == High.getParent() &&
           isOnlySelector(*U);
  });
  if (Found == Whole->user_end() ||
      !SharedSelectorMask.begin(
          High, "masked the selectors in both halves of a word at once"))
    return false;
  auto &Low = *cast<Instruction>(*Found);
  IRBuilder<> Builder(Low.comesBefore(&High) ? &Low : &High);
  Value *Both =
      Builder.CreateAnd(Whole, Lo_32(HighMask << 16) | (LowMask & 0xffff));
  Low.replaceAllUsesWith(Both);
  High.replaceAllUsesWith(Builder.CreateLShr(Both, 16));
  RecursivelyDeleteTriviallyDeadInstructions(&Low);
  RecursivelyDeleteTriviallyDeadInstructions(&High);
  return true;
}

bool carrylane::shareSelectorMasks(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (match(&I, m_Intrinsic<Intrinsic::nvvm_prmt>()))
      if (auto *Selector = dyn_cast<Instruction>(I.getOperand(2)))
        Changed |= shareSelectorMask(*Selector);
  return Changed;
}
