//===- Registers.cpp - The values that asm names --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/Registers.h"
#include "Asm/Semantics/SpecialRegisters.h"
#include "Asm/Translate/DeferredFreeze.h"
#include "IR/InlineAsm.h"
#include "IR/Markers.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace carrylane;
using ptx::errorAt;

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

static Error operandError(unsigned Number, const Twine &Problem) {
  return createStringError("operand " + Twine(Number) + " " + Problem);
}

static Error checkWidth(const ptx::Operand &O, unsigned Has, unsigned Needs,
                        AsmRegisters::Fit Rule) {
  if (Has == Needs || (Has > Needs && Rule == AsmRegisters::MayBeWider))
    return Error::success();
  auto Describe = [](unsigned Width) {
    return Width == 1 ? "a predicate" : std::to_string(Width) + " bits";
  };
  std::string Name = O.Kind == ptx::OperandKind::AsmOperand
                         ? "operand " + O.Text.str()
                         : "'" + O.Text.str() + "'";
  return errorAt(O.Where, Name + " holds " + Describe(Has) + " instead of " +
                              Describe(Needs));
}

/// A literal is a double, which only .f32 converts, unless it starts with 0f.
static std::optional<APInt> floatBits(StringRef Text, ptx::DataType Type) {
  bool IsSingle = Text.consume_front_insensitive("0f");
  unsigned Width = IsSingle ? 32 : 64;
  uint64_t Bits = 0;
  if (IsSingle || Text.consume_front_insensitive("0d")) {
    if (Text.size() * 4 != Width || Text.getAsInteger(16, Bits))
      return std::nullopt;
  } else if (double Number = 0; !Text.getAsDouble(Number)) {
    Bits = bit_cast<uint64_t>(Number);
  } else {
    return std::nullopt;
  }
  if (Width == Type.Width)
    return APInt(Width, Bits);
  if (Type.IsFloat && !IsSingle)
    return APInt::floatToBits(float(bit_cast<double>(Bits)));
  return std::nullopt;
}

static Expected<Value *> readFloat(IRBuilderBase &Builder,
                                   const ptx::Operand &O, ptx::DataType Type) {
  std::optional<APInt> Bits = floatBits(O.Text, Type);
  if (!Bits)
    return errorAt(O.Where, "'" + O.Text + "' does not suit the type");
  if (O.Negated)
    Bits->flipBit(Type.Width - 1);
  return Builder.getInt(*Bits);
}

AsmRegisters::AsmRegisters(IRBuilderBase &Builder, SharedRegisters *Shared)
    : Builder(Builder), Shared(Shared),
      Scopes(Shared ? Shared->Scopes : OwnScopes),
      InheritedDepth(Scopes.depth()) {
  Scopes.beginStatement();
}

Error AsmRegisters::bind(CallBase &Call) {
  auto *Outputs = dyn_cast<StructType>(Call.getType());
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       asmOf(Call).ParseConstraints()) {
    if (Constraint.Type == InlineAsm::isClobber)
      continue;
    unsigned Number = RegisterOfOperand.size();
    bool IsOutput = Constraint.Type == InlineAsm::isOutput;
    ArrayRef<std::string> Codes = Constraint.Codes;
    StringRef Code = Codes.size() == 1 ? StringRef(Codes[0]) : "";
    unsigned TiedTo = 0;
    bool IsTied = !Code.getAsInteger(10, TiedTo);
    // In a HIP build, the front end turns the letters that Clang lacks into v.
    bool IsRegister = Code.size() == 1 && StringRef("hrlqfdv").contains(Code);
    if (Constraint.isIndirect || Constraint.Type == InlineAsm::isLabel ||
        !(IsTied || IsRegister || (!IsOutput && isImmediate(Constraint))))
      return operandError(Number, "is neither a register nor a constant");

    Register R;
    R.Input = IsOutput ? nullptr : Call.getArgOperand(NextArgument++);
    Type *Ty = R.Input   ? R.Input->getType()
               : Outputs ? Outputs->getElementType(Number)
                         : Call.getType();
    if (!Ty->isPointerTy() &&
        (Ty->isScalableTy() ||
         !(Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy())))
      return operandError(Number, "does not fit a register");
    R.Width = Call.getModule()->getDataLayout().getTypeSizeInBits(Ty);
    if (IsTied && !Ty->isIntOrPtrTy() &&
        R.Width != OperandRegisters[TiedTo].Width)
      return operandError(Number, "has another size than its output");
    R.OutputType = IsOutput ? Ty : nullptr;
    R.IsInput = !IsOutput;
    R.IsImmediate = isImmediate(Constraint) && Ty->isIntegerTy();

    RegisterOfOperand.push_back(IsTied ? TiedTo : OperandRegisters.size());
    if (IsTied)
      OperandRegisters[TiedTo].Input = R.Input;
    else
      OperandRegisters.push_back(R);
  }
  return Error::success();
}

Error AsmRegisters::endScope(ptx::Location Where) {
  if (!Shared && Scopes.depth() == 0)
    return errorAt(Where, "it closes another statement's scope");
  Named.erase(Named.lower_bound({Scopes.depth(), "", 0}), Named.end());
  if (Error E = Scopes.end(Where))
    return E;
  InheritedDepth = std::min(InheritedDepth, Scopes.depth());
  return Error::success();
}

Error AsmRegisters::declare(const ptx::RegisterDecl &Decl) {
  if (!Shared && Scopes.depth() == 0)
    return errorAt(Decl.Where, "other statements may use '" + Decl.Name +
                                   "', which is declared outside braces");
  return Scopes.declare(Decl);
}

Expected<AsmRegisters::Register *> AsmRegisters::find(const ptx::Operand &O) {
  if (O.Kind == ptx::OperandKind::AsmOperand) {
    if (O.Value >= RegisterOfOperand.size())
      return errorAt(O.Where, "there is no operand " + Twine(O.Value));
    return &OperandRegisters[RegisterOfOperand[O.Value]];
  }
  if (O.Kind != ptx::OperandKind::Name)
    return errorAt(O.Where, "expected a register");

  std::optional<ptx::Scopes::Register> Declared = Scopes.lookup(O.Text);
  if (!Declared)
    return errorAt(O.Where,
                   "'" + O.Text +
                       (!Shared ? "' is not declared in this statement"
                        : isSpecialRegister(O.Text)
                            ? "' cannot be written"
                            : "' is neither declared here nor a special "
                              "register that AMD GPUs have"));
  RegisterKey Key{Declared->Depth, Declared->Name, Declared->Width};
  Register &R = Named[Key];
  R.Width = Declared->Width;
  if (Shared && Declared->Depth <= InheritedDepth)
    R.Variable = Shared->variable(Key);
  return &R;
}

Value *AsmRegisters::content(Register &R) {
  Type *Ty = Builder.getIntNTy(R.Width);
  if (!R.Content && R.Variable)
    R.Content = Builder.CreateLoad(Ty, R.Variable);
  if (!R.Content && R.Input) {
    Value *&Frozen = FrozenInputs[R.Input];
    if (!Frozen)
      Frozen = Shared ? emitDeferredFreeze(Builder, R.Input)
                      : makeWellDefined(Builder, R.Input);
    // Clang gives a tied input the size of its output, though not the type.
    R.Content = Builder.CreateZExtOrTrunc(
        Builder.CreateBitOrPointerCast(
            Frozen, Frozen->getType()->isIntegerTy() ? Frozen->getType() : Ty),
        Ty);
  }
  return R.Content;
}

/// Gives a register its own width. What has no such thing gets \p Width.
Expected<Value *> AsmRegisters::readAsItIs(const ptx::Operand &O,
                                           unsigned Width) {
  Type *Ty = Builder.getIntNTy(Width);
  // A constant has 64 bits, and ptxas fills the rest of a .b128 with zeros.
  auto Adapt = [&](Value *V, bool IsSigned) {
    V = Builder.CreateIntCast(V, Builder.getInt64Ty(), IsSigned);
    return Width == 1 ? Builder.CreateIsNotNull(V)
                      : Builder.CreateZExtOrTrunc(V, Ty);
  };
  if (O.Kind == ptx::OperandKind::Integer)
    return Adapt(Builder.getInt64(O.Value), /*IsSigned=*/true);
  if (Shared && O.Kind == ptx::OperandKind::Name && isSpecialRegister(O.Text) &&
      !Scopes.lookup(O.Text)) {
    Expected<Value *> Special = emitSpecialRegister(Builder, O);
    // Old code reads the grid's registers with 16 bits.
    if (Special && Width == 16)
      return Builder.CreateTrunc(*Special, Ty);
    return Special;
  }

  Register *R = nullptr;
  if (Error E = find(O).moveInto(R))
    return E;
  if (!O.Selector.empty())
    return errorAt(O.Where, "'" + O.Text + "' has no parts");
  if (!content(*R)) {
    if (!Shared)
      return errorAt(O.Where, "it reads a register that it has not set");
    R->Content = Builder.getIntN(R->Width, 0);
  }
  return R->IsImmediate ? Adapt(R->Content, printsAsSigned(R->Content))
                        : R->Content;
}

bool AsmRegisters::isInteger(const ptx::Operand &O) const {
  return O.Kind == ptx::OperandKind::Integer ||
         (O.Kind == ptx::OperandKind::AsmOperand &&
          O.Value < RegisterOfOperand.size() &&
          OperandRegisters[RegisterOfOperand[O.Value]].IsImmediate);
}

Expected<Value *> AsmRegisters::read(const ptx::Operand &O, ptx::DataType Type,
                                     Fit Rule) {
  if (O.Kind == ptx::OperandKind::Float)
    return readFloat(Builder, O, Type);
  // Its bits would be taken for a float, which cannot be what is meant.
  if (Type.IsFloat && isInteger(O))
    return errorAt(O.Where, "an integer does not suit the type");
  Value *V = nullptr;
  if (Error E = readAsItIs(O, Type.Width).moveInto(V))
    return E;
  if (Error E =
          checkWidth(O, V->getType()->getIntegerBitWidth(), Type.Width, Rule))
    return E;
  V = Builder.CreateTrunc(V, Builder.getIntNTy(Type.Width));
  return O.Negated && Type.Width == 1 ? Builder.CreateNot(V) : V;
}

Error AsmRegisters::write(const ptx::Operand &O, Value *V, Value *Guard,
                          Fit Rule, bool IsSigned) {
  if (O.Kind == ptx::OperandKind::Sink)
    return Error::success();
  Register *R = nullptr;
  if (Error E = find(O).moveInto(R))
    return E;
  // What that does to the variable is undefined, but code does use an input as
  // scratch space.
  if (R->IsImmediate || (R->IsInput && !Shared))
    return errorAt(O.Where, "it writes to an input");
  if (Error E =
          checkWidth(O, R->Width, V->getType()->getIntegerBitWidth(), Rule))
    return E;
  V = Builder.CreateIntCast(V, Builder.getIntNTy(R->Width), IsSigned);
  Value *Old = Guard ? content(*R) : nullptr;
  R->Content = Old ? Builder.CreateSelect(Guard, V, Old) : V;
  R->IsWritten = true;
  return Error::success();
}

Expected<SmallVector<Value *, 2>> AsmRegisters::finish() {
  if (!Shared && Scopes.depth() != 0)
    return createStringError("it leaves a scope open");
  SmallVector<Value *, 2> Results;
  for (Register &R : OperandRegisters) {
    if (R.IsInput)
      break;
    if (!content(R) && !Shared)
      return operandError(Results.size(), "is never written");
    Results.push_back(
        R.Content ? Builder.CreateBitOrPointerCast(R.Content, R.OutputType)
                  : Constant::getNullValue(R.OutputType));
  }
  for (auto &[Key, R] : Named)
    if (R.IsWritten)
      Builder.CreateStore(R.Content, Shared->variable(Key));
  return Results;
}
