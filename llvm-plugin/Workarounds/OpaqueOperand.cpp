//===- OpaqueOperand.cpp - Hiding a value from selection ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/OpaqueOperand.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

void carrylane::makeOperandOpaque(Use &Operand) {
  auto *User = cast<Instruction>(Operand.getUser());
  IRBuilder<> B(User);
  bool IsNVPTX = isNVPTX(*User->getModule());
  CallInst *Copy = emitPureAsm(B, B.getInt32Ty(), "", IsNVPTX ? "=r,0" : "=s,0",
                               B.getInt32(0));
  if (IsNVPTX)
    setLoweredAsm(*Copy);
  // Every bit must be unknown, or a use of only the others would drop the `or`.
  Value *Zero = B.CreateSExtOrTrunc(Copy, Operand->getType()->getScalarType());
  if (auto *Vector = dyn_cast<VectorType>(Operand->getType()))
    Zero = B.CreateVectorSplat(Vector->getElementCount(), Zero);
  Operand.set(B.CreateOr(Operand, Zero));
}

bool carrylane::isOpaqueOperand(const Use &Operand) {
  Value *Zero;
  if (!match(Operand.get(), m_Or(m_Value(), m_Value(Zero))))
    return false;
  if (Zero->getType()->isVectorTy())
    Zero = getSplatValue(Zero);
  if (isa_and_nonnull<SExtInst, TruncInst>(Zero))
    Zero = cast<CastInst>(Zero)->getOperand(0);
  auto *Call = dyn_cast_or_null<CallInst>(Zero);
  return Call && Call->isInlineAsm() && Call->arg_size() == 1 &&
         match(Call->getArgOperand(0), m_Zero());
}
