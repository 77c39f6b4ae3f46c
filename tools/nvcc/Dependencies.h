//===- Dependencies.h - Make rules ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_DEPENDENCIES_H
#define CARRYLANE_TOOLS_NVCC_DEPENDENCIES_H

#include "Command.h"

namespace carrylane::nvcc {

class Options;

/// The flags with which a compiler lists what it reads in \p File.
Command dependencyFlags(const Options &Opts, llvm::StringRef File);

/// Joins such lists into one rule. The host and each architecture can read
/// different headers.
std::string mergeDependencies(const Options &Opts, llvm::StringRef Target,
                              llvm::ArrayRef<std::string> Lists);

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_DEPENDENCIES_H
