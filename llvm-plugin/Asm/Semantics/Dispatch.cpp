//===- Dispatch.cpp - Scalar integer PTX to IR ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Semantics/Dispatch.h"
#include "Asm/Semantics/Emitter.h"
#include "Asm/Semantics/Float.h"
#include "SIMD/Ops/Marker.h"

using namespace llvm;
using namespace carrylane;
using ptx::IntegerOp;
using ptx::Mod;

Value *IntegerEmitter::apply(OpKind Kind, Lanes L, ArrayRef<Value *> Operands) {
  MarkerCall Marker{{Kind, L}, {}};
  for (Value *Operand : Operands)
    Marker.Operands.push_back(makeWellDefined(Builder, Operand));
  return Marker.emit(Builder);
}

Value *IntegerEmitter::select(Value *Condition, Value *X, Value *Y) {
  if (auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? X : Y;
  return Builder.CreateSelect(Condition, X, Y);
}

Value *IntegerEmitter::mux(Value *Mask, Value *X, Value *Y) {
  Value *FromX = Builder.CreateAnd(X, Mask);
  return Builder.CreateOr(FromX, Builder.CreateAnd(Y, Builder.CreateNot(Mask)));
}

Value *IntegerEmitter::field(Value *V, unsigned Offset, unsigned Width,
                             unsigned To, bool IsSigned) {
  if (Offset)
    V = Builder.CreateLShr(V, Offset);
  return resize(resize(V, Width), To, IsSigned);
}

Value *IntegerEmitter::distance(Value *X, Value *Y, bool IsSigned) {
  Value *Larger = max(X, Y, IsSigned);
  return Builder.CreateSub(Larger, min(X, Y, IsSigned));
}

/// Clamps \p V to the range of \p To, and keeps its width.
Value *IntegerEmitter::saturate(Value *V, bool IsSigned, ptx::DataType To) {
  unsigned Bits = To.Width - To.IsSigned, Have = widthOf(V) - IsSigned;
  if (IsSigned && (!To.IsSigned || Bits < Have))
    V = max(V, like(V, To.IsSigned ? minIntN(To.Width) : 0), true);
  return Bits < Have ? min(V, like(V, maxUIntN(Bits)), IsSigned) : V;
}

Value *IntegerEmitter::compare(Value *X, Value *Y, bool IsSigned) {
  static constexpr std::tuple<Mod, CmpInst::Predicate, CmpInst::Predicate>
      Tests[] = {{Mod::Eq, CmpInst::ICMP_EQ, CmpInst::ICMP_EQ},
                 {Mod::Ne, CmpInst::ICMP_NE, CmpInst::ICMP_NE},
                 {Mod::Lt, CmpInst::ICMP_ULT, CmpInst::ICMP_SLT},
                 {Mod::Le, CmpInst::ICMP_ULE, CmpInst::ICMP_SLE},
                 {Mod::Gt, CmpInst::ICMP_UGT, CmpInst::ICMP_SGT},
                 {Mod::Ge, CmpInst::ICMP_UGE, CmpInst::ICMP_SGE},
                 {Mod::Lo, CmpInst::ICMP_ULT, CmpInst::ICMP_ULT},
                 {Mod::Ls, CmpInst::ICMP_ULE, CmpInst::ICMP_ULE},
                 {Mod::Hi, CmpInst::ICMP_UGT, CmpInst::ICMP_UGT},
                 {Mod::Hs, CmpInst::ICMP_UGE, CmpInst::ICMP_UGE}};
  for (auto [Name, IfUnsigned, IfSigned] : Tests)
    if (Form.has(Name))
      return Builder.CreateICmp(IsSigned ? IfSigned : IfUnsigned, X, Y);
  llvm_unreachable("the form has no comparison");
}

Value *IntegerEmitter::combine(Value *Test) {
  if (Form.has(Mod::And))
    return Builder.CreateAnd(Test, Sources[2]);
  if (Form.has(Mod::Or))
    return Builder.CreateOr(Test, Sources[2]);
  return Form.has(Mod::Xor) ? Builder.CreateXor(Test, Sources[2]) : Test;
}

Value *IntegerEmitter::convert() {
  bool IsSigned = Form.Types[1].IsSigned;
  Value *V = Sources[0];
  return resize(Form.has(Mod::Sat) ? saturate(V, IsSigned, Type) : V,
                Type.Width, IsSigned);
}

Value *IntegerEmitter::pack() {
  Value *Packed = Sources.size() == 3 ? Sources[2] : word(0);
  for (Value *V : Sources.take_front(2)) {
    Value *Part = field(saturate(V, true, Type), 0, Type.Width, 32, false);
    Packed = Builder.CreateOr(Builder.CreateShl(Packed, Type.Width), Part);
  }
  return Packed;
}

Value *IntegerEmitter::destination() {
  Value *A = Sources.empty() ? nullptr : Sources[0];
  Value *B = Sources.size() < 2 ? nullptr : Sources[1];
  // A register cancels itself even where the back end leaves it unset.
  if (A == B &&
      is_contained({IntegerOp::Sub, IntegerOp::SubC, IntegerOp::Xor}, Form.Op))
    A = B = like(A, 0);
  switch (Form.Op) {
  case IntegerOp::Add:
  case IntegerOp::AddC:
  case IntegerOp::Sub:
  case IntegerOp::SubC:
    return addOrSubtract(A, B);
  case IntegerOp::Mul:
  case IntegerOp::Mul24:
    return product();
  case IntegerOp::Mad:
  case IntegerOp::MadC:
  case IntegerOp::Mad24:
    return addOrSubtract(product(), Sources[2]);
  case IntegerOp::Div:
  case IntegerOp::Rem:
    return divide();
  case IntegerOp::Sad:
    return Builder.CreateAdd(distance(A, B, Type.IsSigned), Sources[2]);
  case IntegerOp::Abs:
    return apply(Intrinsic::abs, A, Builder.getFalse());
  case IntegerOp::Neg:
    return Builder.CreateNeg(A);
  case IntegerOp::Min:
  case IntegerOp::Max:
    return minOrMax();
  case IntegerOp::Dp2a:
  case IntegerOp::Dp4a:
    return dotProduct();

  case IntegerOp::And:
    return Builder.CreateAnd(A, B);
  case IntegerOp::Or:
    return Builder.CreateOr(A, B);
  case IntegerOp::Xor:
    return Builder.CreateXor(A, B);
  case IntegerOp::Not:
    return Builder.CreateNot(A);
  case IntegerOp::CNot:
    return resize(Builder.CreateIsNull(A), Type.Width);
  case IntegerOp::Lop3:
    if (auto *Table = dyn_cast<ConstantInt>(Sources[3]))
      return formula(Table->getZExtValue());
    return lookUp(0, 0);
  case IntegerOp::Shl:
    return shift(Instruction::Shl, A, B);
  case IntegerOp::Shr:
    return shift(Type.IsSigned ? Instruction::AShr : Instruction::LShr, A, B);
  case IntegerOp::Shf:
    return funnelShift();
  case IntegerOp::Prmt:
    return permute();
  case IntegerOp::Bfe: {
    Value *Start = fieldBound(B);
    return extractField(A, Start, fieldBound(Sources[2]));
  }
  case IntegerOp::Bfi: {
    Value *Start = fieldBound(Sources[2]);
    Value *Mask =
        shift(Instruction::Shl, lowMask(A, fieldBound(Sources[3])), Start);
    return mux(Mask, shift(Instruction::Shl, A, Start), B);
  }
  case IntegerOp::Bmsk: {
    Value *Mask = lowMask(A, wrapIfAsked(B));
    return shift(Instruction::Shl, Mask, wrapIfAsked(A));
  }
  case IntegerOp::Szext:
    return extractField(A, word(0), wrapIfAsked(B));
  case IntegerOp::Brev:
    return Builder.CreateUnaryIntrinsic(Intrinsic::bitreverse, A);
  case IntegerOp::Popc:
    return resize(Builder.CreateUnaryIntrinsic(Intrinsic::ctpop, A), 32);
  case IntegerOp::Clz:
    return resize(apply(Intrinsic::ctlz, A, Builder.getFalse()), 32);
  case IntegerOp::Bfind:
    return findBit();

  case IntegerOp::Mov:
    return A;
  case IntegerOp::Cvt:
    return convert();
  case IntegerOp::Pack:
    return pack();
  case IntegerOp::Setp: {
    Value *Test = compare(A, B, Type.IsSigned);
    Results.Complement = combine(Builder.CreateNot(Test));
    return combine(Test);
  }
  case IntegerOp::Set:
    return select(combine(compare(A, B, Form.Types[1].IsSigned)),
                  word(Type.IsFloat ? bit_cast<uint32_t>(1.0f) : -1), word(0));
  case IntegerOp::Selp:
    return select(Sources[2], A, B);
  case IntegerOp::Slct:
    return select(Builder.CreateIsNeg(Sources[2]), B, A);
  case IntegerOp::Trap:
    Builder.CreateIntrinsic(Builder.getVoidTy(), Intrinsic::trap, {});
    return nullptr;
  case IntegerOp::Rcp:
  case IntegerOp::Sqrt:
    return emitEstimate(Builder, Form, A);

  case IntegerOp::VAdd:
  case IntegerOp::VSub:
  case IntegerOp::VAbsDiff:
  case IntegerOp::VMin:
  case IntegerOp::VMax:
  case IntegerOp::VShl:
  case IntegerOp::VShr:
  case IntegerOp::VSet:
    return video();
  case IntegerOp::VMad:
    return videoMultiplyAdd();
  }
  llvm_unreachable("covered switch");
}

IntegerResults carrylane::emitInteger(IRBuilderBase &Builder,
                                      const ptx::IntegerForm &Form,
                                      ArrayRef<Value *> Sources, Value *Carry) {
  return IntegerEmitter(Builder, Form, Sources, Carry).emit();
}
