//===- InlineAsm.cpp - Inline PTX to operations ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lift/InlineAsm.h"
#include "Lift/AsmRegisters.h"
#include "Lift/Video.h"
#include "Ops/Marker.h"
#include "PTX/Parser.h"
#include "Remarks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace carrylane;
using ptx::errorAt;

namespace {
/// Runs through one asm statement, emitting IR ahead of it.
class StatementLifter {
public:
  StatementLifter(CallBase &Call, AsmRegisters Registers)
      : Registers(std::move(Registers)),
        Builder(Call.getContext(), ConstantFolder(),
                IRBuilderCallbackInserter(
                    [this](Instruction *I) { Emitted.insert(I); })) {
    Builder.SetInsertPoint(&Call);
  }

  /// The value of the call, or null if it has none.
  Expected<Value *> lift(ArrayRef<ptx::Statement> Statements, Type *ResultTy);

  /// Erases what was emitted and has found no user.
  void eraseUnused();

  Error operator()(const ptx::Instruction &I);
  Error operator()(const ptx::RegisterDecl &Decl) {
    return Registers.declare(Decl);
  }
  Error operator()(const ptx::Label &L) {
    return errorAt(L.Where, "it has a label");
  }
  Error operator()(const ptx::ScopeBegin &) {
    Registers.beginScope();
    return Error::success();
  }
  Error operator()(const ptx::ScopeEnd &End) {
    return Registers.endScope(End.Where);
  }

private:
  Error read(const ptx::Operand &O, Value *&Result);
  Error liftMove(const ptx::Instruction &I);
  Error liftVideo(const ptx::Instruction &I);

  AsmRegisters Registers;
  SmallSetVector<Instruction *, 8> Emitted;
  SmallDenseMap<Value *, Value *> FrozenInputs;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> Builder;
};
} // namespace

Error StatementLifter::read(const ptx::Operand &O, Value *&Result) {
  if (Error E = Registers.read(O).moveInto(Result))
    return E;
  if (Emitted.contains(dyn_cast<Instruction>(Result)))
    return Error::success();
  Value *&Frozen = FrozenInputs[Result];
  if (!Frozen)
    Frozen = makeWellDefined(Builder, Result);
  Result = Frozen;
  return Error::success();
}

Error StatementLifter::liftMove(const ptx::Instruction &I) {
  if (I.Operands.size() != 2)
    return errorAt(I.Where, "mov needs 2 operands");
  for (const ptx::Operand &O : I.Operands)
    if (O.Negated || !O.Selector.empty())
      return errorAt(O.Where, "expected a plain operand");
  const ptx::Operand &Source = I.Operands[1];
  Value *V = Builder.getInt32(Source.Value);
  if (Source.Kind != ptx::OperandKind::Integer)
    if (Error E = read(Source, V))
      return E;
  return Registers.write(I.Operands[0], V);
}

Error StatementLifter::liftVideo(const ptx::Instruction &I) {
  Expected<ptx::VideoForm> Form = ptx::decodeVideo(I);
  if (!Form)
    return Form.takeError();
  Value *A = nullptr, *B = nullptr, *C = nullptr;
  if (Error E = read(I.Operands[1], A))
    return E;
  if (Error E = read(I.Operands[2], B))
    return E;
  // A common way to fill an unread c is to repeat the unset destination.
  if (Error E = Form->readsC() ? read(I.Operands[3], C)
                               : Registers.mention(I.Operands[3]))
    return E;
  return Registers.write(I.Operands[0], emitVideo(Builder, *Form, A, B, C));
}

Error StatementLifter::operator()(const ptx::Instruction &I) {
  if (I.Guard)
    return errorAt(I.Where, "it has a predicated instruction");
  if (ptx::isVideoOpcode(I.Opcode))
    return liftVideo(I);
  std::string Mnemonic = I.mnemonic();
  if (is_contained({"mov.b32", "mov.u32", "mov.s32"}, Mnemonic))
    return liftMove(I);
  return errorAt(I.Where, "'" + Mnemonic + "' is not lifted");
}

Expected<Value *> StatementLifter::lift(ArrayRef<ptx::Statement> Statements,
                                        Type *ResultTy) {
  for (const ptx::Statement &S : Statements)
    if (Error E = std::visit(*this, S))
      return E;
  SmallVector<Value *, 2> Results;
  if (Error E = Registers.results().moveInto(Results))
    return E;
  if (!ResultTy->isStructTy())
    return Results.empty() ? nullptr : Results.front();
  Value *Aggregate = PoisonValue::get(ResultTy);
  for (auto [Index, Result] : enumerate(Results))
    Aggregate = Builder.CreateInsertValue(Aggregate, Result, Index);
  return Aggregate;
}

void StatementLifter::eraseUnused() {
  for (Instruction *I : reverse(Emitted))
    if (I->use_empty())
      I->eraseFromParent();
}

/// The video instructions among \p Statements, by name.
static SmallVector<std::string, 1>
videoMnemonics(ArrayRef<ptx::Statement> Statements) {
  SmallVector<std::string, 1> Mnemonics;
  for (const ptx::Statement &S : Statements)
    if (const auto *I = std::get_if<ptx::Instruction>(&S);
        I && ptx::isVideoOpcode(I->Opcode))
      Mnemonics.push_back(I->mnemonic());
  return Mnemonics;
}

static Error tryToLift(CallBase &Call, StringRef Template) {
  Expected<std::vector<ptx::Statement>> Statements = ptx::parse(Template);
  if (!Statements)
    return Statements.takeError();
  SmallVector<std::string, 1> Mnemonics = videoMnemonics(*Statements);
  if (Mnemonics.empty())
    return createStringError("it has no SIMD video instruction");
  if (!isa<CallInst>(Call))
    return createStringError("it can branch");
  Expected<AsmRegisters> Registers = AsmRegisters::bind(Call);
  if (!Registers)
    return Registers.takeError();

  StatementLifter Lifter(Call, std::move(*Registers));
  Value *Result = nullptr;
  Error Failure = Lifter.lift(*Statements, Call.getType()).moveInto(Result);
  if (Result)
    Call.replaceAllUsesWith(Result);
  Lifter.eraseUnused();
  if (Failure)
    return Failure;
  remarkRewritten(Call, "LiftedAsm", "lifted " + join(Mnemonics, ", "));
  Call.eraseFromParent();
  return Error::success();
}

bool carrylane::liftInlineAsm(CallBase &Call, bool IsPTX) {
  if (isLoweredAsm(Call))
    return false;
  StringRef Template = cast<InlineAsm>(Call.getCalledOperand())->getAsmString();
  // Most asm is of no interest, and only a remark would need it parsed.
  if (!ptx::mayHaveVideoOpcode(Template) && !(IsPTX && wantsRemarks(Call)))
    return false;
  Error Failure = tryToLift(Call, Template);
  if (!Failure)
    return true;
  remarkDeclined(Call, "KeptAsm",
                 "asm left as written: " + toString(std::move(Failure)));
  return false;
}
