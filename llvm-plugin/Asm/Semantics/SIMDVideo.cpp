//===- SIMDVideo.cpp - Video instructions to operations -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Semantics/SIMDVideo.h"
#include "SIMD/Ops/Marker.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using ptx::VideoOp;

static CmpInst::Predicate predicateFor(ptx::Comparison Test, Sign S) {
  switch (Test) {
  case ptx::Comparison::Eq:
    return CmpInst::ICMP_EQ;
  case ptx::Comparison::Ne:
    return CmpInst::ICMP_NE;
  case ptx::Comparison::Lt:
    return S == Signed ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT;
  case ptx::Comparison::Le:
    return S == Signed ? CmpInst::ICMP_SLE : CmpInst::ICMP_ULE;
  case ptx::Comparison::Gt:
    return S == Signed ? CmpInst::ICMP_SGT : CmpInst::ICMP_UGT;
  case ptx::Comparison::Ge:
    return S == Signed ? CmpInst::ICMP_SGE : CmpInst::ICMP_UGE;
  }
  llvm_unreachable("covered switch");
}

namespace {
/// A word, and how to read the numbers in its lanes.
struct Packed {
  Value *Word;
  Sign S;
};

class VideoEmitter {
public:
  VideoEmitter(IRBuilderBase &Builder, const ptx::VideoForm &Form)
      : Builder(Builder), Form(Form), L{Form.LaneCount},
        ResultSign(Form.ResultIsSigned ? Signed : Unsigned) {}

  Packed select(const ptx::VideoSource &Source, Value *A, Value *B);
  Value *accumulate(Packed X, Packed Y, Value *C);
  Value *merge(Packed X, Packed Y, Value *C);

private:
  Value *apply(OpKind Kind, ArrayRef<Value *> Operands) {
    return MarkerCall{{Kind, L}, to_vector<3>(Operands)}.emit(Builder);
  }
  Value *word(uint32_t Bits) { return Builder.getInt32(Bits); }

  Value *clamp(Packed X, Sign To);
  Value *rebias(Packed X, Sign To);
  Value *addLanes(Packed X, int Weight, Value *Sum);
  Value *compare(Packed X, Packed Y);
  Value *saturatingAdd(Packed X, Packed Y);
  Value *saturatingSub(Packed X, Packed Y);
  std::optional<Packed> exactWord(Packed X, Packed Y);
  Value *extractLane(Packed X, unsigned Lane);
  Value *exactLane(Packed X, Packed Y, unsigned Lane);
  Value *resultWord(Packed X, Packed Y);

  IRBuilderBase &Builder;
  const ptx::VideoForm &Form;
  Lanes L;
  Sign ResultSign;
};
} // namespace

Packed VideoEmitter::select(const ptx::VideoSource &Source, Value *A,
                            Value *B) {
  Sign S = Source.IsSigned ? Signed : Unsigned;
  if (equal(Source.Selector, seq(0u, L.Count)))
    return {A, S};
  if (equal(Source.Selector, seq(L.Count, 2 * L.Count)))
    return {B, S};

  // A shuffle of bytes is one instruction on both GPUs, whatever the lanes.
  const DataLayout &DL = Builder.GetInsertBlock()->getModule()->getDataLayout();
  unsigned Flip = DL.isBigEndian() ? 3 : 0, LaneBytes = L.bits() / 8;
  int Shuffle[4];
  for (unsigned Byte = 0; Byte != 4; ++Byte)
    Shuffle[Byte ^ Flip] =
        (Source.Selector[Byte / LaneBytes] * LaneBytes + Byte % LaneBytes) ^
        Flip;
  Type *Vector = FixedVectorType::get(Builder.getInt8Ty(), 4);
  Value *Low = Builder.CreateBitCast(A, Vector);
  Value *High = Builder.CreateBitCast(B, Vector);
  return {Builder.CreateBitCast(Builder.CreateShuffleVector(Low, High, Shuffle),
                                A->getType()),
          S};
}

/// Clamps each lane to the range of \p To.
Value *VideoEmitter::clamp(Packed X, Sign To) {
  if (X.S == To)
    return X.Word;
  return To == Signed ? apply(OpKind::MinU, {X.Word, word(L.lowBits())})
                      : apply(OpKind::MaxS, {X.Word, word(0)});
}

/// Moves each lane by half its range, onto the range of \p To.
Value *VideoEmitter::rebias(Packed X, Sign To) {
  return X.S == To ? X.Word : Builder.CreateXor(X.Word, L.topBits());
}

/// Adds \p Weight times each computed lane to \p Sum.
Value *VideoEmitter::addLanes(Packed X, int Weight, Value *Sum) {
  uint32_t Weights = 0;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane)
    Weights |= Bytes.place(Form.computes(Lane) ? Weight : 0, Lane);
  return apply(X.S == Signed ? OpKind::DotS : OpKind::DotU,
               {X.Word, word(Weights), Sum});
}

Value *VideoEmitter::compare(Packed X, Packed Y) {
  bool Mixed = X.S != Y.S;
  CmpInst::Predicate Test = predicateFor(Form.Test, Mixed ? Unsigned : X.S);
  Value *Set = apply(Op::compare(OpShape::Set, Test, L).Kind, {X.Word, Y.Word});
  if (!Mixed)
    return Set;

  // A negative lane is below every unsigned one, which settles its result.
  Value *Negative =
      apply(OpKind::SetLtS, {X.S == Signed ? X.Word : Y.Word, word(0)});
  if (ICmpInst::compare(APInt(1, X.S == Unsigned), APInt(1, X.S == Signed),
                        Test))
    return Builder.CreateOr(Set, Negative);
  return Builder.CreateAnd(Set, Builder.CreateNot(Negative));
}

// With all three read as unsigned, the result is x + y plus some number of half
// ranges. Operations of one sign can supply each number that occurs.
Value *VideoEmitter::saturatingAdd(Packed X, Packed Y) {
  int HalfRanges = ResultSign - X.S - Y.S;
  Sign S = HalfRanges == -1 ? Signed : Unsigned;
  Value *A = rebias(X, S), *B = rebias(Y, S);
  if (HalfRanges == -2) {
    Value *Sum = apply(OpKind::Add, {X.Word, Y.Word});
    return Builder.CreateAnd(Sum,
                             apply(OpKind::CmpGtU, {A, Builder.CreateNot(B)}));
  }
  Packed Sum{apply(S == Signed ? OpKind::AddSS : OpKind::AddUS, {A, B}), S};
  return HalfRanges == 1 ? clamp(Sum, ResultSign) : rebias(Sum, ResultSign);
}

Value *VideoEmitter::saturatingSub(Packed X, Packed Y) {
  int HalfRanges = ResultSign - X.S + Y.S;
  if (HalfRanges == -1)
    return apply(OpKind::SubUS, {clamp(X, Unsigned), Y.Word});
  Sign S = HalfRanges == 1 ? Signed : Unsigned;
  Value *A = rebias(X, S), *B = rebias(Y, S);
  if (HalfRanges == 2) {
    Value *Difference = apply(OpKind::Sub, {A, B});
    return rebias(
        {Builder.CreateOr(Difference, apply(OpKind::CmpGeU, {A, B})), S},
        ResultSign);
  }
  return rebias({apply(S == Signed ? OpKind::SubSS : OpKind::SubUS, {A, B}), S},
                ResultSign);
}

/// The exact results, if each is sure to fit its lane.
std::optional<Packed> VideoEmitter::exactWord(Packed X, Packed Y) {
  bool Mixed = X.S != Y.S;
  auto ApplyAs = [&](Sign S, OpKind IfSigned, OpKind IfUnsigned) {
    return apply(S == Signed ? IfSigned : IfUnsigned,
                 {clamp(X, S), clamp(Y, S)});
  };
  if (Form.Op == VideoOp::Set)
    return Packed{compare(X, Y), Unsigned};
  // Lanes that clamping changes cannot win.
  if (Sign S = Mixed ? Signed : X.S; Form.Op == VideoOp::Min)
    return Packed{ApplyAs(S, OpKind::MinS, OpKind::MinU), S};
  if (Sign S = Mixed ? Unsigned : X.S; Form.Op == VideoOp::Max)
    return Packed{ApplyAs(S, OpKind::MaxS, OpKind::MaxU), S};
  if (Form.Op == VideoOp::Average && !Mixed)
    return Packed{ApplyAs(X.S, OpKind::AvgS, OpKind::AvgU), X.S};
  if (Form.Op == VideoOp::AbsDiff && !Mixed)
    return Packed{ApplyAs(X.S, OpKind::AbsDiffS, OpKind::AbsDiffU), Unsigned};
  return std::nullopt;
}

Value *VideoEmitter::extractLane(Packed X, unsigned Lane) {
  Value *Narrow =
      Builder.CreateTrunc(Builder.CreateLShr(X.Word, uint64_t(Lane) * L.bits()),
                          Builder.getIntNTy(L.bits()));
  return Builder.CreateIntCast(Narrow, X.Word->getType(), X.S == Signed);
}

Value *VideoEmitter::exactLane(Packed X, Packed Y, unsigned Lane) {
  Value *A = extractLane(X, Lane), *B = extractLane(Y, Lane);
  switch (Form.Op) {
  case VideoOp::Add:
    return Builder.CreateAdd(A, B);
  case VideoOp::Sub:
    return Builder.CreateSub(A, B);
  case VideoOp::AbsDiff:
    return Builder.CreateBinaryIntrinsic(
        Intrinsic::abs, Builder.CreateSub(A, B), Builder.getFalse());
  case VideoOp::Min:
    return Builder.CreateBinaryIntrinsic(Intrinsic::smin, A, B);
  case VideoOp::Max:
    return Builder.CreateBinaryIntrinsic(Intrinsic::smax, A, B);
  case VideoOp::Set:
    return Builder.CreateZExt(
        Builder.CreateICmp(predicateFor(Form.Test, Signed), A, B),
        A->getType());
  case VideoOp::Average:
    // Halves round away from zero: (sum + 1) >> 1, less the 1 if it is
    // negative.
    Value *Sum = Builder.CreateAdd(A, B);
    Value *Rounded = Builder.CreateAdd(Sum, word(1));
    return Builder.CreateAShr(
        Builder.CreateAdd(Rounded, Builder.CreateAShr(Sum, 31)), 1);
  }
  llvm_unreachable("covered switch");
}

Value *VideoEmitter::resultWord(Packed X, Packed Y) {
  if (Form.Op == VideoOp::Add)
    return Form.Saturates ? saturatingAdd(X, Y)
                          : apply(OpKind::Add, {X.Word, Y.Word});
  if (Form.Op == VideoOp::Sub)
    return Form.Saturates ? saturatingSub(X, Y)
                          : apply(OpKind::Sub, {X.Word, Y.Word});
  if (std::optional<Packed> Exact = exactWord(X, Y))
    return Form.Saturates ? clamp(*Exact, ResultSign) : Exact->Word;

  // An average or a distance of mixed signs can outgrow its lane.
  Value *Result = word(0);
  for (unsigned Lane = 0; Lane != L.Count; ++Lane) {
    Value *V = exactLane(X, Y, Lane);
    if (Form.Saturates) {
      V = Builder.CreateBinaryIntrinsic(Intrinsic::smax, V,
                                        word(L.min(ResultSign)));
      V = Builder.CreateBinaryIntrinsic(Intrinsic::smin, V,
                                        word(L.max(ResultSign)));
    }
    V = Builder.CreateAnd(V, L.laneMask());
    Result = Builder.CreateOr(Builder.CreateShl(V, uint64_t(Lane) * L.bits()),
                              Result);
  }
  return Result;
}

Value *VideoEmitter::merge(Packed X, Packed Y, Value *C) {
  Value *Result = resultWord(X, Y);
  if (Form.computesAllLanes())
    return Result;
  uint32_t Computed = 0;
  for (unsigned Lane = 0; Lane != L.Count; ++Lane)
    Computed |= L.place(-int(Form.computes(Lane)), Lane);
  Result = Builder.CreateAnd(Result, Computed);
  return Builder.CreateOr(Result, Builder.CreateAnd(C, ~Computed));
}

Value *VideoEmitter::accumulate(Packed X, Packed Y, Value *C) {
  if (has_single_bit(Form.Mask))
    return Builder.CreateAdd(C, exactLane(X, Y, countr_zero(Form.Mask)));
  if (Form.Op == VideoOp::Add || Form.Op == VideoOp::Sub)
    return addLanes(Y, Form.Op == VideoOp::Add ? 1 : -1, addLanes(X, 1, C));
  if (Form.Op == VideoOp::AbsDiff && X.S == Y.S && Form.computesAllLanes())
    return apply(X.S == Signed ? OpKind::SadS : OpKind::SadU,
                 {X.Word, Y.Word, C});
  if (std::optional<Packed> Exact = exactWord(X, Y))
    return addLanes(*Exact, 1, C);
  for (unsigned Lane = 0; Lane != L.Count; ++Lane)
    if (Form.computes(Lane))
      C = Builder.CreateAdd(C, exactLane(X, Y, Lane));
  return C;
}

Value *carrylane::emitVideo(IRBuilderBase &Builder, const ptx::VideoForm &Form,
                            Value *A, Value *B, Value *C) {
  VideoEmitter Emitter(Builder, Form);
  Packed X = Emitter.select(Form.Left, A, B);
  Packed Y = Emitter.select(Form.Right, A, B);
  return Form.Accumulates ? Emitter.accumulate(X, Y, C)
                          : Emitter.merge(X, Y, C);
}
