//===- SIMDVideo.cpp - The SIMD video instructions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/SIMDVideo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace carrylane::ptx;

static std::optional<VideoOp> opFromOpcode(StringRef Opcode) {
  if (!Opcode.consume_back("2") && !Opcode.consume_back("4"))
    return std::nullopt;
  return StringSwitch<std::optional<VideoOp>>(Opcode)
      .Case("vadd", VideoOp::Add)
      .Case("vsub", VideoOp::Sub)
      .Case("vavrg", VideoOp::Average)
      .Case("vabsdiff", VideoOp::AbsDiff)
      .Case("vmin", VideoOp::Min)
      .Case("vmax", VideoOp::Max)
      .Case("vset", VideoOp::Set)
      .Default(std::nullopt);
}

static std::optional<Comparison> comparisonFromName(StringRef Name) {
  return StringSwitch<std::optional<Comparison>>(Name)
      .Case("eq", Comparison::Eq)
      .Case("ne", Comparison::Ne)
      .Case("lt", Comparison::Lt)
      .Case("le", Comparison::Le)
      .Case("gt", Comparison::Gt)
      .Case("ge", Comparison::Ge)
      .Default(std::nullopt);
}

/// ptxas takes the modifiers in any order; only that of the types matters.
static Error decodeModifiers(const Instruction &I, VideoForm &Form) {
  bool IsSet = Form.Op == VideoOp::Set;
  bool NeedsTest = IsSet;
  SmallVector<bool, 3> TypeIsSigned;
  for (const Modifier &M : I.Modifiers) {
    bool CanFinish = !Form.Saturates && !Form.Accumulates;
    std::optional<Comparison> Test = comparisonFromName(M.Text);
    if (M.Text == "u32" || M.Text == "s32")
      TypeIsSigned.push_back(M.Text == "s32");
    else if (M.Text == "sat" && CanFinish && !IsSet)
      Form.Saturates = true;
    else if (M.Text == "add" && CanFinish)
      Form.Accumulates = true;
    else if (Test && std::exchange(NeedsTest, false))
      Form.Test = *Test;
    else
      return errorAt(M.Where, "unexpected modifier '." + M.Text + "'");
  }
  if (NeedsTest)
    return errorAt(I.Where, I.Opcode + " needs a comparison");
  unsigned NumTypes = IsSet ? 2 : 3;
  if (TypeIsSigned.size() != NumTypes)
    return errorAt(I.Where, I.Opcode + " needs " + Twine(NumTypes) + " types");

  Form.Right.IsSigned = TypeIsSigned.pop_back_val();
  Form.Left.IsSigned = TypeIsSigned.pop_back_val();
  Form.ResultIsSigned = !IsSet && TypeIsSigned.front();
  return Error::success();
}

/// The digits of a suffix such as `.b3210`, last first, or nothing if it has
/// the wrong letter or a digit that is not below \p Limit.
static SmallVector<unsigned, 4> laneDigits(StringRef Suffix, unsigned LaneCount,
                                           unsigned Limit) {
  if (!Suffix.consume_front(LaneCount == 2 ? "h" : "b"))
    return {};
  SmallVector<unsigned, 4> Digits;
  for (char C : reverse(Suffix)) {
    Digits.push_back(C - '0');
    if (Digits.back() >= Limit)
      return {};
  }
  return Digits;
}

static Error decodeMask(const Operand &D, VideoForm &Form) {
  if (D.Selector.empty()) {
    Form.Mask = (1u << Form.LaneCount) - 1;
    return Error::success();
  }
  auto Digits = laneDigits(D.Selector, Form.LaneCount, Form.LaneCount);
  for (unsigned Lane : Digits)
    Form.Mask |= 1u << Lane;
  if (Digits.empty() || !is_sorted(Digits) ||
      size_t(popcount(Form.Mask)) != Digits.size())
    return errorAt(D.Where, "invalid mask '." + D.Selector + "'");
  return Error::success();
}

static Error decodeSelector(const Operand &O, unsigned LaneCount,
                            unsigned FirstDefault, VideoSource &Source) {
  if (O.Selector.empty())
    append_range(Source.Selector, seq(FirstDefault, FirstDefault + LaneCount));
  else
    Source.Selector = laneDigits(O.Selector, LaneCount, 2 * LaneCount);
  if (Source.Selector.size() != LaneCount)
    return errorAt(O.Where, "invalid selector '." + O.Selector + "'");
  return Error::success();
}

static Error checkOperands(const Instruction &I) {
  if (Error E = I.checkSyntax())
    return E;
  if (I.Operands.size() != 4)
    return errorAt(I.Where, I.Opcode + " needs 4 operands");
  for (const Operand &O : I.Operands)
    if (O.Negated ||
        (O.Kind != OperandKind::AsmOperand && O.Kind != OperandKind::Name))
      return errorAt(O.Where, "expected a register");
  if (const Operand &C = I.Operands.back(); !C.Selector.empty())
    return errorAt(C.Where, "the last operand takes no selector");
  return Error::success();
}

bool carrylane::ptx::isVideoOpcode(StringRef Opcode) {
  return opFromOpcode(Opcode).has_value();
}

bool carrylane::ptx::mayHaveVideoOpcode(StringRef Text) {
  for (size_t At = 0; (At = Text.find('v', At)) != StringRef::npos; ++At)
    if (isVideoOpcode(Text.substr(At, sizeof("vabsdiff4")).take_while(isAlnum)))
      return true;
  return false;
}

Expected<VideoForm> carrylane::ptx::decodeVideo(const Instruction &I) {
  VideoForm Form;
  Form.Op = *opFromOpcode(I.Opcode);
  unsigned Count = Form.LaneCount = I.Opcode.back() - '0';
  if (Error E = decodeModifiers(I, Form))
    return E;
  if (Error E = checkOperands(I))
    return E;
  if (Error E = decodeMask(I.Operands[0], Form))
    return E;
  if (Error E = decodeSelector(I.Operands[1], Count, 0, Form.Left))
    return E;
  if (Error E = decodeSelector(I.Operands[2], Count, Count, Form.Right))
    return E;
  return Form;
}
