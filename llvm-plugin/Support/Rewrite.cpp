//===- Rewrite.cpp - A rewrite that can be left out -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Rewrite.h"
#include "Support/Debug.h"
#include "Support/Remarks.h"

using namespace llvm;
using namespace carrylane;

Rewrite::Rewrite(StringRef Name, StringRef Switch, StringRef Description,
                 Statistic &Count)
    : Name(Name),
      IsOn(Switch, cl::Hidden, cl::init(true), cl::desc(Description)),
      Count(Count) {}

bool Rewrite::begin(const Instruction &At, const Twine &Message) {
  if (!IsOn || !shouldRewrite(At, Name))
    return false;
  ++Count;
  remarkRewritten(At, Name, Message);
  return true;
}
