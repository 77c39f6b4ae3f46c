//===- NVPTXMaskedSums.h - One mask for two ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_NVPTXMASKEDSUMS_H
#define CARRYLANE_SIMD_LOWER_NVPTXMASKEDSUMS_H

#include "IR/GPU.h"

namespace carrylane {

class WordBuilder;

/// Many recipes mask the top bits of two words and then add them. Where neither
/// masked word is needed again, this trades one of the masks for a third
/// addend.
void fuseMaskedSums(WordBuilder &Builder, const GPUInfo &Features);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_NVPTXMASKEDSUMS_H
