//===- FusedLiteral.cpp - Keep a literal out of v_fmac_f64 ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Given a constant factor and a constant addend, the peephole optimiser writes
// the factor into v_fmac_f64 before it finds that the chip has no form with a
// literal addend. That instruction is illegal, and a literal holds only the
// upper half of a double. This hides the factor.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include <cmath>

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Whether \p V is a constant that no instruction has built in.
static bool needsLiteral(const Value *V) {
  if (const auto *C = dyn_cast<ConstantFP>(V))
    return !is_contained({0.0, 0.5, 1.0, 2.0, 4.0},
                         std::abs(C->getValue().convertToDouble()));
  return isa<Constant>(V);
}

static bool isAddedToLiteral(const Instruction &I) {
  if (match(&I, m_Intrinsic<Intrinsic::fma>()) ||
      match(&I, m_Intrinsic<Intrinsic::fmuladd>()))
    return needsLiteral(I.getOperand(2));
  return I.getOpcode() == Instruction::FMul &&
         any_of(I.users(), [](const User *U) {
           return isa<BinaryOperator>(U) &&
                  is_contained({Instruction::FAdd, Instruction::FSub},
                               cast<BinaryOperator>(U)->getOpcode()) &&
                  any_of(U->operand_values(), needsLiteral);
         });
}

bool carrylane::avoidFusedLiterals(Function &F, const UniformityInfo &) {
  if (!GPUInfo(F).mayHave("gfx90a-insts"))
    return false;
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    if (!I.getType()->getScalarType()->isDoubleTy() || !isAddedToLiteral(I))
      continue;
    for (unsigned N : {0, 1}) {
      if (!needsLiteral(I.getOperand(N)))
        continue;
      remarkRewritten(I, "FusedLiteral",
                      "hid a constant factor, since the AMDGPU back end would "
                      "make it an illegal literal");
      I.setOperand(N, hideValue(I.getOperand(N), /*PerThread=*/false, I));
      Changed = true;
    }
  }
  return Changed;
}
