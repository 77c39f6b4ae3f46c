//===- CallSwaps.cpp - Keep v_swap_b32 from spanning a call ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// After register allocation, SIShrinkInstructions turns
//
//   t = x;  call;  x = y;  y = t
//
// into a swap of x and y. From LLVM 23 on it does so although the call has
// destroyed x. Here y holds the call's result. The pass looks 16 instructions
// ahead, so that many empty asm statements follow each call. The last clobbers
// the result's registers, which keeps any new value for y behind it.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static constexpr unsigned SwapSearchLimit = 16, MostResultRegisters = 32;

/// Each byte, or each element of a vector of bools, takes at most a register.
static std::string resultClobbers(const CallInst &Call) {
  uint64_t Count = Call.getDataLayout().getTypeAllocSize(Call.getType());
  if (auto *Ty = dyn_cast<FixedVectorType>(Call.getType()))
    Count = std::max<uint64_t>(Count, Ty->getNumElements());
  SmallVector<std::string> Clobbers;
  for (uint64_t N : seq(std::min<uint64_t>(Count, MostResultRegisters)))
    Clobbers.push_back("~{v" + utostr(N) + "}");
  return join(Clobbers, ",");
}

static bool isSwapPadding(const Instruction *I) {
  const auto *Call = dyn_cast<CallInst>(I);
  return Call && Call->hasMetadata("carrylane.padding");
}

static bool needsSwapPadding(const CallInst &Call) {
  if (Call.isInlineAsm() || isa<IntrinsicInst>(Call) ||
      Call.getType()->isVoidTy() || isSwapPadding(Call.getNextNode()))
    return false;
  // A result that is returned at once stays where it is.
  const auto *Return = dyn_cast<ReturnInst>(Call.getNextNode());
  return !Return || Return->getReturnValue() != &Call;
}

bool carrylane::avoidSwapsOverCalls(Function &F, const UniformityInfo &) {
  // v_swap_b32 came with GFX9, and the pass does not run at -O0.
  if (F.hasOptNone() || is_contained({6U, 7U, 8U}, GPUInfo(F).GFX))
    return false;
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || !needsSwapPadding(*Call))
      continue;
    remarkRewritten(*Call, "CallSwap",
                    "padded a call with empty asm, since the AMDGPU back end "
                    "could swap its result with a register that it destroys");
    IRBuilder<> B(Call->getNextNode());
    for (unsigned N = 1; N <= SwapSearchLimit; ++N) {
      std::string Clobbers = N == SwapSearchLimit ? resultClobbers(*Call) : "";
      CallInst *Padding = emitAsm(B, B.getVoidTy(), "", Clobbers);
      Padding->setOnlyAccessesInaccessibleMemory();
      Padding->setMetadata("carrylane.padding",
                           MDNode::get(F.getContext(), {}));
    }
    Changed = true;
  }
  return Changed;
}
