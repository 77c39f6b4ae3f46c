//===- Diagnostics.h - The driver's own messages ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_DIAGNOSTICS_H
#define CARRYLANE_TOOLS_NVCC_DIAGNOSTICS_H

#include "llvm/ADT/Twine.h"

#include "llvm/Support/WithColor.h"
#include <cstdlib>

namespace carrylane::nvcc {

constexpr llvm::StringLiteral ToolName = "carrylane-nvcc";

inline void warn(const llvm::Twine &Message) {
  llvm::WithColor::warning(llvm::errs(), ToolName) << Message << '\n';
}

inline void error(const llvm::Twine &Message) {
  llvm::WithColor::error(llvm::errs(), ToolName) << Message << '\n';
}

[[noreturn]] inline void fatal(const llvm::Twine &Message) {
  error(Message);

  std::exit(1);
}

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_DIAGNOSTICS_H
