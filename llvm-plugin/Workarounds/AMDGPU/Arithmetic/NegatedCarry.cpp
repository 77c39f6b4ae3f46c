//===- NegatedCarry.cpp - Keep idle threads out of a carry ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A carry is a mask with a bit for each thread. Negating one that the vector
// unit made sets the bits of idle threads, and a scalar add with carry takes
// any set bit for a carry. The negation is either in the IR, or the DAG
// combiner makes it as it turns `~a + b + c` into `b - a - !c`.
//
// So this hides a uniform addend that may be a negated bit, and one that may be
// a complement in a chain of carries.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Divergence.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Whether \p V is 0 or 1, or else 0 or -1.
static bool isSingleBit(const Value *V, const DataLayout &DL) {
  return V->getType()->isIntOrIntVectorTy() &&
         (computeKnownBits(V, DL).countMaxActiveBits() <= 1 ||
          ComputeMaxSignificantBits(V, DL) == 1);
}

/// Whether the bit \p V may come from a mask whose idle threads are set though
/// the others are not. Comparisons and carries are clean, and so are their
/// unions.
static bool mayBeNegated(const Value *V, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 10;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !isSingleBit(I, I->getDataLayout()))
    return false;
  auto Operand = [&](unsigned N) {
    return Depth == MaxDepth || mayBeNegated(I->getOperand(N), Depth + 1);
  };
  switch (I->getOpcode()) {
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::Trunc:
  case Instruction::Freeze:
  case Instruction::ExtractElement:
  case Instruction::LShr:
  case Instruction::AShr:
    return Operand(0);
  case Instruction::And:
  case Instruction::Or:
    return Operand(0) || Operand(1);
  case Instruction::ICmp:
    return isSingleBit(I->getOperand(0), I->getDataLayout());
  case Instruction::ExtractValue: {
    // Signed overflow is an exclusive or of two comparisons.
    const auto *Call = dyn_cast<WithOverflowInst>(I->getOperand(0));
    return !Call || Call->isSigned();
  }
  case Instruction::PHI:
    return I->getType()->isIntOrIntVectorTy(1);
  case Instruction::FCmp:
  case Instruction::Load:
    return false;
  default:
    return true;
  }
}

/// Whether a limb of \p V may become the complement of something.
static bool mayBeComplement(const Value *V, unsigned Depth = 0) {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !I->getType()->isIntOrIntVectorTy())
    return false;
  auto Operand = [&](unsigned N) {
    return Depth == MaxAnalysisRecursionDepth ||
           mayBeComplement(I->getOperand(N), Depth + 1);
  };
  auto HasOnes = [&](unsigned N) {
    return computeKnownBits(I->getOperand(N), I->getDataLayout())
                   .One.popcount() >= LimbBits ||
           (I->getType()->isVectorTy() && isa<Constant>(I->getOperand(N)));
  };
  switch (I->getOpcode()) {
  case Instruction::Xor:
    return HasOnes(0) || HasOnes(1) || Operand(0) || Operand(1);
  case Instruction::Sub:
    return HasOnes(0);
  case Instruction::Add:
    return HasOnes(1) && match(I->getOperand(0), m_Sub(m_Value(), m_Value()));
  case Instruction::Or:
  case Instruction::And:
    return I->getType()->getScalarSizeInBits() > LimbBits &&
           !isHidden(I->getOperand(1)) && (Operand(0) || Operand(1));
  case Instruction::InsertElement:
    return Operand(0) || Operand(1);
  case Instruction::Load:
    return mayBeForwarded(*cast<LoadInst>(I));
  default:
    return (I->isCast() || I->isShift() ||
            isa<FreezeInst, ExtractElementInst>(I)) &&
           Operand(0);
  }
}

/// Whether the add \p I takes a carry or gives one.
static bool isInChain(const Instruction &I) {
  const DataLayout &DL = I.getDataLayout();
  auto TakesBit = [&](const User *U) {
    return any_of(U->operands(), [&](const Value *V) {
      return !isa<Constant>(V) && isSingleBit(V, DL);
    });
  };
  return isa<BinaryOpIntrinsic>(I) || TakesBit(&I) ||
         any_of(I.users(), [&](const User *U) {
           return isa<ICmpInst>(U) ||
                  (isa<AddOperator, BinaryOpIntrinsic>(U) && TakesBit(U));
         });
}

bool carrylane::avoidNegatedCarries(Function &F, const UniformityInfo &UI) {
  LastingDivergence Lasting(F, UI);
  SmallVector<Use *> Bits, Complements;
  for (BasicBlock *BB : depth_first(&F))
    for (Instruction &I : *BB) {
      auto *Call = dyn_cast<BinaryOpIntrinsic>(&I);
      unsigned Opcode = Call ? unsigned(Call->getBinaryOp()) : I.getOpcode();
      // The back end regroups a plain sum to bring its uniform terms together.
      if ((Opcode != Instruction::Add && Opcode != Instruction::Sub) ||
          (Call && !Lasting.mayBeUniform(Call)))
        continue;
      for (Use &U : make_range(I.op_begin(), I.op_begin() + 2)) {
        if (!Lasting.mayBeUniform(U) || U->getType()->isIntOrIntVectorTy(1))
          continue;
        if (mayBeNegated(U))
          Bits.push_back(&U);
        else if (Opcode == Instruction::Add &&
                 U->getType()->getScalarSizeInBits() >= LimbBits &&
                 mayBeComplement(U) && isInChain(I))
          Complements.push_back(&U);
      }
    }
  auto Hide = [&](ArrayRef<Use *> Uses, Instruction::BinaryOps Join) {
    for (Use *U : Uses) {
      auto &Add = *cast<Instruction>(U->getUser());
      remarkRewritten(Add, "NegatedCarry",
                      "hid a uniform addend, since the AMDGPU back end would "
                      "take idle threads for a carry");
      U->set(hideValue(*U, isDivergent(UI, U->get()), Add, Join));
    }
  };
  Hide(Bits, Instruction::Xor);
  Hide(Complements, Instruction::Or);
  return !Bits.empty() || !Complements.empty();
}
