//===- LocalArrays.h - Choices among an array's limbs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_LOCALARRAYS_H
#define CARRYLANE_LOWER_LOCALARRAYS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Turns each choice among a few elements of a local array into selects, if the
/// back end can then keep the whole array in registers.
bool selectArrayElements(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_LOWER_LOCALARRAYS_H
