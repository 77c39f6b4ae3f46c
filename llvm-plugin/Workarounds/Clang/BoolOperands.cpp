//===- BoolOperands.cpp - A true bool that reaches asm as -1 --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang 19 to 23 pass a bool to asm as an i1. NVPTX prints that as -1 where it
// is an immediate, and leaves the upper bits open where it is in a register.
// nvcc prints 1. Other immediates are printed as signed by both compilers.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Workarounds/Clang/Workarounds.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// How wide an integer \p Constraint takes. A predicate takes the bool itself.
static unsigned widthTakenBy(const InlineAsm::ConstraintInfo &Constraint) {
  return StringSwitch<unsigned>(Constraint.Codes.front())
      .Case("b", 1)
      .Case("c", 16)
      .Case("h", 16)
      .Case("l", 64)
      .Case("N", 64)
      .Case("q", 128)
      .Default(32);
}

static bool widenBools(CallBase &Call) {
  if (none_of(Call.args(),
              [](Value *V) { return V->getType()->isIntegerTy(1); }))
    return false;
  const InlineAsm &Asm = asmOf(Call);
  InlineAsm::ConstraintInfoVector Constraints = Asm.ParseConstraints();
  IRBuilder<> Builder(&Call);
  SmallVector<Type *> Types;
  for (const InlineAsm::ConstraintInfo &Constraint : Constraints) {
    if (!Constraint.hasArg())
      continue;
    Use &Operand = Call.getArgOperandUse(Types.size());
    if (Operand->getType()->isIntegerTy(1) && !Constraint.Codes.empty()) {
      unsigned TiedTo = 0;
      bool IsTied = !StringRef(Constraint.Codes[0]).getAsInteger(10, TiedTo);
      unsigned Width = widthTakenBy(IsTied ? Constraints[TiedTo] : Constraint);
      Operand.set(Builder.CreateZExt(Operand, Builder.getIntNTy(Width)));
    }
    Types.push_back(Operand->getType());
  }
  auto *Ty = FunctionType::get(Call.getType(), Types, /*isVarArg=*/false);
  setAsmType(Call, Ty);
  return Ty != Asm.getFunctionType();
}

bool carrylane::widenBoolOperands(Module &M) {
  bool Changed = false;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
        Changed |= widenBools(*Call);
  return Changed;
}
