//===- Reciprocal.cpp - The reciprocal of a variable ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Read the divisor as a number d in [1, 2), and an approximation x of 1 / d as
// a fraction. Its error is e = 1 - d * x. It has p bits of precision if
//
//   0 < e <= 7/8 * 2^-p
//
// The hardware's estimate gives 20 bits, and Newton's steps make them 39 and
// then 67.
//
//===----------------------------------------------------------------------===//

#include "Division/Reciprocal.h"
#include "IR/GPU.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

namespace {
struct Approximation {
  Words X;
  unsigned Precision;
};
} // namespace

/// The only floating-point operation is the hardware's reciprocal, on a number
/// in [1, 2) that is put together from bits. So no rounding mode, flushing of
/// denormals or fast-math flag has any bearing on it.
///
/// Count in units of 2^-24. The float f is d cut to 24 bits, so 1 / f exceeds
/// 1 / d by less than 2. Both vendors promise 1 / f to within 1, and we
/// allow 2. Taking 5 off leaves 1 / d - x in (1, 7], and so e in (0, 14 *
/// 2^-24). A word of less than 24 bits adds up to 2 / B to that.
static Approximation seedReciprocal(WordBuilder &WB, const Words &D) {
  constexpr unsigned FloatBits = 24, Margin = 5;
  // A significand's leading bit adds one to these exponents, of 1/2 and 1/4.
  constexpr uint32_t BelowOne = 0x3f000000, BelowHalf = 0x3e800000;
  IRBuilderBase &IR = WB.IR;

  unsigned Count = std::min<unsigned>(D.size(), wordsFor(FloatBits));
  Value *Top = IR.CreateZExt(WB.join(ArrayRef(D).take_back(Count), Count),
                             IR.getInt32Ty());
  if (unsigned Spare = 32 - Count * wordBits())
    Top = IR.CreateShl(Top, Spare);
  Value *F = IR.CreateBitCast(
      IR.CreateAdd(IR.CreateLShr(Top, 32 - FloatBits), IR.getInt32(BelowOne)),
      IR.getFloatTy());
  Value *Y = IR.CreateIntrinsic(IR.getFloatTy(),
                                isNVPTX(*IR.GetInsertBlock()->getModule())
                                    ? Intrinsic::nvvm_rcp_approx_ftz_f
                                    : Intrinsic::ID(Intrinsic::amdgcn_rcp),
                                {F});
  Value *X = IR.CreateSub(
      IR.CreateShl(IR.CreateBitCast(Y, IR.getInt32Ty()), 32 - FloatBits),
      IR.getInt32((BelowHalf + Margin) << (32 - FloatBits)));
  if (unsigned Excess = 32 - wordBits())
    X = IR.CreateTrunc(IR.CreateLShr(X, Excess), WB.wordType());
  return {{X}, std::min(20U, wordBits() - 2)};
}

/// Newton's step x + x * e has the error e^2. Here it takes one word of e,
/// whose unit is u = 2^-(p + W), and one word of x.
///
/// Cutting d short raises e by less than u, which leaves it below 2^-p, and so
/// within the word. Taking u off the result makes up for it, so the new error
/// is still positive. The result loses at most x * u from cutting e, and u each
/// from cutting x, from cutting their product and from that margin. Times d,
/// that is less than 7u. So the new error is below e^2 + 7u, which is within
/// 7/8 * 2^-q for q = min(2p - 1, p + W - 4).
static Approximation refineReciprocal(WordBuilder &WB, const Words &D,
                                      const Approximation &Old) {
  unsigned W = wordBits(), Unit = Old.Precision + W;
  Words Top(ArrayRef<Value *>(D).take_back(wordsFor(Unit + 1)));
  // The product has this many bits after the point, and e is its complement.
  unsigned Point = (Old.X.size() + Top.size()) * W - 1;
  Words Product = WB.sum({{Old.X, Top}}, wordsFor(Point - Old.Precision));
  Value *Error = WB.IR.CreateNot(WB.shiftRight(Product, Point - Unit, 1)[0]);

  unsigned Count = wordsFor(Unit);
  Words Step = WB.shiftRight(WB.sum({{{Old.X.back()}, {Error}}}, 2),
                             Unit + W - Count * W, 2);
  SmallVector<Term> Terms = {{Old.X, {}, Count - unsigned(Old.X.size())},
                             {Step}};
  if (Top.size() != D.size())
    Terms.push_back(
        {{WB.word(uint64_t(1) << (Count * W - Unit))}, {}, 0, true});
  return {WB.sum(Terms, Count), std::min(2 * Old.Precision - 1, Unit - 4)};
}

Reciprocal division::approximateReciprocal(WordBuilder &WB, const Words &D,
                                           unsigned DigitWords) {
  // A dividend below B^DigitWords * B^m then gets an error of at most 1/2 from
  // the slack, which leaves the other half for the products that are omitted.
  Approximation A = seedReciprocal(WB, D);
  while (A.Precision < DigitWords * wordBits() + 2)
    A = refineReciprocal(WB, D, A);
  unsigned Bits = A.X.size() * wordBits();
  return {{A.X, WB.allOnes(A.X.size())},
          Bits + unsigned(D.size()) * wordBits() - 1,
          WB.powerOfTwo(Bits - A.Precision)};
}
