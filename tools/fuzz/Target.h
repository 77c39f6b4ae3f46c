//===- Target.h - What a fuzz target is -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_FUZZ_TARGET_H
#define CARRYLANE_TOOLS_FUZZ_TARGET_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size);

namespace carrylane {

inline void require(bool Holds, const char *Property) {
  if (!Holds)
    llvm::report_fatal_error(llvm::Twine("property failed: ") + Property);
}

} // namespace carrylane

#endif // CARRYLANE_TOOLS_FUZZ_TARGET_H
