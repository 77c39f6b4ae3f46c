//===- Scopes.cpp - Users' braces across basic blocks ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One statement opens `{ .reg .pred %top;`, and another closes it after a loop.
// Braces are text, and the back end prints blocks in an order of its own, so
// the `}` can come first, or hide a label from the branch to it.
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/Scopes.h"
#include "IR/AsmSummary.h"
#include "IR/InlineAsm.h"
#include "PTX/Lexer.h"
#include "PTX/Scopes.h"
#include "Support/Remarks.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include <map>

using namespace llvm;
using namespace carrylane;

static InlineAsm *asmIn(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
}

/// The braces that \p I opens, less those that it closes.
static int braceBalance(Instruction &I) {
  InlineAsm *Asm = asmIn(I);
  StringRef Text = Asm ? StringRef(Asm->getAsmString()) : "";
  return Text.count('{') + Text.count("$(") - Text.count('}') -
         Text.count("$)");
}

/// Declares \p Decl's name, whatever its type, and however often.
static void declareName(ptx::Scopes &Into, const ptx::RegisterDecl &Decl,
                        std::optional<uint64_t> Count) {
  consumeError(
      Into.declare({Decl.Where, {{"b32", Decl.Where}}, Decl.Name, Count}));
}

/// Adds to \p Shared the registers that \p Call declares and does not end.
static void addSharedRegisters(CallBase &Call, ptx::Scopes &Shared) {
  std::optional Statements = expectedToOptional(parseAsm(Call));
  if (!Statements)
    return;
  Shared.beginStatement();
  unsigned Closing = 0;
  for (const ptx::Statement &S : reverse(*Statements)) {
    Closing += std::holds_alternative<ptx::ScopeEnd>(S);
    Closing -= Closing && std::holds_alternative<ptx::ScopeBegin>(S);
    const auto *Decl = std::get_if<ptx::RegisterDecl>(&S);
    // Families of one name may differ in length.
    if (Decl && !Closing)
      declareName(Shared, *Decl, Decl->Count ? UINT32_MAX : Decl->Count);
  }
}

static bool namesAnyOf(CallBase &Call, const ptx::Scopes &Shared) {
  std::optional Tokens = expectedToOptional(ptx::tokenize(asmText(Call)));
  return Tokens && any_of(*Tokens, [&](const ptx::Token &T) {
           return T.Kind == ptx::TokenKind::Name && Shared.lookup(T.Text);
         });
}

static bool namesOuterRegister(const ptx::Operand &O, const ptx::Scopes &Shared,
                               const ptx::Scopes &Own) {
  if (O.Kind == ptx::OperandKind::Name)
    return Shared.lookup(O.Text) && !Own.lookup(O.Text);
  return any_of(O.Elements, [&](const ptx::Operand &Element) {
    return namesOuterRegister(Element, Shared, Own);
  });
}

/// Whether \p Call declares, within its own braces, all that it names of
/// \p Shared.
static bool hidesSharedNames(CallBase &Call, const ptx::Scopes &Shared) {
  std::optional Statements = expectedToOptional(parseAsm(Call));
  ptx::Scopes Own;
  auto IsOuter = [&](const ptx::Operand &O) {
    return namesOuterRegister(O, Shared, Own);
  };
  return Statements && all_of(*Statements, [&](const ptx::Statement &S) {
           if (const auto *I = std::get_if<ptx::Instruction>(&S))
             return !I->Malformed && !(I->Guard && IsOuter(*I->Guard)) &&
                    none_of(I->Operands, IsOuter);
           if (const auto *Begin = std::get_if<ptx::ScopeBegin>(&S))
             return !errorToBool(Own.begin(Begin->Where));
           if (const auto *End = std::get_if<ptx::ScopeEnd>(&S))
             return !errorToBool(Own.end(End->Where));
           if (const auto *Decl = std::get_if<ptx::RegisterDecl>(&S))
             declareName(Own, *Decl, Decl->Count);
           return Own.depth() != 0;
         });
}

bool carrylane::protectSplitScopes(Module &M) {
  ptx::Scopes Shared;
  SmallVector<CallBase *> Movable;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (InlineAsm *Asm = asmIn(I)) {
        auto &Call = cast<CallBase>(I);
        if (asmText(Call).contains(".reg"))
          addSharedRegisters(Call, Shared);
        if (!Asm->hasSideEffects())
          Movable.push_back(&Call);
      }
  bool Changed = false;
  for (CallBase *Call : Movable)
    if (braceBalance(*Call) ||
        (Shared.hasDeclarations() && namesAnyOf(*Call, Shared) &&
         !hidesSharedNames(*Call, Shared)))
      Changed |= keepAsmInOrder(*Call);
  return Changed;
}

/// Whether the back end may expand \p I into several blocks.
static bool mayBecomeBranches(Instruction &I) {
  if (I.isIntDivRem())
    return I.getType()->getScalarSizeInBits() > 32;
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return isa<MemIntrinsic>(Call) ||
           Call->getCalledFunction()->getName().starts_with("llvm.masked.");
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I);
}

static bool leavesBraceOpen(BasicBlock &BB) {
  int Balance = 0;
  for (Instruction &I : BB) {
    Balance += braceBalance(I);
    if (Balance > 0 && mayBecomeBranches(I))
      return true;
  }
  return Balance > 0 && !succ_empty(&BB);
}

namespace {
class ScopeCloser {
public:
  Error plan(Function &F);
  void apply(Function &F);

  /// The statement that plan() has come to.
  CallBase *Current = nullptr;

private:
  Error planStatement(CallBase &Call);
  void rename(const ptx::Operand &O);

  ptx::Scopes Scopes;
  SmallVector<std::pair<CallBase *, std::string>> NewTexts;
  /// The function's new registers, and their widths.
  std::map<std::string, unsigned> Declared;

  /// For the current statement: how many of the open scopes others can see,
  /// its text so far, and what is left of the old one.
  unsigned SharedDepth = 0;
  std::string Text;
  StringRef Rest;
};
} // namespace

/// Copies of a scope, as from peeling a loop, must agree on the new name.
void ScopeCloser::rename(const ptx::Operand &O) {
  for (const ptx::Operand &Element : O.Elements)
    rename(Element);
  // A name made with %= is known to one statement alone.
  if (O.Kind != ptx::OperandKind::Name || O.Text.contains("${"))
    return;
  std::optional Register = Scopes.lookup(O.Text);
  if (!Register || !Register->Depth || Register->Depth > SharedDepth)
    return;
  std::string Name = ("%scope" + Twine(Register->Depth) + "_" +
                      Twine(Register->Width) + "_" + O.Text.ltrim('%'))
                         .str();
  if (!O.Text.starts_with("%"))
    Name.erase(0, 1);
  Declared[Name] = Register->Width;
  size_t Start = O.Text.data() - Rest.data();
  Text += Rest.take_front(Start).str() + Name;
  Rest = Rest.drop_front(Start + O.Text.size());
}

Error ScopeCloser::planStatement(CallBase &Call) {
  Current = &Call;
  Expected<std::vector<ptx::Statement>> Statements = parseAsm(Call);
  if (!Statements)
    return Statements.takeError();
  SmallVector<const ptx::Statement *> LeftOpen;
  unsigned Closed = 0;
  for (const ptx::Statement &S : *Statements) {
    if (std::holds_alternative<ptx::ScopeBegin>(S))
      LeftOpen.push_back(&S);
    else if (std::holds_alternative<ptx::ScopeEnd>(S) && LeftOpen.empty())
      ++Closed;
    else if (std::holds_alternative<ptx::ScopeEnd>(S))
      LeftOpen.pop_back();
  }

  Scopes.beginStatement();
  SharedDepth = Scopes.depth();
  Text.assign(Closed, '{');
  Rest = asmText(Call);
  for (const ptx::Statement &S : *Statements) {
    bool IsShared = SharedDepth && SharedDepth == Scopes.depth();
    if (const auto *I = std::get_if<ptx::Instruction>(&S)) {
      if (Error E = I->checkSyntax())
        return E;
      if (I->Guard)
        rename(*I->Guard);
      for (const ptx::Operand &O : I->Operands)
        rename(O);
    } else if (const auto *Decl = std::get_if<ptx::RegisterDecl>(&S)) {
      if (Error E = Scopes.declare(*Decl))
        return E;
    } else if (const auto *End = std::get_if<ptx::ScopeEnd>(&S)) {
      if (Error E = Scopes.end(End->Where))
        return E;
      SharedDepth -= IsShared;
    } else if (const auto *Begin = std::get_if<ptx::ScopeBegin>(&S)) {
      if (Error E = Scopes.begin(Begin->Where))
        return E;
      SharedDepth += binary_search(LeftOpen, &S);
    } else if (IsShared) {
      return ptx::errorAt(std::get<ptx::Label>(S).Where, "it has a label");
    }
  }
  Text += Rest;
  if (!LeftOpen.empty())
    Text += "\n" + std::string(LeftOpen.size(), '}');
  // A declaration needs braces round it, or its copies would clash.
  if (SharedDepth > LeftOpen.size())
    Text = "{" + Text + "\n}";
  NewTexts.emplace_back(&Call, Text);
  return Error::success();
}

Error ScopeCloser::plan(Function &F) {
  DenseMap<BasicBlock *, std::pair<ptx::Scopes::Position, unsigned>> AtEntry;
  AtEntry[&F.getEntryBlock()] = {Scopes.position(), 0};
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    Scopes.moveTo(AtEntry[BB].first);
    // Asm outside all shared scopes need not be understood.
    for (Instruction &I : *BB)
      if (asmIn(I) && (Scopes.depth() || braceBalance(I)))
        if (Error E = planStatement(cast<CallBase>(I)))
          return E;
    if (Scopes.depth() && isa<ReturnInst>(BB->getTerminator()))
      return createStringError("the caller closes it");
    for (BasicBlock *Next : successors(BB))
      if (AtEntry.try_emplace(Next, Scopes.position(), Scopes.depth())
              .first->second.second != Scopes.depth())
        return createStringError("a brace is open on some paths only");
  }
  return Error::success();
}

void ScopeCloser::apply(Function &F) {
  for (auto &[Call, NewText] : NewTexts)
    setAsmText(*Call, NewText);
  IRBuilder<> Builder(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (auto &[Name, Width] : Declared) {
    std::string Type = Width == 1 ? "pred" : "b" + std::to_string(Width);
    Builder.CreateCall(
        InlineAsm::get(FunctionType::get(Builder.getVoidTy(), false),
                       (".reg ." + Twine(Type) + " " + Name + ";").str(), "",
                       /*hasSideEffects=*/true));
  }
  // A later optimiser must not copy those declarations.
  F.removeFnAttr(Attribute::AlwaysInline);
  F.addFnAttr(Attribute::NoInline);
}

bool carrylane::closeSplitScopes(Function &F) {
  if (none_of(depth_first(&F),
              [](BasicBlock *BB) { return leavesBraceOpen(*BB); }))
    return false;
  ScopeCloser Closer;
  if (Error E = Closer.plan(F)) {
    std::string Why = toString(std::move(E));
    remarkDeclined(*Closer.Current, "KeptScope",
                   "asm scope left open across a branch: " + Why);
    return false;
  }
  remarkRewritten(*Closer.Current, "ClosedScope",
                  "closed the asm scopes that were open across a branch");
  Closer.apply(F);
  return true;
}
