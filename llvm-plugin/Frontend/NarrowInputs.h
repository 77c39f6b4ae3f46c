//===- NarrowInputs.h - Fill an input's whole register ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_NARROWINPUTS_H
#define CARRYLANE_FRONTEND_NARROWINPUTS_H

namespace carrylane {

class AsmStatement;

/// Extends, as C would, each integer input that is narrower than its register.
/// nvcc rejects these, and Clang leaves the upper bits undefined.
void extendNarrowInputs(AsmStatement &Asm);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_NARROWINPUTS_H
