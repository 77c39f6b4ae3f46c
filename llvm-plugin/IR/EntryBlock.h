//===- EntryBlock.h - Make an entry block safe to split ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_ENTRYBLOCK_H
#define CARRYLANE_IR_ENTRYBLOCK_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// An alloca is static only while it is in the entry block. So this must come
/// before that block is split at \p I, or anywhere after it.
void hoistAllocasAbove(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_IR_ENTRYBLOCK_H
