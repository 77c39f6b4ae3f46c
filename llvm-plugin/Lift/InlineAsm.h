//===- InlineAsm.h - Inline PTX to operations -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LIFT_INLINEASM_H
#define CARRYLANE_LIFT_INLINEASM_H

namespace llvm {
class CallBase;
} // namespace llvm

namespace carrylane {

/// Replaces the inline asm \p Call by IR, if it has a video instruction and all
/// of it is understood. Otherwise leaves it untouched and returns false.
/// \p IsPTX says that any asm here is PTX, so that leaving it merits a remark.
bool liftInlineAsm(llvm::CallBase &Call, bool IsPTX);

} // namespace carrylane

#endif // CARRYLANE_LIFT_INLINEASM_H
