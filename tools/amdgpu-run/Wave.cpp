//===- Wave.cpp - The state of one wavefront ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace carrylane::amdgpu;

template <typename FunctionT>
static void forEachLane(uint64_t Mask, FunctionT Function) {
  for (; Mask; Mask &= Mask - 1)
    Function(unsigned(countr_zero(Mask)));
}

static uint64_t lowBits(unsigned Count) {
  return maskTrailingOnes<uint64_t>(Count);
}

/// The bits that a source means. This suits a mask of unset bits too.
static uint64_t extract(const Operand &O, uint64_t Raw) {
  if (O.Ty.IsPair)
    return (Raw >> O.Part.Shift & 0xffff) | (Raw >> O.HighShift & 0xffff) << 16;
  if (!O.Part.Width)
    return Raw;
  Raw >>= O.Part.Shift;
  return O.SignExtends ? SignExtend64(Raw, O.Part.Width)
                       : Raw & lowBits(O.Part.Width);
}

/// The reverse, for a destination that held \p Old.
static uint64_t insert(const Operand &O, uint64_t Old, uint64_t Value) {
  uint64_t Mask = lowBits(O.Part.Width);
  Value = O.SignExtends ? SignExtend64(Value, O.Part.Width) : Value & Mask;
  return Value << O.Part.Shift |
         (O.KeepsRest ? Old & ~(Mask << O.Part.Shift) : 0);
}

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

Wave::Wave(const Chip &Target, const Memory &Global,
           MutableArrayRef<TrackedByte> Local, const uint32_t *Garbage,
           FloatMode Mode)
    : Target(Target), Global(Global), Local(Local),
      Initial(Garbage ? Cell{*Garbage, 0} : Cell{0, ~0U}), Floats(Mode),
      Cells(V0, Initial) {
  Cells[SCC] = {Initial.Value & 1, Initial.Unset & 1};
}

Wave::Cell &Wave::cell(unsigned Reg, unsigned Lane) {
  return Cells[Reg < V0 ? Reg : V0 + (Reg - V0) * MaxLanes + Lane];
}

void Wave::allocate(unsigned EndReg) {
  if (EndReg > V0 && Cells.size() < V0 + (EndReg - V0) * MaxLanes)
    Cells.resize(V0 + (EndReg - V0) * MaxLanes, Initial);
}

void Wave::set(unsigned Reg, uint32_t Value, unsigned Lane) {
  allocate(Reg + 1);
  cell(Reg, Lane) = {Value, 0};
}

inline Bits Wave::readRaw(const Operand &O, unsigned Lane) {
  if (!O.Words)
    return {O.Constant};
  Cell Low = cell(O.Reg, Lane);
  Cell High = O.Words > 1 ? cell(O.Reg + 1, Lane) : Cell{0, 0};
  return {Make_64(High.Value, Low.Value), Make_64(High.Unset, Low.Unset)};
}

inline void Wave::writeRaw(const Operand &O, unsigned Lane, Bits Value) {
  if (!O.Words)
    return;
  Cell &Low = cell(O.Reg, Lane);
  if (O.Part.Width)
    Value = {insert(O, Low.Value, Value.Value),
             insert(O, Low.Unset, Value.Unset)};
  Low = {Lo_32(Value.Value), Lo_32(Value.Unset)};
  if (O.Words > 1)
    cell(O.Reg + 1, Lane) = {Hi_32(Value.Value), Hi_32(Value.Unset)};
}

Wave::Origin Wave::originOf(const Instruction &I, const Operand &O) const {
  for (unsigned R = O.Reg; R != O.Reg + O.Words; ++R)
    if (Origins[R].Line)
      return Origins[R];
  return {I.Line, O.Text};
}

void Wave::failUnset(const Instruction &I, const Operand &O,
                     StringRef Use) const {
  Origin From = originOf(I, O);
  I.Line->fail(Use + " depends on '" + From.Register +
               "', which is unset at line " + Twine(From.Line->Number));
}

uint64_t Wave::readSet(const Instruction &I, const Operand &O, unsigned Lane,
                       StringRef Use) {
  Bits Raw = readRaw(O, Lane);
  if (Raw.Unset)
    failUnset(I, O, Use);
  return Raw.Value;
}

uint64_t Wave::activeLanes(const Instruction &I) {
  Operand Exec;
  Exec.Text = "exec";
  Exec.Reg = EXEC;
  Exec.Words = Target.WaveSize / 32;
  return readSet(I, Exec, 0, "the set of active lanes");
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Returns whether any of the values has an unset bit.
bool Wave::readSource(const Operand &O, uint64_t Active, Lanes &Values) {
  uint64_t Used = lowBits(O.Ty.totalWidth()), Unset = 0;
  forEachLane(Active, [&](unsigned Lane) {
    Bits Raw = readRaw(O, Lane);
    unsigned Shift = O.Ty.Kind == Type::LaneMask ? Lane : 0;
    Values[Lane] = {(extract(O, Raw.Value >> Shift) & ~O.ClearMask) ^
                        O.FlipMask,
                    extract(O, Raw.Unset >> Shift) & ~O.ClearMask & Used};
    Unset |= Values[Lane].Unset;
  });
  return Unset;
}

void Wave::writeResult(const Operand &O, uint64_t Active, const Lanes &Values,
                       Origin From) {
  if (!O.Words)
    return;
  std::fill_n(Origins + O.Reg, O.Words, From);
  if (O.Ty.Kind != Type::LaneMask) {
    forEachLane(Active,
                [&](unsigned Lane) { writeRaw(O, Lane, Values[Lane]); });
    return;
  }
  Bits Mask;
  forEachLane(Active, [&](unsigned Lane) {
    Mask.Value |= Values[Lane].Value << Lane;
    Mask.Unset |= Values[Lane].Unset << Lane;
  });
  writeRaw(O, 0, Mask);
}

void Wave::executeALU(const Instruction &I) {
  bool IsScalar = I.Kind == Instruction::ScalarALU ||
                  (I.Result.isScalar() && I.Result.Ty.Kind != Type::LaneMask);
  uint64_t Active = IsScalar ? 1 : activeLanes(I);
  Origin From;
  for (unsigned N = 0; N != I.Sources.size(); ++N)
    if (readSource(I.Sources[N], Active, Gathered[N]))
      From = originOf(I, I.Sources[N]);

  Lanes Results, Flags;
  forEachLane(Active, [&](unsigned Lane) {
    auto Source = [&](unsigned N) {
      return N < I.Sources.size() ? Gathered[N][Lane] : Bits();
    };
    unsigned Control = I.Control;
    if (I.Op->Traits & Opcode::ReadsVCC)
      Control = cell(VCC + Lane / 32, 0).Value >> Lane % 32 & 1;
    Outcome Out =
        evaluate(I, Source(0), Source(1), Source(2), {Lane, Control, Floats});
    Results[Lane] = Out.Result;
    Flags[Lane] = Out.Flag;
  });
  if (I.Partner)
    executeALU(*I.Partner);
  writeResult(I.Result, Active, Results, From);
  writeResult(I.SecondResult, Active, Flags, From);
}

void Wave::executeIndexed(Instruction I, unsigned Mode) {
  Operand Index;
  Index.Text = "m0";
  Index.Reg = M0;
  Index.Words = 1;
  uint64_t Offset = readSet(I, Index, 0, "the register");
  auto Move = [&](Operand &O) {
    if (!O.Words || O.Reg + O.Words + Offset > (O.isVector() ? A0 : VCC))
      I.Line->fail("no register at " + Twine(Offset) + " past '" + O.Text +
                   "'");
    O.Reg += Offset;
    allocate(O.Reg + O.Words);
  };
  for (unsigned N = 0; N != I.Sources.size(); ++N)
    if (Mode >> N & 1)
      Move(I.Sources[N]);
  if (Mode & Instruction::IndexesResult)
    Move(I.Result);
  executeALU(I);
}

void Wave::executeLaneAccess(const Instruction &I) {
  // With no lane active, v_readfirstlane_b32 reads lane 0.
  unsigned Lane = I.Sources.size() == 1
                      ? countr_zero(activeLanes(I))
                      : readSet(I, I.Sources[1], 0, "the lane");
  Lane %= Target.WaveSize;
  Bits Value = readRaw(I.Sources[0], Lane);
  Origins[I.Result.Reg] = Value.Unset ? originOf(I, I.Sources[0]) : Origin();
  writeRaw(I.Result, Lane, Value);
}

/// An inactive lane gives 0. From GFX10 on, each half of a wave64 is alone.
void Wave::executePermute(const Instruction &I) {
  uint64_t Active = activeLanes(I);
  unsigned Reach = Target.Generation < 10 ? 64 : 32;
  Lanes Values;
  forEachLane(Active, [&](unsigned Lane) {
    uint64_t Address = readSet(I, I.Sources[0], Lane, "the lane") + I.Offset;
    unsigned From = alignDown(Lane, Reach) + Address / 4 % Reach;
    Values[Lane] = Active >> From & 1 ? readRaw(I.Sources[1], From) : Bits();
  });
  writeResult(I.Result, Active, Values, originOf(I, I.Sources[1]));
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

uint64_t Wave::computeAddress(const Instruction &I, unsigned Lane) {
  uint64_t Address = I.Offset;
  if (I.Space == AddressSpace::Local)
    return Make_64(Memory::SharedAperture,
                   Address + readSet(I, I.Sources[0], Lane, "the address"));
  for (unsigned N = 0; N != I.Sources.size() - (I.Kind == Instruction::Store);
       ++N) {
    uint64_t Term = readSet(I, I.Sources[N], Lane, "the address");
    // A buffer's scalar offset counts the bytes of all lanes.
    Address += I.Space == AddressSpace::Buffer && N == 1
                   ? Term / Target.WaveSize
                   : Term;
  }
  if (I.Kind == Instruction::ScalarLoad)
    return alignDown(Address, std::min(I.AccessSize, 4U));
  if (I.Space == AddressSpace::Scratch || I.Space == AddressSpace::Buffer)
    return Make_64(Memory::PrivateAperture, Address);
  return Address;
}

/// Returns null if \p Address is neither in scratch memory nor in LDS.
TrackedByte *Wave::findTracked(const Instruction &I, uint64_t Address,
                               unsigned Lane, unsigned Size) {
  if (I.Space != AddressSpace::Global &&
      Hi_32(Address) == Memory::SharedAperture)
    return uint64_t(Lo_32(Address)) + Size <= Local.size()
               ? &Local[Lo_32(Address)]
               : nullptr;
  constexpr uint32_t Limit = 1 << 18;
  if (I.Space == AddressSpace::Global ||
      Hi_32(Address) != Memory::PrivateAperture || Lo_32(Address) >= Limit)
    return nullptr;
  std::vector<TrackedByte> &Stack = Scratch[Lane];
  if (Stack.size() < Lo_32(Address) + Size)
    Stack.resize(alignTo(Lo_32(Address) + Size, 256),
                 {uint8_t(Initial.Value), uint8_t(Initial.Unset)});
  return &Stack[Lo_32(Address)];
}

[[noreturn]] static void failAddress(const Instruction &I, uint64_t Address,
                                     unsigned Lane) {
  I.Line->fail("lane " + Twine(Lane) + " is out of bounds at address 0x" +
               Twine::utohexstr(Address));
}

Bits Wave::load(const Instruction &I, uint64_t Address, unsigned Lane,
                unsigned Size) {
  Bits Loaded;
  if (const TrackedByte *Bytes = findTracked(I, Address, Lane, Size)) {
    for (unsigned N = 0; N != Size; ++N) {
      Loaded.Value |= uint64_t(Bytes[N].Value) << 8 * N;
      Loaded.Unset |= uint64_t(Bytes[N].Unset) << 8 * N;
    }
  } else if (const uint8_t *Bytes = Global.find(Address, Size)) {
    for (unsigned N = 0; N != Size; ++N)
      Loaded.Value |= uint64_t(Bytes[N]) << 8 * N;
  } else if (Global.find(alignDown(Address, 64), 1)) {
    // The back end may widen a load up to its alignment.
    Loaded.Unset = lowBits(8 * Size);
  } else {
    failAddress(I, Address, Lane);
  }
  return Loaded;
}

void Wave::store(const Instruction &I, uint64_t Address, unsigned Lane,
                 unsigned Size, Bits Value) {
  if (TrackedByte *Bytes = findTracked(I, Address, Lane, Size)) {
    for (unsigned N = 0; N != Size; ++N)
      Bytes[N] = {uint8_t(Value.Value >> 8 * N), uint8_t(Value.Unset >> 8 * N)};
    return;
  }
  uint8_t *Bytes = Global.find(Address, Size);
  if (!Bytes)
    failAddress(I, Address, Lane);
  if (Value.Unset & lowBits(8 * Size))
    failUnset(I, I.Sources.back(), "the stored value");
  for (unsigned N = 0; N != Size; ++N)
    Bytes[N] = Value.Value >> 8 * N;
}

/// Loads or stores the words of \p Data, which lie at \p Address.
void Wave::transfer(const Instruction &I, Operand Data, uint64_t Address,
                    unsigned Lane) {
  unsigned Size = std::min(I.AccessSize, 4U);
  unsigned End = Data.Reg + std::exchange(Data.Words, 1);
  for (; Data.Reg != End; ++Data.Reg, Address += 4) {
    if (I.Kind == Instruction::Store) {
      Bits Raw = readRaw(Data, Lane);
      store(I, Address, Lane, Size,
            {extract(Data, Raw.Value), extract(Data, Raw.Unset)});
      continue;
    }
    Bits Loaded = load(I, Address, Lane, Size);
    if (Data.Ty.Kind == Type::Signed)
      Loaded = {uint64_t(SignExtend64(Loaded.Value, 8 * Size)),
                uint64_t(SignExtend64(Loaded.Unset, 8 * Size))};
    writeRaw(Data, Lane, Loaded);
    Origins[Data.Reg] = Loaded.Unset ? Origin{I.Line, Data.Text} : Origin();
  }
}

void Wave::executeMemory(const Instruction &I) {
  bool Stores = I.Kind == Instruction::Store;
  Operand First = Stores ? I.Sources.back() : I.Result, Second = First;
  if (I.SecondOffset && Stores) {
    First = I.Sources[1];
  } else if (I.SecondOffset) {
    Second.Words = First.Words /= 2;
    Second.Reg += First.Words;
  }
  uint64_t Active = I.Kind == Instruction::ScalarLoad ? 1 : activeLanes(I);
  forEachLane(Active, [&](unsigned Lane) {
    uint64_t Address = computeAddress(I, Lane);
    transfer(I, First, Address, Lane);
    if (I.SecondOffset)
      transfer(I, Second,
               Make_64(Hi_32(Address), Address - I.Offset + *I.SecondOffset),
               Lane);
  });
}

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

uint64_t Wave::execute(const Instruction &I, uint64_t Next) {
  for (const Instruction *Part = &I; Part; Part = Part->Partner.get()) {
    allocate(Part->Result.Reg + Part->Result.Words);
    for (const Operand &Source : Part->Sources)
      allocate(Source.Reg + Source.Words);
  }
  switch (I.Kind) {
  case Instruction::ScalarALU:
  case Instruction::VectorALU:
    if (unsigned Mode = I.IndexMode | (I.isVALU() ? IndexMode : 0))
      executeIndexed(I, Mode);
    else
      executeALU(I);
    break;
  case Instruction::SetIndexMode:
    IndexMode = I.IndexMode;
    if (IndexMode)
      set(M0, readSet(I, I.Sources[0], 0, "the index") & 0xff);
    break;
  case Instruction::SetFloatMode:
    Floats.Subnormals =
        (Floats.Subnormals & ~I.ModeMask) | (I.Control & I.ModeMask);
    break;
  case Instruction::ReadLane:
  case Instruction::WriteLane:
    executeLaneAccess(I);
    break;
  case Instruction::Permute:
    executePermute(I);
    break;
  case Instruction::ScalarLoad:
  case Instruction::Load:
  case Instruction::Store:
    executeMemory(I);
    break;
  case Instruction::Branch:
    if (I.Sources.empty() ||
        !readSet(I, I.Sources[0], 0, "the branch") == I.BranchesOnZero)
      return I.Target;
    break;
  case Instruction::Jump: {
    uint64_t Address = readSet(I, I.Sources[0], 0, "the jump");
    writeRaw(I.Result, 0, {Next});
    return Address;
  }
  case Instruction::Barrier:
  case Instruction::Wait:
  case Instruction::Nop:
  case Instruction::End:
    break;
  }
  return Next;
}
