//===- Contraction.cpp - Products that must round once --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end fuses a product into an add even if the rounded product is also
// used elsewhere. Code that computes a rounding error from both then corrects
// for an error that was never made: libdevice's powf ends up outside its stated
// bound. nvcc fuses a product only if all its users take it in.
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/NVPTX/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct ProductUses {
  bool SomeFuse = false, SomeDoNot = false;
};
} // namespace

/// Instruction selection sees one block at a time, and looks through negations.
static void classifyUses(Instruction &Product, ProductUses &Uses,
                         unsigned Depth = 0) {
  for (User *U : Product.users()) {
    auto &I = cast<Instruction>(*U);
    bool IsNear = I.getParent() == Product.getParent();
    if (IsNear && I.getOpcode() == Instruction::FNeg && Depth != 2)
      classifyUses(I, Uses, Depth + 1);
    else if (IsNear && is_contained({Instruction::FAdd, Instruction::FSub},
                                    I.getOpcode()))
      Uses.SomeFuse = true;
    else
      Uses.SomeDoNot = true;
  }
}

bool carrylane::keepSharedProducts(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    Type *Ty = I.getType()->getScalarType();
    if (I.getOpcode() != Instruction::FMul ||
        !(Ty->isFloatTy() || Ty->isDoubleTy()))
      continue;
    ProductUses Uses;
    classifyUses(I, Uses);
    if (!Uses.SomeFuse || !Uses.SomeDoNot)
      continue;
    remarkRewritten(I, "SharedProduct",
                    "kept a product out of a multiply-add, since its rounded "
                    "value is used too");
    Value *Fence =
        IRBuilder<>(I.getNextNode()).CreateArithmeticFence(&I, I.getType());
    I.replaceUsesWithIf(Fence, [&](Use &U) { return U.getUser() != Fence; });
    Changed = true;
  }
  return Changed;
}
