//===- MathOps.cpp - Exact floating-point operations ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Math/MathOps.h"
#include "IR/Markers.h"
#include "Support/Compat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral MathOpNames[] = {"fmod", "remainder", "remquo",
                                                "div", "sqrt"};

StringRef carrylane::nameOf(MathOp Op) {
  return MathOpNames[static_cast<int>(Op)];
}

bool carrylane::isMathType(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    Ty = Vector->getElementType();
  return Ty->is16bitFPTy() || Ty->isFloatTy() || Ty->isDoubleTy();
}

Type *ExactMath::operandType() const { return Operands[0]->getType(); }

FunctionType *ExactMath::signature() const {
  Type *Ty = operandType();
  Type *Quotient = Ty->getWithNewType(Type::getInt32Ty(Ty->getContext()));
  return FunctionType::get(
      Op == MathOp::Remquo ? StructType::get(Ty, Quotient) : Ty,
      SmallVector<Type *, 2>(Op == MathOp::Sqrt ? 1 : 2, Ty),
      /*isVarArg=*/false);
}

/// Quadruple precision makes every step exact.
static int foldQuotient(APFloat X, APFloat Y) {
  constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
  bool IsInexact;
  X.convert(APFloat::IEEEquad(), Nearest, &IsInexact);
  Y.convert(APFloat::IEEEquad(), Nearest, &IsInexact);
  X.mod(scalbn(Y, RemquoBits, Nearest));
  APFloat Rest = X;
  Rest.remainder(Y);
  APSInt Quotient(32, /*isUnsigned=*/false);
  // A NaN converts to zero.
  ((X - Rest) / Y).convertToInteger(Quotient, Nearest, &IsInexact);
  return Quotient.getExtValue() % (1 << RemquoBits);
}

Constant *ExactMath::fold(DenormalMode Mode) const {
  if (Op == MathOp::Div || Op == MathOp::Sqrt ||
      !all_of(Operands, IsaPred<ConstantFP>))
    return nullptr;
  const APFloat &X = cast<ConstantFP>(Operands[0])->getValue();
  const APFloat &Y = cast<ConstantFP>(Operands[1])->getValue();
  APFloat Rest = X;
  if (Op == MathOp::Fmod)
    Rest.mod(Y);
  else
    Rest.remainder(Y);
  if (Mode != DenormalMode::getIEEE() &&
      (X.isDenormal() || Y.isDenormal() || Rest.isDenormal()))
    return nullptr;
  Constant *Result = ConstantFP::get(operandType(), Rest);
  if (Op != MathOp::Remquo)
    return Result;
  return ConstantStruct::getAnon(
      {Result, ConstantInt::getSigned(Type::getInt32Ty(Result->getContext()),
                                      foldQuotient(X, Y))});
}

Value *ExactMath::emit(IRBuilderBase &Builder) const {
  auto *Vector = dyn_cast<FixedVectorType>(operandType());
  unsigned Lanes = Vector ? Vector->getNumElements() : 1;
  unsigned TypicalSize = Op == MathOp::Div || Op == MathOp::Sqrt ? 10 : 60;
  return Builder.CreateCall(
      declareMarker(*Builder.GetInsertBlock()->getModule(),
                    nameOf(Op) + (Vector ? ".v" + utostr(Lanes) : ".") +
                        to_string(*operandType()->getScalarType()),
                    signature(), Lanes * TypicalSize),
      Operands);
}

std::optional<MathOp> carrylane::getMathMarkerOp(const Function &F) {
  StringRef Name = F.getName();
  if (!F.isDeclaration() || !Name.consume_front(MarkerPrefix))
    return std::nullopt;
  const StringLiteral *Found = find(MathOpNames, Name.split('.').first);
  if (Found == std::end(MathOpNames))
    return std::nullopt;
  return MathOp(Found - MathOpNames);
}

std::optional<ExactMath> ExactMath::match(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (I.getOpcode() == Instruction::FRem ||
      (Call &&
       Call->getIntrinsicID() == Intrinsic::experimental_constrained_frem))
    return ExactMath{MathOp::Fmod, {I.getOperand(0), I.getOperand(1)}};
  if (!Call || !Call->getCalledFunction() || Call->arg_empty())
    return std::nullopt;
  std::optional<MathOp> Op = getMathMarkerOp(*Call->getCalledFunction());
  if (!Op)
    return std::nullopt;
  ExactMath Math{*Op, SmallVector<Value *, 2>(Call->args())};
  if (Math.signature() != Call->getFunctionType())
    return std::nullopt;
  return Math;
}
