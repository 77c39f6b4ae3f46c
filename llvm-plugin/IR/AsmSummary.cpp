//===- AsmSummary.cpp - What an asm statement says ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/AsmSummary.h"
#include "IR/InlineAsm.h"
#include "PTX/Parser.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace carrylane;

bool carrylane::isImmediate(const InlineAsm::ConstraintInfo &Constraint) {
  return Constraint.Codes.size() == 1 &&
         is_contained({"n", "i"}, StringRef(Constraint.Codes[0]));
}

bool carrylane::printsAsSigned(Value *V) {
  return !V->getType()->isIntegerTy(1);
}

SmallVector<std::optional<uint64_t>>
carrylane::immediatesOf(const CallBase &Call) {
  SmallVector<std::optional<uint64_t>> Result;
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       asmOf(Call).ParseConstraints()) {
    Result.emplace_back();
    if (!Constraint.hasArg())
      continue;
    auto *C = dyn_cast<ConstantInt>(Call.getArgOperand(NextArgument++));
    if (C && C->getBitWidth() <= 64 && isImmediate(Constraint))
      Result.back() = printsAsSigned(C) ? C->getSExtValue() : C->getZExtValue();
  }
  return Result;
}

Expected<std::vector<ptx::Statement>>
carrylane::parseAsm(const CallBase &Call) {
  return ptx::parse(asmText(Call), immediatesOf(Call));
}
