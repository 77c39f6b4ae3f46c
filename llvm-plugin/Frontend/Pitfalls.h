//===- Pitfalls.h - Asm that Clang and nvcc read differently ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_PITFALLS_H
#define CARRYLANE_FRONTEND_PITFALLS_H

namespace carrylane {

class AsmStatement;

/// Warns where Clang accepts \p Asm but does not mean by it what nvcc does.
void diagnosePitfalls(AsmStatement &Asm);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_PITFALLS_H
