//===- Float.cpp - PTX's approximate instructions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Integer division and square roots start from such an estimate, and correct
// it. PTX promises it to one ulp, which AMD's instructions also keep to.
//
//===----------------------------------------------------------------------===//

#include "Asm/Semantics/Float.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace carrylane;

static Value *flushSubnormal(IRBuilderBase &Builder, Value *Bits) {
  Value *IsTiny = Builder.CreateIsNull(Builder.CreateAnd(Bits, 0x7f800000));
  return Builder.CreateSelect(IsTiny, Builder.CreateAnd(Bits, 0x80000000),
                              Bits);
}

Value *carrylane::emitEstimate(IRBuilderBase &Builder,
                               const ptx::InstructionForm &Form, Value *Bits) {
  bool Flushes = Form.has(ptx::Mod::Ftz);
  Value *X = Builder.CreateBitCast(
      Flushes ? flushSubnormal(Builder, Bits) : Bits, Builder.getFloatTy());
  Value *Estimate =
      Form.Op == ptx::Operation::Rcp
          ? Builder.CreateFDiv(ConstantFP::get(X->getType(), 1), X)
          : Builder.CreateUnaryIntrinsic(Intrinsic::sqrt, X);
  if (auto *I = dyn_cast<Instruction>(Estimate))
    I->setMetadata(LLVMContext::MD_fpmath,
                   MDBuilder(I->getContext()).createFPMath(1));
  Bits = Builder.CreateBitCast(Estimate, Bits->getType());
  return Flushes ? flushSubnormal(Builder, Bits) : Bits;
}
