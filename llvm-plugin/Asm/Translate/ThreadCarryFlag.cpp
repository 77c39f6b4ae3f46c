//===- ThreadCarryFlag.cpp - PTX's carry flag as a value ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/ThreadCarryFlag.h"
#include "Asm/Translate/DeferredError.h"
#include "Asm/Translate/LinkedCarryFlag.h"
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
/// What an instruction, a call or a stretch of code may do with the flag.
struct Effect {
  bool Reads = false;
  bool Writes = false;
  /// The flag that it was given can come out at its end.
  bool Keeps = false;
};

struct FunctionState {
  AllocaInst *Variable = nullptr;
  Effect Whole;
  /// A caller may read the flag that this function leaves.
  bool IsReadAfter = false;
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
  FunctionState *calleeState(Instruction &I);
  Effect effectOf(Instruction &I, const FunctionState &Parent);
  Effect effectOf(Function &F, const FunctionState &S);
  SmallVector<FunctionState *> calleesBeforeReads(Function &F,
                                                  const FunctionState &S);
  SmallVector<Function *> calleesFirst();
  bool update(Function &F, FunctionState &S);
  const DeferredError *certainRead(Instruction &I,
                                   SmallPtrSetImpl<Value *> &Seen);
  const DeferredError *certainRead(Function &F, SmallPtrSetImpl<Value *> &Seen);
  void reportUnsetReads(Function &Kernel);
  void threadCall(CallInst &Call, Function &Callee);
  void moveBody(Function &F, FunctionState &S, bool NeedsFlag);

  MapVector<Function *, FunctionState> States;
};

/// The linker may replace a weak function, so it is like one in another file.
static Function *knownCallee(User &U) {
  auto *Call = dyn_cast<CallInst>(&U);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && !Callee->isInterposable() && !carry::keepsFlag(*Call)
             ? Callee
             : nullptr;
}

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
  S.Exports = S.IsReadAfter = Leaves;
}

FunctionState *SharedCarry::Flow::calleeState(Instruction &I) {
  auto *Found = States.find(knownCallee(I));
  return Found == States.end() ? nullptr : &Found->second;
}

Effect SharedCarry::Flow::effectOf(Instruction &I,
                                   const FunctionState &Parent) {
  if (FunctionState *Callee = calleeState(I))
    return Callee->Whole;
  bool IsAccess =
      Parent.Variable && getLoadStorePointerOperand(&I) == Parent.Variable;
  bool IsStore = IsAccess && isa<StoreInst>(I);
  return {IsAccess && !IsStore, IsStore, !IsStore};
}

/// Follows the flag from the start of \p F until it is replaced.
Effect SharedCarry::Flow::effectOf(Function &F, const FunctionState &S) {
  Effect Total;
  SmallSetVector<Instruction *, 8> Starts;
  Starts.insert(&F.getEntryBlock().front());
  for (size_t Next = 0; Next != Starts.size(); ++Next)
    for (Instruction *I = Starts[Next]; I; I = I->getNextNode()) {
      Effect Step = effectOf(*I, S);
      Total.Reads |= Step.Reads;
      Total.Writes |= Step.Writes;
      if (!Step.Keeps)
        break;
      Total.Keeps |= isa<ReturnInst>(I);
      if (I->isTerminator())
        for (BasicBlock *Successor : successors(I))
          Starts.insert(&Successor->front());
    }
  return Total;
}

/// The callees of \p F that return while the flag is still to be read.
SmallVector<FunctionState *>
SharedCarry::Flow::calleesBeforeReads(Function &F, const FunctionState &S) {
  SmallVector<FunctionState *> Callees;
  SetVector<Instruction *> LiveBefore;
  auto LiveAfter = [&](Instruction &I) {
    if (FunctionState *Callee = calleeState(I))
      Callees.push_back(Callee);
    if (effectOf(I, S).Keeps)
      LiveBefore.insert(&I);
  };
  for (Instruction &I : instructions(F))
    if (isa<ReturnInst>(I) ? S.IsReadAfter : effectOf(I, S).Reads)
      LiveBefore.insert(&I);
  for (size_t Next = 0; Next != LiveBefore.size(); ++Next) {
    Instruction *I = LiveBefore[Next];
    if (Instruction *Previous = I->getPrevNode())
      LiveAfter(*Previous);
    else
      for (BasicBlock *Before : predecessors(I->getParent()))
        LiveAfter(Before->back());
  }
  return Callees;
}

/// One step towards the fixed point. Returns whether anything grew.
bool SharedCarry::Flow::update(Function &F, FunctionState &S) {
  bool Grew = false;
  auto Raise = [&](bool &Fact, bool Holds) {
    Grew |= Holds && !std::exchange(Fact, true);
  };
  Effect Whole = effectOf(F, S);
  Raise(S.Whole.Reads, Whole.Reads);
  Raise(S.Whole.Writes, Whole.Writes);
  Raise(S.Whole.Keeps, Whole.Keeps);
  for (FunctionState *Callee : calleesBeforeReads(F, S))
    Raise(Callee->IsReadAfter, Callee->Whole.Writes);
  return Grew;
}

/// The read, if any, that gets the flag as it is before \p I whenever \p I
/// runs.
const DeferredError *
SharedCarry::Flow::certainRead(Instruction &I, SmallPtrSetImpl<Value *> &Seen) {
  // The pointer may never lead there.
  if (carry::wasIndirect(I))
    return nullptr;
  if (FunctionState *Callee = calleeState(I); Callee && Callee->Whole.Reads)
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
      if (effectOf(I, States[&F]).Writes)
        return nullptr;
    }
  return nullptr;
}

void SharedCarry::Flow::reportUnsetReads(Function &Kernel) {
  auto Writes = [&](Instruction &I) {
    return effectOf(I, States[&Kernel]).Writes;
  };
  SetVector<BasicBlock *> AfterWrite;
  for (BasicBlock &BB : Kernel)
    if (any_of(BB, Writes))
      AfterWrite.insert(succ_begin(&BB), succ_end(&BB));
  for (size_t Next = 0; Next != AfterWrite.size(); ++Next)
    for (BasicBlock *Successor : successors(AfterWrite[Next]))
      AfterWrite.insert(Successor);

  for (BasicBlock &BB : Kernel) {
    if (AfterWrite.contains(&BB))
      continue;
    for (Instruction &I : BB) {
      SmallPtrSet<Value *, 8> Seen;
      if (const DeferredError *Read = certainRead(I, Seen))
        Read->insertBefore(I);
      if (Writes(I))
        break;
    }
  }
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

static SmallVector<CallInst *> directCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallInst>(U.getUser());
        Call && Call->isCallee(&U) && knownCallee(*Call))
      Calls.push_back(Call);
  return Calls;
}

/// A function comes once all its callees have, and then those in cycles.
SmallVector<Function *> SharedCarry::Flow::calleesFirst() {
  DenseMap<Function *, unsigned> Awaited;
  for (Function *F : make_first_range(States))
    for (CallInst *Call : directCalls(*F))
      ++Awaited[Call->getFunction()];
  SetVector<Function *> Order;
  for (Function *F : make_first_range(States))
    if (!Awaited.contains(F))
      Order.insert(F);
  for (size_t Next = 0; Next != Order.size(); ++Next)
    for (CallInst *Call : directCalls(*Order[Next]))
      if (--Awaited[Call->getFunction()] == 0)
        Order.insert(Call->getFunction());
  for (Function *F : make_first_range(States))
    Order.insert(F);
  return Order.takeVector();
}

void SharedCarry::Flow::connect(ArrayRef<Function *> Functions) {
  if (States.empty())
    return;
  for (Function *F : Functions)
    States.insert({F, {}});
  // Effects pass up to callers, and reads down to callees. In this order a
  // round takes either through any depth of calls.
  SmallVector<Function *> Order = calleesFirst();
  for (bool Grew = true; std::exchange(Grew, false);) {
    for (Function *F : Order)
      Grew |= update(*F, States[F]);
    std::reverse(Order.begin(), Order.end());
  }

  SmallPtrSet<Function *, 8> NeedCallersFlag;
  for (auto &[F, S] : States) {
    SmallPtrSet<Value *, 8> Seen;
    if (F->getCallingConv() == CallingConv::AMDGPU_KERNEL)
      reportUnsetReads(*F);
    else if (certainRead(*F, Seen))
      NeedCallersFlag.insert(F);
  }
  for (auto &[F, S] : States) {
    SmallVector<CallInst *> Calls = directCalls(*F);
    if (!S.Imports && (Calls.empty() || !(S.Whole.Reads || S.IsReadAfter)))
      continue;
    S.Threaded = declareThreaded(*F);
    variable(*F);
    for (CallInst *Call : Calls)
      threadCall(*Call, *F);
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
