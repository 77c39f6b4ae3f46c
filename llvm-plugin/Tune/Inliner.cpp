//===- Inliner.cpp - Inline from the kernel down --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/Inliner.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "Support/Rewrite.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"
#include <map>

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(InlinedCall, "inline-calls",
                  "Calls inlined from the kernel down");

static constexpr StringLiteral HeldAttribute = "carrylane-held";

static uint64_t sizeWithoutHints(const Function &F) {
  return count_if(instructions(F), [](const Instruction &I) {
    return !isAssumeLikeIntrinsic(&I);
  });
}

TopDownInliner::TopDownInliner(Module &M, FunctionAnalysisManager &FAM)
    : FAM(FAM) {
  CallGraph Graph(M);
  for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC)
    for (CallGraphNode *Node : *SCC)
      if (Function *F = Node->getFunction(); F && !F->isDeclaration())
        summarize(*F, SCC.hasCycle());
  std::reverse(Order.begin(), Order.end());
}

void TopDownInliner::summarize(Function &F, bool IsRecursive) {
  Summary New;
  New.Size = New.ExpandedSize = sizeWithoutHints(F);
  New.IsViable = !IsRecursive && isInlineViable(F).isSuccess();
  for (Instruction &I : instructions(F)) {
    New.HasArray |= isa<AllocaInst>(I);
    auto *Call = dyn_cast<CallBase>(&I);
    if (!Call)
      continue;
    New.MayBeCopied &= !Call->cannotDuplicate();
    if (const Summary *Callee = candidate(*Call)) {
      New.ExpandedSize = SaturatingAdd(New.ExpandedSize, Callee->ExpandedSize);
      New.HasArray |= Callee->HasArray;
      New.Height = std::max(New.Height, Callee->Height + 1);
    }
  }
  Summaries[&F] = New;
  Order.push_back(&F);
}

const TopDownInliner::Summary *TopDownInliner::candidate(CallBase &Call) const {
  Function *Callee = Call.getCalledFunction();
  auto Found = Summaries.find(Callee);
  if (Found == Summaries.end() || !Found->second.IsViable)
    return nullptr;
  std::optional<InlineResult> Decision = getAttributeBasedInliningDecision(
      Call, Callee, FAM.getResult<TargetIRAnalysis>(*Callee),
      [&](Function &F) -> const TargetLibraryInfo & {
        return FAM.getResult<TargetLibraryAnalysis>(F);
      });
  return !Decision || Decision->isSuccess() ? &Found->second : nullptr;
}

/// Whether \p V may point to a local variable, or to a copy made for the call.
static bool isLocalAddress(const Use &Argument) {
  if (!Argument->getType()->isPointerTy())
    return false;
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(Argument, Objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return cast<CallBase>(Argument.getUser())
             ->isByValArgument(Argument.getOperandNo()) ||
         any_of(Objects, [](const Value *Object) {
           auto *Parameter = dyn_cast<llvm::Argument>(Object);
           return isa<AllocaInst>(Object) ||
                  (Parameter && Parameter->hasByValAttr());
         });
}

/// A callee would reach shared or constant memory by a generic address.
static bool isVariableAddress(const Use &Argument) {
  return Argument->getType()->isPointerTy() &&
         isa<GlobalObject>(getUnderlyingObject(Argument, /*MaxLookup=*/0));
}

StringRef TopDownInliner::findGain(ArrayRef<CallBase *> Calls,
                                   const Summary &Callee) const {
  auto AnyArgument = [&](auto Test) {
    return any_of(Calls,
                  [&](CallBase *Call) { return any_of(Call->args(), Test); });
  };
  if (AnyArgument(isLocalAddress))
    return "it is passed a local variable";
  // ptxas gives a function its registers with no regard to its callers.
  if (hasLaunchBounds(*Calls.front()->getFunction()))
    return "the kernel has launch bounds";
  if (Callee.HasArray && AnyArgument([](Value *V) { return isa<Constant>(V); }))
    return "a constant argument may fix the indices of its arrays";
  if (AnyArgument(isVariableAddress))
    return "it is passed the address of a variable or function";
  return Calls.size() == 1 ? "it is called once" : "";
}

bool TopDownInliner::inlineInto(Function &Root, uint64_t Limit) {
  // The highest callee goes first, so all its calls are here before its turn.
  // Ties go by the first call, since the file's order depends on other kernels.
  std::map<std::pair<int, unsigned>, SmallVector<CallBase *>> Waiting;
  DenseMap<const Summary *, unsigned> Turns;
  // A function that is passed its own address would be inlined without end.
  SmallPtrSet<const Summary *, 16> Done;
  auto Add = [&](CallBase &Call) {
    if (const Summary *Callee = candidate(Call);
        Callee && Call.getCalledFunction() != &Root && !Done.contains(Callee)) {
      unsigned Turn = Turns.insert({Callee, Turns.size()}).first->second;
      Waiting[{-int(Callee->Height), Turn}].push_back(&Call);
    }
  };
  for (Instruction &I : instructions(Root))
    if (auto *Call = dyn_cast<CallBase>(&I))
      Add(*Call);

  uint64_t Size = sizeWithoutHints(Root);
  bool Changed = false;
  while (!Waiting.empty()) {
    SmallVector<CallBase *> Calls = std::move(Waiting.begin()->second);
    Waiting.erase(Waiting.begin());
    Function &F = *Calls.front()->getCalledFunction();
    const Summary &Callee = Summaries[&F];
    Done.insert(&Callee);
    StringRef Gain = findGain(Calls, Callee);
    bool IsCopied = Calls.size() > 1;
    if (Gain.empty() || (IsCopied && !Callee.MayBeCopied))
      continue;

    // An array is free only once its last call is gone, so copies must have
    // room for all that they call.
    std::string Name = demangle(F.getName());
    uint64_t Needed = IsCopied ? Callee.ExpandedSize : Callee.Size;
    if (SaturatingMultiplyAdd<uint64_t>(Needed, Calls.size(), Size) > Limit) {
      remarkDeclined(*Calls.front(), "KeptCall",
                     "'" + Name +
                         "' is not inlined: its caller would have over " +
                         Twine(Limit) + " instructions");
      continue;
    }
    // Inlining moves the rest of the block, so the last call goes first.
    for (CallBase *Call : reverse(Calls)) {
      InlineFunctionInfo Info;
      if (!InlinedCall.begin(*Call, "inlined '" + Name + "', since " + Gain) ||
          !InlineFunction(*Call, Info, /*MergeAttributes=*/true).isSuccess())
        continue;
      for_each(make_pointee_range(Info.InlinedCallSites), Add);
      Size += Callee.Size;
      Changed = true;
    }
  }
  return Changed;
}

PreservedAnalyses HoldHelpersPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isGPU(M) || !isEnabled(Family::Limbs, M) || !InlinedCall.isOn())
    return PreservedAnalyses::all();
  SmallPtrSet<Constant *, 8> Listed;
  SmallVector<GlobalValue *> Held;
  for (bool ForCompiler : {false, true})
    collectUsedGlobalVariables(M, Held, ForCompiler);
  Listed.insert(Held.begin(), Held.end());
  Held.clear();

  for (Function &F : M)
    if (!F.isDeclaration() && !F.use_empty() && !Listed.contains(&F) &&
        !F.hasOptSize() && !F.hasFnAttribute(Attribute::AlwaysInline) &&
        !F.hasFnAttribute(Attribute::NoInline)) {
      F.addFnAttr(HeldAttribute);
      Held.push_back(&F);
    }
  if (Held.empty())
    return PreservedAnalyses::all();
  appendToCompilerUsed(M, Held);
  return PreservedAnalyses::none();
}

SmallPtrSet<Constant *, 16> carrylane::releaseHelpers(Module &M) {
  SmallPtrSet<Constant *, 16> Held;
  for (Function &F : M)
    if (F.hasFnAttribute(HeldAttribute)) {
      F.removeFnAttr(HeldAttribute);
      Held.insert(&F);
    }
  if (!Held.empty())
    removeFromUsedLists(M, [&](Constant *C) { return Held.contains(C); });
  for (Constant *F : Held)
    F->removeDeadConstantUsers();
  return Held;
}
