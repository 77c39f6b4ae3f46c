//===- EncodeIR.cpp - Straight-line IR as Z3 terms ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every value is one bit-vector. A vector has the bits that a bitcast gives.
//
//===----------------------------------------------------------------------===//

#include "EncodeIR.h"
#include "EncodeAsm.h"
#include "Ops/Marker.h"
#include "Spec.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/ScopedPrinter.h"
#include <map>

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using spec::field;
using z3::expr;

[[noreturn]] static void unknown(const Value &V) {
  fail("no meaning for" + to_string(V));
}

static unsigned elementCount(const Value &V) {
  auto *Vector = dyn_cast<FixedVectorType>(V.getType());
  return Vector ? Vector->getNumElements() : 1;
}

/// PRMT in its default mode.
static expr permute(const expr &A, const expr &B, uint64_t Selector) {
  std::vector<expr> Result;
  for (; Result.size() != 4; Selector >>= 4) {
    expr Byte = field(spec::join({A, B}), 8, Selector & 7);
    Result.push_back(Selector & 8 ? z3::ashr(Byte, 7) : Byte);
  }
  return spec::join(Result);
}

static expr intrinsicElement(IntrinsicInst &I, ArrayRef<expr> In) {
  const expr &A = In[0], &B = In[1];
  switch (I.getIntrinsicID()) {
  case Intrinsic::smax:
    return z3::ite(A > B, A, B);
  case Intrinsic::smin:
    return z3::ite(A < B, A, B);
  case Intrinsic::umax:
    return z3::ite(z3::ugt(A, B), A, B);
  case Intrinsic::umin:
    return z3::ite(z3::ult(A, B), A, B);
  case Intrinsic::nvvm_sad_i:
    return In[2] + z3::ite(A < B, B - A, A - B);
  case Intrinsic::nvvm_sad_ui:
    return In[2] + z3::ite(z3::ult(A, B), B - A, A - B);
  case Intrinsic::nvvm_prmt:
    if (uint64_t Selector = 0; match(I.getOperand(2), m_ConstantInt(Selector)))
      return permute(A, B, Selector);
    break;
  case Intrinsic::abs:
    if (match(I.getOperand(1), m_Zero()))
      return spec::magnitude(A);
    break;
  default:
    break;
  }
  unknown(I);
}

static expr holds(ICmpInst &I, const expr &A, const expr &B) {
  auto Less = [&](const expr &X, const expr &Y) {
    return I.isSigned() ? X < Y : z3::ult(X, Y);
  };
  CmpInst::Predicate P = I.getPredicate();
  if (I.isEquality())
    return P == CmpInst::ICMP_EQ ? A == B : A != B;
  expr Strict =
      ICmpInst::isLT(P) || ICmpInst::isGE(P) ? Less(A, B) : Less(B, A);
  return I.isStrictPredicate() ? Strict : !Strict;
}

/// One element of an instruction that works element by element.
static expr element(Instruction &I, ArrayRef<expr> In) {
  unsigned Bits = I.getType()->getScalarSizeInBits();
  if (I.isShift() &&
      !match(I.getOperand(1),
             m_SpecificInt_ICMP(CmpInst::ICMP_ULT, APInt(Bits, Bits))))
    unknown(I);
  switch (I.getOpcode()) {
  case Instruction::Add:
    return In[0] + In[1];
  case Instruction::Sub:
    return In[0] - In[1];
  case Instruction::Mul:
    return spec::product(In[0], In[1]);
  case Instruction::And:
    return In[0] & In[1];
  case Instruction::Or:
    return In[0] | In[1];
  case Instruction::Xor:
    return In[0] ^ In[1];
  case Instruction::Shl:
    return z3::shl(In[0], In[1]);
  case Instruction::LShr:
    return z3::lshr(In[0], In[1]);
  case Instruction::AShr:
    return z3::ashr(In[0], In[1]);
  case Instruction::ICmp:
    return z3::ite(holds(cast<ICmpInst>(I), In[0], In[1]),
                   In[0].ctx().bv_val(1, 1), In[0].ctx().bv_val(0, 1));
  case Instruction::Select:
    return z3::ite(In[0] == 1, In[1], In[2]);
  case Instruction::Trunc:
    return field(In[0], Bits, 0);
  case Instruction::ZExt:
    return z3::zext(In[0], Bits - In[0].get_sort().bv_size());
  case Instruction::SExt:
    return z3::sext(In[0], Bits - In[0].get_sort().bv_size());
  default:
    if (auto *Intrinsic = dyn_cast<IntrinsicInst>(&I))
      return intrinsicElement(*Intrinsic, In);
    unknown(I);
  }
}

namespace {
class Encoder {
public:
  Encoder(z3::context &Z3, const DataLayout &DL) : Z3(Z3), DL(DL) {}

  void bind(const Value &V, const expr &Term) { Terms.emplace(&V, Term); }
  expr get(Value *V);

private:
  expr getElement(Value *V, unsigned Index);
  expr joinElements(std::vector<expr> Elements);
  expr encodeConstant(Constant &C);
  expr encode(Instruction &I);

  z3::context &Z3;
  const DataLayout &DL;
  std::map<const Value *, expr> Terms;
};
} // namespace

expr Encoder::get(Value *V) {
  if (auto *C = dyn_cast<Constant>(V))
    return encodeConstant(*C);
  if (!Terms.count(V))
    bind(*V, encode(*cast<Instruction>(V)));
  return Terms.at(V);
}

expr Encoder::getElement(Value *V, unsigned Index) {
  return field(get(V), V->getType()->getScalarSizeInBits(),
               DL.isBigEndian() ? elementCount(*V) - 1 - Index : Index);
}

expr Encoder::joinElements(std::vector<expr> Elements) {
  if (DL.isBigEndian())
    std::reverse(Elements.begin(), Elements.end());
  return spec::join(Elements);
}

expr Encoder::encodeConstant(Constant &C) {
  if (auto *Cast = dyn_cast<ConstantExpr>(&C);
      Cast && Cast->getOpcode() == Instruction::BitCast)
    return get(Cast->getOperand(0));
  if (C.getType()->isVectorTy()) {
    std::vector<expr> Elements;
    while (Elements.size() != elementCount(C))
      Elements.push_back(get(C.getAggregateElement(Elements.size())));
    return joinElements(Elements);
  }
  if (auto *Int = dyn_cast<ConstantInt>(&C))
    return Z3.bv_val(toString(Int->getValue(), 10, /*Signed=*/false).c_str(),
                     Int->getBitWidth());
  unknown(C);
}

expr Encoder::encode(Instruction &I) {
  if (I.hasPoisonGeneratingAnnotations())
    unknown(I);
  if (isa<BitCastInst, FreezeInst>(I))
    return get(I.getOperand(0));
  if (uint64_t Index = 0;
      match(&I, m_ExtractElt(m_Value(), m_ConstantInt(Index))))
    return getElement(I.getOperand(0), Index);
  if (isa<InsertElementInst>(I)) {
    std::vector<expr> Elements;
    while (Elements.size() != elementCount(I)) {
      Value *Vector = &I, *Element = nullptr;
      while (!match(Vector, m_InsertElt(m_Value(), m_Value(Element),
                                        m_SpecificInt(Elements.size()))))
        if (!match(Vector,
                   m_InsertElt(m_Value(Vector), m_Value(), m_ConstantInt())))
          unknown(I);
      Elements.push_back(get(Element));
    }
    return joinElements(Elements);
  }
  if (auto *Extract = dyn_cast<ExtractValueInst>(&I)) {
    Value *Struct = Extract->getAggregateOperand();
    if (auto *Checked = dyn_cast<WithOverflowInst>(Struct);
        Checked && !Checked->isSigned() &&
        Checked->getBinaryOp() != Instruction::Mul) {
      expr A = z3::zext(get(Checked->getLHS()), 1);
      expr B = z3::zext(get(Checked->getRHS()), 1);
      expr Exact = Checked->getBinaryOp() == Instruction::Add ? A + B : A - B;
      unsigned Top = A.get_sort().bv_size() - 1;
      return Extract->getIndices()[0] ? Exact.extract(Top, Top)
                                      : Exact.extract(Top - 1, 0);
    }
    for (; auto *Insert = dyn_cast<InsertValueInst>(Struct);
         Struct = Insert->getAggregateOperand())
      if (Insert->getIndices() == Extract->getIndices())
        return get(Insert->getInsertedValueOperand());
    return field(get(Struct), 32, Extract->getIndices()[0]);
  }

  std::vector<expr> Parts;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    int Count = elementCount(*I.getOperand(0));
    for (int Index : Shuffle->getShuffleMask()) {
      if (Index < 0)
        unknown(I);
      Parts.push_back(getElement(I.getOperand(Index / Count), Index % Count));
    }
    return joinElements(Parts);
  }

  auto *Call = dyn_cast<CallInst>(&I);
  if (Call && !isa<IntrinsicInst>(Call)) {
    for (Value *Argument : Call->args())
      Parts.push_back(get(Argument));
    if (auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand()))
      return encodeAsm(*Asm, Parts);
    if (std::optional<Application> Marker = matchMarker(Call))
      if (std::optional<expr> Term = spec::operation(Marker->O.name(), Parts))
        return *Term;
    unknown(I);
  }

  while (Parts.size() != elementCount(I)) {
    std::vector<expr> In;
    for (Value *Operand : Call ? Call->args() : I.operands())
      In.push_back(getElement(Operand, Parts.size()));
    Parts.push_back(element(I, In));
  }
  return joinElements(Parts);
}

expr carrylane::encodeFunction(z3::context &Z3, Function &F,
                               ArrayRef<expr> Arguments) {
  auto *Return = dyn_cast<ReturnInst>(F.getEntryBlock().getTerminator());
  if (!Return || !Return->getReturnValue())
    fail(F.getName() + " is not one block that returns a value");
  Encoder E(Z3, F.getDataLayout());
  for (auto [Argument, Term] : zip_equal(F.args(), Arguments))
    E.bind(Argument, Term);
  return E.get(Return->getReturnValue());
}
