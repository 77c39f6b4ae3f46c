//===- WidenCopies.h - Long copies of limbs ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_WIDENCOPIES_H
#define CARRYLANE_NVCC_WIDENCOPIES_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Copies and fills objects in the widest pieces that their alignment allows.
/// The back end's have 8 bytes, and from 128 bytes on it loops over the bytes.
bool widenNVPTXCopies(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_NVCC_WIDENCOPIES_H
