//===- CCCLPath.cpp - Where CUDA 13 keeps CUB and Thrust ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/CCCLPath.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace carrylane;

void carrylane::addCCCLPath(Preprocessor &PP) {
  HeaderSearch &Search = PP.getHeaderSearchInfo();
  FileManager &Files = PP.getFileManager();
  auto Path = Search.search_dir_range();
  auto Toolkit = llvm::find_if(Path, [&](const DirectoryLookup &Dir) {
    return Files.getOptionalFileRef((Dir.getName() + "/cuda_runtime.h").str())
        .has_value();
  });
  if (Toolkit == Path.end())
    return;
  OptionalDirectoryEntryRef CCCL =
      Files.getOptionalDirectoryRef((Toolkit->getName() + "/cccl").str());
  if (CCCL && llvm::none_of(Path, [&](const DirectoryLookup &Dir) {
        return Dir.getDir() == &CCCL->getDirEntry();
      }))
    Search.AddSystemSearchPath(
        DirectoryLookup(*CCCL, SrcMgr::C_System, /*isFramework=*/false));
}

namespace {
/// Unlike a plugin's action, a pragma also runs when Clang only preprocesses.
struct CCCLPragma : PragmaHandler {
  CCCLPragma() : PragmaHandler("carrylane_find_cccl") {}
  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &) override {
    addCCCLPath(PP);
  }
};
} // namespace

static PragmaHandlerRegistry::Add<CCCLPragma>
    CCCLRegistration("carrylane_find_cccl",
                     "search the toolkit's include/cccl");
