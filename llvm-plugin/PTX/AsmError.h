//===- AsmError.h - A fault at a place in asm text --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_ASMERROR_H
#define CARRYLANE_PTX_ASMERROR_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <string>

namespace carrylane::ptx {

/// A place in an asm template. Both count from 1.
struct Location {
  unsigned Line = 1;
  unsigned Column = 1;
};

/// Why a piece of asm text cannot be used.
class AsmError : public llvm::ErrorInfo<AsmError> {
public:
  static inline char ID;

  AsmError(Location Where, const llvm::Twine &Reason)
      : Where(Where), Reason(Reason.str()) {}

  void log(llvm::raw_ostream &OS) const override {
    OS << Reason << " (asm line " << Where.Line << ", column " << Where.Column
       << ')';
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
  Location where() const { return Where; }
  llvm::StringRef reason() const { return Reason; }

private:
  Location Where;
  std::string Reason;
};

inline llvm::Error errorAt(Location Where, const llvm::Twine &Reason) {
  return llvm::make_error<AsmError>(Where, Reason);
}

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_ASMERROR_H
