//===- Driver.h - From inputs to the last phase -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_DRIVER_H
#define CARRYLANE_TOOLS_NVCC_DRIVER_H

namespace carrylane::nvcc {

struct Session;

/// Takes every input as far as the command line says.
void build(Session &S);

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_DRIVER_H
