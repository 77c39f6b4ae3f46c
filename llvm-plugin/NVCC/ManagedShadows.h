//===- ManagedShadows.h - __managed__ on the host ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_MANAGEDSHADOWS_H
#define CARRYLANE_NVCC_MANAGEDSHADOWS_H

namespace llvm {
class GlobalVariable;
} // namespace llvm

namespace carrylane {

/// Makes host code reach a managed variable itself, and not \p Shadow, which is
/// Clang's placeholder for it.
void redirectManagedShadow(llvm::GlobalVariable &Shadow);

} // namespace carrylane

#endif // CARRYLANE_NVCC_MANAGEDSHADOWS_H
