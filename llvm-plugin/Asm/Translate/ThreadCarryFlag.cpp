//===- ThreadCarryFlag.cpp - PTX's carry flag as a value ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/ThreadCarryFlag.h"
#include "Asm/Translate/DeferredError.h"
#include "Asm/Translate/LinkedCarryFlag.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/Linking.h"
#include "PTX/Syntax.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct FunctionState {
  AllocaInst *Variable = nullptr;
  /// A caller in another file may give it the flag, or read the one it leaves.
  bool Imports = false, Exports = false;
  /// The version that takes and returns the flag.
  Function *Threaded = nullptr;
};
} // namespace

class SharedCarry::Flow {
public:
  AllocaInst *variable(Function &F);
  void connect(ArrayRef<Function *> Functions);
  void exportFunction(Function &F, bool Leaves);

  /// For the loads of real readers, the error if nothing has set the flag.
  DenseMap<Instruction *, DeferredError> IfUnset;

private:
  void solve();
  const DeferredError *certainRead(Instruction &I,
                                   SmallPtrSetImpl<Value *> &Seen);
  const DeferredError *certainRead(Function &F, SmallPtrSetImpl<Value *> &Seen);
  void reportUnsetReads(Function &Kernel);
  void threadCall(CallInst &Call, Function &Callee);
  void moveBody(Function &F, FunctionState &S, bool NeedsFlag);

  MapVector<Function *, FunctionState> States;
  std::optional<carry::FlagFlow> Solved;
};

AllocaInst *SharedCarry::Flow::variable(Function &F) {
  AllocaInst *&Variable = States[&F].Variable;
  if (!Variable) {
    IRBuilder<> Builder(&F.getEntryBlock(), F.getEntryBlock().begin());
    Variable = Builder.CreateAlloca(Builder.getInt1Ty(), nullptr, "carry");
  }
  return Variable;
}

void SharedCarry::Flow::exportFunction(Function &F, bool Leaves) {
  FunctionState &S = States[&F];
  S.Imports = true;
  S.Exports = Leaves;
}

/// The flag's readers and writers are the loads and stores of the variables.
void SharedCarry::Flow::solve() {
  SmallVector<Function *> Exporting;
  DenseSet<const Value *> Variables;
  for (auto &[F, S] : States) {
    if (S.Exports)
      Exporting.push_back(F);
    if (S.Variable)
      Variables.insert(S.Variable);
  }
  auto StepOf = [&](const Instruction &I) -> carry::FlagStep {
    if (!Variables.contains(getLoadStorePointerOperand(&I)))
      return {};
    bool Stores = isa<StoreInst>(I);
    return {/*Reads=*/!Stores, /*Keeps=*/!Stores, /*Ignores=*/true,
            /*Opens=*/Stores};
  };
  Solved.emplace(to_vector(make_first_range(States)), StepOf, Exporting);
}

/// The read, if any, that gets the flag as it is before \p I whenever \p I
/// runs.
const DeferredError *
SharedCarry::Flow::certainRead(Instruction &I, SmallPtrSetImpl<Value *> &Seen) {
  // The pointer may never lead there.
  if (carry::wasIndirect(I))
    return nullptr;
  if (Solved->touchingCallee(I) && Solved->stepOf(I).Reads)
    return certainRead(*cast<CallInst>(I).getCalledFunction(), Seen);
  auto Found = IfUnset.find(&I);
  return Found == IfUnset.end() ? nullptr : &Found->second;
}

const DeferredError *
SharedCarry::Flow::certainRead(Function &F, SmallPtrSetImpl<Value *> &Seen) {
  for (BasicBlock *BB = &F.getEntryBlock(); BB && Seen.insert(BB).second;
       BB = BB->getUniqueSuccessor())
    for (Instruction &I : *BB) {
      if (const DeferredError *Read = certainRead(I, Seen))
        return Read;
      if (Solved->stepOf(I).Opens)
        return nullptr;
    }
  return nullptr;
}

void SharedCarry::Flow::reportUnsetReads(Function &Kernel) {
  for (Instruction &I : instructions(Kernel))
    if (SmallPtrSet<Value *, 8> Seen; !Solved->isPendingBefore(I))
      if (const DeferredError *Read = certainRead(I, Seen))
        Read->insertBefore(I);
}

/// Drops the attributes that speak of the old result, and moves those of
/// variable arguments past the flag. The old list is for \p Count arguments.
static AttributeList withCarry(AttributeList Old, Function &F, unsigned Count) {
  LLVMContext &Context = F.getContext();
  SmallVector<AttributeSet> Parameters;
  for (unsigned Index = 0; Index != Count; ++Index)
    Parameters.push_back(Old.getParamAttrs(Index)
                             .removeAttribute(Context, Attribute::StructRet)
                             .removeAttribute(Context, Attribute::Returned));
  Parameters.insert(Parameters.begin() + F.arg_size(), AttributeSet());
  return AttributeList::get(Context, Old.getFnAttrs(), {}, Parameters);
}

/// It returns {flag} or {flag, result}.
static Function *declareThreaded(Function &F) {
  Type *Bit = Type::getInt1Ty(F.getContext());
  SmallVector<Type *> Results{Bit}, Parameters(F.getFunctionType()->params());
  if (!F.getReturnType()->isVoidTy())
    Results.push_back(F.getReturnType());
  Parameters.push_back(Bit);
  Function *Threaded = Function::Create(
      FunctionType::get(StructType::get(F.getContext(), Results), Parameters,
                        F.isVarArg()),
      F.getLinkage(), F.getAddressSpace(), F.getName() + ".carry",
      F.getParent());
  Threaded->copyAttributesFrom(&F);
  Threaded->setLinkage(GlobalValue::InternalLinkage);
  Threaded->setAttributes(withCarry(F.getAttributes(), F, F.arg_size()));
  return Threaded;
}

void SharedCarry::Flow::threadCall(CallInst &Call, Function &Callee) {
  AllocaInst *Variable = variable(*Call.getFunction());
  IRBuilder<> Builder(&Call);
  SmallVector<Value *> Arguments(Call.args());
  Arguments.insert(Arguments.begin() + Callee.arg_size(),
                   Builder.CreateLoad(Builder.getInt1Ty(), Variable));
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New =
      Builder.CreateCall(States[&Callee].Threaded, Arguments, Bundles);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(withCarry(Call.getAttributes(), Callee, Call.arg_size()));
  Builder.CreateStore(Builder.CreateExtractValue(New, 0), Variable);
  if (!Call.use_empty())
    Call.replaceAllUsesWith(Builder.CreateExtractValue(New, 1));
  Call.eraseFromParent();
}

/// Leaves \p F as a wrapper for callers that know nothing of the flag.
void SharedCarry::Flow::moveBody(Function &F, FunctionState &S,
                                 bool NeedsFlag) {
  Function &Threaded = *S.Threaded;
  Threaded.splice(Threaded.begin(), &F);
  Threaded.copyMetadata(&F, /*Offset=*/0);
  F.clearMetadata();
  for (auto [Old, New] : zip(F.args(), Threaded.args())) {
    Old.replaceAllUsesWith(&New);
    New.takeName(&Old);
  }
  for (BasicBlock &BB : Threaded)
    if (auto *Return = dyn_cast<ReturnInst>(BB.getTerminator())) {
      if (CallInst *Tail = BB.getTerminatingMustTailCall())
        Tail->setTailCallKind(CallInst::TCK_None);
      IRBuilder<> Builder(Return);
      SmallVector<Value *, 2> Results{
          Builder.CreateLoad(Builder.getInt1Ty(), S.Variable)};
      append_range(Results, Return->operands());
      Value *Aggregate = PoisonValue::get(Threaded.getReturnType());
      for (auto [Index, Result] : enumerate(Results))
        Aggregate = Builder.CreateInsertValue(Aggregate, Result, Index);
      Builder.CreateRet(Aggregate);
      Return->eraseFromParent();
    }

  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "", &F));
  SmallVector<Value *> Arguments(make_pointer_range(F.args()));
  Arguments.push_back(
      S.Imports ? emitFlagImport(Builder, Builder.getFalse(), NeedsFlag)
                : Builder.getFalse());
  CallInst *Call = Builder.CreateCall(&Threaded, Arguments);
  Call->setCallingConv(F.getCallingConv());
  Call->setAttributes(
      Threaded.getAttributes().removeFnAttributes(F.getContext()));
  if (S.Exports)
    emitFlagExport(Builder, Builder.CreateExtractValue(Call, 0));
  if (S.Imports) {
    carry::admitFlagAccess(F);
    setNeedsLinkPasses(F);
  }
  if (F.getReturnType()->isVoidTy())
    Builder.CreateRetVoid();
  else
    Builder.CreateRet(Builder.CreateExtractValue(Call, 1));
}

void SharedCarry::Flow::connect(ArrayRef<Function *> Functions) {
  if (States.empty())
    return;
  for (Function *F : Functions)
    States.insert({F, {}});
  solve();

  SmallPtrSet<Function *, 8> NeedCallersFlag;
  for (auto &[F, S] : States) {
    SmallPtrSet<Value *, 8> Seen;
    if (F->getCallingConv() == CallingConv::AMDGPU_KERNEL)
      reportUnsetReads(*F);
    else if (certainRead(*F, Seen))
      NeedCallersFlag.insert(F);
  }
  for (auto &[F, S] : States) {
    SmallVector<CallBase *> Calls = callsTo(*F);
    erase_if(Calls, [&](CallBase *Call) {
      return !isa<CallInst>(Call) || !Solved->touchingCallee(*Call);
    });
    bool IsCrossed =
        Solved->takes(*F) || (Solved->leaves(*F) && Solved->isReadAfter(*F));
    if (!S.Imports && (Calls.empty() || !IsCrossed))
      continue;
    S.Threaded = declareThreaded(*F);
    variable(*F);
    for (CallBase *Call : Calls)
      threadCall(*cast<CallInst>(Call), *F);
  }

  for (auto &[F, S] : States) {
    if (!S.Variable)
      continue;
    IRBuilder<> Builder(S.Variable->getNextNode());
    Value *OnEntry = Builder.getFalse();
    if (S.Threaded) {
      moveBody(*F, S, NeedCallersFlag.contains(F));
      OnEntry = S.Threaded->getArg(F->arg_size());
    }
    Builder.CreateStore(OnEntry, S.Variable);
    DominatorTree Dominators(*S.Variable->getFunction());
    PromoteMemToReg(S.Variable, Dominators);
    if ((NeedCallersFlag.contains(F) && !S.Imports) ||
        (S.Threaded && F->use_empty() && F->isDiscardableIfUnused()))
      removeOrForbid(*F,
                     "its inline PTX reads the carry flag of its caller, which "
                     "must be in the same file");
    // The wrapper cannot pass variable arguments on.
    else if (S.Threaded && F->isVarArg())
      removeOrForbid(*F,
                     "it is variadic and shares the carry flag, so its callers "
                     "must be in the same file");
  }
}

SharedCarry::SharedCarry() : State(std::make_unique<Flow>()) {}
SharedCarry::~SharedCarry() = default;

AllocaInst *SharedCarry::variable(Function &F) { return State->variable(F); }

void SharedCarry::noteRead(Instruction &Load, const CallBase &Asm,
                           const ptx::Instruction &Reader) {
  noteRead(Load, DeferredError::of(
                     Asm, ptx::errorAt(Reader.Where,
                                       "'" + Reader.mnemonic() +
                                           "' reads the carry flag, which "
                                           "nothing has set")));
}

void SharedCarry::noteRead(Instruction &Load, DeferredError IfUnset) {
  IfUnset.MayFollow = true;
  State->IfUnset[&Load] = std::move(IfUnset);
}

void SharedCarry::exportFunction(Function &F, bool Leaves) {
  State->exportFunction(F, Leaves);
}

void SharedCarry::connect(ArrayRef<Function *> Functions) {
  State->connect(Functions);
}
