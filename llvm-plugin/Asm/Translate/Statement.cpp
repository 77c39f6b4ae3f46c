//===- Statement.cpp - Inline PTX to operations ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/Statement.h"
#include "Asm/Semantics/Dispatch.h"
#include "Asm/Semantics/SIMDVideo.h"
#include "Asm/Translate/Registers.h"
#include "Asm/Translate/ThreadCarryFlag.h"
#include "IR/InlineAsm.h"
#include "IR/Markers.h"
#include "PTX/Parser.h"
#include "Support/Remarks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace carrylane;
using ptx::errorAt;
using ptx::IntegerOp;

/// Whether LLVM's NVPTX back end turns the lifted form into one instruction
/// again.
static bool survivesLifting(const ptx::IntegerForm &Form) {
  return !Form.readsCarry() && !Form.writesCarry() &&
         !Form.has(ptx::Mod::Sat) && !Form.has(ptx::Mod::Relu) &&
         is_contained({IntegerOp::Mov, IntegerOp::Cvt, IntegerOp::Add,
                       IntegerOp::Sub, IntegerOp::Min, IntegerOp::Max,
                       IntegerOp::Abs, IntegerOp::Neg, IntegerOp::And,
                       IntegerOp::Or, IntegerOp::Xor, IntegerOp::Not,
                       IntegerOp::Popc, IntegerOp::Setp, IntegerOp::Selp},
                      Form.Op);
}

static ptx::Operand withoutSelector(ptx::Operand O) {
  O.Selector = "";
  return O;
}

namespace {
/// Runs through one asm statement, emitting IR ahead of it.
class StatementLifter {
public:
  /// \p Shared and \p Flag are null if the statement must stand alone.
  StatementLifter(CallBase &Call, SharedRegisters *Shared, SharedCarry *Flag)
      : Call(Call), Flag(Flag),
        Builder(Call.getContext(), TargetFolder(Call.getDataLayout()),
                IRBuilderCallbackInserter(
                    [this](Instruction *I) { Emitted.push_back(I); })),
        Registers(Builder, Shared) {
    Builder.SetInsertPoint(&Call);
  }

  /// Replaces the call, or fails and leaves no trace.
  Error lift(ArrayRef<ptx::Statement> Statements);

  Error operator()(const ptx::Instruction &I);
  Error operator()(const ptx::RegisterDecl &Decl) {
    return Registers.declare(Decl);
  }
  Error operator()(const ptx::Label &L) {
    // Where all PTX is lifted, a branch is refused and so nothing refers to it.
    return Flag ? Error::success() : errorAt(L.Where, "it has a label");
  }
  Error operator()(const ptx::ScopeBegin &Begin) {
    return Registers.beginScope(Begin.Where);
  }
  Error operator()(const ptx::ScopeEnd &End) {
    return Registers.endScope(End.Where);
  }

private:
  Error replaceUses(ArrayRef<ptx::Statement> Statements);
  void keepMemoryOrder();
  Value *carry();
  Error readSource(const ptx::Operand &O, const ptx::IntegerForm &Form,
                   ptx::DataType Type, Value *&Result);
  Error writeResults(const ptx::Operand &O, const ptx::IntegerForm &Form,
                     const IntegerResults &Results, Value *Guard);
  Error liftInteger(const ptx::Instruction &I, Value *Guard);
  Error liftVideo(const ptx::Instruction &I, Value *Guard);
  Error liftInstruction(const ptx::Instruction &I);

  CallBase &Call;
  SharedCarry *Flag;
  SmallVector<Instruction *> Emitted;
  IRBuilder<TargetFolder, IRBuilderCallbackInserter> Builder;
  AsmRegisters Registers;
  /// The flag, once the statement has read or written it.
  Value *Carry = nullptr;
  bool WritesCarry = false;
  /// The instruction that reads an earlier statement's flag, and its load.
  const ptx::Instruction *CarryReader = nullptr;
  Value *CarryIn = nullptr;
};
} // namespace

Value *StatementLifter::carry() {
  if (!Carry)
    Carry = CarryIn = Builder.CreateLoad(Builder.getInt1Ty(),
                                         Flag->variable(*Call.getFunction()));
  return Carry;
}

static AsmRegisters::Fit fitOf(const ptx::IntegerForm &Form) {
  return Form.Op == IntegerOp::Cvt ? AsmRegisters::MayBeWider
                                   : AsmRegisters::Exact;
}

Error StatementLifter::readSource(const ptx::Operand &O,
                                  const ptx::IntegerForm &Form,
                                  ptx::DataType Type, Value *&Result) {
  if (O.Kind != ptx::OperandKind::Vector)
    return Registers
        .read(Form.isVideo() ? withoutSelector(O) : O, Type, fitOf(Form))
        .moveInto(Result);

  unsigned Width = Type.Width / O.Elements.size();
  for (auto [Index, Element] : enumerate(O.Elements)) {
    Value *Part = nullptr;
    if (Error E = Registers.read(Element, {Width}).moveInto(Part))
      return E;
    Part = Builder.CreateZExt(Part, Builder.getIntNTy(Type.Width));
    Result =
        Index == 0
            ? Part
            : Builder.CreateOr(Builder.CreateShl(Part, Index * Width), Result);
  }
  return Error::success();
}

Error StatementLifter::writeResults(const ptx::Operand &O,
                                    const ptx::IntegerForm &Form,
                                    const IntegerResults &Results,
                                    Value *Guard) {
  ptx::DataType Type = Form.Operands.front();
  if (O.Elements.empty())
    return Registers.write(O, Results.Destination, Guard, fitOf(Form),
                           Type.IsSigned);

  // ptxas gives `setp p|p` the first result.
  if (O.Kind == ptx::OperandKind::Pair) {
    if (Error E = Registers.write(O.Elements[1], Results.Complement, Guard))
      return E;
    return Registers.write(O.Elements[0], Results.Destination, Guard);
  }

  unsigned Width = Type.Width / O.Elements.size();
  for (auto [Index, Element] : enumerate(O.Elements)) {
    Value *Part = Results.Destination;
    if (Index != 0)
      Part = Builder.CreateLShr(Part, Index * Width);
    Part = Builder.CreateTrunc(Part, Builder.getIntNTy(Width));
    if (Error E = Registers.write(Element, Part, Guard))
      return E;
  }
  return Error::success();
}

Error StatementLifter::liftInteger(const ptx::Instruction &I, Value *Guard) {
  Expected<ptx::IntegerForm> Form = ptx::decodeInteger(I);
  if (!Form)
    return Form.takeError();
  if (!Flag && !survivesLifting(*Form))
    return errorAt(I.Where, "'" + I.mnemonic() + "' is not lifted");
  if (Guard && Form->Op == IntegerOp::Trap)
    return errorAt(I.Where, "'trap' with a predicate is not supported");

  SmallVector<Value *, 4> Sources;
  for (size_t Index = 1; Index < I.Operands.size(); ++Index)
    if (Error E = readSource(I.Operands[Index], *Form, Form->Operands[Index],
                             Sources.emplace_back()))
      return E;
  // ptxas cuts a constant count to the size of a 16-bit shift.
  if ((Form->Op == IntegerOp::Shl || Form->Op == IntegerOp::Shr) &&
      Form->Types[0].Width == 16 && Registers.isInteger(I.Operands[2]))
    Sources[1] = Builder.CreateAnd(Sources[1], 0xffff);
  if (Form->readsCarry() && !Carry)
    CarryReader = &I;
  IntegerResults Results = emitInteger(Builder, *Form, Sources,
                                       Form->readsCarry() ? carry() : nullptr);
  if (Results.Carry) {
    Carry = Guard ? Builder.CreateSelect(Guard, Results.Carry, carry())
                  : Results.Carry;
    WritesCarry = true;
  }
  if (!Results.Destination)
    return Error::success();
  return writeResults(I.Operands.front(), *Form, Results, Guard);
}

Error StatementLifter::liftVideo(const ptx::Instruction &I, Value *Guard) {
  Expected<ptx::VideoForm> Form = ptx::decodeVideo(I);
  if (!Form)
    return Form.takeError();
  auto Read = [&](unsigned Index, Value *&Result) {
    Error E = Registers.read(withoutSelector(I.Operands[Index]), {32})
                  .moveInto(Result);
    if (!E && Flag)
      Result = makeWellDefined(Builder, Result);
    return E;
  };
  Value *A = nullptr, *B = nullptr, *C = nullptr;
  if (Error E = Read(1, A))
    return E;
  if (Error E = Read(2, B))
    return E;
  // A common way to fill an unread c is to repeat the unset destination.
  if (Error E = Form->readsC() ? Read(3, C) : Registers.mention(I.Operands[3]))
    return E;
  return Registers.write(I.Operands[0], emitVideo(Builder, *Form, A, B, C),
                         Guard);
}

Error StatementLifter::liftInstruction(const ptx::Instruction &I) {
  Value *Guard = nullptr;
  if (I.Guard)
    if (Error E = Registers.read(*I.Guard, {1}).moveInto(Guard))
      return E;
  return ptx::isVideoOpcode(I.Opcode) ? liftVideo(I, Guard)
                                      : liftInteger(I, Guard);
}

Error StatementLifter::operator()(const ptx::Instruction &I) {
  return handleErrors(liftInstruction(I), [&](const ptx::AsmError &E) {
    if (E.reason().contains(I.mnemonic()))
      return make_error<ptx::AsmError>(E);
    return errorAt(E.where(), E.reason() + " in '" + I.mnemonic() + "'");
  });
}

/// Code that reads the clock relies on the clobber to keep accesses in place.
void StatementLifter::keepMemoryOrder() {
  if (clobbersMemory(Call))
    emitAsm(Builder, Builder.getVoidTy(), "", "~{memory}");
}

Error StatementLifter::replaceUses(ArrayRef<ptx::Statement> Statements) {
  if (!isa<CallInst>(Call))
    return createStringError("it can branch");
  if (Error E = Registers.bind(Call))
    return E;
  keepMemoryOrder();
  for (const ptx::Statement &S : Statements)
    if (Error E = std::visit(*this, S))
      return E;
  SmallVector<Value *, 2> Results;
  if (Error E = Registers.finish().moveInto(Results))
    return E;
  keepMemoryOrder();

  if (WritesCarry)
    Builder.CreateStore(Carry, Flag->variable(*Call.getFunction()));
  if (Results.empty())
    return Error::success();
  Value *Result = Results.front();
  if (Call.getType()->isStructTy()) {
    Result = PoisonValue::get(Call.getType());
    for (auto [Index, Output] : enumerate(Results))
      Result = Builder.CreateInsertValue(Result, Output, Index);
  }
  Call.replaceAllUsesWith(Result);
  return Error::success();
}

static auto instructionsOf(ArrayRef<ptx::Statement> Statements) {
  SmallVector<const ptx::Instruction *> Instructions;
  for (const ptx::Statement &S : Statements)
    if (const auto *I = std::get_if<ptx::Instruction>(&S))
      Instructions.push_back(I);
  return Instructions;
}

Error StatementLifter::lift(ArrayRef<ptx::Statement> Statements) {
  Error Failure = replaceUses(Statements);
  bool Failed = bool(Failure);
  for (Instruction *I : reverse(Emitted)) {
    if (I->use_empty() && (Failed || !I->mayHaveSideEffects()))
      I->eraseFromParent();
    else if (I == CarryIn && CarryReader)
      Flag->noteRead(*I, Call, *CarryReader);
  }
  if (Failed)
    return Failure;

  if (wantsRemarks(Call)) {
    SmallVector<std::string> Mnemonics;
    for (const ptx::Instruction *I : instructionsOf(Statements))
      if (Flag || ptx::isVideoOpcode(I->Opcode))
        Mnemonics.push_back(I->mnemonic());
    if (!Mnemonics.empty())
      remarkRewritten(Call, "LiftedAsm", "lifted " + join(Mnemonics, ", "));
  }
  Call.eraseFromParent();
  return Error::success();
}

static Error tryToLift(CallBase &Call) {
  Expected<std::vector<ptx::Statement>> Statements = parseAsm(Call);
  if (!Statements)
    return Statements.takeError();
  if (none_of(instructionsOf(*Statements), [](const ptx::Instruction *I) {
        return ptx::isVideoOpcode(I->Opcode);
      }))
    return createStringError("it has no SIMD video instruction");
  if (clobbersMemory(Call))
    return createStringError("it clobbers memory");
  return StatementLifter(Call, nullptr, nullptr).lift(*Statements);
}

bool carrylane::liftInlineAsm(CallBase &Call, bool IsPTX) {
  if (isLoweredAsm(Call))
    return false;
  // Most asm is of no interest, and only a remark would need it parsed.
  if (!ptx::mayHaveVideoOpcode(asmText(Call)) && !(IsPTX && wantsRemarks(Call)))
    return false;
  Error Failure = tryToLift(Call);
  if (!Failure)
    return true;
  remarkDeclined(Call, "KeptAsm",
                 "asm left as written: " + toString(std::move(Failure)));
  return false;
}

Error carrylane::liftSharingAsm(CallBase &Call,
                                ArrayRef<ptx::Statement> Statements,
                                SharedRegisters &Shared, SharedCarry &Carry) {
  // An unknown instruction explains more than the operands that serve it.
  for (const ptx::Instruction *I : instructionsOf(Statements))
    if (Error E = checkForm(*I))
      return E;
  return StatementLifter(Call, &Shared, &Carry).lift(Statements);
}
