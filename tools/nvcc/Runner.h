//===- Runner.h - Running commands ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_RUNNER_H
#define CARRYLANE_TOOLS_NVCC_RUNNER_H

#include "Command.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>
#include <mutex>
#include <optional>

namespace carrylane::nvcc {

class Options;

/// Carries out the steps of a build, or prints them, or deletes what they
/// would make. After one has failed the rest do nothing, so callers need not
/// check each.
class Runner {
public:
  explicit Runner(const Options &Opts);

  /// Names an intermediate file that is made from \p Source.
  std::string temporary(llvm::StringRef Source, const llvm::Twine &Suffix);

  /// Runs a command that makes \p Output, if that is not empty.
  void run(const Command &Line, llvm::StringRef Output);
  /// Runs a tool that takes its output's name with -o.
  void runTo(Command Line, llvm::StringRef Output) {
    run(Line << "-o" << Output, Output);
  }
  /// A step of the driver's own, which writes \p Output from what earlier
  /// steps have left in \p Inputs.
  void
  transform(llvm::ArrayRef<std::string> Inputs, llvm::StringRef Output,
            llvm::function_ref<std::string(llvm::ArrayRef<std::string>)> Step);
  void remove(llvm::StringRef File);

  /// Calls \p Task with each number below \p Count, on as many threads as -t
  /// allows.
  void forEach(size_t Count, llvm::function_ref<void(size_t)> Task);

  /// Prints a line under -v and --dryrun.
  void log(const llvm::Twine &Line);
  int status() const { return Status; }

private:
  bool shouldMake(llvm::StringRef Output);
  void fail(const llvm::Twine &Message);
  void recordTime(llvm::StringRef Tool, llvm::StringRef Output, double Millis);

  const Options &Opts;
  std::atomic<int> Status = 0;
  std::recursive_mutex Lock;
  bool HasTimed = false;
  llvm::StringSet<> Taken;
};

/// The words of \p Line as a shell would need them.
std::string quote(const Command &Line);

/// What a program prints, if it succeeds. It runs even under --dryrun.
std::optional<std::string> query(const Command &Line);

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_RUNNER_H
