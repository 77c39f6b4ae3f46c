//===- Marker.cpp - Operations as IR --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/Marker.h"
#include "Compat.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static constexpr StringLiteral LoweredAttribute = "carrylane-lowered";

static FunctionType *markerType(Op O, LLVMContext &Context) {
  Type *Word = Type::getInt32Ty(Context);
  return FunctionType::get(Word, SmallVector<Type *, 3>(O.numOperands(), Word),
                           /*isVarArg=*/false);
}

FunctionCallee carrylane::declareMarker(Module &M, const Twine &Name,
                                        FunctionType *Ty, unsigned Size) {
  LLVMContext &Context = M.getContext();
  AttrBuilder Attributes(Context);
  Attributes.addMemoryAttr(MemoryEffects::none());
  for (Attribute::AttrKind Kind :
       {Attribute::NoCallback, Attribute::NoFree, Attribute::NoSync,
        Attribute::NoUnwind, Attribute::Speculatable, Attribute::WillReturn})
    Attributes.addAttribute(Kind);
  // Otherwise the inliner charges for a real call.
  Attributes.addAttribute(
      "call-inline-cost",
      std::to_string(Size * InlineConstants::getInstrCost()));
  addNoHiddenArguments(Attributes);
  return M.getOrInsertFunction(
      (MarkerPrefix + Name).str(), Ty,
      AttributeList::get(Context, AttributeList::FunctionIndex, Attributes));
}

Constant *Application::fold() const {
  SmallVector<uint32_t, 3> Words;
  for (Value *Operand : Operands) {
    auto *C = dyn_cast<ConstantInt>(Operand);
    if (!C)
      return nullptr;
    Words.push_back(C->getZExtValue());
  }
  return ConstantInt::get(Operands[0]->getType(), O.evaluate(Words));
}

Application Application::canonical() const {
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

Value *Application::emit(IRBuilderBase &Builder) const {
  if (Constant *Result = fold())
    return Result;
  Application Best = canonical();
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

std::optional<Application> carrylane::matchMarker(Value *V) {
  auto *Call = dyn_cast<CallInst>(V);
  if (!Call || !Call->getCalledFunction())
    return std::nullopt;
  std::optional<Op> O = getMarkerOp(*Call->getCalledFunction());
  if (!O)
    return std::nullopt;
  return Application{*O, SmallVector<Value *, 3>(Call->args())};
}

bool carrylane::hasMarker(Function &F) {
  return any_of(instructions(F),
                [](Instruction &I) { return matchMarker(&I).has_value(); });
}

Value *carrylane::makeWellDefined(IRBuilderBase &Builder, Value *V) {
  return isGuaranteedNotToBeUndefOrPoison(V) ? V : Builder.CreateFreeze(V);
}

void carrylane::setLoweredAsm(CallBase &Call) {
  Call.addFnAttr(Attribute::get(Call.getContext(), LoweredAttribute));
}

bool carrylane::isLoweredAsm(const CallBase &Call) {
  return Call.hasFnAttr(LoweredAttribute);
}
