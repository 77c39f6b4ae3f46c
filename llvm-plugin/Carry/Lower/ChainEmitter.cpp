//===- ChainEmitter.cpp - Chains in plain IR ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Carry/Lower/ChainEmitter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace carrylane::carry;

/// The shape is that of __builtin_addc, which the DAG combiner makes one node.
SmallVector<Value *> ChainEmitter::emit(IRBuilderBase &Builder,
                                        const Chain &C) {
  Value *Carry = C.CarryIn;
  if (Carry && !Carry->getType()->isIntegerTy(1))
    Carry = Builder.CreateIsNotNull(Carry);

  SmallVector<Value *> Results;
  for (const Link &L : C.Links) {
    assert(L.Kind == Link::Add && "only a target with a flag has others");
    bool NeedsCarry = C.NeedsCarryOut || &L != &C.Links.back();
    Value *Digit = L.A, *CarryOut = nullptr;
    auto Include = [&](Value *Operand) {
      if (!NeedsCarry) {
        Digit = C.Subtracts ? Builder.CreateSub(Digit, Operand)
                            : Builder.CreateAdd(Digit, Operand);
        return;
      }
      Value *Both =
          Builder.CreateIntrinsic(C.Subtracts ? Intrinsic::usub_with_overflow
                                              : Intrinsic::uadd_with_overflow,
                                  {Digit->getType()}, {Digit, Operand});
      Digit = Builder.CreateExtractValue(Both, 0);
      Value *Overflow = Builder.CreateExtractValue(Both, 1);
      CarryOut = CarryOut ? Builder.CreateOr(CarryOut, Overflow) : Overflow;
    };
    if (!Carry || !PatternMatch::match(L.B, PatternMatch::m_Zero()))
      Include(L.B);
    if (Carry)
      Include(Builder.CreateZExt(Carry, Builder.getInt32Ty()));
    Results.push_back(Digit);
    Carry = CarryOut;
  }
  if (C.NeedsCarryOut)
    Results.push_back(Carry);
  return Results;
}

Value *ChainEmitter::zeroFor(IRBuilderBase &Builder, unsigned) {
  return Builder.getInt32(0);
}
