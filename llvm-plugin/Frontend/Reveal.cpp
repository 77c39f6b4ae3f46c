//===- Reveal.cpp - Give a checked statement its real template ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "Disguise.h"
#include "Support/Compat.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Error.h"

using namespace clang;
using namespace carrylane;

/// The text of a "C" operand, under nvcc's rules.
static Expected<std::string> evaluateString(const Expr &Operand,
                                            const ASTContext &Context) {
  auto Needs = [](const Twine &What) {
    return llvm::createStringError("constraint 'C' needs " + What);
  };

  Expr::EvalResult Address;
  if (Operand.isValueDependent() ||
      !Operand.EvaluateAsRValue(Address, Context, /*InConstantContext=*/true) ||
      Address.HasSideEffects)
    return Needs("a constant expression");
  const VarDecl *Array = nullptr;
  if (Address.Val.isLValue())
    Array = dyn_cast_if_present<VarDecl>(
        Address.Val.getLValueBase().dyn_cast<const ValueDecl *>());
  if (!Array || !Array->hasGlobalStorage())
    return Needs("the address of a variable with static storage");

  const ArrayType *Type = Context.getAsArrayType(Array->getType());
  if (!Type ||
      !Context.hasSameType(Type->getElementType(), Context.CharTy.withConst()))
    return Needs("an array of 'const char', but '" + Array->getName() +
                 "' is '" + Array->getType().getAsString() + "'");
  // nvcc ignores the offset, which cannot be what was meant.
  if (!Address.Val.getLValueOffset().isZero())
    return Needs("the start of '" + Array->getName() + "'");

  const VarDecl *Definition;
  const Expr *Initializer = Array->getAnyInitializer(Definition);
  const APValue *Chars = nullptr;
  if (Initializer && !Initializer->isValueDependent())
    Chars = Definition->evaluateValue();
  if (!Chars || !Chars->isArray())
    return Needs("a constant initializer for '" + Array->getName() + "'");

  std::string Text;
  for (unsigned I = 0, N = Chars->getArrayInitializedElts(); I != N; ++I) {
    const APValue &Char = Chars->getArrayInitializedElt(I);
    if (!Char.isInt() || Char.getInt().isZero())
      break;
    Text += static_cast<char>(Char.getInt().getExtValue());
  }
  return Text;
}

/// The text of each "C" operand, by input.
using Strings = llvm::SmallDenseMap<unsigned, std::string>;

static Strings evaluateStrings(AsmStatement &Asm) {
  Strings Result;
  for (unsigned I = 0, N = Asm.stmt().getNumInputs(); I != N; ++I) {
    if (StringRef(Asm.stmt().getInputConstraint(I)) !=
        DisguisedStringConstraint)
      continue;
    const Expr &Operand = *Asm.stmt().getInputExpr(I);
    if (llvm::Error Err =
            evaluateString(Operand, Asm.context()).moveInto(Result[I]))
      Asm.error(Operand.getBeginLoc(), toString(std::move(Err)));
  }
  return Result;
}

// Clang locates a byte of a literal by lexing its tokens again, and the new
// template can be longer than those. So it gets more tokens, as padding, which
// also mark it as revealed. They are short, since each operand costs a reading.
static constexpr size_t PaddingSize = 64;
static constexpr char PaddingStart[] = {'"', DisguisedPercent, '\0'};

static void setTemplate(AsmStatement &Asm, StringRef Text, Preprocessor &PP) {
  SmallVector<SourceLocation> Tokens;
  if (const StringLiteral *Written = Asm.literal())
    Tokens.assign(Written->tokloc_begin(), Written->tokloc_end());

  Token Padding;
  Padding.startToken();
  SourceLocation End = getAsmTemplate(Asm.stmt())->getEndLoc();
  PP.CreateString(PaddingStart + std::string(PaddingSize, ' ') + '"', Padding,
                  End, End);
  Tokens.append(Text.size() / PaddingSize + 1, Padding.getLocation());

  ASTContext &Context = Asm.context();
  setAsmTemplate(
      Asm.stmt(),
      createStringLiteral<StringLiteral>(
          Tokens, Context, Text, StringLiteralKind::Ordinary, /*Pascal=*/false,
          Context.getStringLiteralArrayType(Context.CharTy, Text.size())));
}

bool carrylane::isRevealed(const AsmStatement &Asm) {
  if (!Asm.literal())
    return false;
  const char *Last = Asm.context().getSourceManager().getCharacterData(
      Asm.literal()->getEndLoc());
  return Last[0] == PaddingStart[0] && Last[1] == PaddingStart[1];
}

void carrylane::reveal(AsmStatement &Asm, Preprocessor &PP) {
  if (Asm.stmt().isSimple())
    return;
  Strings Spliced = evaluateStrings(Asm);
  if (Spliced.empty() && !Asm.text().contains(DisguisedPercent))
    return;
  std::string Text = spellForClang(
      Asm.text(), Asm.escapes(),
      [&](const Escape &E) -> std::optional<StringRef> {
        std::optional<unsigned> Input = Asm.inputOf(E);
        if (!Input || !Spliced.contains(*Input))
          return std::nullopt;
        return Spliced.at(*Input);
      },
      [&](const Escape &E, const Twine &Message) {
        Asm.error(Asm.locationOf(E), Message);
      });
  // Instantiations can share a statement, and each must get its own error.
  if (Asm.hasError())
    return;

  setTemplate(Asm, Text, PP);
  // A spliced operand stays as an unused zero, so the others keep their
  // numbers.
  ASTContext &Context = Asm.context();
  for (unsigned Input : llvm::make_first_range(Spliced))
    Asm.stmt().setInputExpr(
        Input,
        IntegerLiteral::Create(Context, Context.MakeIntValue(0, Context.IntTy),
                               Context.IntTy,
                               Asm.stmt().getInputExpr(Input)->getBeginLoc()));
}
