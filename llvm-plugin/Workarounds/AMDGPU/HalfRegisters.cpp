//===- HalfRegisters.cpp - Keep 16-bit values in whole registers ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From GFX11 on, the back end can allocate the halves of a vector register. In
// LLVM 23 an instruction that reads the upper half of a constant may then get
// the lower half. The IR does not show which constants will be split, so this
// turns the feature off, unless the user has asked for it or names a half.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace carrylane;

static bool namesHalfRegister(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->isInlineAsm() &&
         (asmText(*Call).contains(".l") || asmText(*Call).contains(".h"));
}

bool carrylane::avoidHalfRegisters(Function &F, const UniformityInfo &) {
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  if (GPUInfo(F).GFX < 11 || Features.contains("real-true16") ||
      any_of(instructions(F), namesHalfRegister))
    return false;
  F.addFnAttr(
      "target-features",
      (Features + (Features.empty() ? "" : ",") + "-real-true16").str());
  return true;
}
