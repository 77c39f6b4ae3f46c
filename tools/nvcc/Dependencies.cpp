//===- Dependencies.cpp - Make rules --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dependencies.h"
#include "Options.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane::nvcc;

Command carrylane::nvcc::dependencyFlags(const Options &Opts, StringRef File) {
  const char *Kind = Opts.has(OPT_MM)    ? "-MM"
                     : Opts.has(OPT_M)   ? "-M"
                     : Opts.has(OPT_MMD) ? "-MMD"
                                         : "-MD";
  return {Kind, "-MT", "rule", "-MF", File.str()};
}

/// Adds the files of a rule, and keeps make's escapes in their names.
static void addPrerequisites(StringRef Rule, SetVector<StringRef> &Files) {
  Rule = Rule.split(':').second;
  while (!Rule.empty()) {
    size_t End = 0;
    while (End < Rule.size() && !isSpace(Rule[End]))
      End += Rule.substr(End).starts_with("\\ ") ? 2 : 1;
    if (StringRef File = Rule.take_front(End); !File.empty() && File != "\\")
      Files.insert(File);
    Rule = Rule.substr(End + 1);
  }
}

static std::string escapeForMake(StringRef Name) {
  std::string Escaped;
  for (char C : Name) {
    if (C == ' ' || C == '#' || C == '$')
      Escaped += C == '$' ? '$' : '\\';
    Escaped += C;
  }
  return Escaped;
}

std::string carrylane::nvcc::mergeDependencies(const Options &Opts,
                                               StringRef Target,
                                               ArrayRef<std::string> Lists) {
  SetVector<StringRef> Files;
  for (StringRef List : Lists)
    addPrerequisites(List, Files);
  std::string Rule =
      Opts.has(OPT_MT)
          ? joinPath(Opts.value(OPT_output_directory), Opts.value(OPT_MT))
          : escapeForMake(Target);
  Rule += " : " + join(Files, " \\\n    ") + '\n';
  // The first is the source itself.
  if (Opts.has(OPT_MP) && !Files.empty())
    for (StringRef File : drop_begin(Files))
      Rule += ("\n" + File + ":\n").str();
  return Rule;
}
