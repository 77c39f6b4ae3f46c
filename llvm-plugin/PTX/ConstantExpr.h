//===- ConstantExpr.h - Integer constants and their operators ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_CONSTANTEXPR_H
#define CARRYLANE_PTX_CONSTANTEXPR_H

#include "PTX/Lexer.h"

namespace carrylane::ptx {

/// A .s64 or a .u64.
struct IntegerConstant {
  uint64_t Bits = 0;
  bool IsUnsigned = false;
};

bool isFloatLiteral(llvm::StringRef Number);
llvm::Expected<IntegerConstant> parseIntegerLiteral(const Token &Number);

/// How tightly a binary operator binds, or 0.
unsigned precedence(const Token &Operator);

IntegerConstant applyUnary(char Operator, IntegerConstant X);
llvm::Expected<IntegerConstant>
applyBinary(const Token &Operator, IntegerConstant X, IntegerConstant Y);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_CONSTANTEXPR_H
