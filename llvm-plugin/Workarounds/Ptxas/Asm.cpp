//===- Asm.cpp - Respelling instructions in asm ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Asm.h"
#include "IR/InlineAsm.h"
#include "Support/Remarks.h"
#include "Workarounds/Ptxas/Values.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

ptxas::AsmStatement::AsmStatement(CallBase &Call)
    : Call(Call), Whole(ptx::summarize(asmText(Call))) {
  // These have an entry for each operand number.
  SmallVector<Value *, 8> Inputs;
  InlineAsm::ConstraintInfoVector Constraints = asmOf(Call).ParseConstraints();
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &C : Constraints)
    Inputs.push_back(C.hasArg() ? Call.getArgOperand(NextArgument++) : nullptr);
  Instructions = ptx::scan(asmText(Call), immediatesOf(Call));

  // A "+r" operand holds its input until an instruction may have set it.
  bool IsStraight = !asmText(Call).contains("bra");
  for (auto [Input, C] : zip(Inputs, Constraints))
    if (IsStraight && C.Type == InlineAsm::isOutput && C.hasMatchingInput())
      Input = Inputs[C.MatchingInput];
  auto PartsOf = [](const ptx::Operand &O) {
    return O.Elements.empty() ? ArrayRef(O) : ArrayRef(O.Elements);
  };
  auto IsInput = [&](const ptx::Operand &Part) {
    return Part.Kind == ptx::OperandKind::AsmOperand &&
           Part.Value < Inputs.size();
  };
  StringSet<> SetNames;
  for (const ptx::SpelledInstruction &I : Instructions) {
    if (I.Operands.empty()) {
      IsStraight = false;
      continue;
    }
    for (const ptx::Operand &Source : drop_begin(I.Operands))
      for (const ptx::Operand &Part : PartsOf(Source))
        if (Part.Kind == ptx::OperandKind::Name &&
            !(IsStraight && SetNames.contains(Part.Text))) {
          NamesReadFirst.insert(Part.Text);
          ReadsShared |= isShared(Part);
        } else if (Part.Kind == ptx::OperandKind::Integer) {
          Values[&Part] =
              ConstantInt::get(Type::getInt64Ty(Call.getContext()), Part.Value);
        } else if (IsInput(Part) &&
                   (IsStraight || Constraints[Part.Value].hasArg())) {
          Values[&Part] = Inputs[Part.Value];
        }
    if (I.Operands[0].Kind == ptx::OperandKind::Address)
      continue;
    for (const ptx::Operand &Part : PartsOf(I.Operands[0])) {
      SetsShared |= isShared(Part);
      if (Part.Kind == ptx::OperandKind::Name && I.GuardText.empty())
        SetNames.insert(Part.Text);
      else if (IsInput(Part))
        Inputs[Part.Value] = nullptr;
    }
  }
}

bool ptxas::AsmStatement::mayReadConstant(
    const ptx::SpelledInstruction &I) const {
  return any_of(drop_begin(I.Operands), [&](const ptx::Operand &Source) {
    return !valueOf(Source) || mayFold(valueOf(Source));
  });
}

bool ptxas::AsmStatement::has(InstructionTest Is) const {
  auto [It, IsNew] = Tested.try_emplace(Is);
  if (IsNew)
    It->second = any_of(Instructions, Is);
  return It->second;
}

SmallPtrSet<Value *, 4>
ptxas::AsmStatement::sourcesOf(InstructionTest Is) const {
  SmallPtrSet<Value *, 4> Sources;
  for (const ptx::SpelledInstruction &I : make_filter_range(Instructions, Is))
    for (const ptx::Operand &Source : I.Operands)
      Sources.insert(valueOf(Source));
  return Sources;
}

bool ptxas::AsmStatement::isShared(const ptx::Operand &Register) const {
  return Register.Kind == ptx::OperandKind::Name &&
         Whole.SharedNames.contains(Register.Text);
}

bool ptxas::AsmStatement::isSetElsewhere(const ptx::Operand &Register) const {
  return isShared(Register) && NamesReadFirst.contains(Register.Text);
}

const ptxas::AsmStatement *ptxas::AsmIndex::read(Value *V) {
  auto *Call = dyn_cast<CallBase>(V);
  if (!Call || !Call->isInlineAsm())
    return nullptr;
  return &Statements.try_emplace(&asmOf(*Call), *Call).first->second;
}

bool ptxas::AsmIndex::has(Value *V, InstructionTest Is) {
  const AsmStatement *Statement = read(V);
  return Statement && Statement->has(Is);
}

bool ptxas::AsmIndex::readsShared(Value *V) {
  const AsmStatement *Statement = read(V);
  return Statement && Statement->readsShared();
}

bool ptxas::AsmIndex::setsShared(Value *V) {
  const AsmStatement *Statement = read(V);
  return Statement && Statement->setsShared();
}

bool ptxas::respellAsm(Function &F, StringRef Word, Respeller Respell,
                       Reason Why) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallBase>(&I);
    if (!Call || !Call->isInlineAsm() || !asmText(*Call).contains(Word))
      continue;
    AsmStatement Statement(*Call);
    StringRef Rest = asmText(*Call);
    std::string Text;
    for (const ptx::SpelledInstruction &Old : Statement.instructions())
      if (std::optional<std::string> New = Respell(Statement, Old)) {
        size_t Kept = Old.Text.begin() - Rest.begin();
        Text += (Rest.take_front(Kept) + *New).str();
        Rest = Rest.drop_front(Kept + Old.Text.size());
      }
    if (Text.empty())
      continue;
    remarkRewritten(I, Why.Name, Why.Remark);
    setAsmText(*Call, Text + Rest.str());
    Changed = true;
  }
  return Changed;
}

bool ptxas::respellAsm(Module &M, StringRef Word, Respeller Respell,
                       Reason Why) {
  bool Changed = false;
  for (Function &F : M)
    Changed |= respellAsm(F, Word, Respell, Why);
  return Changed;
}

std::string ptxas::spellSteps(const ptx::SpelledInstruction &I, unsigned Width,
                              StringRef Steps) {
  // The registers must not hide those of an earlier respelling.
  std::string Name = Temporary.str();
  while (I.Text.contains(Name))
    Name += 't';
  std::string Text = ("{ .reg .b" + Twine(Width) + " " + Name + "<8>; ").str();
  for (; !Steps.empty(); Steps = Steps.drop_front()) {
    if (Steps.front() == '#') {
      Text += Name;
    } else if (Steps.front() == '@') {
      Text += I.GuardText;
    } else if (Steps.front() == '{' && isDigit(Steps[1])) {
      Text += I.OperandTexts[Steps[1] - '0'];
      Steps = Steps.drop_front(2);
    } else {
      Text += Steps.front();
    }
  }
  return Text + " }";
}

std::string ptxas::spellWidely(const ptx::SpelledInstruction &I) {
  std::string Sign = I.hasModifier("s16") ? ".s" : ".u", Steps, Sources;
  for (size_t N = 1; N != I.Operands.size(); ++N) {
    std::string Number = std::to_string(N);
    Steps += (Twine("cvt") + Sign + "32" + Sign + "16 #" + Number + ", {" +
              Number + "}; ")
                 .str();
    Sources += ", #" + Number;
  }
  return spellSteps(I, 32,
                    Steps + I.Opcode.str() +
                        (I.hasModifier("lo") ? ".lo" : "") + Sign + "32 #0" +
                        Sources + "; @cvt.u16.u32 {0}, #0;");
}
