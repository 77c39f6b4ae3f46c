//===- Plugin.cpp - Pass registration -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include CARRYLANE_PASS_PLUGIN_HEADER

using namespace llvm;

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Carrylane", CARRYLANE_VERSION,
          [](PassBuilder &) {}};
}
