//===- AMDGPUCarry.cpp - Rows of products on AMD GPUs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// v_mad_u64_u32 adds a register pair, and a row has only the low half to add.
// Given a constant for the high half, the back end moves a zero into place for
// every product. A zero that it cannot see through stays where it is, and the
// add before writes the low half beside it: two instructions a product.
//
// No instruction is written as asm, so the back end still sees every hazard and
// picks the registers for its wave size.
//
//===----------------------------------------------------------------------===//

#include "Lower/CarryTarget.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace carrylane::carry;

namespace {
class AMDGPUTarget : public Target {
public:
  Value *zeroFor(IRBuilderBase &Builder, unsigned Place) override;

private:
  SmallDenseMap<unsigned, Value *> Zeros;
};
} // namespace

Value *AMDGPUTarget::zeroFor(IRBuilderBase &Builder, unsigned Place) {
  Value *&Zero = Zeros[Place];
  if (Zero)
    return Zero;
  // The comment keeps CSE from making one zero of them all.
  Type *Ty = Builder.getInt32Ty();
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Ty, Ty, /*isVarArg=*/false),
                     ("; zero " + Twine(Place)).str(), "=v,0",
                     /*hasSideEffects=*/false),
      Builder.getInt32(0));
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Zero = Call;
}

std::unique_ptr<Target> carrylane::carry::createAMDGPUTarget() {
  return std::make_unique<AMDGPUTarget>();
}
