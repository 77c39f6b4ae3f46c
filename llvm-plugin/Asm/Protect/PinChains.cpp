//===- PinChains.cpp - Users' chains across asm statements ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which statement feeds which shows only after inlining and unrolling, and by
// then the optimiser would have deleted or merged some. So all are pinned here,
// and the ones that prove dead are deleted at the end.
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/FlagCalls.h"
#include "Asm/Protect/Passes.h"
#include "Asm/Protect/RecursiveChains.h"
#include "Asm/Protect/Scopes.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/GPU.h"
#include "IR/Linking.h"
#include "Support/Families.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

/// The functions through whose entry or return a flag may pass on its way.
static SmallVector<Function *> findCrossed(Module &M) {
  FlagFlow Flow(M, /*CountsOtherFiles=*/false);
  SmallVector<Function *> Crossed;
  for (Function *F : Flow.touching())
    if (Flow.isReadAfter(*F) ||
        (Flow.takes(*F) &&
         any_of(callsTo(*F), [](CallBase *Call) { return !keepsFlag(*Call); })))
      Crossed.push_back(F);
  return Crossed;
}

/// An earlier run saved the flag around each call to another file. Now that the
/// callee is here, the flag may have to pass.
static void reopenJoinedCalls(Module &M) {
  FlagFlow Flow(M);
  for (Function *F : Flow.touching())
    for (CallBase *Call : callsTo(*F)) {
      auto [Save, Restore] = findSaveAround(*Call);
      if (!Save || keepsFlag(*Call))
        continue;
      Restore->eraseFromParent();
      Save->eraseFromParent();
      if (!Flow.takes(*F) && !Flow.leaves(*F))
        setKeepsFlag(*Call);
    }
}

/// Notes the functions that may share the flag with a caller in another file,
/// and finds their callers through pointers in this one.
static void noteSharingFunctions(Module &M) {
  FlagFlow Direct(M);
  SetVector<Function *> Sharing;
  for (Function *F : Direct.touching())
    if (Direct.takes(*F) || Direct.leaves(*F))
      Sharing.insert(F);
  addPossibleCallers(Sharing);
  classifyCalls(M);
  FlagFlow Flow(M);
  for (Function *F :
       make_filter_range(Sharing, [](auto *F) { return isExported(*F); })) {
    if (Flow.leaves(*F))
      setLeavesFlag(*F);
    if (Flow.takes(*F) || Flow.leaves(*F))
      setNeedsLinkPasses(*F);
  }
}

static void forceInlining(Function &F) {
  // The linker may replace a weak function, so it is like one in another file.
  if (F.isInterposable())
    return;
  F.removeFnAttr(Attribute::OptimizeNone);
  F.removeFnAttr(Attribute::NoInline);
  F.addFnAttr(Attribute::AlwaysInline);
  for (CallBase *Call : callsTo(F))
    if (!keepsFlag(*Call))
      Call->removeFnAttr(Attribute::NoInline);
}

/// If some asm in \p M reads a flag that it did not set, shields all asm that
/// touches the flag from the optimiser, and has the functions that take or
/// leave a flag inlined: PTX does not keep it across a call.
static bool protectSplitChains(Module &M) {
  // These go first, since they are needed for more than their flag.
  bool Changed = protectSplitScopes(M);
  Changed |= awaitsLink(M) && markCallsToOtherFiles(M);
  SmallVector<CallInst *> Statements;
  // The other end of a chain may be in a file that the link will add.
  bool IsSplit = awaitsLink(M);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.touches() && isa<CallInst>(I) && !isOwnChain(I)) {
        Statements.push_back(cast<CallInst>(&I));
        IsSplit |= Effect.Reads;
      }
  if (Statements.empty())
    return Changed;
  if (IsSplit)
    for (CallInst *Call : Statements)
      pinFlagAsm(*Call);
  reopenJoinedCalls(M);
  noteSharingFunctions(M);
  if (!IsSplit)
    return true;

  for (Function *F : functionsTouchingFlag(M)) {
    admitFlagAccess(*F);
    for (CallBase *Call : callsTo(*F))
      admitFlagAccess(*Call);
  }
  SmallVector<Function *> Crossed = findCrossed(M);
  if (passFlagInRegisters(Crossed))
    Crossed = findCrossed(M);
  for (Function *F : Crossed)
    forceInlining(*F);
  return true;
}

PreservedAnalyses ProtectChainsPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed =
      isNVPTX(M) && isEnabled(Family::Chains, M) && protectSplitChains(M);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
