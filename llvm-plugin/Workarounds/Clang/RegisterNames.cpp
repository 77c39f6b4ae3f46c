//===- RegisterNames.cpp - Declarations that hide operands ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang 19 to 23 print an operand as %r1, %rd1 and so on, even inside a scope
// in which asm has declared that name. nvcc does the same, but chooses other
// names, so code that is safe with it can break.
//
// In IR an operand is still $0, so any such name in the text is the user's.
// Once the module declares one, every name of its class gets a prefix, in all
// statements. That keeps each use bound to its declaration, whichever scopes
// and functions lie between them, and whatever is inlined later.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "PTX/Lexer.h"
#include "Workarounds/Clang/Workarounds.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral RenamedPrefix = "%asm__";

static std::vector<ptx::Token> tokensOf(const CallBase &Call) {
  return expectedToOptional(ptx::tokenize(asmText(Call)))
      .value_or(std::vector<ptx::Token>());
}

/// The back end's class of registers that \p T is named like, such as "rd" for
/// %rd7, or nothing. A name that was renamed keeps its class.
static StringRef registerClassOf(const ptx::Token &T) {
  static constexpr StringLiteral Classes[] = {"p", "rs", "r",  "rd", "rq",
                                              "f", "fd", "SP", "SPL"};
  StringRef Name = T.Text;
  if (T.Kind != ptx::TokenKind::Name ||
      !(Name.consume_front(RenamedPrefix) || Name.consume_front("%")))
    return {};
  do
    Name = Name.rtrim("0123456789");
  while (Name.consume_back("${:uid}"));
  return is_contained(Classes, Name) ? Name : "";
}

/// The back end numbers all registers but those of the stack. A number can also
/// come from a range, or from an operand that follows.
static bool mayHideRegister(const ptx::Token &Name, const ptx::Token &Next) {
  StringRef Class = registerClassOf(Name);
  return !Class.empty() &&
         (Class.starts_with("SP") || !Name.Text.ends_with(Class) ||
          Next.Text == "<" || Next.Kind == ptx::TokenKind::AsmOperand ||
          Next.Kind == ptx::TokenKind::Modified);
}

static void addHiddenClasses(ArrayRef<ptx::Token> Tokens, StringSet<> &Hidden) {
  bool AtStart = true, InDirective = false;
  for (auto [Index, T] : enumerate(Tokens)) {
    InDirective |=
        AtStart && T.Kind == ptx::TokenKind::DotWord &&
        is_contained({"param", "local", "shared", "const", "global"}, T.Text);
    InDirective |= T.Kind == ptx::TokenKind::DotWord && T.Text == "reg";
    if (InDirective && T.Kind == ptx::TokenKind::Name &&
        mayHideRegister(T, Tokens[Index + 1]))
      Hidden.insert(registerClassOf(T));
    InDirective &= T.Text != ";";
    AtStart = is_contained({";", "{", "}", ":"}, T.Text);
  }
}

static bool renameClasses(CallBase &Call, const StringSet<> &Hidden) {
  std::string Text;
  StringRef Rest = asmText(Call);
  for (const ptx::Token &T : tokensOf(Call)) {
    if (!Hidden.contains(registerClassOf(T)) ||
        T.Text.starts_with(RenamedPrefix))
      continue;
    size_t Percent = T.Text.data() - Rest.data();
    Text += Rest.take_front(Percent);
    Text += RenamedPrefix;
    Rest = Rest.drop_front(Percent + 1);
  }
  if (Text.empty())
    return false;
  setAsmText(Call, Text + Rest.str());
  return true;
}

bool carrylane::renameHidingRegisters(Module &M) {
  SmallVector<CallBase *> Statements;
  StringSet<> Hidden;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->isInlineAsm() && asmText(*Call).contains('%')) {
        Statements.push_back(Call);
        addHiddenClasses(tokensOf(*Call), Hidden);
      }
  if (Hidden.empty())
    return false;
  bool Changed = false;
  for (CallBase *Call : Statements)
    Changed |= renameClasses(*Call, Hidden);
  return Changed;
}
