//===- EarlyClobbers.cpp - Outputs that overwrite inputs ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end may give an output of asm the register of an input, as GCC's
// rules allow unless the output has `&`. CUDA's manual copies each input in
// beforehand, and almost no PTX has that modifier, not even the toolkit's. A
// separate register costs nothing, since ptxas allocates the real ones.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Workarounds/NVPTX/Workarounds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

bool carrylane::separateAsmOutputs(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallBase>(&I);
    // One instruction reads all its sources before it writes.
    if (!Call || !Call->isInlineAsm() || isLoweredAsm(*Call) ||
        asmText(*Call).count(';') < 2)
      continue;
    StringRef Old = asmOf(*Call).getConstraintString();
    SmallVector<std::string> Codes;
    for (StringRef Code : split(Old, ','))
      Codes.push_back(Code.starts_with("=") && !Code.contains('&') &&
                              !Code.contains('*')
                          ? "=&" + Code.drop_front().str()
                          : Code.str());
    if (std::string New = join(Codes, ","); New != Old) {
      setAsmConstraints(*Call, New);
      Changed = true;
    }
  }
  return Changed;
}
