//===- Parameters.h - Read by-value parameters in place ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_PARAMETERS_H
#define CARRYLANE_TUNE_PARAMETERS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Replaces each local copy of a by-value parameter by the parameter, if
/// neither is written to afterwards.
bool readParametersInPlace(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_TUNE_PARAMETERS_H
