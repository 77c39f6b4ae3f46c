//===- VersionCheck.cpp - Refuse to run in another LLVM release -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's C++ ABI changes with each release, so a plugin in the wrong one would
// crash, or worse. Only the C API is safe to call before this check has passed.
//
//===----------------------------------------------------------------------===//

#include "llvm-c/Core.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/VCSRevision.h"
#include <cstdio>
#include <cstdlib>
#include <string>

// A statically linked tool may have left it out.
#pragma weak LLVMGetVersion

#if LLVM_VERSION_MINOR == 0 && defined(LLVM_REVISION)
namespace clang {
// The C API has no revision, but this signature is the same in every release.
[[gnu::weak, gnu::visibility("default")]] std::string getLLVMRevision();
} // namespace clang

/// Snapshots, such as ROCm's, share the number N.0 but not an ABI.
static void checkSnapshot() {
  if (!clang::getLLVMRevision)
    return;
  std::string Revision = clang::getLLVMRevision();
  if (Revision.empty() || Revision == LLVM_REVISION)
    return;
  std::fprintf(stderr,
               "error: Carrylane was built for the snapshot %s of LLVM %d, but "
               "this tool is the snapshot %s. Build Carrylane with the "
               "LLVM_DIR of this tool.\n",
               LLVM_REVISION, LLVM_VERSION_MAJOR, Revision.c_str());
  std::_Exit(1);
}
#else
static void checkSnapshot() {}
#endif

/// The priority puts this ahead of the constructors that register with LLVM.
[[gnu::constructor(101)]] static void checkLLVMVersion() {
  if (!LLVMGetVersion)
    return;
  unsigned Major, Minor;
  LLVMGetVersion(&Major, &Minor, nullptr);
  if (Major == LLVM_VERSION_MAJOR && Minor == LLVM_VERSION_MINOR)
    return checkSnapshot();
  std::fprintf(stderr,
               "error: Carrylane was built for LLVM %d.%d, but this tool is "
               "LLVM %u.%u. Use Clang %d, or build Carrylane with the LLVM_DIR "
               "of this tool.\n",
               LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR, Major, Minor,
               LLVM_VERSION_MAJOR);
  std::_Exit(1);
}
