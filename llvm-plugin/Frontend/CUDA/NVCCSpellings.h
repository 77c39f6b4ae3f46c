//===- NVCCSpellings.h - Spellings that only nvcc takes ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CUDA_NVCCSPELLINGS_H
#define CARRYLANE_FRONTEND_CUDA_NVCCSPELLINGS_H

#include "clang/Basic/TokenKinds.h"

namespace clang {
class IdentifierInfo;
class Preprocessor;
class Token;
} // namespace clang

namespace carrylane {

/// Edits the tokens of CUDA source where nvcc's parser is looser than Clang's.
class NVCCSpellings {
public:
  explicit NVCCSpellings(clang::Preprocessor &PP);
  /// Call this from a token watcher.
  void respell(const clang::Token &Tok);

private:
  void respellMemorySpace(const clang::Token &Tok);

  clang::Preprocessor &PP;
  clang::IdentifierInfo *Device, *Shared;
  clang::tok::TokenKind Previous = clang::tok::unknown;
  bool InLaunch = false;
  /// Whether the declaration so far has __shared__.
  bool IsShared = false;
};

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CUDA_NVCCSPELLINGS_H
