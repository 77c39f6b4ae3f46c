//===- StridedLoops.cpp - Unrolled loops with a variable stride -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In an unrolled grid-stride loop, no two accesses are a constant apart. So
// strength reduction gives each its own pointer, which doubles the registers
// and takes longer to set up than the few trips save.
//
//===----------------------------------------------------------------------===//

#include "Tune/StridedLoops.h"
#include "IR/InlineAsm.h"
#include "Support/Rewrite.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(KeptStride, "strided-loops",
                  "Strided counters kept from strength reduction");

/// Whether \p Next is \p Counter plus \p Stride, added twice or more.
static bool addsRepeatedly(Value *Next, PHINode &Counter, Value *Stride) {
  unsigned Steps = 0;
  for (Value *Before = nullptr;
       match(Next, m_c_Add(m_Value(Before), m_Specific(Stride))); Next = Before)
    ++Steps;
  return Next == &Counter && Steps > 1;
}

static bool hideCounter(PHINode &Counter, Loop &L) {
  bool IsLong = Counter.getType()->isIntegerTy(64);
  auto *Next = dyn_cast<BinaryOperator>(
      Counter.getIncomingValueForBlock(L.getLoopLatch()));
  auto IsStride = [&](Value *V) {
    return !isa<Constant>(V) && L.isLoopInvariant(V) &&
           addsRepeatedly(Next, Counter, V);
  };
  if (!(IsLong || Counter.getType()->isIntegerTy(32)) || !Next ||
      none_of(Next->operand_values(), IsStride) ||
      !KeptStride.begin(
          *Next,
          "kept a counter with a variable stride from strength reduction"))
    return false;
  // ptxas drops the move.
  IRBuilder<> Builder(Next->getNextNode());
  Counter.replaceUsesOfWith(
      Next, emitPureAsm(Builder, Next->getType(),
                        IsLong ? "mov.b64 $0, $1;" : "mov.b32 $0, $1;",
                        IsLong ? "=l,l" : "=r,r", Next));
  return true;
}

bool carrylane::hideStridedCounters(const LoopInfo &Loops) {
  bool Changed = false;
  for (Loop *L : Loops.getLoopsInPreorder())
    if (L->getLoopLatch())
      for (PHINode &Counter : L->getHeader()->phis())
        Changed |= hideCounter(Counter, *L);
  return Changed;
}
