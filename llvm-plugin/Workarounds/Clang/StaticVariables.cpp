//===- StaticVariables.cpp - A static variable with two names -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With -fgpu-rdc, Clang 19 to 23 add a suffix to the name of a static device
// variable once they have seen host code use it. Code that was generated before
// then keeps the plain name, which nothing defines, or which is a second copy.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Workarounds/Passes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses StaticVariablesPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isGPU(M))
    return PreservedAnalyses::all();
  SmallVector<GlobalValue *> UsedList;
  collectUsedGlobalVariables(M, UsedList, /*CompilerUsed=*/true);
  SmallPtrSet<GlobalValue *, 8> Used(UsedList.begin(), UsedList.end());

  SmallVector<std::pair<GlobalVariable *, GlobalVariable *>> Pairs;
  for (GlobalVariable &Renamed : M.globals()) {
    auto [Name, Hash] =
        Renamed.getName().rsplit(isNVPTX(M) ? "__static__" : ".static.");
    if (Hash.empty() || Renamed.isDeclaration())
      continue;
    // Only `used` has a static variable defined early. Any other definition is
    // that of another file, which was joined to this one.
    GlobalVariable *Plain = M.getNamedGlobal(Name);
    if (Plain && (Plain->isDeclaration() || Used.contains(Plain)) &&
        Plain->getType() == Renamed.getType())
      Pairs.push_back({Plain, &Renamed});
  }
  for (auto [Plain, Renamed] : Pairs) {
    Plain->replaceAllUsesWith(Renamed);
    Plain->eraseFromParent();
  }
  return Pairs.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
}
