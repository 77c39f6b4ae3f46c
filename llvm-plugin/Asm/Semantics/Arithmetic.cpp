//===- Arithmetic.cpp - PTX's sums, products and quotients ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Semantics/Emitter.h"
#include "Asm/Semantics/SpecialRegisters.h"
#include "IR/Markers.h"

using namespace llvm;
using namespace carrylane;
using ptx::Mod;
using ptx::Operation;

Value *InstructionEmitter::addOrSubtract(Value *X, Value *Y) {
  bool Subtracts = Form.Op == Operation::Sub || Form.Op == Operation::SubC;
  if (Type.IsPair)
    return apply(OpKind::Add, Halves, {X, Y});
  if (Form.has(Mod::Sat))
    return apply(Subtracts ? Intrinsic::ssub_sat : Intrinsic::sadd_sat, X, Y);
  if (!Form.readsCarry() && !Form.writesCarry())
    return Subtracts ? Builder.CreateSub(X, Y) : Builder.CreateAdd(X, Y);

  Value *Overflow = nullptr;
  auto Step = [&](Value *Term) {
    Value *Pair = apply(Subtracts ? Intrinsic::usub_with_overflow
                                  : Intrinsic::uadd_with_overflow,
                        X, Term);
    X = Builder.CreateExtractValue(Pair, 0);
    Value *Bit = Builder.CreateExtractValue(Pair, 1);
    Overflow = Overflow ? Builder.CreateOr(Overflow, Bit) : Bit;
  };
  // The hardware adds ~y + 1, so its flag is the opposite of a borrow.
  auto Polarize = [&](Value *Bit) {
    return Subtracts ? Builder.CreateNot(Bit) : Bit;
  };
  Step(Y);
  if (Form.readsCarry())
    Step(resize(Polarize(CarryIn), Type.Width));
  if (Form.writesCarry())
    Results.Carry = Polarize(Overflow);
  return X;
}

/// Both halves come from one wide product, which their instructions then share.
Value *InstructionEmitter::product() {
  bool Is24 = Form.Op == Operation::Mul24 || Form.Op == Operation::Mad24;
  bool IsSigned = Type.IsSigned && (Is24 || !Form.has(Mod::Lo));
  unsigned Width = Type.Width, Used = Is24 ? 24 : Width;
  Value *X = field(Sources[0], 0, Used, 2 * Width, IsSigned);
  Value *Y = field(Sources[1], 0, Used, 2 * Width, IsSigned);
  Value *Product = Builder.CreateMul(X, Y);
  if (Form.has(Mod::Hi))
    Product = Builder.CreateLShr(Product, Is24 ? 16 : Width);
  return resize(Product, Form.Operands[0].Width);
}

/// A GPU never faults: a zero divisor gives all ones, and overflow wraps.
Value *InstructionEmitter::divide() {
  Value *X = makeWellDefined(Builder, Sources[0]);
  Value *Y = makeWellDefined(Builder, Sources[1]);
  Value *IsZero = Builder.CreateIsNull(Y), *IsUndefined = IsZero;
  if (Type.IsSigned) {
    Value *IsLeast = Builder.CreateICmpEQ(X, like(X, minIntN(Type.Width)));
    Value *IsMinusOne = Builder.CreateICmpEQ(Y, like(Y, -1));
    IsUndefined =
        Builder.CreateOr(IsZero, Builder.CreateAnd(IsLeast, IsMinusOne));
  }
  Instruction::BinaryOps Kind =
      Form.Op == Operation::Div
          ? (Type.IsSigned ? Instruction::SDiv : Instruction::UDiv)
          : (Type.IsSigned ? Instruction::SRem : Instruction::URem);
  Value *Divisor = select(IsUndefined, like(Y, 1), Y);
  return select(IsZero, like(X, -1), Builder.CreateBinOp(Kind, X, Divisor));
}

Value *InstructionEmitter::minOrMax() {
  auto Pick = [&](bool IsMin, Value *X, Value *Y) {
    if (!Type.IsPair)
      return IsMin ? min(X, Y, Type.IsSigned) : max(X, Y, Type.IsSigned);
    OpKind Kind = IsMin ? (Type.IsSigned ? OpKind::MinS : OpKind::MinU)
                        : (Type.IsSigned ? OpKind::MaxS : OpKind::MaxU);
    return apply(Kind, Halves, {X, Y});
  };
  Value *Result = Pick(Form.Op == Operation::Min, Sources[0], Sources[1]);
  return Form.has(Mod::Relu) ? Pick(false, Result, word(0)) : Result;
}

Value *InstructionEmitter::dotProduct() {
  Lanes L = Form.Op == Operation::Dp2a ? Halves : Bytes;
  Value *X = Sources[0], *Y = Sources[1], *Sum = Sources[2];
  if (Form.has(Mod::Hi))
    Y = Builder.CreateLShr(Y, 16);
  if (Form.Types[1].IsSigned)
    return apply(Type.IsSigned ? OpKind::DotS : OpKind::DotU, L, {X, Y, Sum});
  if (L == Bytes && Type.IsSigned)
    return apply(OpKind::DotU, L, {Y, X, Sum});
  if (L == Bytes)
    if (Value *Native = emitUnsignedDot4(Builder, X, Y, Sum))
      return Native;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
    Value *Term = field(X, Lane * L.bits(), L.bits(), 32, Type.IsSigned);
    Value *Weight = field(Y, Lane * 8, 8, 32, false);
    Sum = Builder.CreateAdd(Builder.CreateMul(Term, Weight), Sum);
  }
  return Sum;
}
