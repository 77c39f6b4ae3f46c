//===- BytePermute.h - Instructions that move whole bytes -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_ANALYSIS_BYTEPERMUTE_H
#define CARRYLANE_SIMD_ANALYSIS_BYTEPERMUTE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/KnownBits.h"
#include <array>
#include <optional>

namespace carrylane {

/// A byte of an operand, or a constant one.
struct ByteSource {
  enum { Copy, SpreadSign, Zeros, Ones } Kind;
  unsigned Operand = 0, Byte = 0;
};

/// Where each byte of a word may come from.
struct BytePermute {
  std::array<llvm::SmallVector<ByteSource, 1>, 4> Sources;
  /// The operand that chooses among them, if any.
  std::optional<unsigned> Selector;
};

/// Matches PRMT, v_perm_b32, byte swaps, and shifts by whole bytes. \p BitsOf
/// gives what is known of an operand.
std::optional<BytePermute>
matchBytePermute(llvm::Instruction &I,
                 llvm::function_ref<llvm::KnownBits(unsigned)> BitsOf);

} // namespace carrylane

#endif // CARRYLANE_SIMD_ANALYSIS_BYTEPERMUTE_H
