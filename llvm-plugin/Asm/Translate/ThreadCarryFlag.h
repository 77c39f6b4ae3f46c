//===- ThreadCarryFlag.h - PTX's carry flag as a value ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where the flag crosses a call, it becomes one more argument and one more
// result. Inlining such helpers instead would be simpler, but before loops are
// unrolled most functions only seem to read their caller's flag, and whole
// programs would collapse into their kernels. This way the inliner decides as
// it always does, and dead argument elimination removes the false alarms.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_TRANSLATE_THREADCARRYFLAG_H
#define CARRYLANE_ASM_TRANSLATE_THREADCARRYFLAG_H

#include "llvm/ADT/ArrayRef.h"
#include <memory>

namespace llvm {
class AllocaInst;
class CallBase;
class Function;
class Instruction;
} // namespace llvm

namespace carrylane {
struct DeferredError;
namespace ptx {
struct Instruction;
} // namespace ptx

/// The carry flag of a module's inline PTX. Lifted statements keep it in a
/// variable of their function, and then connect() makes it an SSA value.
class SharedCarry {
public:
  SharedCarry();
  ~SharedCarry();

  llvm::AllocaInst *variable(llvm::Function &F);

  /// Says that \p Load gets the flag for \p Reader, an instruction of \p Asm.
  void noteRead(llvm::Instruction &Load, const llvm::CallBase &Asm,
                const ptx::Instruction &Reader);
  /// The same, where \p IfUnset is the error if nothing has set the flag.
  void noteRead(llvm::Instruction &Load, DeferredError IfUnset);

  /// Lets a caller in another file give \p F its flag, and with \p Leaves also
  /// get it back, once they are linked.
  void exportFunction(llvm::Function &F, bool Leaves);

  /// \p Functions must hold all that have a variable, and their callers. Some
  /// may be replaced.
  void connect(llvm::ArrayRef<llvm::Function *> Functions);

private:
  class Flow;
  std::unique_ptr<Flow> State;
};

} // namespace carrylane

#endif // CARRYLANE_ASM_TRANSLATE_THREADCARRYFLAG_H
