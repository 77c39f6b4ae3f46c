//===- Remainder.cpp - Exact remainders from multiply-adds ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every step replaces x by fma(-q, y, x) for an integer q. That keeps x's class
// modulo y so long as the fma does not round, so q need only be near x / y, and
// no step divides. With x and y made positive:
//
//   x / y < 2^K     the last step alone
//   x / y < 2^2K    a coarse step before it
//   otherwise       scaling and a loop of wide steps before those
//
// The comments use these terms:
//
//   p   the precision: 24 or 53
//   K   p - 3
//   e   the relative error of the reciprocal; |e| < 2^(2-p) = 2^-K / 2
//
// and this lemma. Let |q - x / y| < u for a power of two u that divides q.
// Then x - q * y is less than u * y in size, so it fits p bits
//
//   (a) if u * ulp(y) divides x, for then it divides the difference;
//   (b) if |x| >= u * y / 2: either (a) holds, or |x| < u * y, so that |q| is 0
//       or u and Sterbenz's lemma applies.
//
// Flushing: all values are multiples of ulp(y). Each step says why none of its
// own is subnormal, or why that does no harm. So only the operands and the
// result are ever flushed, and the code need not know the mode.
//
//===----------------------------------------------------------------------===//

#include "Math/Remainder.h"
#include "IR/GPU.h"
#include "IR/Markers.h"
#include "Support/Compat.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <cmath>

using namespace llvm;
using namespace carrylane;

namespace {
/// What is left to do: the answer is Scale times the remainder of X by Y.
struct Reduction {
  Value *X, *Y, *Scale;
  /// 1 / Y, within e.
  Value *Inverse;
  /// The sum of rounder(0) and the integer nearest to X * Inverse.
  Value *Rounded;
};

class RemainderEmitter {
public:
  RemainderEmitter(IRBuilderBase &B, MathOp Op, Type *Ty)
      : B(B), Op(Op), Ty(Ty), P(Ty->getFPMantissaWidth()), K(P - 3),
        MaxExponent(APFloat::semanticsMaxExponent(Ty->getFltSemantics())),
        IsAMD(isAMDGCN(*B.GetInsertBlock()->getModule())) {}

  Value *emit(Value *X, Value *Y, bool MayFlush);
  Value *emitForHalves(Value *X, Value *Y);
  Value *emitForPowerOfTwo(Value *X, const APFloat &Y);

private:
  Value *reciprocal(Value *Y);
  std::pair<Value *, Value *> lastStep(const Reduction &R);
  Value *coarseStep(const Reduction &R);
  Reduction reduceAnything(const Reduction &R, Value *SignedX);
  Value *withQuotient(Value *Rest, Value *Q, Value *X, Value *Y);

  Reduction unless(Value *Skip, const Twine &Name, const Reduction &R,
                   function_ref<Reduction()> Body);
  Value *repeatWhile(Value *X, function_ref<Value *(Value *)> Holds,
                     function_ref<Value *(Value *)> Step);

  Constant *number(double N) { return ConstantFP::get(Ty, N); }
  Constant *power(int N) { return number(std::ldexp(1, N)); }
  /// Adding this rounds what is below 2^(N+K+1) to a multiple of 2^N.
  Constant *rounder(int N) { return number(std::ldexp(1.5, N + P - 1)); }
  Value *fma(Value *X, Value *Y, Value *Z) {
    return B.CreateIntrinsic(Ty, Intrinsic::fma, {X, Y, Z});
  }
  Value *minusProduct(Value *X, Value *Q, Value *Y) {
    return fma(B.CreateFNeg(Q), Y, X);
  }
  Value *magnitude(Value *X) {
    if (auto *C = dyn_cast<ConstantFP>(X))
      return ConstantFP::get(Ty, abs(C->getValue()));
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  }
  Value *signOf(Value *X) {
    return B.CreateBinaryIntrinsic(Intrinsic::copysign, number(1), X);
  }
  Value *bitsOf(Value *X) {
    return B.CreateBitCast(X, B.getIntNTy(X->getType()->getScalarSizeInBits()));
  }

  IRBuilderBase &B;
  MathOp Op;
  Type *Ty;
  int P, K, MaxExponent;
  bool IsAMD;
};
} // namespace

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// \p R if \p Skip holds, and otherwise what \p Body makes of it.
Reduction RemainderEmitter::unless(Value *Skip, const Twine &Name,
                                   const Reduction &R,
                                   function_ref<Reduction()> Body) {
  Instruction *Next = &*B.GetInsertPoint();
  BasicBlock *Head = B.GetInsertBlock();
  Instruction *End =
      SplitBlockAndInsertIfElse(Skip, Next, /*Unreachable=*/false);
  End->getParent()->setName(Name);
  Next->getParent()->setName(Name + ".end");
  B.SetInsertPoint(End);
  Reduction New = Body();
  B.SetInsertPoint(Next);
  auto Merge = [&](Value *Reduction::*Member) -> Value * {
    if (R.*Member == New.*Member)
      return R.*Member;
    PHINode *Phi = B.CreatePHI(Ty, 2);
    Phi->addIncoming(R.*Member, Head);
    Phi->addIncoming(New.*Member, End->getParent());
    return Phi;
  };
  return {Merge(&Reduction::X), Merge(&Reduction::Y), Merge(&Reduction::Scale),
          Merge(&Reduction::Inverse), Merge(&Reduction::Rounded)};
}

Value *RemainderEmitter::repeatWhile(Value *X,
                                     function_ref<Value *(Value *)> Holds,
                                     function_ref<Value *(Value *)> Step) {
  Instruction *Next = &*B.GetInsertPoint();
  BasicBlock *Head = B.GetInsertBlock();
  Instruction *End =
      SplitBlockAndInsertIfThen(Holds(X), Next, /*Unreachable=*/false);
  BasicBlock *Loop = End->getParent();
  Loop->setName("rem.loop");
  Next->getParent()->setName("rem.loop.end");
  B.SetInsertPoint(End);
  PHINode *Old = B.CreatePHI(Ty, 2);
  Value *New = Step(Old);
  B.CreateCondBr(Holds(New), Loop, Next->getParent());
  End->eraseFromParent();
  B.SetInsertPoint(Next);
  PHINode *Result = B.CreatePHI(Ty, 2);
  for (PHINode *Phi : {Old, Result}) {
    Phi->addIncoming(X, Head);
    Phi->addIncoming(New, Loop);
  }
  return Result;
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

/// 1 / Y within e, for a normal Y of at most 1.99 * 2^(MaxExponent - 2). For a
/// zero or subnormal Y it is that, or else it is not finite.
Value *RemainderEmitter::reciprocal(Value *Y) {
  if (auto *C = dyn_cast<ConstantFP>(Y))
    return B.CreateFDiv(number(1), C);
  // Both vendors promise 1 ulp for float, where e allows twice that.
  Value *Seed =
      B.CreateIntrinsic(Ty,
                        IsAMD             ? Intrinsic::ID(Intrinsic::amdgcn_rcp)
                        : Ty->isFloatTy() ? Intrinsic::nvvm_rcp_approx_ftz_f
                                          : Intrinsic::nvvm_rcp_approx_ftz_d,
                        {Y});
  if (Ty->isFloatTy())
    return Seed;
  // For double, NVIDIA's seed has 20 bits and AMD's 23. If Seed * Y = 1 - d
  // with |d| <= 2^-18, then Seed * (1 + d + d^2) * Y = 1 - d^3, and with the
  // roundings |e| < 2^-54 + 2^-53 + 2^-69.
  Value *D = minusProduct(number(1), Y, Seed);
  return fma(Seed, fma(D, D, D), Seed);
}

/// The remainder and the quotient, given that ulp(Y) divides X or X is
/// positive, and that |X / Y| or |X * Inverse| + 1/2 is at most 2^K.
///
/// The product is then less than 1/2 from X / Y, so Q is less than 1 from it.
/// Rest is exact by the lemma, except where Q is 1 and X is just below Y / 2.
/// There it rounds to -Y / 2 or less, so Q goes back to 0 as it should. The
/// corrected Q is the true quotient, and a true remainder always fits.
///
/// A flushed Rest keeps its sign, and was below Y / 2 if Y >= 2 * MinNormal.
std::pair<Value *, Value *> RemainderEmitter::lastStep(const Reduction &R) {
  Value *Q = B.CreateFSub(R.Rounded, rounder(0));
  Value *Rest = minusProduct(R.X, Q, R.Y);
  if (Op == MathOp::Fmod) {
    // An exact zero is +0.
    Q = B.CreateSelect(B.CreateIsNeg(bitsOf(Rest)), B.CreateFSub(Q, number(1)),
                       Q);
  } else {
    Value *Size = magnitude(Rest);
    // Positive numbers compare as their bits do, and an odd Q loses a tie.
    Value *Twice = bitsOf(B.CreateFAdd(Size, Size));
    Twice = B.CreateAdd(Twice, B.CreateAnd(bitsOf(R.Rounded), 1));
    Value *IsWrong = B.CreateICmpUGT(Twice, bitsOf(R.Y));
    Q = B.CreateSelect(IsWrong, B.CreateFAdd(Q, signOf(Rest)), Q);
  }
  return {minusProduct(R.X, Q, R.Y), Q};
}

/// Takes |X| from at most 2^2K * Y to below 2^K * Y, and keeps the quotient's
/// low K bits. This is the last step's estimate with u = 2^K, so it is exact
/// under either condition of the lemma.
///
/// Under (b) the result is a multiple of 2^(K-1) * ulp(Y), which is normal if
/// Y >= 8 * MinNormal.
Value *RemainderEmitter::coarseStep(const Reduction &R) {
  Value *Q = B.CreateFSub(fma(R.X, R.Inverse, rounder(K)), rounder(K));
  return minusProduct(R.X, Q, R.Y);
}

/// Takes any operands to a Y that suits reciprocal(), and an X that suits the
/// coarse step. The quotient keeps its low p - 9 bits. If the old Y is normal,
/// then so is the new one's ulp.
Reduction RemainderEmitter::reduceAnything(const Reduction &R, Value *SignedX) {
  // Y / 4 may round, but X is then below Y / 2 all the same.
  Value *IsOwnAnswer = B.CreateFCmpOLT(R.X, B.CreateFMul(R.Y, power(-2)));
  Value *IsUnbounded = B.CreateFCmpUGE(R.X, ConstantFP::getInfinity(Ty));
  Value *IsInvalid = B.CreateOr(IsUnbounded, B.CreateFCmpULE(R.Y, number(0)));
  Value *IsKnown = B.CreateOr(IsInvalid, IsOwnAnswer);
  Value *Known = B.CreateSelect(IsInvalid, ConstantFP::getQNaN(Ty), SignedX);

  // Scaling down is exact, because X >= Y / 4 >= 1/4.
  Value *IsSmall = B.CreateFCmpOLT(R.Y, number(1));
  Value *Factor = B.CreateSelect(IsSmall, power(P - 1), power(-3));
  Value *Undo = B.CreateSelect(IsSmall, power(1 - P), power(3));
  // A known answer becomes the scale of 1 mod 4, whose quotient is 0.
  Value *Scale = B.CreateSelect(
      IsKnown, Known,
      B.CreateBinaryIntrinsic(Intrinsic::copysign, Undo, SignedX));
  Value *Y = B.CreateSelect(IsKnown, number(4), B.CreateFMul(R.Y, Factor));

  // A wide step divides by Y's significand M, so that Q cannot overflow.
  // High + Low is 1 / M within 2^(6-2p), and X * Low adds less than that as it
  // rounds or flushes. So Q is X / M rounded with hardly more than the usual
  // half ulp, and (a) holds with u = ulp(Q). The step takes |X| down by nearly
  // 2^p at least.
  //
  // From Limit up, Q * M is a multiple of 2^(2K-p) * Y = 2^(p-6) * Y. The
  // result is a multiple of ulp(Y), and so normal or zero.
  Value *M = B.CreateBitCast(
      B.CreateOr(B.CreateAnd(bitsOf(Y), maskTrailingOnes<uint64_t>(P - 1)),
                 bitsOf(number(1))),
      Ty);
  Value *High = reciprocal(M);
  Value *Low = B.CreateFMul(minusProduct(number(1), M, High), High);
  Value *Limit = B.CreateFMul(Y, power(2 * K));
  auto IsFar = [&](Value *X) { return B.CreateFCmpOGT(magnitude(X), Limit); };
  auto WideStep = [&](Value *X) {
    return minusProduct(X, fma(X, High, B.CreateFMul(X, Low)), M);
  };

  // 2^(p-6) * Y is a multiple of the old Y, so one step may come before X is
  // scaled. It makes the room for that.
  Value *IsFarAtFirst = IsFar(R.X);
  Value *X = B.CreateSelect(IsFarAtFirst, WideStep(R.X), R.X);
  X = B.CreateSelect(IsKnown, number(1), B.CreateFMul(X, Factor));
  X = repeatWhile(X, IsFar, WideStep);
  return {X, Y, Scale, reciprocal(Y), R.Rounded};
}

//===----------------------------------------------------------------------===//
// Whole operations
//===----------------------------------------------------------------------===//

/// Pairs \p Rest with the low bits of \p Q, if the operation has a quotient.
Value *RemainderEmitter::withQuotient(Value *Rest, Value *Q, Value *X,
                                      Value *Y) {
  if (Op != MathOp::Remquo)
    return Rest;
  Value *Low = B.CreateAnd(
      B.CreateTrunc(bitsOf(B.CreateFAdd(Q, rounder(0))), B.getInt32Ty()),
      (1 << RemquoBits) - 1);
  Value *XBits = bitsOf(X);
  Value *IsNegative = B.CreateIsNeg(B.CreateXor(XBits, bitsOf(Y)));
  Value *Quotient = B.CreateSelect(IsNegative, B.CreateNeg(Low), Low);
  Value *Pair =
      PoisonValue::get(StructType::get(Rest->getType(), B.getInt32Ty()));
  return B.CreateInsertValue(B.CreateInsertValue(Pair, Rest, 0), Quotient, 1);
}

Value *RemainderEmitter::emit(Value *X, Value *Y, bool MayFlush) {
  Reduction First{magnitude(X), magnitude(Y), signOf(X), nullptr, nullptr};
  First.Inverse = reciprocal(First.Y);
  First.Rounded = fma(First.X, First.Inverse, rounder(0));

  // A NaN, an infinity or a zero Y fails one of these tests.
  Value *IsPlain =
      B.CreateFCmpOLE(First.Y, number(std::ldexp(1.99, MaxExponent - 2)));
  if (MayFlush)
    IsPlain =
        B.CreateAnd(IsPlain, B.CreateFCmpOGE(First.Y, power(4 - MaxExponent)));
  auto IsPlainAndBelow = [&](Value *Bound) {
    return B.CreateAnd(B.CreateFCmpOLT(First.Rounded, Bound), IsPlain);
  };

  Value *IsNear = IsPlainAndBelow(B.CreateFAdd(rounder(0), power(K)));
  Reduction Last = unless(IsNear, "rem.far", First, [&] {
    Reduction R = unless(IsPlainAndBelow(power(2 * K - 1)), "rem.any", First,
                         [&] { return reduceAnything(First, X); });
    Value *Half = B.CreateFMul(R.Y, power(K - 1));
    Value *IsCoarse = B.CreateFCmpOGE(magnitude(R.X), Half);
    R.X = B.CreateSelect(IsCoarse, coarseStep(R), R.X);
    R.Rounded = fma(R.X, R.Inverse, rounder(0));
    return R;
  });
  auto [Rest, Q] = lastStep(Last);
  return withQuotient(B.CreateFMul(Rest, Last.Scale), Q, X, Y);
}

/// In float, a quotient of halves is below 2^40, nothing is subnormal, and X is
/// so short that (a) holds wherever the coarse step's Q is not zero. An invalid
/// operand gives a NaN by itself.
Value *RemainderEmitter::emitForHalves(Value *X, Value *Y) {
  // Where floats flush, NVPTX also flushes in a half's fabs. The fence keeps
  // the fabs from moving ahead of the conversion.
  auto Widen = [&](Value *Half) {
    Value *Wide = B.CreateFPExt(Half, Ty);
    return magnitude(IsAMD || isa<Constant>(Wide)
                         ? Wide
                         : B.CreateArithmeticFence(Wide, Ty));
  };
  Reduction R{Widen(X), Widen(Y), nullptr, nullptr, nullptr};
  // Infinity acts like any Y above twice the largest half.
  R.Y = B.CreateSelect(B.CreateFCmpOGT(R.Y, power(18)), power(18), R.Y);
  R.Inverse = reciprocal(R.Y);
  R.X = coarseStep(R);
  R.Rounded = fma(R.X, R.Inverse, rounder(0));
  auto [Rest, Q] = lastStep(R);
  if (Op == MathOp::Remquo)
    Q = B.CreateSelect(B.CreateFCmpORD(Rest, Rest), Q, number(0));
  Value *Bits = bitsOf(B.CreateFPTrunc(Rest, X->getType()));
  Bits = B.CreateXor(Bits, B.CreateAnd(bitsOf(X), 0x8000));
  return withQuotient(B.CreateBitCast(Bits, X->getType()), Q, X, Y);
}

/// For Y >= 1 the product is the exact quotient, or too small to matter.
Value *RemainderEmitter::emitForPowerOfTwo(Value *X, const APFloat &Y) {
  Value *Size = magnitude(X);
  Value *Q = B.CreateUnaryIntrinsic(Op == MathOp::Fmod ? Intrinsic::trunc
                                                       : Intrinsic::roundeven,
                                    B.CreateFMul(Size, power(-ilogb(Y))));
  Value *Rest = minusProduct(Size, Q, power(ilogb(Y)));
  return Op == MathOp::Fmod
             ? B.CreateBinaryIntrinsic(Intrinsic::copysign, Rest, X)
             : B.CreateFMul(Rest, signOf(X));
}

Value *carrylane::emitRemainder(IRBuilderBase &Builder, const ExactMath &Math,
                                bool MayFlush) {
  Value *X = makeWellDefined(Builder, Math.Operands[0]);
  Value *Y = makeWellDefined(Builder, Math.Operands[1]);
  Type *Ty = X->getType(), *Float = Builder.getFloatTy();
  RemainderEmitter Emitter(Builder, Math.Op, Ty->is16bitFPTy() ? Float : Ty);
  if (Ty->isHalfTy())
    return Emitter.emitForHalves(X, Y);
  if (Ty->isBFloatTy()) {
    // The remainder fits a bfloat, so its low half is zero.
    ExactMath Wide{
        Math.Op,
        {Builder.CreateFPExt(X, Float), Builder.CreateFPExt(Y, Float)}};
    Value *Bits = Builder.CreateBitCast(emitRemainder(Builder, Wide, MayFlush),
                                        Builder.getInt32Ty());
    return Builder.CreateBitCast(
        Builder.CreateTrunc(Builder.CreateLShr(Bits, 16), Builder.getInt16Ty()),
        Ty);
  }
  if (auto *C = dyn_cast<ConstantFP>(Y); C && Math.Op != MathOp::Remquo &&
                                         C->getValue().getExactLog2Abs() >= 0 &&
                                         ilogb(C->getValue()) < 64)
    return Emitter.emitForPowerOfTwo(X, C->getValue());
  return Emitter.emit(X, Y, MayFlush);
}
