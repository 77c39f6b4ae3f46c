//===- Scopes.cpp - Braces and the names they hold ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Scopes.h"
#include "PTX/Integer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

bool Scopes::hasDeclarations() const {
  for (const Scope *S = Current; S; S = S->Parent)
    if (!S->Registers.empty() || !S->Families.empty())
      return true;
  return false;
}

void Scopes::begin() {
  Scope &Inner = All.emplace_back();
  Inner.Parent = Current;
  Inner.Depth = depth() + 1;
  Current = &Inner;
}

Error Scopes::end(Location Where) {
  if (!Current->Parent)
    return errorAt(Where, "'}' has no '{' to close");
  Current = Current->Parent;
  return Error::success();
}

Error Scopes::declare(const RegisterDecl &Decl) {
  std::optional<DataType> Type = DataType::fromName(Decl.Type.front().Text);
  if (!Type || Decl.Type.size() != 1)
    return errorAt(Decl.Where, "'" + Decl.Name + "' has a type, '." +
                                   Decl.Type.front().Text +
                                   "', that is not supported");
  Declaration New{Type->Width, Decl.Count.value_or(1), Statement};
  auto [Entry, IsNew] = (Decl.Count ? Current->Families : Current->Registers)
                            .try_emplace(Decl.Name, New);
  if (!IsNew && Entry->second.Statement == Statement)
    return errorAt(Decl.Where, "'" + Decl.Name + "' is declared twice");
  Entry->second = New;
  return Error::success();
}

std::optional<Scopes::Register> Scopes::lookup(StringRef Name) const {
  for (const Scope *S = Current; S; S = S->Parent) {
    if (auto Found = S->Registers.find(Name); Found != S->Registers.end())
      return Register{S->Depth, Found->second.Width};
    // A family's own name can end in digits too.
    for (StringRef Stem = Name; !Stem.empty() && isDigit(Stem.back());) {
      Stem = Stem.drop_back();
      StringRef Digits = Name.drop_front(Stem.size());
      auto Found = S->Families.find(Stem);
      uint64_t Index = 0;
      if (Found != S->Families.end() && !Digits.getAsInteger(10, Index) &&
          Digits == utostr(Index) && Index < Found->second.Count)
        return Register{S->Depth, Found->second.Width};
    }
  }
  return std::nullopt;
}
