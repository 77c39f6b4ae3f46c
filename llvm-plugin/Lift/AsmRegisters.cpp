//===- AsmRegisters.cpp - The registers of an asm statement ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lift/AsmRegisters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace carrylane;
using ptx::errorAt;

static Error operandError(unsigned Number, const Twine &Problem) {
  return createStringError("operand " + Twine(Number) + " " + Problem);
}

Expected<AsmRegisters> AsmRegisters::bind(CallBase &Call) {
  AsmRegisters Result;
  auto *Outputs = dyn_cast<StructType>(Call.getType());
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints()) {
    ArrayRef<std::string> Codes = Constraint.Codes;
    if (Constraint.Type == InlineAsm::isClobber) {
      if (is_contained(Codes, "{memory}"))
        return createStringError("it clobbers memory");
      continue;
    }

    unsigned Number = Result.RegisterOfOperand.size();
    bool IsOutput = Constraint.Type == InlineAsm::isOutput;
    StringRef Code = Codes.size() == 1 ? StringRef(Codes[0]) : "";
    unsigned TiedTo = 0;
    bool IsTied = !Code.getAsInteger(10, TiedTo);
    if (Constraint.isIndirect || Constraint.Type == InlineAsm::isLabel ||
        !(IsTied || Code == "r" || (!IsOutput && (Code == "n" || Code == "i"))))
      return operandError(Number, "is not an \"r\" register or a constant");

    Value *Input = IsOutput ? nullptr : Call.getArgOperand(NextArgument++);
    Type *Ty = Input     ? Input->getType()
               : Outputs ? Outputs->getElementType(Number)
                         : Call.getType();
    if (!Ty->isIntegerTy(32))
      return operandError(Number, "is not a 32-bit integer");

    if (IsTied) {
      Result.RegisterOfOperand.push_back(TiedTo);
      Result.OperandRegisters[TiedTo].Content = Input;
    } else {
      Result.RegisterOfOperand.push_back(Result.OperandRegisters.size());
      Result.OperandRegisters.push_back({Input, IsOutput});
    }
  }
  return Result;
}

Error AsmRegisters::endScope(ptx::Location Where) {
  if (Scopes.empty())
    return errorAt(Where, "it closes another statement's scope");
  Scopes.pop_back();
  return Error::success();
}

Error AsmRegisters::declare(const ptx::RegisterDecl &Decl) {
  if (Scopes.empty())
    return errorAt(Decl.Where, "other statements may use '" + Decl.Name +
                                   "', which is declared outside braces");
  if (Decl.Type.size() != 1 ||
      !is_contained({"b32", "u32", "s32"}, Decl.Type[0].Text))
    return errorAt(Decl.Where, "'" + Decl.Name + "' is not a 32-bit integer");
  Scope &Innermost = Scopes.back();
  if (Decl.Count ? Innermost.Families.try_emplace(Decl.Name, *Decl.Count).second
                 : Innermost.Registers.try_emplace(Decl.Name).second)
    return Error::success();
  return errorAt(Decl.Where, "'" + Decl.Name + "' is declared twice");
}

Expected<AsmRegisters::Register *> AsmRegisters::find(const ptx::Operand &O) {
  if (O.Kind == ptx::OperandKind::AsmOperand) {
    if (O.Value >= RegisterOfOperand.size())
      return errorAt(O.Where, "there is no operand " + Twine(O.Value));
    return &OperandRegisters[RegisterOfOperand[O.Value]];
  }
  if (O.Kind != ptx::OperandKind::Name)
    return errorAt(O.Where, "expected a register");

  StringRef Stem = O.Text.rtrim("0123456789");
  StringRef Digits = O.Text.drop_front(Stem.size());
  uint64_t Index = 0;
  bool IsNumbered = !Digits.getAsInteger(10, Index) && Digits == utostr(Index);
  for (Scope &S : reverse(Scopes))
    if (S.Registers.contains(O.Text) ||
        (IsNumbered && Index < S.Families.lookup(Stem)))
      return &S.Registers[O.Text];
  return errorAt(O.Where, "'" + O.Text + "' is not declared in this statement");
}

Expected<Value *> AsmRegisters::read(const ptx::Operand &O) {
  Expected<Register *> Source = find(O);
  if (!Source)
    return Source.takeError();
  if (!(*Source)->Content)
    return errorAt(O.Where, "it reads a register that it has not set");
  return (*Source)->Content;
}

Error AsmRegisters::write(const ptx::Operand &O, Value *V) {
  Expected<Register *> Target = find(O);
  if (!Target)
    return Target.takeError();
  if (!(*Target)->Writable)
    return errorAt(O.Where, "it writes to an input");
  (*Target)->Content = V;
  return Error::success();
}

Expected<SmallVector<Value *, 2>> AsmRegisters::results() const {
  if (!Scopes.empty())
    return createStringError("it leaves a scope open");
  SmallVector<Value *, 2> Results;
  for (const Register &R : OperandRegisters) {
    if (!R.Writable)
      break;
    if (!R.Content)
      return operandError(Results.size(), "is never written");
    Results.push_back(R.Content);
  }
  return Results;
}
