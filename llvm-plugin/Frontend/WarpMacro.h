//===- WarpMacro.h - Show CARRYLANE_WARP_SIZE to the passes -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_WARPMACRO_H
#define CARRYLANE_FRONTEND_WARPMACRO_H

#include <memory>
#include <optional>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace carrylane {

/// Carries the macro's last value into the IR of a compile for AMD.
class WarpMacro {
public:
  explicit WarpMacro(clang::CompilerInstance &CI);

  /// Call this at the end of the file, before its code is generated.
  void emit();

private:
  clang::CompilerInstance &CI;
  /// Shared with the preprocessor.
  std::shared_ptr<std::optional<unsigned>> Size;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_WARPMACRO_H
