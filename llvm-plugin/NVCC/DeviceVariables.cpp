//===- DeviceVariables.cpp - Fold variables only as nvcc does -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc 13.0 treats __constant__ and __device__ variables alike, static or not:
//
//   not const            always loaded
//   const or constexpr   folded at a fixed place, and loaded at a variable
//                        index, even if all elements are equal
//
// Programs rely on those loads to see what cudaMemcpyToSymbol has written. LLVM
// folds all that it can or nothing, so such a variable is externally
// initialized to LLVM, and the loads at fixed places are folded here.
//
//===----------------------------------------------------------------------===//

#include "NVCC/DeviceVariables.h"
#include "Support/SourceHints.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace carrylane;

/// A table with one value throughout is there to be overwritten, if only by
/// code that a device compile does not see.
static bool isPlaceholderTable(const Constant &Table) {
  auto *Ty = dyn_cast<ArrayType>(Table.getType());
  return Ty && (Table.isNullValue() ||
                all_of(seq<unsigned>(Ty->getNumElements()), [&](unsigned I) {
                  return Table.getAggregateElement(I) ==
                         Table.getAggregateElement(0U);
                }));
}

static void limitConstFolding(GlobalVariable &Variable, bool HostNamesIt) {
  const Constant &Initializer = *Variable.getInitializer();
  if (Variable.isExternallyInitialized()) {
    // Clang lets the host see a variable that is only a template's argument.
    if (!HostNamesIt && !isPlaceholderTable(Initializer) &&
        !Initializer.isNullValue())
      Variable.addAttribute(hint::ConstAttribute);
  } else if (HostNamesIt || isPlaceholderTable(Initializer)) {
    Variable.setExternallyInitialized(true);
    Variable.addAttribute(hint::ConstAttribute);
  }
}

/// Clang indexes a private copy of a constexpr variable, which no write
/// reaches.
static void replacePrivateCopy(GlobalVariable &Variable) {
  GlobalVariable *Copy = Variable.getParent()->getNamedGlobal(
      (Variable.getName() + ".const").str());
  if (!Copy || !Copy->hasPrivateLinkage() ||
      !Variable.isExternallyInitialized())
    return;
  Variable.addAttribute(hint::ConstAttribute);
  Copy->replaceAllUsesWith(ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      &Variable, Copy->getType()));
  Copy->eraseFromParent();
}

void carrylane::limitVariableFolding(ArrayRef<Annotation> Hints) {
  SmallPtrSet<GlobalObject *, 8> NamedByHost;
  for (auto [Subject, Text] : Hints)
    if (Text == hint::NamedByHost)
      NamedByHost.insert(Subject);
  SmallVector<GlobalValue *> Kept;
  for (auto [Subject, Text] : Hints) {
    auto *Variable = dyn_cast<GlobalVariable>(Subject);
    if (!Variable || !Variable->hasInitializer())
      continue;
    if (Text == hint::Variable && !Variable->isExternallyInitialized()) {
      Variable->setExternallyInitialized(true);
      Kept.push_back(Variable);
    } else if (Text == hint::Const && !Variable->isInterposable()) {
      limitConstFolding(*Variable, NamedByHost.contains(Variable));
      replacePrivateCopy(*Variable);
    }
  }
  // Otherwise LLVM may split them, and the host would not find them by name.
  if (!Kept.empty())
    appendToCompilerUsed(*Kept.front()->getParent(), Kept);
}

static Constant *foldConstLoad(LoadInst &Load) {
  Value *Address = Load.getPointerOperand();
  if (!Load.isSimple() || !isa<Constant>(Address))
    return nullptr;
  const DataLayout &Layout = Load.getDataLayout();
  APInt Offset(Layout.getIndexTypeSizeInBits(Address->getType()), 0);
  auto *Variable =
      dyn_cast<GlobalVariable>(Address->stripAndAccumulateConstantOffsets(
          Layout, Offset, /*AllowNonInbounds=*/true));
  if (!Variable || !Variable->hasAttribute(hint::ConstAttribute) ||
      !Variable->hasInitializer())
    return nullptr;
  return ConstantFoldLoadFromConst(Variable->getInitializer(), Load.getType(),
                                   Offset, Layout);
}

PreservedAnalyses FoldConstLoadsPass::run(Function &F,
                                          FunctionAnalysisManager &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Load = dyn_cast<LoadInst>(&I))
      if (Constant *Folded = foldConstLoad(*Load)) {
        Load->replaceAllUsesWith(Folded);
        Load->eraseFromParent();
        Changed = true;
      }
  if (!Changed)
    return PreservedAnalyses::all();
  PreservedAnalyses Preserved;
  Preserved.preserveSet<CFGAnalyses>();
  return Preserved;
}
