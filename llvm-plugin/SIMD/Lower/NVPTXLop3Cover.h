//===- NVPTXLop3Cover.h - Logic as three-input tables -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_NVPTXLOP3COVER_H
#define CARRYLANE_SIMD_LOWER_NVPTXLOP3COVER_H

namespace carrylane {

class WordBuilder;

/// Covers the and, or and xor instructions that touch a recipe with few LOP3s.
/// ptxas groups them greedily, and then takes two for a blend or a majority.
void coverLogic(WordBuilder &Builder);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_NVPTXLOP3COVER_H
