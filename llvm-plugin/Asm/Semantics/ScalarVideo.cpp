//===- ScalarVideo.cpp - PTX's scalar video instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No GPU since Volta has them. ptxas expands them, and in the corners noted
// here it departs from the PTX manual. Programs see what ptxas does.
//
//===----------------------------------------------------------------------===//

#include "Asm/Semantics/Emitter.h"

using namespace llvm;
using namespace carrylane;
using ptx::Mod;
using ptx::Operation;

Value *InstructionEmitter::videoSource(unsigned Index, unsigned Width) {
  ptx::OperandPart Part = Form.VideoParts[Index + 1];
  return field(Sources[Index], Part.Offset, Part.Width, Width,
               ArrayRef(Form.Types).take_back(2)[Index].IsSigned);
}

Value *InstructionEmitter::videoOperation(Value *X, Value *Y) {
  switch (Form.Op) {
  case Operation::VAdd:
    return Builder.CreateAdd(X, Y);
  case Operation::VSub:
    return Builder.CreateSub(X, Y);
  case Operation::VAbsDiff:
    return distance(X, Y, true);
  case Operation::VMin:
    return min(X, Y, true);
  case Operation::VMax:
    return max(X, Y, true);
  case Operation::VSet:
    return resize(compare(X, Y, true), 64);
  default:
    Y = min(wrapIfAsked(Y), like(Y, 32), false);
    return Form.Op == Operation::VShl ? Builder.CreateShl(X, Y)
                                      : Builder.CreateAShr(X, Y);
  }
}

Value *InstructionEmitter::videoSaturate(Value *V) {
  // A shift keeps 34 bits, and clamps to a word whatever it writes.
  if (Form.Op == Operation::VShl || Form.Op == Operation::VShr)
    return field(saturate(field(V, 0, 34, 64, true), true, Type), 0, 32, 64,
                 true);
  // In part of a word, a negative result counts as too large.
  if (unsigned Width = Form.VideoParts[0].Width; Width != 32)
    return saturate(V, false, {Width, Type.IsSigned});
  // An unsigned word has no upper limit.
  return Type.IsSigned ? saturate(V, true, Type) : max(V, like(V, 0), true);
}

Value *InstructionEmitter::video() {
  Value *X = videoSource(0, 64);
  Value *V = videoOperation(X, videoSource(1, 64));
  if (Form.has(Mod::Sat))
    V = videoSaturate(V);
  if (Form.has(Mod::Min) || Form.has(Mod::Max)) {
    // A sum or a difference wraps to a signed word first.
    if (Form.Op == Operation::VAdd || Form.Op == Operation::VSub)
      V = field(V, 0, 32, 64, true);
    // For vset, c has the sign of a.
    Value *C = resize(Sources[2], 64, Type.IsSigned);
    V = Form.has(Mod::Min) ? min(V, C, Type.IsSigned)
                           : max(V, C, Type.IsSigned);
  }
  V = resize(V, 32);
  if (Form.has(Mod::Add))
    return Builder.CreateAdd(V, Sources[2]);
  ptx::OperandPart Part = Form.VideoParts[0];
  if (Part.Width == 32)
    return V;
  // A byte moves to its place, but `.h1` takes the result's own upper half.
  if (Part.Width == 8)
    V = Builder.CreateShl(V, Part.Offset);
  return mux(word(maxUIntN(Part.Width) << Part.Offset), V, Sources[2]);
}

Value *InstructionEmitter::videoMultiplyAdd() {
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
  if (Form.has(Mod::PlusOne))
    V = Builder.CreateAdd(V, like(V, 1));
  if (int Scale = Form.has(Mod::Shr7) ? 7 : Form.has(Mod::Shr15) ? 15 : 0)
    V = IsSigned ? Builder.CreateAShr(V, Scale) : Builder.CreateLShr(V, Scale);
  return resize(Form.has(Mod::Sat) ? saturate(V, true, {32, IsSigned}) : V, 32);
}
