//===- Session.h - What the steps of a build share --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_SESSION_H
#define CARRYLANE_TOOLS_NVCC_SESSION_H

#include "Architectures.h"
#include "HostCompiler.h"
#include "Options.h"
#include "Runner.h"
#include "Toolkit.h"

namespace carrylane::nvcc {

/// One run of the driver: what was asked, and the tools that were found for it.
struct Session {
  Session(const Options &Opts, llvm::StringRef Home)
      : Opts(Opts), Home(Home), Host(Opts), Kit(Opts, Host.triple()),
        Targets(selectTargets(Opts, Kit)), Steps(Opts) {}

  /// Whether device code is compiled so that nvlink can join it to more.
  bool isRelocatable() const {
    return Opts.has(OPT_device_c, OPT_device_link) ||
           Opts.truth(OPT_rdc, false);
  }

  /// The macros and paths that every compiler gets.
  Command preprocessorFlags() const {
    Command Flags = Kit.macros();
    Flags << archListMacro(Targets) << "-I" + joinPath(Home, "include/driver");
    if (Opts.value(OPT_default_stream) == "per-thread")
      Flags << "-DCUDA_API_PER_THREAD_DEFAULT_STREAM";
    Flags << Opts.preprocessorFlags();
    return Flags.addEach("-isystem", {Kit.includeFolder()})
        .addEach("-isystem", Kit.systemIncludeFolders())
        .addEach("-isystem", {joinPath(Home, "include")});
  }

  const Options &Opts;
  /// The folder of carrylane.cfg.
  std::string Home;
  HostCompiler Host;
  Toolkit Kit;
  llvm::SmallVector<DeviceTarget> Targets;
  Runner Steps;
};

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_SESSION_H
