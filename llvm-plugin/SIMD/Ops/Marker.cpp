//===- Marker.cpp - Operations as IR --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Ops/Marker.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static FunctionType *markerType(Op O, LLVMContext &Context) {
  Type *Word = Type::getInt32Ty(Context);
  return FunctionType::get(Word, SmallVector<Type *, 3>(O.numOperands(), Word),
                           /*isVarArg=*/false);
}

Constant *MarkerCall::fold() const {
  SmallVector<uint32_t, 3> Words;
  for (Value *Operand : Operands) {
    auto *C = dyn_cast<ConstantInt>(Operand);
    if (!C)
      return nullptr;
    Words.push_back(C->getZExtValue());
  }
  return ConstantInt::get(Operands[0]->getType(), O.evaluate(Words));
}

MarkerCall MarkerCall::canonical() const {
  Value *First = Operands.front(), *Last = Operands.back();
  if (O.Kind == OpKind::Sub && match(First, m_ZeroInt()))
    return {{OpKind::Neg, O.L}, {Last}};
  if (O.Kind == OpKind::SubSS && match(First, m_ZeroInt()))
    return {{OpKind::NegSS, O.L}, {Last}};
  if (O.Kind == OpKind::AbsDiffS && match(Last, m_ZeroInt()))
    return {{OpKind::Abs, O.L}, {First}};
  if (O.Kind == OpKind::AbsDiffS && match(First, m_ZeroInt()))
    return {{OpKind::Abs, O.L}, {Last}};
  if (O.Kind == OpKind::MinU && match(Last, m_SpecificInt(O.L.lowBits())))
    if (auto Inner = matchMarker(First);
        Inner && Inner->O == Op{OpKind::Abs, O.L})
      return {{OpKind::AbsSS, O.L}, Inner->Operands};
  return *this;
}

Value *MarkerCall::emit(IRBuilderBase &Builder) const {
  if (Constant *Result = fold())
    return Result;
  MarkerCall Best = canonical();
  return Builder.CreateCall(
      declareMarker(*Builder.GetInsertBlock()->getModule(), Best.O.name(),
                    markerType(Best.O, Builder.getContext()),
                    Best.O.typicalSize()),
      Best.Operands);
}

std::optional<Op> carrylane::getMarkerOp(const Function &F) {
  StringRef Name = F.getName();
  if (!F.isDeclaration() || !Name.consume_front(MarkerPrefix))
    return std::nullopt;
  std::optional<Op> O = Op::fromName(Name);
  if (!O || F.getFunctionType() != markerType(*O, F.getContext()))
    return std::nullopt;
  return O;
}

std::optional<MarkerCall> carrylane::matchMarker(Value *V) {
  auto *Call = dyn_cast<CallInst>(V);
  if (!Call || !Call->getCalledFunction())
    return std::nullopt;
  std::optional<Op> O = getMarkerOp(*Call->getCalledFunction());
  if (!O)
    return std::nullopt;
  return MarkerCall{*O, SmallVector<Value *, 3>(Call->args())};
}

bool carrylane::hasMarker(Function &F) {
  return any_of(instructions(F),
                [](Instruction &I) { return matchMarker(&I).has_value(); });
}

bool carrylane::feedsMinMax(Instruction &I) {
  return any_of(I.users(), [](User *U) {
    std::optional<MarkerCall> Reader = matchMarker(U);
    return Reader && Reader->O.isMinMax();
  });
}

Value *carrylane::createBlend(IRBuilderBase &Builder, Value *Mask, Value *A,
                              Value *B) {
  Value *Picked = Builder.CreateAnd(A, Mask);
  Value *Inverse = Builder.CreateNot(Mask);
  return Builder.CreateOr(Picked, Builder.CreateAnd(B, Inverse));
}
