//===- FloatStores.cpp - Storing some of a float's bits -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A store may take its value from a wider register. If a floating-point
// instruction has set that register, ptxas converts the number to an integer,
// where it should cut the bits. A move in between makes them plain bits again.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/DemandedBits.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool hasFloatType(const ptx::SpelledInstruction &I) {
  return any_of(I.Modifiers, [](const ptx::Modifier &M) {
    return is_contained({"f16", "bf16", "tf32", "f32", "f64"}, M.Text);
  });
}

static bool isStore(const ptx::SpelledInstruction &I) {
  return I.Opcode == "st";
}

static bool holdsFloatBits(Instruction &I) {
  if (isa<BitCastInst>(I))
    return I.getOperand(0)->getType()->isFPOrFPVectorTy() &&
           mayBeOldPtxas(*I.getFunction());
  return asmHas(&I, hasFloatType) && mayBeOldPtxas(*I.getFunction());
}

/// Whether \p I may be stored, or passed as a parameter, with no instruction
/// between but logic, which the back end may find needless.
static bool mayBeStored(const Instruction &I, unsigned Depth = 0) {
  if (isa<StoreInst, ReturnInst, CallBase>(I))
    return !isa<IntrinsicInst>(I);
  if (!I.isBitwiseLogicOp() &&
      !isa<TruncInst, ZExtInst, SExtInst, BitCastInst, FreezeInst, PHINode,
           ExtractElementInst, InsertElementInst, ShuffleVectorInst,
           InsertValueInst>(I))
    return false;
  return Depth == MaxAnalysisRecursionDepth ||
         any_of(I.users(), [&](const User *U) {
           return mayBeStored(*cast<Instruction>(U), Depth + 1);
         });
}

/// The back end can narrow a store, or see through logic, wherever only the low
/// end of the bits is read.
static bool mayBeStoredInPart(Use &U, DemandedBits &Demanded) {
  auto *I = cast<Instruction>(U.getUser());
  if (U->getType()->isVectorTy())
    return isa<ExtractElementInst, ShuffleVectorInst, TruncInst>(I) &&
           mayBeStored(*I);
  if (!U->getType()->isIntegerTy() ||
      U->getType()->getIntegerBitWidth() < HalfBits)
    return false;
  if (!I->getType()->isIntegerTy() || isa<CallBase>(I))
    return asmHas(I, isStore);
  return Demanded.getDemandedBits(&U).getActiveBits() <=
             U->getType()->getIntegerBitWidth() / 2 &&
         mayBeStored(*I);
}

bool ptxas::moveFloatBits(Module &M, FunctionAnalysisManager &FAM) {
  SetVector<Value *> Bits = collectInstructions(M, holdsFloatBits);
  // Other copies are instructions, which set a register of their own.
  addCopies(Bits, [](const Use &U) {
    return isa<PHINode, FreezeInst, BitCastInst, ExtractValueInst>(U.getUser());
  });
  return protectUses(Bits.getArrayRef(), Barrier::Move, FAM, mayBeStoredInPart,
                     {"FloatBits",
                      "moved a float's bits to a register of their "
                      "own, since ptxas would convert a part that is "
                      "stored"});
}
