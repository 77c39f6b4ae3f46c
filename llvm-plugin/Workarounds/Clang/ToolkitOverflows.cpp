//===- ToolkitOverflows.cpp - Intrinsics that must wrap -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// __mul24 and the signed __viaddmax and __viaddmin wrap on the GPU. libdevice
// and the toolkit's code for GPUs before sm_90 compute them in signed
// arithmetic, which the optimiser takes never to overflow.
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace carrylane;

static bool mustWrap(const Function &F) {
  static constexpr StringLiteral Names[] = {
      "__nv_mul24", "_ZL14__viaddmax_s32iii", "_ZL14__viaddmin_s32iii",
      "_ZL19__viaddmax_s32_reluiii", "_ZL19__viaddmin_s32_reluiii"};
  return is_contained(Names, withoutUniqueSuffix(F));
}

bool carrylane::letIntrinsicsWrap(Module &M) {
  bool Changed = false;
  for (Function &F : make_filter_range(M, mustWrap))
    for (Instruction &I : instructions(F))
      if (isa<OverflowingBinaryOperator>(I) && I.hasNoSignedWrap()) {
        remarkRewritten(I, "Wrap", "let the arithmetic of an intrinsic wrap");
        I.setHasNoSignedWrap(false);
        Changed = true;
      }
  return Changed;
}
