//===- SignBytes.cpp - Keep the sign bytes of a shift ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two parts of the back end misread an arithmetic shift by whole bytes:
//
// - The matcher of v_perm_b32 takes the bytes that repeat the sign for zeros,
//   or for bytes of the unshifted value.
// - The SDWA peephole replaces a 16-bit shift with a sign-extended byte, which
//   also fills the upper half, where the shift leaves zeros.
//
// Both workarounds follow bytes back from where they are packed or widened, and
// hide a shift or an extension whose sign bytes get there.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

namespace {
class SignByteFinder {
public:
  explicit SignByteFinder(const Function &F)
      : HasPackedShifts(GPUInfo(F).GFX >= 9) {}

  /// Follows the bits \p Read of each element of \p U to where they come from.
  void follow(Use &U, const APInt &Read, unsigned Depth = 0);
  void followAll(Use &U, unsigned Depth = 0);
  bool hideFound(const UniformityInfo &UI, StringRef Name, StringRef Message);

private:
  bool HasPackedShifts;
  SmallSetVector<Use *, 8> Found;
};
} // namespace

/// Whether \p I puts bytes of several values, or of one, in a new order.
static bool packsBytes(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return is_contained<Intrinsic::ID>({Intrinsic::fshl, Intrinsic::fshr,
                                        Intrinsic::bswap,
                                        Intrinsic::amdgcn_perm},
                                       Call->getIntrinsicID());
  switch (I.getOpcode()) {
  case Instruction::Or:
    return true;
  case Instruction::Add:
  case Instruction::Xor:
    return haveNoCommonBitsSet(I.getOperand(0), I.getOperand(1),
                               I.getDataLayout());
  case Instruction::InsertElement:
  case Instruction::ShuffleVector:
  case Instruction::Trunc:
    return I.getType()->isVectorTy() &&
           I.getType()->getScalarSizeInBits() < LimbBits;
  case Instruction::Store:
    // Neighbouring stores are merged.
    return I.getOperand(0)->getType()->getScalarSizeInBits() % LimbBits;
  default:
    return false;
  }
}

void SignByteFinder::followAll(Use &U, unsigned Depth) {
  if (U->getType()->isIntOrIntVectorTy())
    follow(U, APInt::getAllOnes(U->getType()->getScalarSizeInBits()), Depth);
}

void SignByteFinder::follow(Use &U, const APInt &Read, unsigned Depth) {
  constexpr unsigned MaxDepth = 8;
  auto *I = dyn_cast<Instruction>(U.get());
  if (!I || Read.isZero() || Depth == MaxDepth)
    return;
  unsigned Width = Read.getBitWidth();
  auto Follow = [&](unsigned N, const APInt &Bits) {
    follow(I->getOperandUse(N), Bits, Depth + 1);
  };
  bool IsPacked = HasPackedShifts && I->getType()->isVectorTy() && Width == 16;
  const APInt *C = nullptr;
  bool HasConstant = I->isBinaryOp() && match(I->getOperand(1), m_APInt(C));
  switch (I->getOpcode()) {
  case Instruction::SExt: {
    // The top part of a register is extended by a shift.
    unsigned From = I->getOperand(0)->getType()->getScalarSizeInBits();
    if (From % 8 == 0 && From % LimbBits && Read.getActiveBits() > From) {
      Found.insert(&U);
      return;
    }
    return Follow(0, Read.trunc(From));
  }
  case Instruction::AShr:
    if (IsPacked || !isa<Constant>(I->getOperand(1)))
      return;
    if (!HasConstant || (C->urem(8) == 0 && C->ugt(Read.countl_zero()))) {
      Found.insert(&U);
      return;
    }
    return Follow(0, Read.shl(*C) | APInt::getSignMask(Width));
  case Instruction::LShr:
  case Instruction::Shl:
  case Instruction::And:
    if (!HasConstant)
      return I->getType()->isVectorTy() && isa<Constant>(I->getOperand(1))
                 ? followAll(I->getOperandUse(0), Depth + 1)
                 : void();
    return Follow(0, I->getOpcode() == Instruction::And   ? Read & *C
                     : I->getOpcode() == Instruction::Shl ? Read.lshr(*C)
                                                          : Read.shl(*C));
  case Instruction::ZExt:
  case Instruction::Trunc:
  case Instruction::Freeze:
  case Instruction::ExtractElement:
    return Follow(0, Read.zextOrTrunc(
                         I->getOperand(0)->getType()->getScalarSizeInBits()));
  case Instruction::Load:
    if (mayBeForwarded(*cast<LoadInst>(I)))
      Found.insert(&U);
    return;
  default:
    if (isa<BitCastInst, InsertElementInst, ShuffleVectorInst>(I) ||
        packsBytes(*I))
      for (Use &Operand : I->operands())
        followAll(Operand, Depth + 1);
  }
}

bool SignByteFinder::hideFound(const UniformityInfo &UI, StringRef Name,
                               StringRef Message) {
  for (Use *U : Found) {
    auto &Reader = *cast<Instruction>(U->getUser());
    remarkRewritten(*cast<Instruction>(U->get()), Name, Message);
    U->set(hideValue(*U, isDivergent(UI, U->get()), Reader));
  }
  return !Found.empty();
}

/// Asm takes a whole register, so the peephole stops there.
static bool feedsAsm(const Instruction &I) {
  return I.hasOneUse() && isHidden(I.user_back());
}

bool carrylane::avoidPermutedSigns(Function &F, const UniformityInfo &UI) {
  SignByteFinder Finder(F);
  for (Instruction &I : instructions(F))
    if (isDivergent(UI, &I) && packsBytes(I))
      for (Use &Operand : I.operands())
        Finder.followAll(Operand);
  return Finder.hideFound(UI, "PermutedSign",
                          "hid a sign extension, since the AMDGPU back end "
                          "would permute the wrong bytes");
}

bool carrylane::avoidExtendedByteSigns(Function &F, const UniformityInfo &UI) {
  // Later chips leave the upper half alone, so their code clears it.
  if (GPUInfo(F).GFX > 9)
    return false;
  StringRef Name = "ExtendedByteSign";
  StringRef Message = "hid a sign extension to 16 bits, since the AMDGPU back "
                      "end would extend it to 32";
  SignByteFinder Finder(F);
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    if (!I.getNumOperands() ||
        !I.getOperand(0)->getType()->isIntOrIntVectorTy(16) ||
        !isDivergent(UI, &I))
      continue;
    if (isa<ZExtInst, UIToFPInst>(I) && !feedsAsm(I))
      Finder.followAll(I.getOperandUse(0));
    // With no packed shift, the back end widens the low half to join the two.
    if (GPUInfo(F).GFX < 9 && I.getType()->isVectorTy() &&
        match(&I, m_AShr(m_Value(), m_Constant()))) {
      remarkRewritten(I, Name, Message);
      I.setOperand(1, hideValue(I.getOperand(1), /*PerThread=*/false, I));
      Changed = true;
    }
  }
  return Finder.hideFound(UI, Name, Message) || Changed;
}
