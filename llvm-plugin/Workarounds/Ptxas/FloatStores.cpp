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
#include "llvm/IR/Module.h"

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

static bool isBitStore(const ptx::SpelledInstruction &I) {
  return isStore(I) && !hasFloatType(I);
}

static bool holdsFloatBits(Instruction &I, AsmIndex &Asm) {
  if (I.getType()->isFloatingPointTy() &&
      any_of(I.users(), [&](User *U) { return Asm.has(U, isBitStore); }))
    return mayBeOldPtxas(*I.getFunction());
  if (isa<BitCastInst>(I))
    return I.getOperand(0)->getType()->isFPOrFPVectorTy() &&
           mayBeOldPtxas(*I.getFunction());
  return Asm.has(&I, hasFloatType) && mayBeOldPtxas(*I.getFunction());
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
static bool mayBeStoredInPart(Use &U, DemandedBits &Demanded, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  if (U->getType()->isVectorTy())
    return isa<ExtractElementInst, ShuffleVectorInst, TruncInst>(I) &&
           mayBeStored(*I);
  if (U->getType()->isFloatingPointTy())
    return Asm.has(I, isBitStore);
  if (!U->getType()->isIntegerTy() ||
      U->getType()->getIntegerBitWidth() < HalfBits)
    return false;
  if (!I->getType()->isIntegerTy() || isa<CallBase>(I))
    return Asm.has(I, isStore);
  return Demanded.getDemandedBits(&U).getActiveBits() <=
             U->getType()->getIntegerBitWidth() / 2 &&
         mayBeStored(*I);
}

/// For a result that asm itself may store.
static std::optional<std::string> moveInAsm(const AsmStatement &Statement,
                                            const ptx::SpelledInstruction &I) {
  if (I.Operands.empty() || !Statement.has(isBitStore) ||
      !is_contained({ptx::OperandKind::Name, ptx::OperandKind::AsmOperand},
                    I.Operands[0].Kind) ||
      is_contained({"ld", "mov", "set", "setp", "slct", "testp"}, I.Opcode))
    return std::nullopt;
  // A conversion names the type of its result before that of its source.
  StringRef Type =
      ArrayRef(I.Modifiers).take_back(I.Opcode == "cvt" ? 2 : 1).front().Text;
  if (Type != "f32" && Type != "f64")
    return std::nullopt;
  StringRef Result = I.OperandTexts[0];
  return followWith(Statement, I,
                    "mov.b" + Type.drop_front() + " " + Result + ", " + Result +
                        ";");
}

bool ptxas::moveFloatBits(Module &M, FunctionAnalysisManager &FAM) {
  constexpr Reason Why = {"FloatBits",
                          "moved a float's bits to a register of their "
                          "own, since ptxas would convert a part that is "
                          "stored"};
  AsmIndex Asm;
  SetVector<Value *> Bits = collectInstructions(M, Asm, holdsFloatBits);
  // Other copies are instructions, which set a register of their own.
  addCopies(Bits, [](const Use &U) {
    return isa<PHINode, FreezeInst, BitCastInst, ExtractValueInst>(U.getUser());
  });
  bool Changed = protectUses(Bits.getArrayRef(), Barrier::Move, FAM, Asm,
                             mayBeStoredInPart, Why);
  for (Function &F : M)
    Changed |= mayBeOldPtxas(F) && respellAsm(F, ".f", moveInAsm, Why);
  return Changed;
}
