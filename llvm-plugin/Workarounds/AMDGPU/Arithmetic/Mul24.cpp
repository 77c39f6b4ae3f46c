//===- Mul24.cpp - Keep a 24-bit factor's mask ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end turns a 64-bit product of 24-bit factors into mul24, and drops
// the masks that mul24 makes needless. If the product is then added to, it
// selects v_mad_u64_u32, which reads all 32 bits. Hiding that a factor is short
// gives the same instruction, with the masks.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace carrylane;

static constexpr unsigned ShortBits = 24;

/// Whether \p V may become an operand of a 64-bit add.
static bool mayBeAdded(const Instruction &V, unsigned Depth = 0) {
  return any_of(V.users(), [&](const User *U) {
    const auto &I = *cast<Instruction>(U);
    if (isa<StoreInst, ReturnInst, ICmpInst>(I) ||
        (isa<TruncInst>(I) && I.getType()->getScalarSizeInBits() <= LimbBits))
      return false;
    if (I.isShift() || I.getOpcode() == Instruction::Xor)
      return Depth == MaxAnalysisRecursionDepth || mayBeAdded(I, Depth + 1);
    return true;
  });
}

/// Only a mask that reaches the top of 24 bits is needless.
static bool mayLoseMask(const Instruction &Product) {
  auto ActiveBits = [&](unsigned N) {
    return computeKnownBits(Product.getOperand(N), Product.getDataLayout())
        .countMaxActiveBits();
  };
  return std::max(ActiveBits(0), ActiveBits(1)) == ShortBits;
}

bool carrylane::avoidShortProducts(Function &F, const UniformityInfo &UI) {
  // Hiding a factor also hides how short its product is, so collect first.
  SmallVector<Instruction *> Products;
  for (Instruction &I : instructions(F))
    if (I.getOpcode() == Instruction::Mul &&
        I.getType()->getScalarSizeInBits() > LimbBits && isDivergent(UI, &I) &&
        mayLoseMask(I) && mayBeAdded(I))
      Products.push_back(&I);

  for (Instruction *I : Products) {
    remarkRewritten(*I, "ShortProduct",
                    "hid that a factor has 24 bits, since the AMDGPU back end "
                    "would drop its mask");
    unsigned N = !isDivergent(UI, I->getOperand(0));
    I->setOperand(N, hideLimbs(I->getOperand(N), 0, /*PerThread=*/true, *I));
  }
  return !Products.empty();
}
