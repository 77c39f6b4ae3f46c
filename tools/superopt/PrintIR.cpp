//===- PrintIR.cpp - A candidate as LLVM IR -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PrintIR.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

namespace {
/// What Batch.h does for samples, for text.
namespace text {

struct Listing {
  bool IsAMD;
  std::string Lines;
};

struct Value {
  Listing &Out;
  std::string Name;

  Value constant(uint32_t Bits) const { return {Out, itostr(int32_t(Bits))}; }
  Value emit(const Twine &Instruction) const {
    std::string Result = "%v" + utostr(Out.Lines.size());
    Out.Lines += ("  " + Result + " = " + Instruction + "\n").str();
    return {Out, Result};
  }
};
using Ref = const Value &;

struct Kind {
  template <typename T>
  Kind(Element<T>) : Bits(Element<T>::Bits), IsSigned(std::is_signed_v<T>) {}

  StringRef type() const { return Bits == 32 ? "i32" : "<2 x i16>"; }
  Twine letter() const { return Twine(IsSigned ? 's' : 'u'); }

  Value split(Ref X) const {
    return Bits == 32 ? X : X.emit("bitcast i32 " + X.Name + " to " + type());
  }
  Value join(Ref X) const {
    return Bits == 32 ? X
                      : X.emit("bitcast " + type() + " " + X.Name + " to i32");
  }
  Value binary(StringRef Opcode, Ref X, Ref Y) const {
    Value A = split(X), B = split(Y);
    return join(X.emit(Opcode + " " + type() + " " + A.Name + ", " + B.Name));
  }
  Value intrinsic(StringRef Stem, Ref X, Ref Y) const {
    Value A = split(X), B = split(Y);
    return join(X.emit("call " + type() + " @llvm." + letter() + Stem +
                       (Bits == 32 ? ".i32(" : ".v2i16(") + type() + " " +
                       A.Name + ", " + type() + " " + B.Name + ")"));
  }
  Value shift(StringRef Opcode, Ref X, unsigned N) const {
    std::string Count = utostr(N);
    if (Bits == 16)
      Count = "<i16 " + Count + ", i16 " + Count + ">";
    return join(
        X.emit(Opcode + " " + type() + " " + split(X).Name + ", " + Count));
  }

  unsigned Bits;
  bool IsSigned;
};

// NOLINTBEGIN(llvm-prefer-static-over-anonymous-namespace): one vocabulary.
Value call(const Twine &Callee, Ref X, Ref Y, Ref Z) {
  return X.emit("call i32 " + Callee + "(i32 " + X.Name + ", i32 " + Y.Name +
                ", i32 " + Z.Name + ")");
}
Value ptx(const Twine &Template, Ref X, Ref Y, Ref Z) {
  return call("asm \"" + Template + "\", \"=r,r,r,r\"", X, Y, Z);
}

Value add(Kind K, Ref X, Ref Y) { return K.binary("add", X, Y); }
Value sub(Kind K, Ref X, Ref Y) { return K.binary("sub", X, Y); }
Value mul(Kind K, Ref X, Ref Y) { return K.binary("mul", X, Y); }
Value min(Kind K, Ref X, Ref Y) { return K.intrinsic("min", X, Y); }
Value max(Kind K, Ref X, Ref Y) { return K.intrinsic("max", X, Y); }
Value addSat(Kind K, Ref X, Ref Y) { return K.intrinsic("add.sat", X, Y); }
Value subSat(Kind K, Ref X, Ref Y) { return K.intrinsic("sub.sat", X, Y); }
Value shl(Kind K, Ref X, unsigned N) { return K.shift("shl", X, N); }
Value shr(Kind K, Ref X, unsigned N) {
  return K.shift(K.IsSigned ? "ashr" : "lshr", X, N);
}

Value operator+(Ref X, Ref Y) { return add(U32, X, Y); }
Value operator-(Ref X, Ref Y) { return sub(U32, X, Y); }
Value operator*(Ref X, Ref Y) { return mul(U32, X, Y); }
Value operator&(Ref X, Ref Y) { return Kind(U32).binary("and", X, Y); }
Value operator|(Ref X, Ref Y) { return Kind(U32).binary("or", X, Y); }
Value operator^(Ref X, Ref Y) { return Kind(U32).binary("xor", X, Y); }
Value operator~(Ref X) { return X ^ X.constant(UINT32_MAX); }

Value relu(Ref X) { return max(S16, X, X.constant(0)); }
Value funnel(Ref Low, Ref High, unsigned N) {
  return shr(U32, Low, N) | shl(U32, High, 32 - N);
}

Value subHalves(Ref X, Ref Y) {
  return ptx("{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 "
             "lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, "
             "t; }",
             X, Y, X.constant(0));
}
Value logic(Ref X, Ref Y, Ref Z, unsigned Table) {
  return ptx("lop3.b32 $0, $1, $2, $3, " + Twine(Table) + ";", X, Y, Z);
}
Value dot(Kind K, Ref X, Ref Weights, Ref Sum) {
  return ptx((K.Bits == 8 ? "dp4a." : "dp2a.lo.") + K.letter() +
                 "32.s32 $0, $1, $2, $3;",
             X, Weights, Sum);
}
Value video(Kind K, StringRef Suffix, Ref X, Ref Y, Ref Z) {
  return ptx("vabsdiff4.u32." + K.letter() + "32." + K.letter() + "32" +
                 Suffix + " $0, $1, $2, $3;",
             X, Y, Z);
}
Value absDiff(Kind K, Ref X, Ref Y) {
  return video(K, "", X, Y, X.constant(0));
}
Value sad(Kind K, Ref X, Ref Y, Ref Sum) {
  if (X.Out.IsAMD)
    return call("@llvm.amdgcn.sad.u" + Twine(K.Bits), X, Y, Sum);
  if (K.Bits == 8)
    return video(K, ".add", X, Y, Sum);
  return call(K.IsSigned ? "@llvm.nvvm.sad.i" : "@llvm.nvvm.sad.ui", X, Y, Sum);
}

Value lerp(Ref X, Ref Y, Ref Z) { return call("@llvm.amdgcn.lerp", X, Y, Z); }
Value lookUp(Ref High, Ref Low, Ref Selectors) {
  return call("@llvm.amdgcn.perm", High, Low, Selectors);
}
Value permute(Ref X, Ref Y, unsigned Selector) {
  if (!X.Out.IsAMD)
    return call("@llvm.nvvm.prmt", X, Y, X.constant(Selector));
  uint32_t Selectors = 0;
  for (unsigned I = 0; I != 4; ++I, Selector >>= 4)
    Selectors |=
        Bytes.place(Selector & 8 ? 8 + (Selector & 7) / 2 : Selector & 7, I);
  return lookUp(Y, X, X.constant(Selectors));
}

Value meaning(const Form &F, Ref X, Ref Y, Ref Z, unsigned N) {
  const Form *Row = Form::all().begin();
#define INSTRUCTION(Name, Targets, Operands, Symmetric, Immediate, Issue,      \
                    Meaning)                                                   \
  if (&F == Row++)                                                             \
    return Meaning;
#include "Instructions.def"
  llvm_unreachable("not a row of the table");
}
// NOLINTEND(llvm-prefer-static-over-anonymous-namespace)

} // namespace text
} // namespace

std::string superopt::printIR(ArrayRef<Step> Steps, const Target &T) {
  text::Listing Out{T.isAMD(), ""};
  std::vector<text::Value> Registers = {{Out, "%a"}, {Out, "%b"}};
  auto Read = [&](Operand O) {
    return O.IsRegister ? Registers[O.Value] : Registers[0].constant(O.Value);
  };
  for (const Step &S : Steps)
    Registers.push_back(text::meaning(*S.F, Read(S.In[0]), Read(S.In[1]),
                                      Read(S.In[2]), S.Immediate));
  return Out.Lines + "  %result = bitcast i32 " + Registers.back().Name +
         " to i32\n";
}
