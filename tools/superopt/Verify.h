//===- Verify.h - Z3's word on a candidate ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_VERIFY_H
#define CARRYLANE_TOOLS_SUPEROPT_VERIFY_H

#include "Samples.h"

namespace carrylane::superopt {

/// Whether Z3 shows, in a few seconds, that \p Steps meet the specification of
/// \p Goal. A counterexample is added to \p Inputs.
bool prove(llvm::ArrayRef<Step> Steps, const Target &T, Op Goal,
           Samples &Inputs);

/// Whether \p Steps give on the first samples what their IR means.
bool agreesWithIR(llvm::ArrayRef<Step> Steps, const Target &T,
                  const Samples &Inputs);

} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_VERIFY_H
