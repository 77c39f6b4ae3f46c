//===- Attributes.cpp - Attributes that Clang ignores ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/Attributes.h"
#include "IR/GPU.h"
#include "NVCC/Annotations.h"
#include "NVCC/ManagedShadows.h"
#include "Support/Compat.h"
#include "Support/SourceHints.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static void tellBackEnd(GlobalObject &Subject, StringRef Key, Constant *Value) {
  LLVMContext &Context = Subject.getContext();
  Subject.getParent()
      ->getOrInsertNamedMetadata("nvvm.annotations")
      ->addOperand(MDNode::get(Context, {ConstantAsMetadata::get(&Subject),
                                         MDString::get(Context, Key),
                                         ConstantAsMetadata::get(Value)}));
}

static bool limitRegisters(Module &M) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global.annotations");
  if (!List || !List->hasInitializer())
    return false;
  for (Value *Operand : List->getInitializer()->operand_values()) {
    enum { Subject, Text, File, Line, Arguments };
    auto Field = [&](unsigned I) {
      return cast<Constant>(Operand)
          ->getAggregateElement(I)
          ->stripPointerCasts();
    };
    auto *Limit = dyn_cast<GlobalVariable>(Field(Arguments));
    if (StringRef Name; Limit && getConstantStringInfo(Field(Text), Name) &&
                        Name == hint::MaxRegisters)
      tellBackEnd(*cast<GlobalObject>(Field(Subject)), "maxnreg",
                  Limit->getInitializer()->getAggregateElement(0U));
  }
  if (takeAnnotations(M, hint::MaxRegisters).empty())
    return false;
  adoptNVVMAnnotations(M);
  return true;
}

PreservedAnalyses NVCCAttributesPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = isNVPTX(M) && limitRegisters(M);
  for (GlobalVariable &Global : make_early_inc_range(M.globals())) {
    if (Global.getSection() != hint::ManagedSection)
      continue;
    Changed = true;
    Global.setSection("");
    if (isNVPTX(M))
      tellBackEnd(Global, "managed",
                  ConstantInt::get(Type::getInt32Ty(M.getContext()), 1));
    else
      redirectManagedShadow(Global);
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
