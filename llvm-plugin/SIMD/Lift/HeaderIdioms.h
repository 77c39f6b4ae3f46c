//===- HeaderIdioms.h - C spellings of operations ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LIFT_HEADERIDIOMS_H
#define CARRYLANE_SIMD_LIFT_HEADERIDIOMS_H

#include "SIMD/Ops/Marker.h"

namespace carrylane {

/// The operation that \p V spells in plain IR and markers.
std::optional<MarkerCall> matchIdiom(llvm::Value *V);

/// Whether \p I could belong to an idiom that contains no marker. This holds
/// before the operands have been promoted to registers.
bool startsPlainIdiom(const llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LIFT_HEADERIDIOMS_H
