//===- ScopedAtomics.cpp - Atomics that compare as signed -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang 19 to 22 compile the unsigned atomicMin_block, atomicMax_system and
// their like to the signed intrinsics. Only the name of the wrapper in Clang's
// header tells them apart, so this runs before inlining.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// The unsigned instruction for llvm.nvvm.atomic.max.gen.i.cta and its like.
static std::optional<std::string> spellUnsignedAtomic(IntrinsicInst &Call) {
  StringRef Name = Call.getCalledFunction()->getName();
  if (!Name.consume_front("llvm.nvvm.atomic."))
    return std::nullopt;
  auto [Operation, Rest] = Name.split(".gen.i.");
  if (Operation != "min" && Operation != "max")
    return std::nullopt;
  return ("atom." + Rest.split('.').first + "." + Operation + ".u" +
          Twine(Call.getType()->getIntegerBitWidth()) + " $0, [$1], $2;")
      .str();
}

static void replaceWithAtomicAsm(IntrinsicInst &Call, StringRef Text) {
  const DataLayout &DL = Call.getModule()->getDataLayout();
  auto Letter = [&](Value *V) {
    return DL.getTypeSizeInBits(V->getType()) == 64 ? "l" : "r";
  };
  Value *Address = Call.getArgOperand(0), *Operand = Call.getArgOperand(1);
  std::string Constraints =
      (Twine("=") + Letter(Operand) + "," + Letter(Address) + "," +
       Letter(Operand) + ",~{memory}")
          .str();
  IRBuilder<> Builder(&Call);
  CallInst *Asm =
      emitAsm(Builder, Call.getType(), Text, Constraints, {Address, Operand});
  setLoweredAsm(*Asm);
  Call.replaceAllUsesWith(Asm);
  Call.eraseFromParent();
}

bool carrylane::mendScopedAtomics(Module &M) {
  if (!isBeforeLLVMRelease(23))
    return false;
  bool Changed = false;
  for (Function &F : M) {
    if (!F.getName().contains("__uAtomicM") &&
        !F.getName().contains("__ullAtomicM"))
      continue;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      auto *Call = dyn_cast<IntrinsicInst>(&I);
      std::optional<std::string> Text =
          Call ? spellUnsignedAtomic(*Call) : std::nullopt;
      if (!Text)
        continue;
      remarkRewritten(I, "Workaround",
                      "made an atomic unsigned, which Clang emits as signed");
      replaceWithAtomicAsm(*Call, *Text);
      Changed = true;
    }
  }
  return Changed;
}
