//===- ConstantTables.cpp - Lookup tables in global memory ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc leaves a `const __device__` table in global memory. Clang puts it in
// constant memory, which serves a warp one address at a time.
//
//===----------------------------------------------------------------------===//

#include "NVCC/ConstantTables.h"
#include "IR/GPU.h"
#include "NVCC/InferAlignment.h"
#include "NVCC/PrmtSelectors.h"
#include "Support/Compat.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "Support/SourceHints.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace carrylane;

static constexpr unsigned PTXGlobalSpace = 1, PTXConstantSpace = 4;

/// Lists the reads of \p Table. Returns false if its address goes anywhere
/// else, where its space could matter.
static bool findTableReads(GlobalVariable &Table,
                           SmallVectorImpl<Use *> &Reads) {
  SetVector<Value *> Pointers;
  for (User *U : Table.users()) {
    if (!isa<ConstantExpr>(U) || !isa<AddrSpaceCastOperator>(U))
      return false;
    Pointers.insert(U);
  }
  bool Escapes = false;
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    for (Use &U : Pointers[Next]->uses()) {
      User *Reader = U.getUser();
      if (isa<LoadInst, MemTransferInst>(Reader))
        Reads.push_back(&U);
      else if (isa<GEPOperator, PHINode, SelectInst>(Reader))
        Pointers.insert(Reader);
      else if (!isa<ICmpInst>(Reader))
        Escapes = true;
    }
  return !Escapes;
}

static void moveToGlobalSpace(GlobalVariable &Table) {
  auto *Moved = new GlobalVariable(*Table.getParent(), Table.getValueType(),
                                   /*isConstant=*/true, Table.getLinkage(),
                                   Table.getInitializer(), "", &Table,
                                   Table.getThreadLocalMode(), PTXGlobalSpace);
  Moved->copyAttributesFrom(&Table);
  Moved->copyMetadata(&Table, /*Offset=*/0);
  Moved->takeName(&Table);
  for (User *Cast : Table.users())
    Cast->replaceAllUsesWith(
        ConstantExpr::getAddrSpaceCast(Moved, Cast->getType()));
  Table.eraseFromParent();
}

PreservedAnalyses NVPTXTablesPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!isNVPTX(M) || !isEnabled(Family::Tables, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  auto IsLookup = [&](Use *Read) {
    auto *Address = dyn_cast<Instruction>(Read->get());
    return Address && !Address->getFunction()->hasOptNone() &&
           isDivergentUse(
               FAM.getResult<UniformityInfoAnalysis>(*Address->getFunction()),
               *Read);
  };
  bool Changed = false;
  for (GlobalVariable &Table : make_early_inc_range(M.globals())) {
    // Other files, or the host, count on the space of any other variable.
    if (Table.getAddressSpace() != PTXConstantSpace || !Table.isConstant() ||
        !Table.hasLocalLinkage() ||
        !(Table.hasDefinitiveInitializer() ||
          Table.hasAttribute(hint::ConstAttribute)))
      continue;
    Table.removeDeadConstantUsers();
    SmallVector<Use *> Reads;
    bool IsOnlyRead = findTableReads(Table, Reads);
    auto *Lookup = find_if(Reads, IsLookup);
    if (Lookup == Reads.end())
      continue;
    auto &Where = *cast<Instruction>((*Lookup)->getUser());
    if (!IsOnlyRead) {
      remarkDeclined(Where, "KeptTable",
                     "table left in constant memory: its address escapes");
      continue;
    }
    if (!shouldRewrite(Where, "MovedTable"))
      continue;
    remarkRewritten(Where, "MovedTable",
                    "moved a table from constant to global memory, since "
                    "threads read different entries");
    for (Use *Read : Reads)
      alignToVariable(*cast<Instruction>(Read->getUser()));
    moveToGlobalSpace(Table);
    Changed = true;
  }
  for (Function &F : M)
    Changed |= !F.hasOptNone() && shareSelectorMasks(F);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
