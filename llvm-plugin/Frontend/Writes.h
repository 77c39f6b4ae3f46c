//===- Writes.h - Asm that writes what it should not ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_WRITES_H
#define CARRYLANE_FRONTEND_WRITES_H

namespace carrylane {

class AsmStatement;

/// Warns where the PTX of \p Asm writes an input or a const object.
void diagnoseWrites(AsmStatement &Asm);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_WRITES_H
