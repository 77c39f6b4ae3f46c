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
#include "Ops/PureAsm.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane::carry;

namespace {
class AMDGPUTarget : public Target {
public:
  explicit AMDGPUTarget(bool HasUniformInputs)
      : HasUniformInputs(HasUniformInputs) {}

  SmallVector<Value *> emit(IRBuilderBase &Builder, const Chain &C) override;
  Value *zeroFor(IRBuilderBase &Builder, unsigned Place) override;

private:
  bool HasUniformInputs;
  SmallDenseMap<unsigned, Value *> Zeros;
};
} // namespace

/// \p V in a vector register, with nothing known about it.
static Value *hide(IRBuilderBase &Builder, Value *V, const Twine &Comment) {
  return carrylane::emitPureAsm(Builder, V->getType(), "; " + Comment, "=v,0",
                                V);
}

/// Whether the DAG combiner may come to negate a carry because of \p Operand.
static bool mayInvertCarry(Value *Operand) {
  return match(Operand, m_Not(m_Value())) ||
         match(Operand, m_Sub(m_AllOnes(), m_Value())) ||
         isa<SelectInst, ZExtInst>(Operand);
}

/// Negating a lane mask sets the bits of inactive lanes, and a scalar add takes
/// any set bit for a carry. So such a chain must be on the vector unit.
SmallVector<Value *> AMDGPUTarget::emit(IRBuilderBase &Builder,
                                        const Chain &C) {
  if (!HasUniformInputs || (!C.CarryIn && none_of(C.Links, [](const Link &L) {
        return mayInvertCarry(L.A) || mayInvertCarry(L.B);
      })))
    return Target::emit(Builder, C);
  Chain Divergent = C;
  Value *&First = Divergent.Links.front().A;
  First = hide(Builder, First, "in each lane");
  return Target::emit(Builder, Divergent);
}

Value *AMDGPUTarget::zeroFor(IRBuilderBase &Builder, unsigned Place) {
  // The comment keeps CSE from making one zero of them all.
  Value *&Zero = Zeros[Place];
  if (!Zero)
    Zero = hide(Builder, Builder.getInt32(0), "zero " + Twine(Place));
  return Zero;
}

std::unique_ptr<Target>
carrylane::carry::createAMDGPUTarget(bool HasUniformInputs) {
  return std::make_unique<AMDGPUTarget>(HasUniformInputs);
}
