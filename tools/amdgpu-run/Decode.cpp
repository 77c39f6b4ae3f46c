//===- Decode.cpp - From statements to instructions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Statement.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace carrylane::amdgpu;

static constexpr Type Word{Type::Unsigned, 32}, Pointer{Type::Unsigned, 64};

namespace {
class Decoder {
public:
  Decoder(const Program &P, size_t Index, Statement S)
      : P(P), Target(P.Target), Index(Index), S(std::move(S)) {}
  std::unique_ptr<Instruction> run();

private:
  bool decodeControl(StringRef Name);
  bool decodeWait(StringRef Name);
  bool decodeLaneAccess(StringRef Name);
  bool decodeIndexMode(StringRef Name);
  bool decodeFloatMode(StringRef Name);
  bool decodeFloatPair(StringRef Name);
  bool decodeMixed(StringRef Name);
  bool decodeMemory(StringRef Name);
  bool decodeLocalMemory(StringRef Name);
  Operand takeData(unsigned Size, StringRef Suffix, bool IsHalf, bool IsHigh);
  bool decodeALU();
  void normalizeALU();
  void addPartner(const Twine &Mnemonic, SmallVector<StringRef> Operands);
  void applySDWA();
  void applyPairModifiers();
  void applyHalfModifiers();
  Field takeSelection(StringRef Modifier);
  Operand takeALUOperand(Parameter Param);
  StringRef exec() const { return Target.WaveSize == 32 ? "exec_lo" : "exec"; }
  StringRef vcc() const { return Target.WaveSize == 32 ? "vcc_lo" : "vcc"; }

  const Program &P;
  const Chip &Target;
  size_t Index;
  Statement S;
  std::unique_ptr<Instruction> I = std::make_unique<Instruction>();
};
} // namespace

bool Decoder::decodeControl(StringRef Name) {
  if (Name == "s_endpgm") {
    I->Kind = Instruction::End;
  } else if (Name == "s_barrier" || Name == "s_barrier_wait") {
    // A wave that waits has signalled, so the wait stands for both halves.
    I->Kind = Instruction::Barrier;
    if (Name == "s_barrier_wait" && S.takeText() != "-1")
      S.fail("only the work-group's barrier is supported");
  } else if (Name == "s_branch") {
    I->Kind = Instruction::Branch;
    I->Target = S.addressOf(S.takeText());
  } else if (Name.consume_front("s_cbranch_")) {
    StringRef Tested = StringSwitch<StringRef>(Name)
                           .Case("scc0", "scc")
                           .Case("scc1", "scc")
                           .Case("vccz", vcc())
                           .Case("vccnz", vcc())
                           .Case("execz", exec())
                           .Case("execnz", exec())
                           .Default("");
    if (Tested.empty())
      return false;
    I->Kind = Instruction::Branch;
    I->BranchesOnZero = !Name.ends_with("1") && !Name.ends_with("nz");
    I->Sources = {S.parseOperand(Tested, Pointer)};
    I->Target = S.addressOf(S.takeText());
  } else if (Name == "s_setpc_b64" || Name == "s_swappc_b64") {
    I->Kind = Instruction::Jump;
    if (Name == "s_swappc_b64")
      I->Result = S.takeOperand(Pointer);
    I->Sources = {S.takeOperand(Pointer)};
  } else {
    return false;
  }
  return true;
}

bool Decoder::decodeWait(StringRef Name) {
  // Scheduling hints, cache control, and waits for what is not tracked.
  static constexpr StringRef Hints[] = {
      "s_clause",           "s_delay_alu",
      "s_wait_alu",         "s_waitcnt_depctr",
      "s_waitcnt_vscnt",    "s_wait_storecnt",
      "s_wait_expcnt",      "s_wait_samplecnt",
      "s_wait_bvhcnt",      "s_inst_prefetch",
      "s_setprio",          "s_set_inst_prefetch_distance",
      "s_barrier_signal",   "buffer_gl0_inv",
      "buffer_gl1_inv",     "buffer_inv",
      "buffer_wbl2",        "buffer_wbinvl1",
      "buffer_wbinvl1_vol", "global_inv",
      "global_wb",          "v_nop"};
  StringRef Text = P.Code[Index].Text;
  if (is_contained(Hints, Name) || Text.ends_with("(MSG_DEALLOC_VGPRS)") ||
      (Name == "s_setreg_b32" && Text.contains("HW_REG_FLAT_SCR"))) {
    I->Kind = Instruction::Nop;
    return true;
  }
  I->Kind = Instruction::Wait;
  if (Name == "s_nop") {
    I->WaitStates += S.parseNumber(S.takeText()) & 15;
  } else if (Name == "s_waitcnt") {
    S.makeOperandsModifiers();
    I->VectorLoadsLeft = S.takeNumber("vmcnt", Instruction::NoWait);
    I->ScalarLoadsLeft = S.takeNumber("lgkmcnt", Instruction::NoWait);
    I->LocalAccessesLeft = I->ScalarLoadsLeft;
    S.takeModifier("expcnt");
  } else if (Name == "s_wait_dscnt" || Name == "s_wait_storecnt_dscnt") {
    I->LocalAccessesLeft = S.parseNumber(S.takeText()) & 0xff;
  } else if (Name == "s_wait_loadcnt") {
    I->VectorLoadsLeft = S.parseNumber(S.takeText());
  } else if (Name == "s_wait_loadcnt_dscnt") {
    unsigned Counts = S.parseNumber(S.takeText());
    I->VectorLoadsLeft = Counts >> 8;
    I->LocalAccessesLeft = Counts & 0xff;
  } else if (Name == "s_wait_kmcnt") {
    I->ScalarLoadsLeft = S.parseNumber(S.takeText());
  } else {
    return false;
  }
  return true;
}

bool Decoder::decodeLaneAccess(StringRef Name) {
  if (Name == "ds_bpermute_b32") {
    I->Kind = Instruction::Permute;
    I->Result = S.takeOperand(Word);
    I->Sources = {S.takeOperand(Word), S.takeOperand(Word)};
    I->Offset = S.takeNumber("offset");
    return true;
  }
  bool NamesLane = Name == "v_readlane_b32" || Name == "v_writelane_b32";
  if (!NamesLane && Name != "v_readfirstlane_b32")
    return false;
  I->Kind = Name.starts_with("v_read") ? Instruction::ReadLane
                                       : Instruction::WriteLane;
  I->Result = S.takeOperand(Word);
  I->Sources = {S.takeOperand(Word)};
  if (NamesLane)
    I->Sources.push_back(S.takeOperand(Word));
  return true;
}

bool Decoder::decodeIndexMode(StringRef Name) {
  if (Name != "s_set_gpr_idx_on" && Name != "s_set_gpr_idx_off")
    return false;
  I->Kind = Instruction::SetIndexMode;
  if (Name.ends_with("off"))
    return true;
  I->Result = S.parseOperand("m0", Word);
  I->Sources = {S.takeOperand(Word)};
  StringRef Mode = S.takeText();
  for (StringRef Indexed : {"DST", "SRC2", "SRC1", "SRC0"})
    I->IndexMode = I->IndexMode << 1 | Mode.contains(Indexed);
  if (!I->IndexMode)
    S.fail("unknown operand '" + Mode + "'");
  return true;
}

bool Decoder::decodeFloatMode(StringRef Name) {
  // MODE has four bits for rounding, and then four for subnormals.
  unsigned Shift = 4, Width = 4;
  if (Name == "s_setreg_imm32_b32") {
    StringRef Field = S.takeText();
    if (!Field.consume_front("hwreg(HW_REG_MODE, ") || !Field.consume_back(")"))
      return false;
    Shift = S.parseNumber(Field.split(", ").first);
    Width = S.parseNumber(Field.split(", ").second);
  } else if (Name != "s_denorm_mode") {
    return false;
  }
  unsigned Value = S.parseNumber(S.takeText());
  if (Shift + Width > 8 || Value << Shift & 15)
    S.fail("only the subnormal modes may change");
  I->Kind = Instruction::SetFloatMode;
  I->Control = Value << Shift >> 4;
  I->ModeMask = ((1U << Width) - 1) << Shift >> 4;
  return true;
}

/// An operation on two floats is two instructions issued together.
bool Decoder::decodeFloatPair(StringRef Name) {
  if (!Name.consume_front("v_pk_") ||
      !is_contained({"add_f32", "mul_f32", "fma_f32"}, Name))
    return false;
  I->Op = Opcode::find(("v_" + Name).str());
  I->Kind = Instruction::VectorALU;
  I->Result = S.takeOperand(I->Op->Result.Ty);
  for (Parameter Source : I->Op->Sources)
    I->Sources.push_back(S.takeOperand(Source.Ty));
  auto High = std::make_shared<Instruction>(*I);
  auto Pick = [&](Instruction &Half, unsigned Selection, unsigned Negation) {
    Half.Result.Words = 1;
    for (auto [N, Source] : enumerate(Half.Sources)) {
      if (!Source.Words && Selection >> N & 1)
        Source.Constant = 0;
      Source.Reg += Source.Words && Selection >> N & 1;
      Source.Words = Source.Words != 0;
      Source.FlipMask = uint64_t(Negation >> N & 1) << 31;
    }
  };
  Pick(*I, S.takeNumber("op_sel"), S.takeNumber("neg_lo"));
  Pick(*High, S.takeNumber("op_sel_hi", 7), S.takeNumber("neg_hi"));
  ++High->Result.Reg;
  I->Partner = std::move(High);
  return true;
}

/// op_sel_hi makes a source a half, and op_sel says which one.
bool Decoder::decodeMixed(StringRef Name) {
  if (!Name.starts_with("v_fma_mix") || !Opcode::find(Name))
    return false;
  I->Op = Opcode::find(Name);
  I->Kind = Instruction::VectorALU;
  I->Result = takeALUOperand(I->Op->Result);
  I->Result.KeepsRest = Name.ends_with("f16");
  if (I->Result.KeepsRest)
    I->Result.Part = {uint8_t(Name.contains("hi") ? 16 : 0), 16};
  unsigned Halves = S.takeNumber("op_sel_hi"), High = S.takeNumber("op_sel");
  for (unsigned N = 0; N != 3; ++N) {
    uint8_t Width = Halves >> N & 1 ? 16 : 32;
    I->Sources.push_back(takeALUOperand({{Type::Float, Width}}));
    if (Width == 16 && High >> N & 1)
      I->Sources.back().Part = {16, 16};
  }
  return true;
}

/// Returns the size in bytes, or zero for an unknown \p Suffix.
static unsigned parseAccessSize(StringRef Suffix) {
  unsigned Count = 1;
  if (Suffix.consume_front("dword"))
    return Suffix.empty() || (Suffix.consume_front("x") &&
                              !Suffix.getAsInteger(10, Count))
               ? 4 * Count
               : 0;
  if (Suffix == "byte" || Suffix == "ubyte" || Suffix == "sbyte")
    return 1;
  if (Suffix == "short" || Suffix == "ushort" || Suffix == "sshort")
    return 2;
  return Suffix.substr(1).getAsInteger(10, Count) ? 0 : Count / 8;
}

Operand Decoder::takeData(unsigned Size, StringRef Suffix, bool IsHalf,
                          bool IsHigh) {
  Operand Data = S.takeOperand(Word);
  if (Data.Words != (Size + 3) / 4)
    S.fail("'" + Data.Text + "' has the wrong size");
  if (IsHalf)
    Data.Part = {uint8_t(IsHigh ? 16 : 0), 16};
  Data.KeepsRest = IsHalf;
  if (Suffix[0] == 'i' || Suffix == "sbyte" || Suffix == "sshort")
    Data.Ty.Kind = Type::Signed;
  return Data;
}

bool Decoder::decodeLocalMemory(StringRef Name) {
  bool Stores =
      Name.consume_front("ds_write") || Name.consume_front("ds_store");
  if (!Stores && !Name.consume_front("ds_read") &&
      !Name.consume_front("ds_load"))
    return false;
  bool HasTwo = Name.consume_front("2") || Name.consume_front("_2addr");
  bool IsStrided =
      Name.consume_front("st64") || Name.consume_front("_stride64");
  bool IsHigh = Name.consume_back("_d16_hi");
  bool IsHalf = IsHigh || Name.consume_back("_d16");
  unsigned Size = Name.consume_front("_") ? parseAccessSize(Name) : 0;
  if (!Size)
    return false;
  I->Kind = Stores ? Instruction::Store : Instruction::Load;
  I->Space = AddressSpace::Local;
  I->AccessSize = Size << HasTwo;
  if (!Stores)
    I->Result = takeData(I->AccessSize, Name, IsHalf, IsHigh);
  I->Sources = {S.takeOperand(Word)};
  for (unsigned N = 0; Stores && N != 1U + HasTwo; ++N)
    I->Sources.push_back(takeData(Size, Name, IsHalf, IsHigh));
  if (!HasTwo) {
    I->Offset = S.takeNumber("offset");
    return true;
  }
  unsigned Unit = IsStrided ? 64 * Size : Size;
  I->Offset = S.takeNumber("offset0") * Unit;
  I->SecondOffset = S.takeNumber("offset1") * Unit;
  return true;
}

bool Decoder::decodeMemory(StringRef Name) {
  auto [Unit, Suffix] = Name.split('_');
  bool Stores = Suffix.consume_front("store_");
  std::optional<AddressSpace> Space =
      StringSwitch<std::optional<AddressSpace>>(Unit)
          .Case("s", AddressSpace::Global)
          .Case("global", AddressSpace::Global)
          .Case("flat", AddressSpace::Flat)
          .Case("scratch", AddressSpace::Scratch)
          .Case("buffer", AddressSpace::Buffer)
          .Default(std::nullopt);
  if (!Space || (Stores ? Unit == "s" : !Suffix.consume_front("load_")))
    return false;
  bool IsHigh =
      Suffix.consume_front("d16_hi_") || Suffix.consume_back("_d16_hi");
  bool IsHalf =
      IsHigh || Suffix.consume_front("d16_") || Suffix.consume_back("_d16");
  I->AccessSize = parseAccessSize(Suffix);
  if (!I->AccessSize)
    return false;
  I->Space = *Space;
  I->Kind = Stores        ? Instruction::Store
            : Unit == "s" ? Instruction::ScalarLoad
                          : Instruction::Load;

  if (Stores && Space != AddressSpace::Buffer && S.Operands.size() > 1)
    std::swap(S.Operands[0], S.Operands[1]);
  Operand Data = takeData(I->AccessSize, Suffix, IsHalf, IsHigh);

  // The only buffer that compiled code uses unasked is the stack.
  if (Space == AddressSpace::Buffer) {
    if (S.Operands.size() != 3 || S.Operands[1] != "s[0:3]" ||
        S.takeModifier("offen").has_value() == (S.Operands[0] == "off"))
      S.fail("only the scratch buffer is supported");
    S.Operands.erase(&S.Operands[1]);
  }
  while (!S.Operands.empty())
    I->Sources.push_back(S.takeOperand(Pointer));
  if (Stores)
    I->Sources.push_back(Data);
  else
    I->Result = Data;
  I->Offset = S.takeNumber("offset");
  for (StringRef CachePolicy :
       {"glc", "slc", "dlc", "sc0", "sc1", "nt", "th", "scope"})
    S.takeModifier(CachePolicy);
  return true;
}

void Decoder::addPartner(const Twine &Mnemonic,
                         SmallVector<StringRef> Operands) {
  Statement Partner(P, Index, "");
  Partner.Mnemonic = Mnemonic.str();
  Partner.Operands = std::move(Operands);
  I->Partner = Decoder(P, Index, std::move(Partner)).run();
}

/// Rewrites the instructions that are others in disguise.
void Decoder::normalizeALU() {
  std::string Original = S.Mnemonic;
  StringRef Name = Original;
  if (Name == "s_getpc_b64") {
    S.Mnemonic = "s_mov_b64";
    S.Operands.push_back("0");
  } else if (Name.contains("_movrels_") || Name.contains("_movreld_")) {
    auto [Unit, Size] = Name.split("rel");
    I->IndexMode = Size[0] == 's' ? 1 : Instruction::IndexesResult;
    S.Mnemonic = (Unit + Size.drop_front()).str();
  } else if (Name.consume_front("v_dual_")) {
    S.Mnemonic = ("v_" + Name).str();
    if (Name == "cndmask_b32")
      S.Operands.push_back(vcc());
  } else if (Name.consume_front("v_cmpx_")) {
    S.Mnemonic = ("v_cmp_" + Name).str();
    if (Target.Generation < 10) {
      addPartner(S.Mnemonic, S.Operands);
      S.takeText();
    }
    S.Operands.insert(S.Operands.begin(), exec());
  } else if (S.Operands.size() == 2 && Name.consume_front("v_swap_")) {
    S.Mnemonic = ("v_mov_" + Name).str();
    addPartner(S.Mnemonic, {S.Operands[1], S.Operands[0]});
  } else if (S.Operands.size() == 2 && Name.contains("_saveexec")) {
    auto [Stem, Size] = Name.split("_saveexec");
    S.Mnemonic = (Stem + Size).str();
    addPartner("s_mov" + Size, {S.Operands[0], exec()});
    S.Operands = {exec(), S.Operands[1], exec()};
  } else if (Target.Generation == 8 && Name.consume_back("_u32") &&
             is_contained({"v_add", "v_sub", "v_subrev", "v_addc", "v_subb",
                           "v_subbrev"},
                          Name)) {
    S.Mnemonic = (Name + "_co_u32").str();
  }
}

Operand Decoder::takeALUOperand(Parameter Param) {
  if (Param.Place == Parameter::Destination)
    return I->Result;
  if (Param.Place == Parameter::SCC)
    return S.parseOperand("scc", Param.Ty);
  Operand O = S.takeOperand(Param.Ty);
  bool IsMask = Param.Ty.Kind == Type::LaneMask;
  unsigned Width = IsMask ? Target.WaveSize : Param.Ty.Width;
  if (O.Words && O.Words != (Width + 31) / 32 && O.Reg != SCC)
    S.fail("'" + O.Text + "' has the wrong size");
  if (O.isVector() && (IsMask || I->Kind == Instruction::ScalarALU))
    S.fail("'" + O.Text + "' must be a scalar");
  if ((O.FlipMask || O.ClearMask) && Param.Ty.Kind != Type::Float &&
      !(I->Op->Traits & Opcode::SignModifiers))
    S.fail("an integer operand takes no neg or abs");
  return O;
}

Field Decoder::takeSelection(StringRef Modifier) {
  StringRef Value = S.takeModifier(Modifier).value_or("DWORD");
  uint8_t Width = Value.consume_front("BYTE_")   ? 8
                  : Value.consume_front("WORD_") ? 16
                                                 : 32;
  unsigned Shift = Value == "DWORD" ? 0 : S.parseNumber(Value) * Width;
  if (Shift >= 32)
    S.fail("bad value for '" + Modifier + "'");
  return {uint8_t(Shift), Width};
}

void Decoder::applySDWA() {
  I->Sources[0].Part = takeSelection("src0_sel");
  if (I->Sources.size() > 1)
    I->Sources[1].Part = takeSelection("src1_sel");
  if (!I->Result.isVector())
    return;
  I->Result.Part = takeSelection("dst_sel");
  StringRef Unused = S.takeModifier("dst_unused").value_or("UNUSED_PRESERVE");
  I->Result.KeepsRest = Unused == "UNUSED_PRESERVE";
  I->Result.SignExtends = Unused == "UNUSED_SEXT";
  if (!I->Result.KeepsRest && !I->Result.SignExtends && Unused != "UNUSED_PAD")
    S.fail("bad value for 'dst_unused'");
}

void Decoder::applyPairModifiers() {
  unsigned Low = S.takeNumber("op_sel"), High = S.takeNumber("op_sel_hi", 7);
  unsigned NegLow = S.takeNumber("neg_lo"), NegHigh = S.takeNumber("neg_hi");
  for (auto [N, Source] : enumerate(I->Sources)) {
    if (!Source.Ty.IsPair) {
      if ((Low | ~High | NegLow | NegHigh) >> N & 1)
        S.fail("'" + Source.Text + "' is not a pair");
      continue;
    }
    Source.Part.Shift = (Low >> N & 1) * 16;
    Source.HighShift = (High >> N & 1) * 16;
    Source.FlipMask = (NegLow >> N & 1) << 15 | (NegHigh >> N & 1) << 31;
  }
}

void Decoder::applyHalfModifiers() {
  unsigned Selection = S.takeNumber("op_sel");
  auto Select = [&](Operand &O) {
    if (Selection & 1) {
      if (O.Ty.Width > 16)
        S.fail("op_sel on the whole word '" + O.Text + "'");
      O.Part = {16, 16};
    }
    Selection >>= 1;
  };
  for (Operand &Source : I->Sources)
    if (Source.Ty.Kind != Type::LaneMask)
      Select(Source);
  // Two-source instructions may list an unused third source.
  Selection = Selection != 0;
  Select(I->Result);
  if (I->Result.Ty.Width != 16)
    return;
  I->Result.Part.Width = 16;
  I->Result.KeepsRest =
      Target.Generation > 9 ||
      (Target.Generation == 9 &&
       (I->Op->Traits & Opcode::KeepsHalf || I->Result.Part.Shift));
}

bool Decoder::decodeALU() {
  StringRef Name = S.Mnemonic;
  bool IsSDWA = Name.consume_back("_sdwa");
  if (!Name.consume_back("_e32"))
    Name.consume_back("_e64");
  S.Mnemonic.resize(Name.size());
  normalizeALU();
  I->Op = Opcode::find(S.Mnemonic);
  if (!I->Op)
    return false;

  bool IsVector = S.Mnemonic[0] == 'v';
  I->Kind = IsVector ? Instruction::VectorALU : Instruction::ScalarALU;
  I->Result = takeALUOperand(I->Op->Result);
  if (I->Op->SecondResult != Flag::None)
    I->SecondResult = takeALUOperand(
        IsVector ? Parameter{{Type::LaneMask, 1}}
                 : Parameter{{Type::Unsigned, 1}, Parameter::SCC});
  for (Parameter Source : I->Op->Sources)
    I->Sources.push_back(takeALUOperand(Source));
  if (!IsVector)
    return true;

  if (I->Op->Traits & Opcode::Clamps)
    I->Clamp = S.takeModifier("clamp").has_value();
  if (!I->Op->Control.empty())
    I->Control = S.takeNumber(I->Op->Control);
  if (IsSDWA)
    applySDWA();
  else if (I->Sources[0].Ty.IsPair)
    applyPairModifiers();
  else
    applyHalfModifiers();
  return true;
}

std::unique_ptr<Instruction> Decoder::run() {
  I->Line = &P.Code[Index];
  std::string Name = S.Mnemonic;
  if (!decodeControl(Name) && !decodeWait(Name) && !decodeLaneAccess(Name) &&
      !decodeIndexMode(Name) && !decodeFloatMode(Name) &&
      !decodeFloatPair(Name) && !decodeMixed(Name) && !decodeMemory(Name) &&
      !decodeLocalMemory(Name) && !decodeALU())
    S.fail("unknown instruction '" + Name + "'");
  if (I->Kind != Instruction::Nop)
    S.expectEnd();
  return std::move(I);
}

std::unique_ptr<Instruction> carrylane::amdgpu::decode(const Program &P,
                                                       size_t Index) {
  auto [First, Second] = P.Code[Index].Text.split("::");
  std::unique_ptr<Instruction> I = Decoder(P, Index, {P, Index, First}).run();
  if (!Second.empty())
    I->Partner = Decoder(P, Index, {P, Index, Second}).run();
  return I;
}
