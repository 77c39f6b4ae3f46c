//===- SingleCopy.cpp - Refuse to run beside another copy -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Families.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>

using namespace llvm;
using namespace carrylane;

/// Runs after the version check, and before LLVM would abort on an option that
/// is registered twice.
[[gnu::constructor(102)]] static void checkSingleCopy() {
  if (!cl::getRegisteredOptions().count(DisableOptionName))
    return;
  errs() << "error: Carrylane's passes are already in this tool, linked in or "
            "loaded from another file. Drop the config file or the flag that "
            "loads the second copy.\n";
  std::_Exit(1);
}
