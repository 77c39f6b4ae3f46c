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
class HintWriter {
public:
  void annotate(const Sites &Found);

private:
  bool SawChain = false;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_HINTS_H
