//===- Conversions.cpp - Integers to and from floating point --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A wide integer is reduced to a 64-bit one times a power of two, or built from
// such a pair. Both directions work on two's complement limbs and never negate,
// so no carry passes between limbs and PTX's carry flag stays as it is.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/BackEnds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct Conversion {
  bool ToFloat;
  bool IsSigned;
  bool Saturates;
  IntegerType *IntTy;
  Type *FloatTy;

  static std::optional<Conversion> of(const Instruction &I);
};

/// Emits one scalar conversion.
class ConversionEmitter : Conversion {
public:
  ConversionEmitter(const Conversion &Kind, IRBuilderBase &B)
      : Conversion(Kind), B(B),
        WorkTy(FloatTy->isDoubleTy() ? FloatTy : B.getFloatTy()),
        WorkBitsTy(B.getIntNTy(WorkTy->getScalarSizeInBits())),
        FractionBits(WorkTy->getFPMantissaWidth() - 1),
        Bias(APFloat::semanticsMaxExponent(WorkTy->getFltSemantics())),
        NumLimbs(divideCeil(IntTy->getBitWidth(), 64)) {}

  Value *emit(Value *V);

private:
  /// Significand * 2^Exponent, as an i64 and an i32.
  struct Scaled {
    Value *Significand, *Exponent;
  };

  Value *extensionOf(Value *Limb) {
    return IsSigned ? B.CreateAShr(Limb, 63) : B.getInt64(0);
  }
  Value *leadingZeros(Value *Limb) {
    return B.CreateBinaryIntrinsic(Intrinsic::ctlz, Limb, B.getFalse());
  }
  Scaled narrowToLimb(Value *V);
  Value *narrowToFloatPrecision(Value *Limb);
  Value *toFloat(Value *V);
  Scaled decompose(Value *X);
  Value *saturate(Value *X, Value *InRange);
  Value *toInteger(Value *V);
  Value *convertBit(Value *V);

  IRBuilderBase &B;
  /// The 16-bit formats go through float.
  Type *WorkTy;
  IntegerType *WorkBitsTy;
  unsigned FractionBits, Bias, NumLimbs;
};
} // namespace

std::optional<Conversion> Conversion::of(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  bool Saturates = ID == Intrinsic::fptosi_sat || ID == Intrinsic::fptoui_sat;
  bool ToFloat = isa<SIToFPInst, UIToFPInst>(I);
  if (!ToFloat && !Saturates && !isa<FPToSIInst, FPToUIInst>(I))
    return std::nullopt;
  Type *From = I.getOperand(0)->getType()->getScalarType();
  Type *To = I.getType()->getScalarType();
  Type *FloatTy = ToFloat ? To : From;
  if (FloatTy->getScalarSizeInBits() > 64 ||
      isa<ScalableVectorType>(I.getType()))
    return std::nullopt;
  return Conversion{
      ToFloat, isa<SIToFPInst, FPToSIInst>(I) || ID == Intrinsic::fptosi_sat,
      Saturates, cast<IntegerType>(ToFloat ? From : To), FloatTy};
}

/// Keeps the leading 64 bits, and sets the last if any that follow are set.
/// Such rounding to odd does not change a later rounding to fewer bits.
ConversionEmitter::Scaled ConversionEmitter::narrowToLimb(Value *V) {
  Value *Limbs =
      B.CreateBitCast(B.CreateIntCast(V, B.getIntNTy(64 * NumLimbs), IsSigned),
                      FixedVectorType::get(B.getInt64Ty(), NumLimbs));
  // Find the highest limb that does more than extend the one below it.
  Value *Low = B.CreateExtractElement(Limbs, uint64_t(0));
  Value *High = B.CreateExtractElement(Limbs, 1);
  Value *Dropped = B.getInt64(0), *Exponent = B.getInt32(64);
  Value *Previous = High, *Earlier = Low;
  for (unsigned I = 2; I != NumLimbs; ++I) {
    Value *Limb = B.CreateExtractElement(Limbs, I);
    Value *Counts = B.CreateICmpNE(Limb, extensionOf(Previous));
    High = B.CreateSelect(Counts, Limb, High);
    Low = B.CreateSelect(Counts, Previous, Low);
    Dropped = B.CreateSelect(Counts, Earlier, Dropped);
    Exponent = B.CreateSelect(Counts, B.getInt32(64 * I), Exponent);
    if (I + 1 != NumLimbs)
      Earlier = B.CreateOr(Earlier, Previous);
    Previous = Limb;
  }

  auto ShiftPair = [&](Value *Amount) {
    return B.CreateIntrinsic(Intrinsic::fshl, B.getInt64Ty(),
                             {High, Low, Amount});
  };
  // A signed number starts where two neighbouring bits differ.
  Value *Excess = IsSigned ? B.CreateXor(High, ShiftPair(B.getInt64(1))) : High;
  Value *Spare = leadingZeros(Excess);
  Value *Lost = B.CreateOr(B.CreateShl(Low, Spare), Dropped);
  Value *Sticky = B.CreateZExt(B.CreateIsNotNull(Lost), B.getInt64Ty());
  Value *Leading = B.CreateOr(ShiftPair(Spare), Sticky);
  return {B.CreateSelect(B.CreateIsNull(Excess), Low, Leading),
          B.CreateSub(Exponent, B.CreateTrunc(Spare, B.getInt32Ty()))};
}

/// Rounds to odd at 24 bits, so that the conversion to float is exact.
Value *ConversionEmitter::narrowToFloatPrecision(Value *Limb) {
  Value *Digits = IsSigned ? B.CreateXor(Limb, extensionOf(Limb)) : Limb;
  Value *Tail = B.CreateLShr(B.getInt64(UINT64_MAX >> (FractionBits + 1)),
                             leadingZeros(B.CreateOr(Digits, 1)));
  Value *Sticky = B.CreateAdd(B.CreateAnd(Limb, Tail), Tail);
  Value *Marked = B.CreateOr(Limb, Sticky);
  return B.CreateAnd(Marked, B.CreateNot(Tail));
}

Value *ConversionEmitter::toFloat(Value *V) {
  auto [Significand, Exponent] =
      NumLimbs > 1
          ? narrowToLimb(V)
          : Scaled{B.CreateIntCast(V, B.getInt64Ty(), IsSigned), nullptr};
  // Half needs no such care: float holds every integer in its range.
  if (FloatTy->isBFloatTy())
    Significand = narrowToFloatPrecision(Significand);
  Value *Rounded = IsSigned ? B.CreateSIToFP(Significand, WorkTy)
                            : B.CreateUIToFP(Significand, WorkTy);
  if (!Exponent)
    return B.CreateFPTrunc(Rounded, FloatTy);
  // The largest power of two is enough to make the product overflow.
  if (64 * (NumLimbs - 1) > Bias)
    Exponent =
        B.CreateBinaryIntrinsic(Intrinsic::umin, Exponent, B.getInt32(Bias));
  Value *Power = B.CreateShl(
      B.CreateZExt(B.CreateAdd(Exponent, B.getInt32(Bias)), WorkBitsTy),
      FractionBits);
  return B.CreateFPTrunc(B.CreateFMul(Rounded, B.CreateBitCast(Power, WorkTy)),
                         FloatTy);
}

/// The integer part of \p X. The hardware converts what is left once the
/// exponent is lowered to where the last bit is worth 1.
ConversionEmitter::Scaled ConversionEmitter::decompose(Value *X) {
  Value *Bits = B.CreateBitCast(X, WorkBitsTy);
  Value *Biased = B.CreateAnd(
      B.CreateTrunc(B.CreateLShr(Bits, FractionBits), B.getInt32Ty()),
      2 * Bias + 1);
  Value *Exponent = B.CreateBinaryIntrinsic(Intrinsic::usub_sat, Biased,
                                            B.getInt32(Bias + FractionBits));
  Value *Lowered = B.CreateSub(
      Bits, B.CreateShl(B.CreateZExt(Exponent, WorkBitsTy), FractionBits));
  Value *Whole = B.CreateFPToSI(B.CreateBitCast(Lowered, WorkTy), WorkBitsTy);
  return {B.CreateSExt(Whole, B.getInt64Ty()), Exponent};
}

Value *ConversionEmitter::saturate(Value *X, Value *InRange) {
  unsigned Width = IntTy->getBitWidth();
  // This is infinite where every finite number fits.
  APFloat Limit = scalbn(APFloat(WorkTy->getFltSemantics(), 1),
                         Width - IsSigned, APFloat::rmNearestTiesToEven);
  Value *Result = B.CreateSelect(
      B.CreateFCmpOGE(X, ConstantFP::get(WorkTy, Limit)),
      B.getInt(APInt::getLowBitsSet(Width, Width - IsSigned)), InRange);
  Value *Zero = ConstantFP::getZero(WorkTy);
  if (IsSigned)
    Result = B.CreateSelect(B.CreateFCmpOLE(X, ConstantFP::get(WorkTy, -Limit)),
                            B.getInt(APInt::getSignedMinValue(Width)), Result);
  return B.CreateSelect(IsSigned ? B.CreateFCmpUNO(X, Zero)
                                 : B.CreateFCmpULT(X, Zero),
                        B.getIntN(Width, 0), Result);
}

Value *ConversionEmitter::toInteger(Value *V) {
  Value *X = B.CreateFPExt(V, WorkTy);
  auto [Significand, Exponent] = decompose(X);
  // The shifted significand lies in two neighbouring limbs.
  Value *Index = B.CreateLShr(Exponent, 6);
  Value *Offset = B.CreateZExt(B.CreateAnd(Exponent, 63), B.getInt64Ty());
  Value *Low = B.CreateShl(Significand, Offset);
  Value *Halved = B.CreateAShr(Significand, 1);
  Value *High = B.CreateAShr(Halved, B.CreateXor(Offset, 63));
  Value *Extension = extensionOf(Significand);

  // The largest finite number and its sign take Bias + 2 bits.
  unsigned Count = std::min<unsigned>(NumLimbs, divideCeil(Bias + 2, 64));
  Value *Limbs = PoisonValue::get(FixedVectorType::get(B.getInt64Ty(), Count));
  Value *HoldsLow = nullptr;
  for (unsigned I = 0; I != Count; ++I) {
    Value *Limb = B.getInt64(0);
    if (IsSigned && I > 1)
      Limb = B.CreateSelect(B.CreateICmpULT(Index, B.getInt32(I)), Extension,
                            Limb);
    if (HoldsLow)
      Limb = B.CreateSelect(HoldsLow, High, Limb);
    HoldsLow = B.CreateICmpEQ(Index, B.getInt32(I));
    Limbs =
        B.CreateInsertElement(Limbs, B.CreateSelect(HoldsLow, Low, Limb), I);
  }
  Value *Result = B.CreateIntCast(
      B.CreateBitCast(Limbs, B.getIntNTy(64 * Count)), IntTy, IsSigned);
  return Saturates ? saturate(X, Result) : Result;
}

/// A bit is 0 or else 1 or -1, so one comparison also saturates.
Value *ConversionEmitter::convertBit(Value *V) {
  Constant *Set = ConstantFP::get(FloatTy, IsSigned ? -1.0 : 1.0);
  if (ToFloat)
    return B.CreateSelect(V, Set, ConstantFP::getZero(FloatTy));
  return IsSigned ? B.CreateFCmpOLE(V, Set) : B.CreateFCmpOGE(V, Set);
}

Value *ConversionEmitter::emit(Value *V) {
  if (IntTy->getBitWidth() == 1)
    return convertBit(V);
  return ToFloat ? toFloat(V) : toInteger(V);
}

static void expandConversion(Instruction &I, const Conversion &Kind) {
  IRBuilder<> B(&I);
  ConversionEmitter Emitter(Kind, B);
  Value *Source = I.getOperand(0), *Result = PoisonValue::get(I.getType());
  if (auto *Vector = dyn_cast<FixedVectorType>(I.getType()))
    for (unsigned Lane = 0; Lane != Vector->getNumElements(); ++Lane)
      Result = B.CreateInsertElement(
          Result, Emitter.emit(B.CreateExtractElement(Source, Lane)), Lane);
  else
    Result = Emitter.emit(Source);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
}

static bool expandConversions(Function &F,
                              function_ref<bool(const Conversion &)> IsAtRisk) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<Conversion> Kind = Conversion::of(I);
    if (!Kind || !IsAtRisk(*Kind))
      continue;
    remarkRewritten(I, "Workaround",
                    "expanded a conversion between floating point and a " +
                        Twine(Kind->IntTy->getBitWidth()) + "-bit integer");
    expandConversion(I, *Kind);
    Changed = true;
  }
  return Changed;
}

bool carrylane::expandWideConversions(Function &F) {
  return expandConversions(
      F, [](const Conversion &C) { return C.IntTy->getBitWidth() > 64; });
}

bool carrylane::expandHalfSaturations(Function &F) {
  return expandConversions(F, [](const Conversion &C) {
    return C.Saturates && C.FloatTy->is16bitFPTy() &&
           C.IntTy->getBitWidth() > 32;
  });
}

bool carrylane::expandBitConversions(Function &F) {
  return expandConversions(F, [](const Conversion &C) {
    return C.IntTy->getBitWidth() == 1 &&
           (!C.ToFloat || C.IsSigned || C.FloatTy->isBFloatTy());
  });
}

bool carrylane::expandBFloatConversions(Function &F) {
  // From sm_90 on, one instruction does it.
  if (GPUInfo(F).SM >= 90)
    return false;
  return expandConversions(F, [](const Conversion &C) {
    return C.ToFloat && C.FloatTy->isBFloatTy() && C.IntTy->getBitWidth() > 24;
  });
}
