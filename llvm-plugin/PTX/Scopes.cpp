//===- Scopes.cpp - Braces and the names they hold ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Scopes.h"
#include "PTX/Instructions.h"
#include "PTX/Limits.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace carrylane::ptx;

bool Scopes::hasDeclarations() const {
  for (const Scope *S = Current; S; S = S->Parent)
    if (!S->Registers.empty() || !S->Families.empty())
      return true;
  return false;
}

Error Scopes::begin(Location Where) {
  if (Error E = checkScopeDepth(depth() + 1, Where))
    return E;
  Scope &Inner = All.emplace_back();
  Inner.Parent = Current;
  Inner.Depth = depth() + 1;
  Current = &Inner;
  return Error::success();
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
  // To ptxas all the last digits are the index: t012 is t12, and not in t1<3>.
  StringRef Family = Name.rtrim("0123456789");
  unsigned Index = 0;
  bool HasIndex = to_integer(Name.drop_front(Family.size()), Index, 10);
  for (const Scope *S = Current; S; S = S->Parent) {
    if (auto Found = S->Registers.find(Name); Found != S->Registers.end())
      return Register{S->Depth, Name.str(), Found->second.Width};
    if (auto Found = S->Families.find(Family);
        HasIndex && Found != S->Families.end() && Index < Found->second.Count)
      return Register{S->Depth, Family.str() + utostr(Index),
                      Found->second.Width};
  }
  return std::nullopt;
}
