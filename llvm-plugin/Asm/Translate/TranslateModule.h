//===- TranslateModule.h - Lift all of a module's PTX -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_TRANSLATEMODULE_H
#define CARRYLANE_ASM_TRANSLATE_TRANSLATEMODULE_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane {

/// Replaces each PTX statement of an AMDGPU module by IR, or attaches a
/// DeferredError to it. Other asm stays. Returns whether anything changed.
bool liftAllPTX(llvm::Module &M);

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_TRANSLATEMODULE_H
