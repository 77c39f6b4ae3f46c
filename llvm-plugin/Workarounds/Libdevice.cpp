//===- Libdevice.cpp - A false promise in libdevice -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// __mul24 gives the low 32 bits of a 48-bit product, but libdevice marks its
// multiplication as one that never overflows. The optimiser then keeps the high
// bits when the result is widened, and takes it for zero only if a factor is.
//
//===----------------------------------------------------------------------===//

#include "Remarks.h"
#include "Workarounds/ClangPass.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool carrylane::letMul24Wrap(Module &M) {
  Function *F = M.getFunction("__nv_mul24");
  if (!F)
    return false;
  bool Changed = false;
  for (Instruction &I : instructions(*F))
    if (I.getOpcode() == Instruction::Mul && I.hasNoSignedWrap()) {
      remarkRewritten(I, "Mul24", "let the product of __mul24 wrap");
      I.setHasNoSignedWrap(false);
      Changed = true;
    }
  return Changed;
}
