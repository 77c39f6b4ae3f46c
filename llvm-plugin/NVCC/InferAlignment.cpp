//===- InferAlignment.cpp - Alignment that lets accesses join -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/InferAlignment.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

bool carrylane::alignToVariable(Instruction &I) {
  Value *Address = getLoadStorePointerOperand(&I);
  if (!Address)
    return false;
  const DataLayout &DL = I.getDataLayout();
  Align Known(Value::MaximumAlignment);
  for (; auto *Step = dyn_cast<GEPOperator>(Address);
       Address = Step->getPointerOperand())
    Known = std::min(Known, Step->getMaxPreservedAlignment(DL));
  auto *Variable = dyn_cast<GlobalVariable>(Address->stripPointerCasts());
  if (!Variable)
    return false;
  Known = std::min(Known, Variable->getPointerAlignment(DL));
  if (Known <= getLoadStoreAlignment(&I))
    return false;
  if (auto *Load = dyn_cast<LoadInst>(&I))
    Load->setAlignment(Known);
  else
    cast<StoreInst>(I).setAlignment(Known);
  return true;
}
