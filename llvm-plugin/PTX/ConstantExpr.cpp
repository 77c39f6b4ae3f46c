//===- ConstantExpr.cpp - Integer constants and their operators -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/ConstantExpr.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::ptx;

bool ptx::isFloatLiteral(StringRef Number) {
  return !Number.starts_with_insensitive("0x") &&
         Number.find_first_of(".dDeEfF") != StringRef::npos;
}

Expected<IntegerConstant> ptx::parseIntegerLiteral(const Token &Number) {
  StringRef Digits = Number.Text;
  IntegerConstant Result{0, Digits.consume_back("U")};
  // LLVM senses C's radix prefixes, which are PTX's, and `0o` as well.
  if (Digits.starts_with("0o") || Digits.getAsInteger(0, Result.Bits))
    return errorAt(Number.Where, "invalid integer '" + Number.Text + "'");
  Result.IsUnsigned |= Result.Bits > INT64_MAX;
  return Result;
}

unsigned ptx::precedence(const Token &Operator) {
  if (Operator.Kind != TokenKind::Punctuation)
    return 0;
  // clang-format off
  return StringSwitch<unsigned>(Operator.Text)
      .Case("||", 1).Case("&&", 2).Case("|", 3).Case("^", 4).Case("&", 5)
      .Case("==", 6).Case("!=", 6)
      .Case("<", 7).Case(">", 7).Case("<=", 7).Case(">=", 7)
      .Case("<<", 8).Case(">>", 8)
      .Case("+", 9).Case("-", 9)
      .Case("*", 10).Case("/", 10).Case("%", 10)
      .Default(0);
  // clang-format on
}

IntegerConstant ptx::applyUnary(char Operator, IntegerConstant X) {
  if (Operator == '!')
    return {!X.Bits};
  if (Operator == '~')
    return {~X.Bits, /*IsUnsigned=*/true};
  return {Operator == '-' ? -X.Bits : X.Bits, X.IsUnsigned};
}

Expected<IntegerConstant>
ptx::applyBinary(const Token &Operator, IntegerConstant X, IntegerConstant Y) {
  StringRef Name = Operator.Text;
  bool IsShift = Name == "<<" || Name == ">>";
  bool IsUnsigned = X.IsUnsigned || (Y.IsUnsigned && !IsShift) || Name == "%";
  APSInt A(APInt(64, X.Bits), IsUnsigned), B(APInt(64, Y.Bits), IsUnsigned);
  auto Number = [&](const APInt &N) {
    return IntegerConstant{N.getZExtValue(), IsUnsigned};
  };
  if (Name == "/" || Name == "%") {
    if (B.isZero())
      return errorAt(Operator.Where, "constant out of range for its operator");
    return Number(Name == "/" ? A / B : A % B);
  }
  // The manual is silent on long shifts, and ptxas wraps the count.
  unsigned Count = Y.Bits % 64;
  return StringSwitch<IntegerConstant>(Name)
      .Case("*", Number(A * B))
      .Case("+", Number(A + B))
      .Case("-", Number(A - B))
      .Case("<<", Number(A << Count))
      .Case(">>", Number(A >> Count))
      .Case("&", Number(A & B))
      .Case("^", Number(A ^ B))
      .Case("|", Number(A | B))
      .Case("<", {A < B})
      .Case(">", {A > B})
      .Case("<=", {A <= B})
      .Case(">=", {A >= B})
      .Case("==", {A == B})
      .Case("!=", {A != B})
      .Case("&&", {X.Bits && Y.Bits})
      .Case("||", {X.Bits || Y.Bits});
}
