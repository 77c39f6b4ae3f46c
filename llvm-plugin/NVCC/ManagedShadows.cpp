//===- ManagedShadows.cpp - __managed__ on the host -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The runtime allocates a managed variable when it loads the device code, and
// writes the address to a pointer that was registered for it. Host code gets
// the address from a function, which has the code loaded on its first call.
//
//===----------------------------------------------------------------------===//

#include "NVCC/ManagedShadows.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace carrylane;

static CallInst *findRegistration(GlobalVariable &Shadow) {
  Function *Register = Shadow.getParent()->getFunction("__cudaRegisterVar");
  for (User *U : Shadow.users())
    if (auto *Call = dyn_cast<CallInst>(U);
        Call && Call->getCalledOperand() == Register)
      return Call;
  return nullptr;
}

static void defineGetter(Function &Getter, CallInst &Registration) {
  Module &M = *Getter.getParent();
  IRBuilder<> B(&Registration);
  PointerType *PtrTy = B.getPtrTy();
  auto AddPointer = [&](StringRef Suffix) {
    return new GlobalVariable(
        M, PtrTy, /*isConstant=*/false, GlobalValue::InternalLinkage,
        ConstantPointerNull::get(PtrTy), Getter.getName() + Suffix);
  };
  GlobalVariable *Binary = AddPointer(".binary"),
                 *Address = AddPointer(".value");
  B.CreateStore(Registration.getArgOperand(0), Binary);
  Registration.setArgOperand(1, Address);
  Registration.setCalledFunction(M.getOrInsertFunction(
      "__cudaRegisterManagedVar", Registration.getFunctionType()));

  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", &Getter));
  B.SetCurrentDebugLocation({});
  Value *IsUnknown = B.CreateIsNull(B.CreateLoad(PtrTy, Address));
  LoadInst *Known = B.CreateLoad(PtrTy, Address);
  B.CreateRet(Known);
  B.SetInsertPoint(SplitBlockAndInsertIfThen(IsUnknown, Known->getIterator(),
                                             /*Unreachable=*/false));
  B.CreateCall(M.getOrInsertFunction("__cudaInitModule", B.getInt8Ty(), PtrTy),
               B.CreateLoad(PtrTy, Binary));
}

static void refuseManaged(GlobalVariable &Shadow, const Twine &Why) {
  std::string Message =
      ("the __managed__ variable '" + demangle(Shadow.getName()) + "' " + Why)
          .str();
  for (User *U : Shadow.users())
    if (auto *I = dyn_cast<Instruction>(U))
      return I->getContext().diagnose(DiagnosticInfoUnsupported(
          *I->getFunction(), Message, I->getDebugLoc()));
  Shadow.getContext().emitError(Message);
}

void carrylane::redirectManagedShadow(GlobalVariable &Shadow) {
  Module &M = *Shadow.getParent();
  // Clang's list of other files' symbols means something only on the device.
  GlobalVariable *Externals = M.getNamedGlobal("__clang_gpu_used_external");
  if (Externals)
    Externals->setInitializer(
        Constant::getNullValue(Externals->getValueType()));
  removeFromUsedLists(M, [&](Constant *C) { return C == &Shadow; });
  Shadow.removeDeadConstantUsers();
  convertUsersOfConstantsToInstructions(&Shadow);
  CallInst *Registration = findRegistration(Shadow);
  if (!Registration && !Shadow.isDeclaration())
    return refuseManaged(
        Shadow,
        "cannot be registered: its file needs device code of its own, and "
        "with -fgpu-rdc that takes --no-offload-new-driver");
  if (!all_of(Shadow.users(), IsaPred<Instruction>))
    return refuseManaged(Shadow, "has no address until run time, so it cannot "
                                 "be in a constant initializer");

  Function *Getter =
      Function::Create(FunctionType::get(Shadow.getType(), /*isVarArg=*/false),
                       Shadow.getLinkage(), Shadow.getName() + ".address", M);
  Getter->setVisibility(Shadow.getVisibility());
  Getter->setDoesNotThrow();
  if (Registration)
    defineGetter(*Getter, *Registration);

  while (!Shadow.use_empty()) {
    Use &U = *Shadow.use_begin();
    auto *Reader = cast<Instruction>(U.getUser());
    if (auto *Phi = dyn_cast<PHINode>(Reader)) {
      BasicBlock *From = Phi->getIncomingBlock(U);
      Phi->setIncomingValueForBlock(
          From, IRBuilder<>(From->getTerminator()).CreateCall(Getter));
    } else {
      U.set(IRBuilder<>(Reader).CreateCall(Getter));
    }
  }
  // A file that was built without this pass must not link to it.
  Shadow.eraseFromParent();
}
