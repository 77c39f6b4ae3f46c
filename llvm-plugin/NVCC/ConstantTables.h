//===- ConstantTables.h - Lookup tables in global memory --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_CONSTANTTABLES_H
#define CARRYLANE_NVCC_CONSTANTTABLES_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Moves a file's own constant tables to global memory, if threads look up
/// different entries, and shortens lookups in tables that are in registers.
struct NVPTXTablesPass : llvm::PassInfoMixin<NVPTXTablesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_CONSTANTTABLES_H
