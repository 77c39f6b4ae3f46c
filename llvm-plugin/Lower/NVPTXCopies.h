//===- NVPTXCopies.h - Long copies of limbs ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_NVPTXCOPIES_H
#define CARRYLANE_LOWER_NVPTXCOPIES_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Copies and fills long objects in the widest pieces that their alignment
/// allows. From 128 bytes on, the back end would loop over the bytes.
bool widenNVPTXCopies(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_LOWER_NVPTXCOPIES_H
