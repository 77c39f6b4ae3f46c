//===- Compat.h - Differences between LLVM releases -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every check of LLVM's version lives here.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_COMPAT_H
#define CARRYLANE_COMPAT_H

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#define CARRYLANE_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#else
#define CARRYLANE_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#endif

#endif // CARRYLANE_COMPAT_H
