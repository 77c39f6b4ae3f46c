//===- Inputs.h - Converting asm inputs -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_INPUTS_H
#define CARRYLANE_FRONTEND_INPUTS_H

namespace carrylane {

class AsmStatement;

/// Converts each input of a class that has one conversion to a scalar, as nvcc
/// does. Clang would pass the object's bytes.
void convertClassInputs(AsmStatement &Asm);

/// Extends, as C would, each integer input that is narrower than its register.
/// nvcc rejects these, and Clang leaves the upper bits undefined.
void extendNarrowInputs(AsmStatement &Asm);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_INPUTS_H
