//===- Integer.cpp - Scalar integer PTX to IR -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lift/Integer.h"
#include "Lift/AMDGPUIntrinsics.h"
#include "Lift/Estimates.h"
#include "Ops/Marker.h"
#include "llvm/IR/IRBuilder.h"
#include <array>

using namespace llvm;
using namespace carrylane;
using ptx::Flag;
using ptx::IntegerOp;

namespace {
/// The last step of a shortest formula for a function of three bits. Functions
/// are named by their truth tables, as in lop3.
struct Gate {
  enum { Leaf, Xor, Mux } Kind = Leaf;
  uint8_t X = 0, Y = 0, Choice = 0;
};
} // namespace

static constexpr uint8_t TableOfA = 0xf0, TableOfB = 0xcc, TableOfC = 0xaa;

/// And, or and v_bfi are all a Mux, so each gate is at most one instruction.
static std::array<Gate, 256> findShortestFormulas() {
  std::array<Gate, 256> Gates;
  SmallVector<SmallVector<uint8_t>> BySize = {
      {0, 0xff, TableOfA, TableOfB, TableOfC}};
  SmallVector<uint8_t> Known = BySize.front();
  while (Known.size() != Gates.size()) {
    size_t Rest = BySize.size() - 1;
    SmallVector<uint8_t> Found;
    auto Offer = [&](uint8_t Table, Gate G) {
      if (is_contained(Known, Table))
        return;
      Gates[Table] = G;
      Known.push_back(Table);
      Found.push_back(Table);
    };
    for (size_t I = 0; I <= Rest; ++I)
      for (uint8_t X : BySize[I])
        for (uint8_t Y : BySize[Rest - I])
          Offer(X ^ Y, {Gate::Xor, X, Y});
    for (size_t I = 0; I <= Rest; ++I)
      for (size_t J = 0; I + J <= Rest; ++J)
        for (uint8_t X : BySize[I])
          for (uint8_t Y : BySize[J])
            for (uint8_t Choice : BySize[Rest - I - J])
              Offer((Choice & X) | (~Choice & Y), {Gate::Mux, X, Y, Choice});
    BySize.push_back(Found);
  }
  return Gates;
}

static unsigned widthOf(Value *V) { return V->getType()->getIntegerBitWidth(); }

static Value *like(Value *V, int64_t Number) {
  return ConstantInt::get(V->getType(),
                          APInt(64, Number).sextOrTrunc(widthOf(V)));
}

namespace {
class IntegerEmitter {
public:
  IntegerEmitter(IRBuilderBase &Builder, const ptx::IntegerForm &Form,
                 ArrayRef<Value *> Sources, Value *CarryIn)
      : Builder(Builder), Form(Form), Sources(Sources), CarryIn(CarryIn),
        Type(Form.Types.empty() ? ptx::DataType() : Form.Types.front()) {}

  IntegerResults emit() {
    Results.Destination = destination();
    return Results;
  }

private:
  Value *word(uint32_t Bits) { return Builder.getInt32(Bits); }
  Value *resize(Value *V, unsigned Width, bool IsSigned = false) {
    return Builder.CreateIntCast(V, Builder.getIntNTy(Width), IsSigned);
  }
  Value *apply(Intrinsic::ID ID, Value *X, Value *Y) {
    return Builder.CreateBinaryIntrinsic(ID, X, Y);
  }
  Value *apply(OpKind Kind, Lanes L, ArrayRef<Value *> Operands) {
    Application Marker{{Kind, L}, {}};
    for (Value *Operand : Operands)
      Marker.Operands.push_back(makeWellDefined(Builder, Operand));
    return Marker.emit(Builder);
  }
  Value *min(Value *X, Value *Y, bool IsSigned) {
    return apply(IsSigned ? Intrinsic::smin : Intrinsic::umin, X, Y);
  }
  Value *max(Value *X, Value *Y, bool IsSigned) {
    return apply(IsSigned ? Intrinsic::smax : Intrinsic::umax, X, Y);
  }

  Value *select(Value *Condition, Value *X, Value *Y);
  Value *mux(Value *Mask, Value *X, Value *Y);
  Value *field(Value *V, unsigned Offset, unsigned Width, unsigned To,
               bool IsSigned);
  Value *distance(Value *X, Value *Y, bool IsSigned);
  Value *saturate(Value *V, bool IsSigned, ptx::DataType To);

  Value *addOrSubtract(Value *X, Value *Y);
  Value *product();
  Value *divide();
  Value *minOrMax();
  Value *dotProduct();

  Value *shift(Instruction::BinaryOps Kind, Value *V, Value *Amount);
  Value *lowMask(Value *Like, Value *Length);
  Value *wrapIfAsked(Value *Amount);
  Value *fieldBound(Value *Bound);
  Value *extractField(Value *V, Value *Start, Value *Length);
  Value *funnelShift();
  Value *findBit();
  Value *formula(uint8_t Table);
  Value *lookUp(unsigned Input, unsigned FirstBit);
  Value *permuteSelector();
  Value *permute();

  Value *compare(Value *X, Value *Y, bool IsSigned);
  Value *combine(Value *Test);
  Value *convert();
  Value *pack();

  Value *videoSource(unsigned Index, unsigned Width);
  Value *videoOperation(Value *X, Value *Y);
  Value *videoSaturate(Value *V);
  Value *video();
  Value *videoMultiplyAdd();

  Value *destination();

  IRBuilderBase &Builder;
  const ptx::IntegerForm &Form;
  ArrayRef<Value *> Sources;
  Value *CarryIn;
  ptx::DataType Type;
  IntegerResults Results;
};
} // namespace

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

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

Value *IntegerEmitter::addOrSubtract(Value *X, Value *Y) {
  bool Subtracts = Form.Op == IntegerOp::Sub || Form.Op == IntegerOp::SubC;
  if (Type.IsPair)
    return apply(OpKind::Add, Halves, {X, Y});
  if (Form.has(Flag::Sat))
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
Value *IntegerEmitter::product() {
  bool Is24 = Form.Op == IntegerOp::Mul24 || Form.Op == IntegerOp::Mad24;
  bool IsSigned = Type.IsSigned && (Is24 || !Form.has(Flag::Lo));
  unsigned Width = Type.Width, Used = Is24 ? 24 : Width;
  Value *X = field(Sources[0], 0, Used, 2 * Width, IsSigned);
  Value *Y = field(Sources[1], 0, Used, 2 * Width, IsSigned);
  Value *Product = Builder.CreateMul(X, Y);
  if (Form.has(Flag::Hi))
    Product = Builder.CreateLShr(Product, Is24 ? 16 : Width);
  return resize(Product, Form.Operands[0].Width);
}

/// A GPU never faults: a zero divisor gives all ones, and overflow wraps.
Value *IntegerEmitter::divide() {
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
      Form.Op == IntegerOp::Div
          ? (Type.IsSigned ? Instruction::SDiv : Instruction::UDiv)
          : (Type.IsSigned ? Instruction::SRem : Instruction::URem);
  Value *Divisor = select(IsUndefined, like(Y, 1), Y);
  return select(IsZero, like(X, -1), Builder.CreateBinOp(Kind, X, Divisor));
}

Value *IntegerEmitter::minOrMax() {
  auto Pick = [&](bool IsMin, Value *X, Value *Y) {
    if (!Type.IsPair)
      return IsMin ? min(X, Y, Type.IsSigned) : max(X, Y, Type.IsSigned);
    OpKind Kind = IsMin ? (Type.IsSigned ? OpKind::MinS : OpKind::MinU)
                        : (Type.IsSigned ? OpKind::MaxS : OpKind::MaxU);
    return apply(Kind, Halves, {X, Y});
  };
  Value *Result = Pick(Form.Op == IntegerOp::Min, Sources[0], Sources[1]);
  return Form.has(Flag::Relu) ? Pick(false, Result, word(0)) : Result;
}

Value *IntegerEmitter::dotProduct() {
  Lanes L = Form.Op == IntegerOp::Dp2a ? Halves : Bytes;
  Value *X = Sources[0], *Y = Sources[1], *Sum = Sources[2];
  if (Form.has(Flag::Hi))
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

//===----------------------------------------------------------------------===//
// Bits
//===----------------------------------------------------------------------===//

/// A shift by any 32-bit amount: too large a one moves every bit out.
Value *IntegerEmitter::shift(Instruction::BinaryOps Kind, Value *V,
                             Value *Amount) {
  unsigned Width = widthOf(V);
  if (Kind == Instruction::AShr)
    return Builder.CreateAShr(
        V, resize(min(Amount, word(Width - 1), false), Width));
  Value *Shifted = Builder.CreateBinOp(Kind, V, resize(Amount, Width));
  return select(Builder.CreateICmpULT(Amount, word(Width)), Shifted,
                like(V, 0));
}

Value *IntegerEmitter::lowMask(Value *Like, Value *Length) {
  return Builder.CreateNot(shift(Instruction::Shl, like(Like, -1), Length));
}

Value *IntegerEmitter::wrapIfAsked(Value *Amount) {
  return Form.has(Flag::Wrap) ? Builder.CreateAnd(Amount, 31) : Amount;
}

/// Only the 32-bit bfe and bfi read just the low byte of a start or a length.
Value *IntegerEmitter::fieldBound(Value *Bound) {
  return Type.Width == 32 ? Builder.CreateAnd(Bound, 0xff)
                          : min(Bound, word(Type.Width), false);
}

/// Bits beyond the top of \p V count as its sign, or as zero.
Value *IntegerEmitter::extractField(Value *V, Value *Start, Value *Length) {
  if (!Type.IsSigned) {
    Value *Shifted = shift(Instruction::LShr, V, Start);
    return Builder.CreateAnd(Shifted, lowMask(V, Length));
  }
  Value *Above = apply(Intrinsic::usub_sat, word(Type.Width),
                       Builder.CreateAdd(Start, Length));
  Value *AtTop = Builder.CreateShl(V, resize(Above, Type.Width));
  Value *Field =
      shift(Instruction::AShr, AtTop, Builder.CreateAdd(Above, Start));
  return select(Builder.CreateIsNull(Length), like(V, 0), Field);
}

Value *IntegerEmitter::funnelShift() {
  Value *Low = Sources[0], *High = Sources[1], *Amount = Sources[2];
  bool IsLeft = Form.has(Flag::Left);
  Value *Wrapped =
      Builder.CreateIntrinsic(IsLeft ? Intrinsic::fshl : Intrinsic::fshr,
                              Low->getType(), {High, Low, Amount});
  if (Form.has(Flag::Wrap))
    return Wrapped;
  return select(Builder.CreateICmpULT(Amount, word(32)), Wrapped,
                IsLeft ? Low : High);
}

Value *IntegerEmitter::findBit() {
  Value *V = Sources[0];
  if (Type.IsSigned)
    V = Builder.CreateXor(V, Builder.CreateAShr(V, Type.Width - 1));
  Value *Zeros = resize(apply(Intrinsic::ctlz, V, Builder.getFalse()), 32);
  if (Form.has(Flag::ShiftAmt))
    return select(Builder.CreateIsNull(V), word(-1), Zeros);
  return Builder.CreateSub(word(Type.Width - 1), Zeros);
}

Value *IntegerEmitter::formula(uint8_t Table) {
  static const std::array<Gate, 256> Gates = findShortestFormulas();
  const Gate &G = Gates[Table];
  if (G.Kind == Gate::Leaf)
    return Table == TableOfA   ? Sources[0]
           : Table == TableOfB ? Sources[1]
           : Table == TableOfC ? Sources[2]
                               : word(int8_t(Table));
  Value *X = formula(G.X), *Y = formula(G.Y);
  return G.Kind == Gate::Xor ? Builder.CreateXor(X, Y)
                             : mux(formula(G.Choice), X, Y);
}

/// lop3 with a table that is not constant until its function is inlined.
Value *IntegerEmitter::lookUp(unsigned Input, unsigned FirstBit) {
  if (Input == 3)
    return field(Sources[3], FirstBit, 1, 32, true);
  Value *IfSet = lookUp(Input + 1, FirstBit + (4 >> Input));
  Value *IfClear = lookUp(Input + 1, FirstBit);
  return mux(makeWellDefined(Builder, Sources[Input]), IfSet, IfClear);
}

/// Each mode is a list of four ordinary selectors.
Value *IntegerEmitter::permuteSelector() {
  static constexpr std::pair<Flag, uint64_t> Modes[] = {
      {Flag::F4e, 0x6543'5432'4321'3210}, {Flag::B4e, 0x0123'7012'6701'5670},
      {Flag::Rc8, 0x3333'2222'1111'0000}, {Flag::Ecl, 0x3333'3222'3211'3210},
      {Flag::Ecr, 0x3210'2210'1110'0000}, {Flag::Rc16, 0x3232'1010'3232'1010}};
  for (auto [Mode, List] : Modes)
    if (Form.has(Mode)) {
      Value *Offset = Builder.CreateShl(field(Sources[2], 0, 2, 64, false), 4);
      return Builder.CreateLShr(Builder.getInt64(List), Offset);
    }
  return Sources[2];
}

Value *IntegerEmitter::permute() {
  // Give each nibble of the selector a byte of its own.
  Value *Spread = field(permuteSelector(), 0, 16, 32, false);
  for (auto [Step, Mask] : {std::pair{8, 0x00ff00ff}, {4, 0x0f0f0f0f}})
    Spread = Builder.CreateAnd(
        Builder.CreateOr(Spread, Builder.CreateShl(Spread, Step)), Mask);
  Value *Chosen = emitBytePermute(Builder, Sources[0], Sources[1],
                                  Builder.CreateAnd(Spread, 0x07070707));
  if (!Form.Flags.empty())
    return Chosen;

  // A nibble's top bit asks for the byte's sign instead.
  auto FillBytes = [&](Value *V, unsigned Bit) {
    Value *Ones = Builder.CreateAnd(Builder.CreateLShr(V, Bit), Bytes.ones());
    return Builder.CreateSub(Builder.CreateShl(Ones, 8), Ones);
  };
  Value *WantsSign = FillBytes(Spread, 3);
  return WantsSign == word(0) ? Chosen
                              : mux(WantsSign, FillBytes(Chosen, 7), Chosen);
}

//===----------------------------------------------------------------------===//
// Comparisons and conversions
//===----------------------------------------------------------------------===//

Value *IntegerEmitter::compare(Value *X, Value *Y, bool IsSigned) {
  static constexpr std::tuple<Flag, CmpInst::Predicate, CmpInst::Predicate>
      Tests[] = {{Flag::Eq, CmpInst::ICMP_EQ, CmpInst::ICMP_EQ},
                 {Flag::Ne, CmpInst::ICMP_NE, CmpInst::ICMP_NE},
                 {Flag::Lt, CmpInst::ICMP_ULT, CmpInst::ICMP_SLT},
                 {Flag::Le, CmpInst::ICMP_ULE, CmpInst::ICMP_SLE},
                 {Flag::Gt, CmpInst::ICMP_UGT, CmpInst::ICMP_SGT},
                 {Flag::Ge, CmpInst::ICMP_UGE, CmpInst::ICMP_SGE},
                 {Flag::Lo, CmpInst::ICMP_ULT, CmpInst::ICMP_ULT},
                 {Flag::Ls, CmpInst::ICMP_ULE, CmpInst::ICMP_ULE},
                 {Flag::Hi, CmpInst::ICMP_UGT, CmpInst::ICMP_UGT},
                 {Flag::Hs, CmpInst::ICMP_UGE, CmpInst::ICMP_UGE}};
  for (auto [Name, IfUnsigned, IfSigned] : Tests)
    if (Form.has(Name))
      return Builder.CreateICmp(IsSigned ? IfSigned : IfUnsigned, X, Y);
  llvm_unreachable("the form has no comparison");
}

Value *IntegerEmitter::combine(Value *Test) {
  if (Form.has(Flag::And))
    return Builder.CreateAnd(Test, Sources[2]);
  if (Form.has(Flag::Or))
    return Builder.CreateOr(Test, Sources[2]);
  return Form.has(Flag::Xor) ? Builder.CreateXor(Test, Sources[2]) : Test;
}

Value *IntegerEmitter::convert() {
  bool IsSigned = Form.Types[1].IsSigned;
  Value *V = Sources[0];
  return resize(Form.has(Flag::Sat) ? saturate(V, IsSigned, Type) : V,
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

//===----------------------------------------------------------------------===//
// Scalar video instructions
//
// No GPU since Volta has them. ptxas expands them, and in the corners noted
// here it departs from the PTX manual. Programs see what ptxas does.
//===----------------------------------------------------------------------===//

Value *IntegerEmitter::videoSource(unsigned Index, unsigned Width) {
  ptx::OperandPart Part = Form.VideoParts[Index + 1];
  return field(Sources[Index], Part.Offset, Part.Width, Width,
               ArrayRef(Form.Types).take_back(2)[Index].IsSigned);
}

Value *IntegerEmitter::videoOperation(Value *X, Value *Y) {
  switch (Form.Op) {
  case IntegerOp::VAdd:
    return Builder.CreateAdd(X, Y);
  case IntegerOp::VSub:
    return Builder.CreateSub(X, Y);
  case IntegerOp::VAbsDiff:
    return distance(X, Y, true);
  case IntegerOp::VMin:
    return min(X, Y, true);
  case IntegerOp::VMax:
    return max(X, Y, true);
  case IntegerOp::VSet:
    return resize(compare(X, Y, true), 64);
  default:
    Y = min(wrapIfAsked(Y), like(Y, 32), false);
    return Form.Op == IntegerOp::VShl ? Builder.CreateShl(X, Y)
                                      : Builder.CreateAShr(X, Y);
  }
}

Value *IntegerEmitter::videoSaturate(Value *V) {
  // A shift keeps 34 bits, and clamps to a word whatever it writes.
  if (Form.Op == IntegerOp::VShl || Form.Op == IntegerOp::VShr)
    return field(saturate(field(V, 0, 34, 64, true), true, Type), 0, 32, 64,
                 true);
  // In part of a word, a negative result counts as too large.
  if (unsigned Width = Form.VideoParts[0].Width; Width != 32)
    return saturate(V, false, {Width, Type.IsSigned});
  // An unsigned word has no upper limit.
  return Type.IsSigned ? saturate(V, true, Type) : max(V, like(V, 0), true);
}

Value *IntegerEmitter::video() {
  Value *X = videoSource(0, 64);
  Value *V = videoOperation(X, videoSource(1, 64));
  if (Form.has(Flag::Sat))
    V = videoSaturate(V);
  if (Form.has(Flag::Min) || Form.has(Flag::Max)) {
    // A sum or a difference wraps to a signed word first.
    if (Form.Op == IntegerOp::VAdd || Form.Op == IntegerOp::VSub)
      V = field(V, 0, 32, 64, true);
    Value *C = resize(Sources[2], 64, Type.IsSigned);
    V = Form.has(Flag::Min) ? min(V, C, Type.IsSigned)
                            : max(V, C, Type.IsSigned);
  }
  V = resize(V, 32);
  if (Form.has(Flag::Add))
    return Builder.CreateAdd(V, Sources[2]);
  ptx::OperandPart Part = Form.VideoParts[0];
  if (Part.Width == 32)
    return V;
  // A byte moves to its place, but `.h1` takes the result's own upper half.
  if (Part.Width == 8)
    V = Builder.CreateShl(V, Part.Offset);
  return mux(word(maxUIntN(Part.Width) << Part.Offset), V, Sources[2]);
}

Value *IntegerEmitter::videoMultiplyAdd() {
  ArrayRef<ptx::OperandPart> Parts = Form.VideoParts;
  bool NegatesProduct = Parts[1].Negated != Parts[2].Negated;
  bool IsSigned = Form.Types[1].IsSigned || Form.Types[2].IsSigned ||
                  NegatesProduct || Parts[3].Negated;
  // All three words are read as signed, whatever their types.
  Value *X = resize(videoSource(0, 32), 64, true);
  Value *Y = resize(videoSource(1, 32), 64, true);
  Value *C = resize(Sources[2], 64, true);
  Value *V = Builder.CreateMul(X, Y);
  V = NegatesProduct     ? Builder.CreateSub(C, V)
      : Parts[3].Negated ? Builder.CreateSub(V, C)
                         : Builder.CreateAdd(V, C);
  if (Form.has(Flag::PlusOne))
    V = Builder.CreateAdd(V, like(V, 1));
  if (int Scale = Form.has(Flag::Shr7) ? 7 : Form.has(Flag::Shr15) ? 15 : 0)
    V = IsSigned ? Builder.CreateAShr(V, Scale) : Builder.CreateLShr(V, Scale);
  return resize(Form.has(Flag::Sat) ? saturate(V, true, {32, IsSigned}) : V,
                32);
}

Value *IntegerEmitter::destination() {
  Value *A = Sources.empty() ? nullptr : Sources[0];
  Value *B = Sources.size() < 2 ? nullptr : Sources[1];
  // A register cancels itself even if it holds an uninitialised variable.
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
