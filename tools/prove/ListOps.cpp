//===- ListOps.cpp - carrylane-ops ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints each operation's name and operand count, so that tests can cover the
// whole table.
//
//===----------------------------------------------------------------------===//

#include "SIMD/Ops/Ops.h"
#include "llvm/Support/raw_ostream.h"

int main() {
  for (carrylane::Op O : carrylane::Op::all())
    llvm::outs() << O.name() << ' ' << O.numOperands() << '\n';
}
