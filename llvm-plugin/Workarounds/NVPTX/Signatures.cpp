//===- Signatures.cpp - Types that NVPTX cannot pass ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type's replacement depends on that type alone, so calls through pointers
// and from other files agree with the function. Its size is what the host gives
// the type, so the launch of a kernel does too.
//
//===----------------------------------------------------------------------===//

#include "IR/Calls.h"
#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "Workarounds/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

namespace {
/// What a function or a call becomes.
struct PassableSignature {
  FunctionType *Ty;
  AttributeList Attributes;
};
} // namespace

static bool holdsUnpassablePart(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    if (Vector->getNumElements() == 2 && Vector->isIntOrIntVectorTy(8))
      return true;
  if (Ty->isIntegerTy())
    return Ty->getIntegerBitWidth() > 64;
  return any_of(Ty->subtypes(), holdsUnpassablePart);
}

static Type *getPassableType(Type *Ty, bool ForKernel, const DataLayout &DL) {
  LLVMContext &Context = Ty->getContext();
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 128) {
    // The back end promotes a device function's narrow integers itself.
    unsigned Width = Ty->getIntegerBitWidth();
    if (Width == 1 || (Width <= 64 && !ForKernel))
      return Ty;
    return IntegerType::get(Context, std::max(8U, llvm::bit_ceil(Width)));
  }
  if (!isBeforeLLVMRelease(22) || !holdsUnpassablePart(Ty))
    return Ty;
  uint64_t Size = Ty->isIntegerTy() ? alignTo(Ty->getIntegerBitWidth(), 64) / 8
                                    : DL.getTypeAllocSize(Ty).getFixedValue();
  uint64_t Unit = MinAlign(Size, 8);
  return ArrayType::get(IntegerType::get(Context, 8 * Unit), Size / Unit);
}

/// Returns nothing if the back end can pass everything as it is.
static std::optional<PassableSignature>
getPassableSignature(FunctionType *Ty, AttributeList Attributes, bool ForKernel,
                     const DataLayout &DL) {
  LLVMContext &Context = Ty->getContext();
  PassableSignature New{nullptr, Attributes};
  Type *Result = getPassableType(Ty->getReturnType(), ForKernel, DL);
  if (Result != Ty->getReturnType())
    New.Attributes = New.Attributes.removeAttributesAtIndex(
        Context, AttributeList::ReturnIndex);
  SmallVector<Type *> Parameters;
  for (auto [Index, Old] : enumerate(Ty->params())) {
    Parameters.push_back(getPassableType(Old, ForKernel, DL));
    if (Parameters.back() != Old)
      New.Attributes = New.Attributes.removeParamAttributes(Context, Index);
    if (Type *Copied = Attributes.getParamByValType(Index))
      New.Attributes = New.Attributes.addParamAttribute(
          Context, Index,
          Attribute::getWithByValType(Context,
                                      getPassableType(Copied, ForKernel, DL)));
  }
  New.Ty = FunctionType::get(Result, Parameters, Ty->isVarArg());
  if (New.Ty == Ty && New.Attributes == Attributes)
    return std::nullopt;
  for (unsigned Index : seq(Ty->getNumParams()))
    New.Attributes = New.Attributes.removeParamAttribute(Context, Index,
                                                         Attribute::Returned);
  return New;
}

/// Gives the bytes of \p V the type \p To. The back end removes the stack slot.
static Value *repack(IRBuilderBase &B, Value *V, Type *To) {
  Type *From = V->getType();
  if (From == To)
    return V;
  if (From->isIntegerTy() && To->isIntegerTy())
    return B.CreateZExtOrTrunc(V, To);
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  const DataLayout &DL = Entry.getModule()->getDataLayout();
  bool IsLarger = DL.getTypeAllocSize(From) > DL.getTypeAllocSize(To);
  AllocaInst *Slot =
      IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(IsLarger ? From : To);
  Slot->setAlignment(
      std::max(DL.getPrefTypeAlign(From), DL.getPrefTypeAlign(To)));
  // One part that is poison would otherwise spoil its neighbours.
  B.CreateStore(B.CreateFreeze(V), Slot);
  return B.CreateLoad(To, Slot);
}

static void retypeCall(CallInst &Call, const PassableSignature &New) {
  IRBuilder<> B(&Call);
  SmallVector<Value *> Arguments(Call.args());
  for (auto [Index, Ty] : enumerate(New.Ty->params()))
    Arguments[Index] = repack(B, Arguments[Index], Ty);
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *Retyped =
      B.CreateCall(New.Ty, Call.getCalledOperand(), Arguments, Bundles);
  Retyped->setCallingConv(Call.getCallingConv());
  Retyped->setAttributes(New.Attributes);
  Call.replaceAllUsesWith(repack(B, Retyped, Call.getType()));
  Call.eraseFromParent();
}

static void retypeFunction(Function &F, const PassableSignature &New) {
  Function *Retyped =
      Function::Create(New.Ty, F.getLinkage(), F.getAddressSpace());
  F.getParent()->getFunctionList().insert(F.getIterator(), Retyped);
  Retyped->copyAttributesFrom(&F);
  Retyped->setAttributes(New.Attributes);
  Retyped->setComdat(F.getComdat());
  Retyped->copyMetadata(&F, 0);
  Retyped->takeName(&F);
  F.replaceAllUsesWith(Retyped);
  if (F.isDeclaration())
    return;

  Retyped->splice(Retyped->begin(), &F);
  remarkRewritten(Retyped->front().back(), "Workaround",
                  "changed the types of arguments or results that the back end "
                  "cannot pass");
  IRBuilder<> B(&*Retyped->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (auto [Old, Passed] : zip_equal(F.args(), Retyped->args())) {
    Passed.takeName(&Old);
    Old.replaceAllUsesWith(repack(B, &Passed, Old.getType()));
  }
  for (BasicBlock &BB : *Retyped)
    if (auto *Return = dyn_cast<ReturnInst>(BB.getTerminator());
        Return && Return->getReturnValue()) {
      B.SetInsertPoint(Return);
      Return->setOperand(
          0, repack(B, Return->getReturnValue(), New.Ty->getReturnType()));
    }
}

PreservedAnalyses NVPTXSignaturesPass::run(Module &M,
                                           ModuleAnalysisManager &MAM) {
  if (!isNVPTX(M) || !isEnabled(Family::Workarounds, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  const DataLayout &DL = M.getDataLayout();
  bool Changed = false;
  SmallVector<Function *> Replaced;
  for (Function &F : make_early_inc_range(M)) {
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call))
        if (auto New = getPassableSignature(Call->getFunctionType(),
                                            Call->getAttributes(),
                                            /*ForKernel=*/false, DL)) {
          retypeCall(*Call, *New);
          Changed = true;
        }
    if (F.isIntrinsic())
      continue;
    if (auto New = getPassableSignature(F.getFunctionType(), F.getAttributes(),
                                        isKernel(F), DL)) {
      FAM.clear(F, F.getName());
      retypeFunction(F, *New);
      Replaced.push_back(&F);
      Changed = true;
    }
  }
  // LLVM 19 remembers kernels by address, so no new function may reuse one's.
  for (Function *F : Replaced)
    F->eraseFromParent();
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
