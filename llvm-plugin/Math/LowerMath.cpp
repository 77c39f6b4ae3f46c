//===- LowerMath.cpp - Lower exact floating-point operations --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Math/LowerMath.h"
#include "IR/EntryBlock.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "Math/Remainder.h"
#include "Support/Compat.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static bool isOnNVPTX(const Function &F) { return isNVPTX(*F.getParent()); }

/// Both GPUs compute bfloat in float, and so with its mode.
static DenormalMode denormalModeOf(const Function &F, Type *Ty) {
  return F.getDenormalMode(Ty->isBFloatTy() ? APFloat::IEEEsingle()
                                            : Ty->getFltSemantics());
}

/// NVPTX has options that relax even a plain fdiv or sqrt.
static Value *emitRoundedPTX(IRBuilderBase &Builder, const ExactMath &Math,
                             DenormalMode Mode) {
  Type *Ty = Math.operandType();
  bool IsDiv = Math.Op == MathOp::Div;
  StringRef Suffix = Ty->isDoubleTy()                            ? ".f64"
                     : Mode.Output == DenormalMode::PreserveSign ? ".ftz.f32"
                                                                 : ".f32";
  StringRef Constraints = Ty->isDoubleTy() ? "=d,d,d" : "=f,f,f";
  CallInst *Asm = emitPureAsm(
      Builder, Ty,
      nameOf(Math.Op) + ".rn" + Suffix + (IsDiv ? " $0, $1, $2;" : " $0, $1;"),
      Constraints.drop_back(IsDiv ? 0 : 2), Math.Operands);
  setLoweredAsm(*Asm);
  return Asm;
}

static Value *emitScalarMath(IRBuilderBase &Builder, ExactMath Math) {
  const Function &F = *Builder.GetInsertBlock()->getParent();
  Type *Ty = Math.operandType();
  DenormalMode Mode = denormalModeOf(F, Ty);
  // The builder folds constants whatever the mode.
  for (Value *&Operand : Math.Operands)
    if (auto *C = dyn_cast<ConstantFP>(Operand);
        C && C->getValue().isDenormal() && Mode.inputsAreZero())
      Operand = ConstantFP::getZero(Ty, C->isNegative());
  if (Constant *Result = Math.fold(Mode))
    return Result;
  if (Math.Op != MathOp::Div && Math.Op != MathOp::Sqrt)
    return emitRemainder(Builder, Math, Mode != DenormalMode::getIEEE());
  // Float has over twice the bits, so rounding twice does no harm.
  if (Ty->is16bitFPTy()) {
    for (Value *&Operand : Math.Operands)
      Operand = Builder.CreateFPExt(Operand, Builder.getFloatTy());
    return Builder.CreateFPTrunc(emitScalarMath(Builder, Math), Ty);
  }
  if (isOnNVPTX(F))
    return emitRoundedPTX(Builder, Math, Mode);
  // The fence keeps a relaxed user from absorbing the operation.
  return Builder.CreateArithmeticFence(
      Math.Op == MathOp::Div
          ? Builder.CreateFDiv(Math.Operands[0], Math.Operands[1])
          : Builder.CreateUnaryIntrinsic(Intrinsic::sqrt, Math.Operands[0]),
      Ty);
}

static Value *emitMath(IRBuilderBase &Builder, const ExactMath &Math) {
  // Back ends apply these to every instruction. The user's instructions lose
  // nothing, since they have flags of their own.
  Function &F = *Builder.GetInsertBlock()->getParent();
  for (StringRef Relaxed :
       {"unsafe-fp-math", "approx-func-fp-math", "no-infs-fp-math",
        "no-nans-fp-math", "no-signed-zeros-fp-math"})
    F.removeFnAttr(Relaxed);

  auto *Vector = dyn_cast<FixedVectorType>(Math.operandType());
  if (!Vector)
    return emitScalarMath(Builder, Math);
  Value *Result = PoisonValue::get(Math.signature()->getReturnType());
  for (unsigned Lane = 0; Lane != Vector->getNumElements(); ++Lane) {
    ExactMath Scalar = Math;
    for (Value *&Operand : Scalar.Operands)
      Operand = Builder.CreateExtractElement(Operand, Lane);
    Value *Part = emitScalarMath(Builder, Scalar);
    if (Math.Op != MathOp::Remquo) {
      Result = Builder.CreateInsertElement(Result, Part, Lane);
      continue;
    }
    for (unsigned Field : {0, 1}) {
      Value *Lanes = Builder.CreateExtractValue(Result, Field);
      Lanes = Builder.CreateInsertElement(
          Lanes, Builder.CreateExtractValue(Part, Field), Lane);
      Result = Builder.CreateInsertValue(Result, Lanes, Field);
    }
  }
  return Result;
}

/// A strictfp function may hold only constrained operations, which these back
/// ends select in part. So it calls a function that is not strict.
static Value *emitStrictMath(IRBuilderBase &Builder, const ExactMath &Math) {
  Function &Caller = *Builder.GetInsertBlock()->getParent();
  Function *Callee =
      Function::Create(Math.signature(), Function::InternalLinkage,
                       "__carrylane_strict_" + nameOf(Math.Op) + "_" +
                           Twine(Caller.getParent()->size()),
                       Caller.getParent());
  for (StringRef Name : {"target-cpu", "target-features", "denormal-fp-math",
                         "denormal-fp-math-f32"})
    if (Caller.hasFnAttribute(Name))
      Callee->addFnAttr(Caller.getFnAttribute(Name));
  // From LLVM 23 on, this attribute holds the denormal modes.
  if (Attribute::AttrKind Kind =
          Attribute::getAttrKindFromName("denormal_fpenv");
      Kind != Attribute::None && Caller.hasFnAttribute(Kind))
    Callee->addFnAttr(Caller.getFnAttribute(Kind));
  Callee->addFnAttr(Attribute::NoInline);
  Callee->setDoesNotThrow();
  IRBuilder<> Body(BasicBlock::Create(Caller.getContext(), "", Callee));
  ReturnInst *Return =
      Body.CreateRet(PoisonValue::get(Callee->getReturnType()));
  Body.SetInsertPoint(Return);
  Return->setOperand(
      0, emitMath(Body, {Math.Op, to_vector_of<Value *, 2>(
                                      make_pointer_range(Callee->args()))}));

  Builder.setIsFPConstrained(true);
  if (isOnNVPTX(Caller))
    return Builder.CreateCall(Callee, Math.Operands);
  // AMDGPU has a rounding mode, and the steps need it to be to nearest.
  auto SetRounding = [&](Value *Mode) {
    Builder.CreateIntrinsic(Builder.getVoidTy(), Intrinsic::set_rounding, Mode);
  };
  Value *Old = Builder.CreateIntrinsic(Builder.getInt32Ty(),
                                       Intrinsic::get_rounding, {});
  SetRounding(Builder.getInt32(int(RoundingMode::NearestTiesToEven)));
  Value *Result = Builder.CreateCall(Callee, Math.Operands);
  SetRounding(Old);
  return Result;
}

static bool lowerMath(Instruction &I, const ExactMath &Math) {
  if (!isMathType(Math.operandType())) {
    remarkDeclined(I, "MathKept",
                   "frem left to the back end: the GPU lacks its type");
    return false;
  }
  if (I.getOpcode() == Instruction::FRem && I.hasApproxFunc()) {
    remarkDeclined(I, "MathKept",
                   "frem left to the back end: afn allows an approximation");
    return false;
  }
  remarkRewritten(I, "LoweredMath", "lowered " + nameOf(Math.Op) + " exactly");
  hoistAllocasAbove(I);
  IRBuilder<> Builder(&I);
  I.replaceAllUsesWith(I.getFunction()->hasFnAttribute(Attribute::StrictFP)
                           ? emitStrictMath(Builder, Math)
                           : emitMath(Builder, Math));
  I.eraseFromParent();
  return true;
}

PreservedAnalyses LowerMathPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isGPU(M))
    return PreservedAnalyses::all();
  // Markers from another module must go even if the family is off.
  bool TakesFrem = isEnabled(Family::Remainder, M);
  SmallVector<Instruction *> Found;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (ExactMath::match(I) &&
          (TakesFrem || !isa<BinaryOperator, IntrinsicInst>(I)))
        Found.push_back(&I);
  bool Changed = false;
  for (Instruction *I : Found)
    Changed |= lowerMath(*I, *ExactMath::match(*I));
  for (Function &F : make_early_inc_range(M))
    if (getMathMarkerOp(F) && F.use_empty()) {
      F.eraseFromParent();
      Changed = true;
    }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
