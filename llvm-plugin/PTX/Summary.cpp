//===- Summary.cpp - What a statement shares with others ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Summary.h"
#include "PTX/Lexer.h"
#include "llvm/ADT/APInt.h"

using namespace llvm;
using namespace carrylane::ptx;

static std::optional<uint64_t> familySize(ArrayRef<Token> FromName) {
  if (FromName[1].Text != "<")
    return std::nullopt;
  APInt Written;
  bool IsNumber = FromName[2].Kind == TokenKind::Number &&
                  !FromName[2].Text.rtrim('U').getAsInteger(0, Written);
  return IsNumber ? Written.getLimitedValue(UINT64_MAX - 1) : UINT64_MAX;
}

static void followScopes(ArrayRef<Token> Tokens, StringRef Template,
                         Summary &S) {
  // These hold indices into S.Declared. A family's key ends in '<'.
  SmallVector<unsigned> InScope, ScopeStarts;
  StringMap<SmallVector<unsigned, 1>> Visible;
  SmallVector<std::pair<StringRef, unsigned>> Uses;
  auto KeyOf = [](const DeclaredName &D) {
    return (D.Name + (D.Count ? "<" : "")).str();
  };
  auto Use = [&](StringRef Name) {
    StringRef Family = Name.rtrim("0123456789");
    uint64_t Index = 0;
    ArrayRef<unsigned> Own = Visible[Name],
                       Members = Visible[Family.str() + "<"];
    if (Own.empty() && !Members.empty() &&
        !Name.substr(Family.size()).getAsInteger(10, Index) &&
        Index < S.Declared[Members.back()].Count)
      Own = Members;
    if (!Own.empty())
      Uses.push_back({Name, Own.back()});
    else
      S.SharedNames.insert(Name);
  };

  bool IsDeclaring = false;
  for (auto [At, T] : enumerate(Tokens)) {
    IsDeclaring = (IsDeclaring && T.Text != ";") ||
                  (T.Kind == TokenKind::DotWord && T.Text == "reg");
    if (T.Text == "{") {
      S.LeftOpen.push_back(T.Where);
      ScopeStarts.push_back(InScope.size());
    } else if (T.Text == "}") {
      S.Closes += S.LeftOpen.empty();
      S.LeftOpen.pop_back_n(!S.LeftOpen.empty());
      for (size_t Start = ScopeStarts.empty() ? 0 : ScopeStarts.pop_back_val();
           InScope.size() > Start;) {
        DeclaredName &Ended = S.Declared[InScope.pop_back_val()];
        Ended.IsShared = false;
        Visible[KeyOf(Ended)].pop_back();
      }
    } else if (T.Kind == TokenKind::Name && IsDeclaring) {
      InScope.push_back(S.Declared.size());
      S.Declared.push_back({T.Text, size_t(T.Text.data() - Template.data()),
                            familySize(Tokens.drop_front(At))});
      Visible[KeyOf(S.Declared.back())].push_back(InScope.back());
    } else if (T.Kind == TokenKind::Name) {
      Use(T.Text);
    }
  }
  for (auto [Name, Declaration] : Uses)
    if (S.Declared[Declaration].IsShared)
      S.SharedNames.insert(Name);
}

Summary carrylane::ptx::summarizeAfresh(StringRef Template) {
  Summary S;
  S.Flag = flagEffect(Template);
  if (std::optional Tokens = expectedToOptional(tokenize(Template))) {
    followScopes(*Tokens, Template, S);
  } else {
    int Balance = Template.count('{') + Template.count("$(") -
                  Template.count('}') - Template.count("$)");
    S.LeftOpen.resize(std::max(Balance, 0));
    S.Closes = std::max(-Balance, 0);
  }
  return S;
}

const Summary &carrylane::ptx::summarize(StringRef Template) {
  thread_local StringMap<Summary> Known;
  auto [Entry, IsNew] = Known.try_emplace(Template);
  if (IsNew)
    Entry->second = summarizeAfresh(Entry->first());
  return Entry->second;
}
