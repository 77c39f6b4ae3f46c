//===- Emit.cpp - A checked statement as IR -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A guard on a pure instruction becomes a select of the new and the old value.
// An instruction with an effect must not run at all, so its guard is a branch.
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/Emit.h"
#include "Asm/Semantics/Dispatch.h"
#include "Asm/Semantics/SIMDVideo.h"
#include "Asm/Translate/DeferredFreeze.h"
#include "Asm/Translate/ThreadCarryFlag.h"
#include "IR/InlineAsm.h"
#include "IR/Markers.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace carrylane;

AllocaInst *SharedRegisters::variable(const RegisterKey &Key) {
  AllocaInst *&Variable = Variables[Key];
  if (!Variable) {
    IRBuilder<> Builder(&F.getEntryBlock(), F.getEntryBlock().begin());
    const auto &[Depth, Name, Width] = Key;
    Variable = Builder.CreateAlloca(Builder.getIntNTy(Width), nullptr,
                                    StringRef(Name).ltrim('%'));
    // An unset register holds some value, but not a different one each time.
    Builder.CreateStore(Builder.getIntN(Width, 0), Variable);
  }
  return Variable;
}

void SharedRegisters::promote() {
  if (Variables.empty())
    return;
  DominatorTree Dominators(F);
  PromoteMemToReg(to_vector(make_second_range(Variables)), Dominators);
  Variables.clear();
}

namespace {
class StatementEmitter {
public:
  StatementEmitter(CallBase &Call, const CheckedStatement &Checked,
                   SharedRegisters *Shared, SharedCarry *Flag)
      : Call(Call), Checked(Checked), Shared(Shared), Flag(Flag),
        Builder(Call.getContext(), TargetFolder(Call.getDataLayout()),
                IRBuilderCallbackInserter(
                    [this](Instruction *I) { Emitted.push_back(I); })),
        Contents(Checked.Registers.size()) {
    Builder.SetInsertPoint(&Call);
  }

  void run();

private:
  Value *content(RegisterIndex Index);
  Value *carry();
  bool isInteger(const CheckedSource &Source) const;
  Value *read(const CheckedSource &Source);
  Value *read(ArrayRef<CheckedSource> Parts);
  void write(std::optional<RegisterIndex> Index, Value *V, Value *Guard,
             bool IsSigned = false);
  InstructionResults emitIf(Value *Guard,
                            function_ref<InstructionResults()> Emit);
  void emit(const CheckedInstruction &I, const ptx::InstructionForm &Form,
            Value *Guard);
  void emit(const CheckedInstruction &I, const ptx::VideoForm &Form,
            Value *Guard);
  void keepMemoryOrder();
  void finish();

  CallBase &Call;
  const CheckedStatement &Checked;
  SharedRegisters *Shared;
  SharedCarry *Flag;
  SmallVector<Instruction *> Emitted;
  IRBuilder<TargetFolder, IRBuilderCallbackInserter> Builder;
  /// Each register's value, once it has been read or written.
  SmallVector<Value *, 8> Contents;
  SmallDenseMap<Value *, Value *> FrozenInputs;
  /// The flag, likewise.
  Value *Carry = nullptr;
  bool WritesCarry = false;
  /// The instruction that reads an earlier statement's flag, and its load.
  const ptx::Instruction *CarryReader = nullptr;
  Value *CarryIn = nullptr;
};
} // namespace

/// Null if nothing has set the register.
Value *StatementEmitter::content(RegisterIndex Index) {
  const AsmRegister &R = Checked.Registers[Index];
  Value *&Content = Contents[Index];
  Type *Ty = Builder.getIntNTy(R.Width);
  if (!Content && R.Inherited)
    Content = Builder.CreateLoad(Ty, Shared->variable(*R.Inherited));
  if (!Content && R.Input) {
    Value *&Frozen = FrozenInputs[R.Input];
    if (!Frozen)
      Frozen = Shared ? emitDeferredFreeze(Builder, R.Input)
                      : makeWellDefined(Builder, R.Input);
    // Clang gives a tied input the size of its output, though not the type.
    Content = Builder.CreateZExtOrTrunc(
        Builder.CreateBitOrPointerCast(
            Frozen, Frozen->getType()->isIntegerTy() ? Frozen->getType() : Ty),
        Ty);
  }
  return Content;
}

Value *StatementEmitter::carry() {
  if (!Carry)
    Carry = CarryIn = Builder.CreateLoad(Builder.getInt1Ty(),
                                         Flag->variable(*Call.getFunction()));
  return Carry;
}

/// Whether \p Source is printed as a number.
bool StatementEmitter::isInteger(const CheckedSource &Source) const {
  const auto *Index = std::get_if<RegisterIndex>(&Source.From);
  return Index ? Checked.Registers[*Index].IsImmediate
               : std::holds_alternative<APInt>(Source.From);
}

Value *StatementEmitter::read(const CheckedSource &Source) {
  Value *V = nullptr;
  if (const auto *Number = std::get_if<APInt>(&Source.From)) {
    V = Builder.getInt(*Number);
  } else if (const auto *Special = std::get_if<SpecialRegister>(&Source.From)) {
    V = emitSpecialRegister(Builder, *Special);
  } else {
    RegisterIndex Index = std::get<RegisterIndex>(Source.From);
    if (!content(Index))
      Contents[Index] = Builder.getIntN(Checked.Registers[Index].Width, 0);
    V = Contents[Index];
  }
  // A constant has 64 bits, and ptxas fills the rest of a .b128 with zeros.
  if (isInteger(Source)) {
    V = Builder.CreateIntCast(V, Builder.getInt64Ty(), printsAsSigned(V));
    if (Source.Width == 1)
      V = Builder.CreateIsNotNull(V);
  }
  V = Builder.CreateZExtOrTrunc(V, Builder.getIntNTy(Source.Width));
  return Source.IsInverted ? Builder.CreateNot(V) : V;
}

Value *StatementEmitter::read(ArrayRef<CheckedSource> Parts) {
  unsigned Width = Parts.front().Width;
  Value *Whole = nullptr;
  for (auto [Index, Part] : enumerate(Parts)) {
    Value *V =
        Builder.CreateZExt(read(Part), Builder.getIntNTy(Width * Parts.size()));
    Whole = Whole ? Builder.CreateOr(Builder.CreateShl(V, Index * Width), Whole)
                  : V;
  }
  return Whole;
}

/// Keeps the old value where \p Guard, if given, is false.
void StatementEmitter::write(std::optional<RegisterIndex> Index, Value *V,
                             Value *Guard, bool IsSigned) {
  if (!Index)
    return;
  unsigned Width = Checked.Registers[*Index].Width;
  assert(V->getType()->getIntegerBitWidth() <= Width &&
         "a result is wider than its form says");
  V = Builder.CreateIntCast(V, Builder.getIntNTy(Width), IsSigned);
  Value *Old = Guard ? content(*Index) : nullptr;
  Contents[*Index] = Old ? Builder.CreateSelect(Guard, V, Old) : V;
}

/// Runs the code of \p Emit only if \p Guard holds. Otherwise its results are
/// 0.
InstructionResults
StatementEmitter::emitIf(Value *Guard,
                         function_ref<InstructionResults()> Emit) {
  // To move the rest of the block for each statement would take quadratic time,
  // so its start moves instead, unless a label's address is tied to that.
  if (BasicBlock *BB = Call.getParent();
      !Call.getNextNode()->isTerminator() && !BB->hasAddressTaken()) {
    BB->splitBasicBlockBefore(std::next(Call.getIterator()));
    Builder.SetInsertPoint(&Call);
  }
  BasicBlock *Head = Call.getParent();
  Builder.SetInsertPoint(
      SplitBlockAndInsertIfThen(makeWellDefined(Builder, Guard),
                                Call.getIterator(), /*Unreachable=*/false));
  InstructionResults Results = Emit();
  BasicBlock *Taken = Builder.GetInsertBlock();
  Builder.SetInsertPoint(&Call);
  for (Value **V : {&Results.Destination, &Results.Complement, &Results.Carry})
    if (*V) {
      PHINode *Phi = Builder.CreatePHI((*V)->getType(), 2);
      Phi->addIncoming(*V, Taken);
      Phi->addIncoming(Constant::getNullValue(Phi->getType()), Head);
      *V = Phi;
    }
  return Results;
}

void StatementEmitter::emit(const CheckedInstruction &I,
                            const ptx::InstructionForm &Form, Value *Guard) {
  SmallVector<Value *, 4> Sources;
  for (ArrayRef<CheckedSource> Parts : I.Sources)
    Sources.push_back(read(Parts));
  // ptxas cuts a constant count to the size of a 16-bit shift.
  if ((Form.Op == ptx::Operation::Shl || Form.Op == ptx::Operation::Shr) &&
      Form.Types[0].Width == 16 && isInteger(I.Sources[1].front()))
    Sources[1] = Builder.CreateAnd(Sources[1], 0xffff);

  if (Form.readsCarry() && !Carry)
    CarryReader = I.Syntax;
  Value *Incoming = Form.readsCarry() ? carry() : nullptr;
  auto Emit = [&] { return emitInstruction(Builder, Form, Sources, Incoming); };
  InstructionResults Results =
      Guard && Form.Effects != ptx::Pure ? emitIf(Guard, Emit) : Emit();
  if (Results.Carry) {
    Carry = Guard ? Builder.CreateSelect(Guard, Results.Carry, carry())
                  : Results.Carry;
    WritesCarry = true;
  }

  if (I.Destinations.size() == 1) {
    write(I.Destinations[0], Results.Destination, Guard,
          Form.Operands.front().IsSigned);
  } else if (Results.Complement) {
    // ptxas gives `setp p|p` the first result.
    write(I.Destinations[1], Results.Complement, Guard);
    write(I.Destinations[0], Results.Destination, Guard);
  } else {
    for (auto [Index, To] : enumerate(I.Destinations)) {
      unsigned Width = Form.Operands.front().Width / I.Destinations.size();
      Value *Part = Index
                        ? Builder.CreateLShr(Results.Destination, Index * Width)
                        : Results.Destination;
      write(To, Builder.CreateTrunc(Part, Builder.getIntNTy(Width)), Guard);
    }
  }
}

void StatementEmitter::emit(const CheckedInstruction &I,
                            const ptx::VideoForm &Form, Value *Guard) {
  Value *In[3] = {};
  for (auto [Parts, V] : zip_first(I.Sources, In))
    V = Shared ? makeWellDefined(Builder, read(Parts)) : read(Parts);
  write(I.Destinations[0], emitVideo(Builder, Form, In[0], In[1], In[2]),
        Guard);
}

/// Code that reads the clock relies on the clobber to keep accesses in place.
void StatementEmitter::keepMemoryOrder() {
  if (clobbersMemory(Call))
    emitAsm(Builder, Builder.getVoidTy(), "", "~{memory}");
}

/// Hands the outputs to the call's users, and the rest to later statements.
void StatementEmitter::finish() {
  SmallVector<Value *, 2> Outputs;
  for (auto [Index, R] : enumerate(Checked.Registers))
    if (R.OutputType)
      Outputs.push_back(content(Index) ? Builder.CreateBitOrPointerCast(
                                             Contents[Index], R.OutputType)
                                       : Constant::getNullValue(R.OutputType));
  for (const auto &[Key, Index] : Checked.Outliving)
    Builder.CreateStore(Contents[Index], Shared->variable(Key));
  keepMemoryOrder();
  if (WritesCarry)
    Builder.CreateStore(Carry, Flag->variable(*Call.getFunction()));
  if (Outputs.empty())
    return;

  Value *Result = Outputs.front();
  if (Call.getType()->isStructTy()) {
    Result = PoisonValue::get(Call.getType());
    for (auto [Index, Output] : enumerate(Outputs))
      Result = Builder.CreateInsertValue(Result, Output, Index);
  }
  Call.replaceAllUsesWith(Result);
}

void StatementEmitter::run() {
  keepMemoryOrder();
  for (const CheckedInstruction &I : Checked.Instructions) {
    Value *Guard = I.Guard ? read(*I.Guard) : nullptr;
    std::visit([&](const auto &Form) { this->emit(I, Form, Guard); }, I.Form);
  }
  finish();
  for (Instruction *I : reverse(Emitted)) {
    if (I->use_empty() && !I->mayHaveSideEffects() && !I->isTerminator())
      I->eraseFromParent();
    else if (I == CarryIn && CarryReader)
      Flag->noteRead(*I, Call, *CarryReader);
  }
  Call.eraseFromParent();
}

void carrylane::emitStatement(CallBase &Call, const CheckedStatement &Checked,
                              SharedRegisters *Shared, SharedCarry *Flag) {
  StatementEmitter(Call, Checked, Shared, Flag).run();
}
