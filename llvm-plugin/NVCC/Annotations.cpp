//===- Annotations.cpp - Reading the front end's hints --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVCC/Annotations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static void replaceEntries(GlobalVariable &List, ArrayRef<Constant *> Entries) {
  if (!Entries.empty()) {
    auto *Ty = ArrayType::get(Entries.front()->getType(), Entries.size());
    auto *New =
        new GlobalVariable(*List.getParent(), Ty, List.isConstant(),
                           List.getLinkage(), ConstantArray::get(Ty, Entries));
    New->copyAttributesFrom(&List);
    New->takeName(&List);
  }
  List.eraseFromParent();
}

SmallVector<Annotation> carrylane::takeAnnotations(Module &M,
                                                   ArrayRef<StringRef> Texts) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global.annotations");
  if (!List || !List->hasInitializer())
    return {};
  SmallVector<Annotation> Taken;
  SmallVector<Constant *> Kept;
  SetVector<GlobalObject *> Released;
  for (Value *Operand : List->getInitializer()->operand_values()) {
    // An entry starts with its subject, its text and the name of its file.
    auto *Entry = cast<Constant>(Operand);
    SmallVector<GlobalObject *> Fields;
    for (Value *Field : Entry->operand_values())
      if (auto *Global = dyn_cast<GlobalObject>(Field->stripPointerCasts()))
        Fields.push_back(Global);
    StringRef Text;
    if (Fields.size() < 3 || !getConstantStringInfo(Fields[1], Text) ||
        !is_contained(Texts, Text)) {
      Kept.push_back(Entry);
      continue;
    }
    Taken.push_back({Fields[0], *find(Texts, Text)});
    Released.insert(Fields.begin(), Fields.end());
  }
  if (Taken.empty())
    return {};

  replaceEntries(*List, Kept);
  for (GlobalObject *Global : Released) {
    Global->removeDeadConstantUsers();
    if (Global->use_empty() && Global->getSection() == "llvm.metadata" &&
        Global->hasPrivateLinkage())
      Global->eraseFromParent();
  }
  return Taken;
}
