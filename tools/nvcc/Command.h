//===- Command.h - A program and its arguments ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_COMMAND_H
#define CARRYLANE_TOOLS_NVCC_COMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Path.h"
#include <string>
#include <vector>

namespace carrylane::nvcc {

/// A command line, or a part of one. No shell ever reads it.
struct Command : std::vector<std::string> {
  using vector::vector;

  Command &operator<<(const llvm::Twine &Word) {
    push_back(Word.str());
    return *this;
  }
  Command &operator<<(const std::vector<std::string> &Words) {
    insert(end(), Words.begin(), Words.end());
    return *this;
  }
  /// Adds each of \p Values with \p Flag before it.
  Command &addEach(llvm::StringRef Flag, llvm::ArrayRef<std::string> Values) {
    for (const std::string &Value : Values)
      *this << Flag << Value;
    return *this;
  }
};

inline std::string joinPath(llvm::StringRef Folder, const llvm::Twine &Name) {
  llvm::SmallString<128> Path(Folder);
  llvm::sys::path::append(Path, Name);
  return std::string(Path);
}

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_COMMAND_H
