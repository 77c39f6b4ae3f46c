//===- Families.h - Turning rewrites off ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_FAMILIES_H
#define CARRYLANE_SUPPORT_FAMILIES_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane {

constexpr char DisableOptionName[] = "carrylane-disable";

/// The groups of rewrites that -carrylane-disable names.
enum class Family {
  Simd,
  Vectors,
  Context,
  Carry,
  Chains,
  Limbs,
  Tables,
  PTX,
  Remainder,
  Division,
  Workarounds,
  All
};

/// Whether \p F is on, both in this run and when \p M was first compiled.
bool isEnabled(Family F, const llvm::Module &M);

/// Notes in \p M what is off, since the option does not reach the linker's
/// optimiser. Returns whether anything is.
bool recordDisabledFamilies(llvm::Module &M);

} // namespace carrylane

#endif // CARRYLANE_SUPPORT_FAMILIES_H
