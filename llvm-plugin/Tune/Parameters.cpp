//===- Parameters.cpp - Read by-value parameters in place -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel's parameters are in constant memory, where any index works. Passing
// one on by value copies it to local memory in every thread.
//
//===----------------------------------------------------------------------===//

#include "Tune/Parameters.h"
#include "Support/Rewrite.h"
#include "Tune/ArrayUses.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(ParameterInPlace, "parameters-in-place",
                  "Copies of by-value parameters removed");

/// Whether \p Variable, at \p Offset in \p Parameter, is within it.
static bool fitsParameter(AllocaInst &Variable, Argument &Parameter,
                          int64_t Offset) {
  const DataLayout &DL = Variable.getDataLayout();
  std::optional<TypeSize> Size = Variable.getAllocationSize(DL);
  return Size && Offset >= 0 && Variable.getType() == Parameter.getType() &&
         Offset + *Size <= Parameter.getPassPointeeByValueCopySize(DL);
}

/// Whether \p I, which uses an address in \p Variable, could tell the variable
/// from the parameter, by its place or its alignment.
static bool dependsOnPlace(Instruction &I, AllocaInst &Variable) {
  if (!isa<ICmpInst>(I))
    return !I.isLifetimeStartOrEnd();
  SmallVector<const Value *> Objects;
  for (Value *Address : I.operand_values())
    getUnderlyingObjects(Address, Objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return any_of(Objects, [&](const Value *Object) {
    return Object != &Variable && !isa<Constant>(Object);
  });
}

/// Returns whether \p Copy is the only write to a variable, and has gone.
static bool forwardCopy(MemTransferInst &Copy, Argument &Parameter) {
  const DataLayout &DL = Copy.getDataLayout();
  auto *Variable = dyn_cast<AllocaInst>(Copy.getRawDest());
  std::optional Offset =
      Copy.getRawSource()->getPointerOffsetFrom(&Parameter, DL);
  if (!Variable || !Offset || !fitsParameter(*Variable, Parameter, *Offset))
    return false;
  SmallVector<Instruction *> Others;
  std::optional Accesses = findAccesses(*Variable, &Others);
  if (!Accesses ||
      any_of(Others,
             [&](Instruction *I) { return dependsOnPlace(*I, *Variable); }) ||
      any_of(*Accesses,
             [&](Use *Address) {
               return isWrittenThrough(*Address) && Address->getUser() != &Copy;
             }) ||
      !ParameterInPlace.begin(Copy, "read a by-value parameter in place"))
    return false;

  // The variable may have been aligned further than the parameter is.
  Align Known =
      commonAlignment(Parameter.getParamAlign().valueOrOne(), *Offset);
  for (Use *Address : *Accesses)
    if (auto *Load = dyn_cast<LoadInst>(Address->getUser()))
      Load->setAlignment(std::min(Load->getAlign(), Known));
    else if (auto *Reader = cast<MemTransferInst>(Address->getUser());
             Reader != &Copy)
      Reader->setSourceAlignment(
          std::min(Reader->getSourceAlign().valueOrOne(), Known));

  Copy.eraseFromParent();
  for (Instruction *I : Others)
    if (I->isLifetimeStartOrEnd())
      I->eraseFromParent();
  IRBuilder<> Builder(Variable);
  Variable->replaceAllUsesWith(Builder.CreateConstInBoundsGEP1_64(
      Builder.getInt8Ty(), &Parameter, *Offset));
  Variable->eraseFromParent();
  return true;
}

static bool forwardCopies(Argument &Parameter) {
  std::optional Accesses = findAccesses(Parameter);
  if (!Accesses || any_of(make_pointee_range(*Accesses), isWrittenThrough))
    return false;
  bool Changed = false;
  for (Use *Address : *Accesses)
    if (auto *Copy = dyn_cast<MemTransferInst>(Address->getUser()))
      Changed |= forwardCopy(*Copy, Parameter);
  return Changed;
}

bool carrylane::readParametersInPlace(Function &F) {
  bool Changed = false;
  for (Argument &Parameter : F.args())
    // Each round finds the copies of the last round's copies.
    while (Parameter.hasByValAttr() && forwardCopies(Parameter))
      Changed = true;
  return Changed;
}
