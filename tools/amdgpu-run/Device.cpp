//===- Device.cpp - Launching kernels -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Sets up memory and registers as the AMDHSA ABI describes.
//
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "Hazards.h"
#include "Wave.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"
#include <list>

using namespace llvm;
using namespace carrylane::amdgpu;

struct Device::Dispatch {
  const SourceLine &Command;
  const Kernel &K;
  uint64_t Entry;
  Memory Global = {};
  uint64_t KernargAddress = 0, PacketAddress = 0;
  LaunchCounts Counts = {};
};

struct Device::RunningWave {
  Wave State;
  Hazards Checker;
  uint64_t PC;
  const SourceLine *Last;
  uint64_t Steps = 0;
};

static void put(Memory::Bytes &To, unsigned Offset, unsigned Size,
                uint64_t Value) {
  for (unsigned I = 0; I != Size; ++I, Value >>= 8)
    To[Offset + I] = Value;
}

static uint64_t hiddenArgument(StringRef Kind, unsigned Threads,
                               unsigned GroupSize) {
  return StringSwitch<uint64_t>(Kind)
      .Case("block_count_x", Threads / GroupSize)
      .Case("group_size_x", GroupSize)
      .Case("remainder_x", Threads % GroupSize)
      .StartsWith("block_count_", 1)
      .StartsWith("group_size_", 1)
      .Case("grid_dims", 1)
      .Case("private_base", Memory::PrivateAperture)
      .Case("shared_base", Memory::SharedAperture)
      .Default(0);
}

/// The fields of an HSA kernel dispatch packet that code reads.
static Memory::Bytes makePacket(unsigned Threads, unsigned GroupSize) {
  Memory::Bytes Packet(64);
  for (unsigned Axis = 0; Axis != 3; ++Axis) {
    put(Packet, 4 + 2 * Axis, 2, Axis ? 1 : GroupSize);
    put(Packet, 12 + 4 * Axis, 4, Axis ? 1 : Threads);
  }
  return Packet;
}

static void putArgument(Memory::Bytes &Kernargs, const Argument &Formal,
                        LaunchArgument &Actual, Memory &Global,
                        const SourceLine &Command) {
  if (Actual.IsBuffer && Formal.Size == 8) {
    put(Kernargs, Formal.Offset, 8, Global.map(Actual.Bytes));
    return;
  }
  if (Actual.IsBuffer || Actual.Bytes.size() > Formal.Size)
    Command.fail("the argument at offset " + Twine(Formal.Offset) +
                 " holds only " + Twine(Formal.Size) + " bytes");
  Actual.Bytes.resize(Formal.Size, Actual.IsNegative ? 0xff : 0);
  std::copy_n(Actual.Bytes.data(), Formal.Size, &Kernargs[Formal.Offset]);
}

Device::Device(Program P, LaunchOptions Options)
    : P(std::move(P)), Options(Options), Decoded(this->P.Code.size()) {}

LaunchCounts Device::launch(const SourceLine &Command, StringRef KernelName,
                            unsigned Threads,
                            MutableArrayRef<LaunchArgument> Arguments) {
  auto Found = P.Kernels.find(KernelName);
  if (Found == P.Kernels.end())
    Command.fail("no kernel '" + KernelName + "'");
  Dispatch D{Command, Found->second, P.Symbols.lookup(KernelName)};
  if (D.K.Descriptor.lookup("user_sgpr_kernarg_preload_length"))
    Command.fail("preloaded arguments are not supported");

  Memory::Bytes Kernargs, Packet = makePacket(Threads, Options.GroupSize);
  D.Global.map(P.Data);
  D.KernargAddress = D.Global.map(Kernargs);
  D.PacketAddress = D.Global.map(Packet);
  unsigned Explicit = 0;
  for (const Argument &Formal : D.K.Arguments) {
    Kernargs.resize(alignTo(Formal.Offset + Formal.Size, 4));
    if (StringRef Kind = Formal.Kind; Kind.consume_front("hidden_"))
      put(Kernargs, Formal.Offset, Formal.Size,
          hiddenArgument(Kind, Threads, Options.GroupSize));
    else if (++Explicit <= Arguments.size())
      putArgument(Kernargs, Formal, Arguments[Explicit - 1], D.Global, Command);
  }
  if (Explicit != Arguments.size())
    Command.fail("'" + KernelName + "' takes " + Twine(Explicit) +
                 " arguments");

  for (unsigned Group = 0; Threads; ++Group) {
    unsigned Items = std::min(Threads, Options.GroupSize);
    runGroup(D, Group, Items);
    Threads -= Items;
  }
  return D.Counts;
}

/// The waves take turns, each running from one barrier to the next.
void Device::runGroup(Dispatch &D, unsigned Group, unsigned Items) {
  uint8_t Subnormals = D.K.Descriptor.lookup("float_denorm_mode_32") |
                       D.K.Descriptor.lookup("float_denorm_mode_16_64") << 2;
  // The back end may widen a load up to its alignment.
  std::vector<TrackedByte> Local(
      alignTo(D.K.Descriptor.lookup("group_segment_fixed_size"), 16));
  std::list<RunningWave> Waiting;
  for (unsigned First = 0; First < Items; First += P.Target.WaveSize) {
    Waiting.push_back({Wave(P.Target, D.Global, Local,
                            Options.Garbage ? &*Options.Garbage : nullptr,
                            {Subnormals, Options.Error}),
                       Hazards(P.Target), D.Entry, &D.Command});
    startWave(D, Waiting.back().State, Group, First,
              std::min(Items - First, P.Target.WaveSize));
    if (!runToBarrier(D, Waiting.back()))
      Waiting.pop_back();
  }
  while (!Waiting.empty())
    for (auto It = Waiting.begin(); It != Waiting.end();)
      It = runToBarrier(D, *It) ? std::next(It) : Waiting.erase(It);
}

void Device::startWave(Dispatch &D, Wave &W, unsigned Group, unsigned FirstItem,
                       unsigned Items) {
  ++D.Counts.Waves;
  unsigned Next = 0;
  auto Pass = [&](StringRef Directive, unsigned Words, uint64_t Value) {
    if (D.K.Descriptor.lookup(Directive))
      for (; Words; --Words, Value >>= 32)
        W.set(Next++, Value);
  };
  Pass("user_sgpr_private_segment_buffer", 4, 0);
  Pass("user_sgpr_dispatch_ptr", 2, D.PacketAddress);
  Pass("user_sgpr_queue_ptr", 2, 0);
  Pass("user_sgpr_kernarg_segment_ptr", 2, D.KernargAddress);
  Pass("user_sgpr_dispatch_id", 2, 0);
  Pass("user_sgpr_flat_scratch_init", 2, 0);
  Pass("user_sgpr_private_segment_size", 1, 0);
  Next = std::max(Next, D.K.Descriptor.lookup("user_sgpr_count"));
  if (P.Target.Generation >= 12) {
    W.set(TTMP0 + 9, Group);
    W.set(TTMP0 + 7, 0);
  } else {
    Pass("system_sgpr_workgroup_id_x", 1, Group);
    Pass("system_sgpr_workgroup_id_y", 1, 0);
    Pass("system_sgpr_workgroup_id_z", 1, 0);
    Pass("system_sgpr_private_segment_wavefront_offset", 1, 0);
  }
  uint64_t Exec = maskTrailingOnes<uint64_t>(Items);
  W.set(EXEC, Lo_32(Exec));
  W.set(EXEC + 1, Hi_32(Exec));
  unsigned LastAxis = P.Target.PacksWorkItemIDs
                          ? 0
                          : D.K.Descriptor.lookup("system_vgpr_workitem_id");
  for (unsigned Axis = 0; Axis <= std::min(LastAxis, 2U); ++Axis)
    for (unsigned Lane = 0; Lane != Items; ++Lane)
      W.set(V0 + Axis, Axis ? 0 : FirstItem + Lane, Lane);
}

/// Returns false once the wave has ended.
bool Device::runToBarrier(Dispatch &D, RunningWave &R) {
  auto &[W, Checker, PC, Last, Steps] = R;
  while (Steps++ != Options.MaxSteps) {
    uint64_t Index = PC - Program::CodeAddress;
    if (Index >= Decoded.size())
      Last->fail("control leaves the code");
    if (!Decoded[Index])
      Decoded[Index] = decode(P, Index);
    const Instruction &I = *Decoded[Index];
    if (I.Kind == Instruction::End)
      return false;
    Checker.issue(I);
    PC = W.execute(I, PC + 1);
    Last = I.Line;
    D.Counts.VectorALU += I.isVALU();
    D.Counts.ScalarALU += I.Kind == Instruction::ScalarALU;
    D.Counts.BackwardBranches +=
        I.Kind == Instruction::Branch && PC - Program::CodeAddress <= Index;
    if (I.Kind == Instruction::Barrier)
      return true;
  }
  Last->fail("still running after " + Twine(Options.MaxSteps) +
             " instructions");
}
