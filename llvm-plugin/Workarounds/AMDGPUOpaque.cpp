//===- AMDGPUOpaque.cpp - What the guards share ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/AMDGPUOpaque.h"
#include "Ops/PureAsm.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace carrylane;

/// Copies \p Limb through an asm statement that emits no instruction.
static Value *emitOpaqueCopy(IRBuilderBase &B, Value *Limb,
                             StringRef Constraints) {
  return emitPureAsm(B, Limb->getType(), "", Constraints, Limb);
}

static Value *hideLimb(IRBuilderBase &B, Value *V, unsigned Offset,
                       unsigned Size, bool PerLane) {
  Type *Ty = V->getType();
  Value *Limb = B.CreateZExtOrTrunc(Offset ? B.CreateLShr(V, Offset) : V,
                                    B.getIntNTy(Size));
  // A uniform value may still live in a vector register, which a scalar
  // constraint cannot take; a constant never does.
  Limb = PerLane
             ? emitOpaqueCopy(B, Limb, "=v,0")
             : B.CreateOr(Limb, emitOpaqueCopy(B, B.getIntN(Size, 0), "=s,0"));
  Limb = B.CreateZExtOrTrunc(Limb, Ty);
  unsigned Width = Ty->getIntegerBitWidth();
  if (Width <= Size)
    return Limb;
  Value *Rest = B.CreateAnd(
      V, ~APInt::getBitsSet(Width, Offset, std::min(Offset + Size, Width)));
  return B.CreateOr(Offset ? B.CreateShl(Limb, Offset) : Limb, Rest);
}

Value *carrylane::hideLimbs(Value *V, ArrayRef<unsigned> Offsets, bool PerLane,
                            Instruction &Before, unsigned Size) {
  IRBuilder<> B(&Before);
  if (auto *Ty = dyn_cast<FixedVectorType>(V->getType())) {
    Value *Hidden = PoisonValue::get(Ty);
    for (unsigned I = 0; I != Ty->getNumElements(); ++I)
      Hidden = B.CreateInsertElement(Hidden,
                                     hideLimbs(B.CreateExtractElement(V, I),
                                               Offsets, PerLane, Before, Size),
                                     I);
    return Hidden;
  }
  for (unsigned Offset : Offsets)
    V = hideLimb(B, V, Offset, Size, PerLane);
  return V;
}

bool carrylane::mayBeForwarded(const LoadInst &Load) {
  return Load.isSimple() && !Load.getFunction()->hasOptNone() &&
         isa<AllocaInst>(getUnderlyingObject(Load.getPointerOperand()));
}
