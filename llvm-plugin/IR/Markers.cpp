//===- Markers.cpp - Calls that stand for operations ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/Markers.h"
#include "Support/Compat.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

FunctionCallee carrylane::declareMarker(Module &M, const Twine &Name,
                                        FunctionType *Ty, unsigned Size) {
  LLVMContext &Context = M.getContext();
  AttrBuilder Attributes(Context);
  Attributes.addMemoryAttr(MemoryEffects::none());
  for (Attribute::AttrKind Kind :
       {Attribute::NoCallback, Attribute::NoFree, Attribute::NoSync,
        Attribute::NoUnwind, Attribute::Speculatable, Attribute::WillReturn})
    Attributes.addAttribute(Kind);
  // Otherwise the inliner charges for a real call.
  Attributes.addAttribute(
      "call-inline-cost",
      std::to_string(Size * InlineConstants::getInstrCost()));
  addNoHiddenArguments(Attributes);
  return M.getOrInsertFunction(
      (MarkerPrefix + Name).str(), Ty,
      AttributeList::get(Context, AttributeList::FunctionIndex, Attributes));
}

Value *carrylane::makeWellDefined(IRBuilderBase &Builder, Value *V) {
  return isGuaranteedNotToBeUndefOrPoison(V) ? V : Builder.CreateFreeze(V);
}
