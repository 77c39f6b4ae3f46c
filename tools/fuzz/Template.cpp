//===- Template.cpp - Properties of the template rewriter -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An input is a template, then the text of two "C" operands, separated by '`'.
// What stock Clang makes of the rewritten template must be what the rule in
// docs/guide/inline-ptx.md makes of the original.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Escapes.h"
#include "Support/Compat.h"
#include "Target.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane;

namespace {
enum class Dialect { Stock, PTX };

/// The operands of the statement. The first three are also named a, b and c.
struct Operands {
  unsigned Count;
  /// The text of operands 1 and 2, if they are "C".
  SmallVector<StringRef, 2> Strings;

  std::optional<StringRef> stringOf(unsigned Number) const {
    if (Number - 1 >= Strings.size())
      return std::nullopt;
    return Strings[Number - 1];
  }
};
} // namespace

static unsigned numberOfName(StringRef Name) {
  return Name.size() == 1 ? StringRef("abc").find(Name) : ~0U;
}

/// The template as it reaches IR, with '$' for the back end's escapes and '#'
/// for the text's own. Nothing if it draws an error.
static std::optional<std::string> meaning(StringRef Rest, Dialect Rule,
                                          const Operands &Given) {
  std::string Result;
  bool EndsInNumber = false, FollowsString = false, IsAmbiguous = false;
  auto AddText = [&](StringRef Text) {
    for (char C : Text) {
      IsAmbiguous |=
          std::exchange(EndsInNumber, false) && FollowsString && isDigit(C);
      Result += C == '$' ? '#' : C;
    }
  };
  while (!Rest.empty()) {
    if (!Rest.consume_front("%") || Rest.find_first_of("%{}") == 0) {
      AddText(Rest.take_front());
      Rest = Rest.drop_front();
      continue;
    }
    if (Rest.consume_front("=")) {
      Result += "${:uid}";
      EndsInNumber = false;
      continue;
    }

    size_t Letters = HasCCAsmModifier && Rest.starts_with("cc")
                         ? 2
                         : !Rest.empty() && isAlpha(Rest.front());
    StringRef Modifier = Rest.take_front(Letters);
    StringRef Reference = Rest.drop_front(Letters);
    if (Rule == Dialect::PTX && Letters != 0 &&
        (Given.Count == 0 || Reference.find_first_of("[0123456789") != 0)) {
      AddText("%");
      continue;
    }
    unsigned Number = ~0U;
    if (Reference.consume_front("[")) {
      if (Reference.contains(']'))
        Number = numberOfName(Reference.split(']').first);
      Rest = Reference.split(']').second;
    } else if (APInt Wide; !Reference.consumeInteger(10, Wide)) {
      Number = Wide.zextOrTrunc(32).getZExtValue();
      Rest = Reference;
    }
    std::optional<StringRef> String = Given.stringOf(Number);
    if (Number >= Given.Count || (String && Letters != 0))
      return std::nullopt;
    FollowsString = String.has_value();
    if (String) {
      AddText(*String);
    } else {
      Result += ("${" + Twine(Number) + ":" + Modifier + "}").str();
      EndsInNumber = true;
    }
  }
  return IsAmbiguous ? std::nullopt : std::optional(Result);
}

static void checkRewrite(StringRef Template, const Operands &Given) {
  bool HasOperands = Given.Count != 0;
  size_t Done = 0;
  for (const Escape &E : findEscapes(Template, HasOperands)) {
    require(E.Offset == Template.find('%', Done) && E.Text.starts_with("%") &&
                Template.substr(E.Offset).starts_with(E.Text),
            "the escapes are in order, and each is where it says");
    Done = E.Offset + E.Text.size();
  }
  require(!Template.substr(Done).contains('%'), "every '%' is in an escape");

  std::string Disguised = disguiseRegisters(Template, HasOperands);
  require(Disguised.size() == Template.size(), "no byte moves");
  require(disguiseRegisters(Disguised, HasOperands) == Disguised,
          "a second disguise changes nothing");
  Operands Plain{Given.Count, {}};
  require(!meaning(Template, Dialect::Stock, Plain) || Disguised == Template,
          "what stock Clang accepts is left alone");
  bool IsValid = meaning(Template, Dialect::PTX, Plain).has_value();
  require(meaning(Disguised, Dialect::Stock, Plain).has_value() == IsValid,
          "stock Clang accepts the disguise just if the template is valid");
  if (!IsValid)
    return;

  bool IsRefused = false;
  std::string Revealed = spellForClang(
      Disguised, findEscapes(Disguised, HasOperands),
      [&](const Escape &E) {
        return E.Kind != Escape::Operand
                   ? std::nullopt
                   : Given.stringOf(E.Name.empty() ? E.Number
                                                   : numberOfName(E.Name));
      },
      [&](const Escape &, const Twine &) { IsRefused = true; });
  std::optional<std::string> Wanted = meaning(Template, Dialect::PTX, Given);
  require(IsRefused == !Wanted, "only what has no spelling is refused");
  // Text that holds the placeholder is not PTX, whichever way it is read.
  if (Wanted && !StringRef(*Wanted).contains(DisguisedPercent))
    require(meaning(Revealed, Dialect::Stock, Plain) == Wanted,
            "the revealed template means what was written");
}

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto [Template, Strings] = toStringRef(ArrayRef(Data, Size)).split('`');
  auto [First, Second] = Strings.split('`');
  checkRewrite(Template, {0, {}});
  checkRewrite(Template, {12, {}});
  checkRewrite(Template, {12, {First, Second}});
  return 0;
}
