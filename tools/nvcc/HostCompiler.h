//===- HostCompiler.h - The host's compiler ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_HOSTCOMPILER_H
#define CARRYLANE_TOOLS_NVCC_HOSTCOMPILER_H

#include "Command.h"
#include "llvm/TargetParser/Triple.h"

namespace carrylane::nvcc {

class Options;

/// The compiler that -ccbin names. As under nvcc, it compiles C and C++ files
/// and it links. Clang compiles the host's half of a CUDA file in its place,
/// with its C++ library and its flags.
class HostCompiler {
public:
  explicit HostCompiler(const Options &Opts);

  const std::string &compiler() const { return Compiler; }
  const std::string &linker() const { return Linker; }
  std::string archiver() const;
  const llvm::Triple &triple() const { return Target; }

  bool isGCC() const { return Sysroot.has_value(); }
  /// Whether Clang's OpenMP code must be made to call GCC's library.
  bool needsGOMP() const { return usesOpenMP() && isGCC(); }

  /// What the command line asks of it, apart from macros and paths.
  const Command &flags() const { return Flags; }
  /// The flags that make Clang stand in for it on the host or on the device.
  Command clangFlags(bool ForDevice) const;

private:
  bool usesOpenMP() const;

  const Options &Opts;
  std::string Compiler, Linker;
  llvm::Triple Target;
  Command Flags;
  /// The folder of libgcc, where Clang finds the way to the C++ library.
  std::string GCCFolder;
  /// Only GCC reports one, and it is often empty.
  std::optional<std::string> Sysroot;
};

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_HOSTCOMPILER_H
