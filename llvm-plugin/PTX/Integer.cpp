//===- Integer.cpp - The scalar integer instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Integer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace carrylane::ptx;

namespace {
struct Row {
  IntegerOp Op;
  StringLiteral Opcode, Modifiers, Operands;
};
} // namespace

static constexpr Row Rows[] = {
#define PTX_FORM(Id, Opcode, Modifiers, Operands)                              \
  {IntegerOp::Id, Opcode, Modifiers, Operands},
#include "PTX/Integer.def"
};

std::optional<DataType> DataType::fromName(StringRef Name) {
  if (Name == "pred")
    return DataType{1};
  DataType Type;
  Type.IsPair = Name.consume_back("x2");
  Type.IsSigned = Name.starts_with("s");
  Type.IsFloat = Name.starts_with("f");
  if (Name.find_first_of("busf") != 0 ||
      Name.drop_front().getAsInteger(10, Type.Width) ||
      !is_contained({2u, 4u, 8u, 16u, 32u, 64u, 128u}, Type.Width))
    return std::nullopt;
  Type.Width <<= Type.IsPair;
  return Type;
}

static Flag flagFromName(StringRef Name) {
  // clang-format off
  return StringSwitch<Flag>(Name)
      .Case("lo", Flag::Lo).Case("hi", Flag::Hi).Case("wide", Flag::Wide)
      .Case("cc", Flag::CC).Case("sat", Flag::Sat).Case("relu", Flag::Relu)
      .Case("shiftamt", Flag::ShiftAmt).Case("pack", Flag::Pack)
      .Case("l", Flag::Left).Case("r", Flag::Right)
      .Case("wrap", Flag::Wrap).Case("clamp", Flag::Clamp)
      .Case("eq", Flag::Eq).Case("ne", Flag::Ne).Case("lt", Flag::Lt)
      .Case("le", Flag::Le).Case("gt", Flag::Gt).Case("ge", Flag::Ge)
      .Case("ls", Flag::Ls).Case("hs", Flag::Hs)
      .Case("and", Flag::And).Case("or", Flag::Or).Case("xor", Flag::Xor)
      .Case("f4e", Flag::F4e).Case("b4e", Flag::B4e).Case("rc8", Flag::Rc8)
      .Case("ecl", Flag::Ecl).Case("ecr", Flag::Ecr).Case("rc16", Flag::Rc16)
      .Case("add", Flag::Add).Case("min", Flag::Min).Case("max", Flag::Max)
      .Case("po", Flag::PlusOne)
      .Case("approx", Flag::Approx).Case("ftz", Flag::Ftz)
      .Case("shr7", Flag::Shr7).Case("shr15", Flag::Shr15);
  // clang-format on
}

static bool fitsModifiers(const Instruction &I, const Row &R) {
  SmallVector<StringRef, 6> Groups;
  R.Modifiers.split(Groups, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  for (const Modifier &M : I.Modifiers) {
    bool IsType = DataType::fromName(M.Text).has_value();
    auto Offers = [&](StringRef Group) {
      return is_contained(split(Group.ltrim('?'), '|'), M.Text);
    };
    // A type belongs to the next group of types, whether or not it is there.
    auto *Group = find_if(Groups, [&](StringRef Group) {
      return IsType ? DataType::fromName(Group.split('|').first).has_value()
                    : Offers(Group);
    });
    if (Group == Groups.end() || !Offers(*Group))
      return false;
    Groups.erase(Group);
  }
  return all_of(Groups, [](StringRef Group) { return Group.front() == '?'; });
}

static DataType operandType(char Letter, ArrayRef<DataType> Types) {
  switch (Letter) {
  case 't':
    return Types[0];
  case 's':
    return Types[1];
  case 'w':
    return {2 * Types[0].Width, Types[0].IsSigned};
  case 'p':
    return {1};
  default:
    return {32};
  }
}

static Error decodeVideoParts(const Instruction &I, IntegerForm &Form) {
  bool IsMad = Form.Op == IntegerOp::VMad;
  for (auto [Index, O] : enumerate(I.Operands)) {
    OperandPart &Part = Form.VideoParts.emplace_back();
    Part.Negated = O.Negated;
    if (O.Selector.empty())
      continue;
    Part.Width = O.Selector.front() == 'b' ? 8 : 16;
    Part.Offset = Part.Width * (O.Selector.back() - '0');
    if (!is_contained({"b0", "b1", "b2", "b3", "h0", "h1"}, O.Selector) ||
        Index == 3 || (IsMad && Index == 0))
      return errorAt(O.Where, "invalid selector '." + O.Selector + "'");
  }

  ArrayRef<OperandPart> Parts = Form.VideoParts;
  if (IsMad) {
    if (Form.has(Flag::PlusOne) + (Parts[1].Negated != Parts[2].Negated) +
            Parts[3].Negated >
        1)
      return errorAt(I.Where, "vmad takes only one of '.po', a negated "
                              "product and a negated addend");
    return Error::success();
  }
  unsigned UsesOfC = Form.has(Flag::Add) + Form.has(Flag::Min) +
                     Form.has(Flag::Max) + (Parts[0].Width != 32);
  if (UsesOfC + 3 != Parts.size())
    return errorAt(I.Where, I.Opcode + " takes a fourth operand either to "
                                       "merge with or for a second operation");
  return Error::success();
}

/// Bits have no order, and `lo`, `ls`, `hi` and `hs` are for unsigned numbers.
static bool suitsComparison(const Instruction &I, const IntegerForm &Form) {
  if (Form.has(Flag::Eq) || Form.has(Flag::Ne))
    return true;
  bool IsUnsignedTest = Form.has(Flag::Lo) || Form.has(Flag::Ls) ||
                        Form.has(Flag::Hi) || Form.has(Flag::Hs);
  return !(IsUnsignedTest && Form.Types.back().IsSigned) &&
         none_of(I.Modifiers,
                 [](const Modifier &M) { return M.Text.starts_with("b"); });
}

/// Checks a register or constant that stands for \p Width bits.
static Error checkScalar(const Operand &O, const IntegerForm &Form,
                         unsigned Width, bool IsResult) {
  bool IsRegister =
      O.Kind == OperandKind::AsmOperand || O.Kind == OperandKind::Name;
  bool IsConstant =
      O.Kind == OperandKind::Integer || O.Kind == OperandKind::Float;
  if (!IsRegister && (IsResult ? O.Kind != OperandKind::Sink : !IsConstant))
    return errorAt(O.Where, "expected a register");
  bool MayNegate = !IsResult && (Width == 1 || Form.Op == IntegerOp::VMad);
  // A name's selector may be that of a special register, as in %tid.x.
  bool MaySelect = Form.isVideo() || (!IsResult && O.Kind == OperandKind::Name);
  if ((IsRegister && O.Negated && !MayNegate) ||
      (!O.Selector.empty() && !MaySelect))
    return errorAt(O.Where, "expected a plain operand");
  return Error::success();
}

static Error checkOperands(const Instruction &I, const IntegerForm &Form) {
  for (auto [Index, O] : enumerate(I.Operands)) {
    unsigned Width = Form.Operands[Index].Width, Count = O.Elements.size();
    bool IsPacking = O.Kind == OperandKind::Vector &&
                     Form.Op == IntegerOp::Mov && (Count == 2 || Count == 4) &&
                     Width >= 8 * Count;
    bool IsPair =
        O.Kind == OperandKind::Pair && Form.Op == IntegerOp::Setp && Index == 0;
    for (const Operand &Scalar :
         IsPacking || IsPair ? ArrayRef(O.Elements) : ArrayRef(O))
      if (Error E = checkScalar(Scalar, Form, Width, Index == 0))
        return E;
  }
  return Error::success();
}

Expected<IntegerForm> carrylane::ptx::decodeInteger(const Instruction &I) {
  const Row *Best = nullptr;
  for (const Row &R : Rows)
    if (R.Opcode == I.Opcode && fitsModifiers(I, R) &&
        (!Best || R.Operands.size() == I.Operands.size()))
      Best = &R;
  if (!Best)
    return errorAt(I.Where, "'" + I.mnemonic() + "' is not supported");
  if (Error E = I.checkSyntax())
    return E;
  if (Best->Operands.size() != I.Operands.size())
    return errorAt(I.Where, I.mnemonic() + " needs " +
                                Twine(Best->Operands.size()) + " operands");

  IntegerForm Form;
  Form.Op = Best->Op;
  for (const Modifier &M : I.Modifiers) {
    if (std::optional<DataType> Type = DataType::fromName(M.Text))
      Form.Types.push_back(*Type);
    else
      Form.Flags.push_back(flagFromName(M.Text));
  }
  if ((Form.Op == IntegerOp::Setp || Form.Op == IntegerOp::Set) &&
      !suitsComparison(I, Form))
    return errorAt(I.Where, "the comparison does not suit the type");
  for (char Letter : Best->Operands)
    Form.Operands.push_back(operandType(Letter, Form.Types));
  if (Error E = checkOperands(I, Form))
    return E;
  if (Form.isVideo())
    if (Error E = decodeVideoParts(I, Form))
      return E;
  return Form;
}
