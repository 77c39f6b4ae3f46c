//===- Escapes.cpp - The '%' sequences of an asm template -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Escapes.h"
#include "Support/Compat.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane;

static Escape readEscape(StringRef Template, size_t Offset, bool HasOperands) {
  StringRef Rest = Template.substr(Offset + 1);
  auto Consumed = [&] {
    return Template.drop_back(Rest.size()).substr(Offset);
  };

  if (Rest.consume_front("%") || Rest.consume_front("="))
    return {Escape::Other, Offset, Consumed()};
  if (Rest.consume_front("{") || Rest.consume_front("}"))
    return {Escape::Brace, Offset, Consumed()};

  StringRef Modifier = HasCCAsmModifier && Rest.starts_with("cc")
                           ? Rest.take_front(2)
                           : Rest.take_front().take_while(isAlpha);
  Escape Lone{Modifier.empty() ? Escape::Invalid : Escape::Register, Offset,
              Consumed()};
  if (!HasOperands)
    return Lone;
  Rest = Rest.drop_front(Modifier.size());

  if (Rest.consume_front("[")) {
    StringRef Name = Rest.take_until([](char C) { return C == ']'; });
    Rest = Rest.drop_front(Name.size());
    if (Name.empty() || !Rest.consume_front("]"))
      return {Escape::Invalid, Offset, Consumed()};
    return {Escape::Operand, Offset, Consumed(), Modifier, Name};
  }

  StringRef Digits = Rest.take_while(isDigit);
  if (Digits.empty())
    return Lone;
  Rest = Rest.drop_front(Digits.size());
  // Both compilers let the number wrap around.
  unsigned Number = 0;
  for (char Digit : Digits)
    Number = Number * 10 + (Digit - '0');
  return {Escape::Operand, Offset, Consumed(), Modifier, "", Number};
}

SmallVector<Escape> carrylane::findEscapes(StringRef Template,
                                           bool HasOperands) {
  SmallVector<Escape> Escapes;
  for (size_t Offset = Template.find('%'); Offset != StringRef::npos;
       Offset = Template.find('%', Offset + Escapes.back().Text.size()))
    Escapes.push_back(readEscape(Template, Offset, HasOperands));
  return Escapes;
}

static BitVector findComments(StringRef Template) {
  BitVector InComment(Template.size());
  for (size_t At = Template.find('/'); At != StringRef::npos;
       At = Template.find('/', At + 1)) {
    StringRef Opening = Template.substr(At, 2);
    if (Opening != "//" && Opening != "/*")
      continue;
    size_t End = std::min(Template.find(Opening == "//" ? "\n" : "*/", At + 2),
                          Template.size());
    InComment.set(At, End);
    At = End + (Opening == "/*");
  }
  return InComment;
}

std::string carrylane::disguiseRegisters(StringRef Template, bool HasOperands) {
  std::string Text = Template.str();
  BitVector InComment = findComments(Template);
  for (const Escape &E : findEscapes(Template, HasOperands))
    if (E.Kind == Escape::Register ||
        (E.Kind == Escape::Invalid && InComment[E.Offset]))
      Text[E.Offset] = DisguisedPercent;
  return Text;
}

std::string carrylane::spellForClang(
    StringRef Disguised, ArrayRef<Escape> Escapes,
    function_ref<std::optional<StringRef>(const Escape &)> SplicedText,
    function_ref<void(const Escape &, const Twine &)> Refuse) {
  std::string Result;
  const Escape *OpenOperand = nullptr;
  bool FollowsSplice = false;
  auto AppendText = [&](StringRef Text) {
    if (Text.empty())
      return;
    // LLVM's templates have no way to end an operand's number.
    if (OpenOperand && FollowsSplice && isDigit(Text.front()))
      Refuse(*OpenOperand, "a digit cannot directly follow the operand '" +
                               OpenOperand->Text + "'");
    OpenOperand = nullptr;
    for (char C : Text) {
      if (C == '%' || C == DisguisedPercent)
        Result += "%%";
      else
        Result += C;
    }
  };

  size_t Done = 0;
  for (const Escape &E : Escapes) {
    AppendText(Disguised.slice(Done, E.Offset));
    Done = E.Offset + E.Text.size();
    std::optional<StringRef> Spliced = SplicedText(E);
    FollowsSplice = Spliced.has_value();
    if (!Spliced) {
      Result += E.Text;
      OpenOperand = E.Kind == Escape::Operand ? &E : nullptr;
      continue;
    }
    if (!E.Modifier.empty())
      Refuse(E, "'" + E.Text +
                    "' applies a modifier to a 'C' operand, which takes none");
    AppendText(*Spliced);
  }
  AppendText(Disguised.substr(Done));
  return Result;
}
