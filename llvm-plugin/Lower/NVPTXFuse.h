//===- NVPTXFuse.h - One mask for two ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_NVPTXFUSE_H
#define CARRYLANE_LOWER_NVPTXFUSE_H

#include "Lower/NVPTXFeatures.h"

namespace carrylane {

class WordBuilder;

/// Many recipes mask the top bits of two words and then add them. Where neither
/// masked word is needed again, this trades one of the masks for a third
/// addend.
void fuseMaskedSums(WordBuilder &Builder, NVPTXFeatures Features);

} // namespace carrylane

#endif // CARRYLANE_LOWER_NVPTXFUSE_H
