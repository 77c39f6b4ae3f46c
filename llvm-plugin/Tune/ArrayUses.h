//===- ArrayUses.h - What touches a local array -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_ARRAYUSES_H
#define CARRYLANE_TUNE_ARRAYUSES_H

#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm {
class AllocaInst;
class Instruction;
class Use;
class Value;
} // namespace llvm

namespace carrylane {

/// A thread has 255 registers, and the elements are seldom all live at once.
constexpr uint64_t LargestArrayInRegisters = 1024;
/// The most elements among which selects choose.
constexpr unsigned MaxElementChoices = 4;

/// The size in bytes, if \p Array is small enough for registers.
std::optional<uint64_t> sizeInRegisters(const llvm::AllocaInst &Array);

/// The address operands of the loads, stores, copies and fills that may touch
/// \p Object. There is no list if its address goes anywhere else, or if an
/// access is volatile or atomic. \p Others gets the compares, assumptions and
/// lifetime markers that use the address.
std::optional<llvm::SmallVector<llvm::Use *>>
findAccesses(llvm::Value &Object,
             llvm::SmallVectorImpl<llvm::Instruction *> *Others = nullptr);

/// Whether such an access writes.
bool isWrittenThrough(const llvm::Use &Address);

} // namespace carrylane

#endif // CARRYLANE_TUNE_ARRAYUSES_H
