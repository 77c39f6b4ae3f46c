//===- Tool.h - How the tools give up ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_TOOL_H
#define CARRYLANE_TOOLS_TOOL_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>

namespace carrylane {

inline const llvm::ExitOnError OrExit("error: ");

[[noreturn]] inline void fail(const llvm::Twine &Message) {
  llvm::errs() << "error: " << Message << '\n';
  std::exit(1);
}

} // namespace carrylane

#endif // CARRYLANE_TOOLS_TOOL_H
