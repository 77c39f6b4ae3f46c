//===- Remarks.cpp - Telling the user what happened -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

static constexpr char PassName[] = "carrylane";

static bool isIntrinsic(const DISubprogram &Function) {
  return Function.getName().starts_with("__") ||
         Function.getName().starts_with("carrylane_") ||
         Function.getFilename().contains("__clang_");
}

/// Steps out of inlined intrinsics, so that a remark points at the user's call
/// and not into a header.
static DebugLoc userLocation(const Instruction &I) {
  DILocation *Location = I.getDebugLoc();
  while (Location && Location->getInlinedAt() &&
         isIntrinsic(*Location->getScope()->getSubprogram()))
    Location = Location->getInlinedAt();
  return Location;
}

template <typename RemarkT>
static void emit(const Instruction &I, StringRef Name, const Twine &Message) {
  OptimizationRemarkEmitter(I.getFunction(), /*BFI=*/nullptr).emit([&] {
    return RemarkT(PassName, Name, userLocation(I), I.getParent())
           << Message.str();
  });
}

bool carrylane::wantsRemarks(const Instruction &I) {
  return OptimizationRemarkEmitter::allowExtraAnalysis(I.getContext(),
                                                       PassName);
}

void carrylane::remarkRewritten(const Instruction &I, StringRef Name,
                                const Twine &Message) {
  emit<OptimizationRemark>(I, Name, Message);
}

void carrylane::remarkDeclined(const Instruction &I, StringRef Name,
                               const Twine &Message) {
  emit<OptimizationRemarkMissed>(I, Name, Message);
}
