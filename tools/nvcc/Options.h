//===- Options.h - nvcc's command line --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_OPTIONS_H
#define CARRYLANE_TOOLS_NVCC_OPTIONS_H

#include "Command.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/StringSaver.h"
#include <optional>

namespace carrylane::nvcc {

enum OptionID {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

/// The command line, with the environment's flags and the options files read
/// in. Every option in it is known and supported, and has a value that it
/// allows.
///
/// nvcc reads a list in two steps. It splits it at the commas that no quotes or
/// backslash protect, and pastes the items into a shell's command, which splits
/// and unquotes them again. Builds are written for both steps, so the accessors
/// below do both, but they expand nothing.
class Options {
public:
  explicit Options(llvm::ArrayRef<const char *> Argv);

  template <typename... IDs> bool has(IDs... Any) const {
    return Args.hasArgNoClaim(Any...);
  }
  /// The last value given.
  std::string value(OptionID ID, llvm::StringRef Default = "") const;
  std::optional<unsigned> number(OptionID ID) const;
  bool truth(OptionID ID, bool Default) const;

  /// Every item of every use, each one word whatever it holds.
  Command items(OptionID ID) const;
  /// The same for another tool's options, which spaces separate too.
  Command words(OptionID ID) const;
  /// -D, -U, -I, -isystem and -include, in their order and in GCC's spelling.
  Command preprocessorFlags() const;
  /// The words of -Xcompiler or -Xlinker, with any unknown options that are
  /// forwarded there.
  Command forwarded(OptionID ID) const;

  const llvm::opt::ArgList &args() const { return Args; }

  static void printHelp();

private:
  void expand(llvm::ArrayRef<const char *> Words, unsigned Depth);
  void expandFile(llvm::StringRef Path, unsigned Depth);
  void expandVariable(const char *Name);
  void check(const llvm::opt::Arg &A) const;

  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver{Allocator};
  llvm::SmallVector<const char *> Expanded;
  llvm::opt::InputArgList Args;
};

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_OPTIONS_H
