//===- Hints.h - Annotations for the passes ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_HINTS_H
#define CARRYLANE_FRONTEND_HINTS_H

namespace carrylane {

struct Sites;

/// Gives a file's declarations the annotations of SourceHints.h.
void addSourceHints(const Sites &Found);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_HINTS_H
