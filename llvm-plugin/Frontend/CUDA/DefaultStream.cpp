//===- DefaultStream.cpp - The stream of a plain launch -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/DefaultStream.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace {
struct StreamMacroWatcher : PPCallbacks {
  explicit StreamMacroWatcher(LangOptions &Options) : Options(Options) {}

  // The toolkit defines this as it renames its functions.
  void MacroDefined(const Token &Name, const MacroDirective *) override {
    if (Name.getIdentifierInfo()->isStr(
            "__CUDART_API_PER_THREAD_DEFAULT_STREAM"))
      Options.GPUDefaultStream = LangOptions::GPUDefaultStreamKind::PerThread;
  }

  LangOptions &Options;
};
} // namespace

void carrylane::followRuntimesDefaultStream(CompilerInstance &CI) {
  CI.getPreprocessor().addPPCallbacks(
      std::make_unique<StreamMacroWatcher>(CI.getLangOpts()));
}
