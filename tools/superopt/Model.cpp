//===- Model.cpp - What the search may use on a target --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

namespace {
enum TargetSet : unsigned {
  SM80 = 1,
  SM90 = 2,
  SM120 = 4,
  GFX9 = 8,
  GFX11 = 16,
  NVIDIA = SM80 | SM90 | SM120,
  AMD = GFX9 | GFX11,
  All = NVIDIA | AMD,
  Packed = All & ~SM80,
  Video = SM80 | SM90,
};
} // namespace

ArrayRef<Target> Target::all() {
  static const Target Targets[] = {{"sm_80", SM80, 1},
                                   {"sm_90", SM90, 1},
                                   {"sm_120", SM120, 1},
                                   {"gfx942", GFX9, 1},
                                   {"gfx1100", GFX11, 2}};
  return Targets;
}

const Target *Target::find(StringRef Name) {
  const Target *T =
      find_if(all(), [&](const Target &Other) { return Other.Name == Name; });
  return T == all().end() ? nullptr : T;
}

std::vector<std::string> Target::flags() const {
  std::string Chip = "-mcpu=" + Name.str();
  if (isAMD())
    return {"-mtriple=amdgcn-amd-amdhsa", Chip};
  return {"-mtriple=nvptx64-nvidia-cuda", Chip, "-mattr=+ptx87"};
}

ArrayRef<Form> Form::all() {
  using namespace batch;
  static const Form Forms[] = {
#define INSTRUCTION(Name, Targets, Operands, Symmetric, Immediate, Issue,      \
                    Meaning)                                                   \
  {Name,                                                                       \
   Targets,                                                                    \
   Operands,                                                                   \
   Symmetric,                                                                  \
   Immediate,                                                                  \
   Issue,                                                                      \
   [](Source Xs, Source Ys, Source Zs, [[maybe_unused]] uint32_t N,            \
      Batch *Out, size_t Count) __attribute__((flatten)) {                     \
     for (size_t I = 0; I != Count; ++I) {                                     \
       [[maybe_unused]] Batch X = Xs.First[I * Xs.Step],                       \
                              Y = Ys.First[I * Ys.Step],                       \
                              Z = Zs.First[I * Zs.Step];                       \
       Out[I] = Meaning;                                                       \
     }                                                                         \
   }},
#include "Instructions.def"
  };
  return Forms;
}

/// The selectors that move whole lanes, or spread their signs, within each pair
/// of lanes. Swapping the operands gives those whose even lane is the second's.
static std::vector<uint32_t> laneSelectors(Lanes L) {
  // A choice is an operand (4), a sign (8), and the even or odd lane (1).
  auto Nibbles = [&](unsigned Choice) -> uint32_t {
    if (L == Bytes)
      return Choice * 0x101 + 0x200;
    unsigned Low = (Choice & 12) + 2 * (Choice & 1);
    return Choice & 8 ? (Low + 1) * 0x11 : Low * 0x11 + 0x10;
  };
  std::vector<uint32_t> Selectors;
  for (unsigned Odd : {0, 1, 4, 5, 8, 9, 12, 13})
    for (unsigned Even : {0, 1, 8, 9})
      Selectors.push_back(Nibbles(Odd) << L.bits() / 2 | Nibbles(Even));
  return Selectors;
}

Model::Model(const Target &T, Lanes L) : T(T), L(L) {
  uint32_t EvenLanes = L == Bytes ? 0x00ff00ff : 0x0000ffff;
  Constants = {0,           UINT32_MAX,  L.ones(),  ~L.ones(),
               L.topBits(), L.lowBits(), EvenLanes, ~EvenLanes};
  if (!T.isAMD())
    append_range(Constants, std::array{-L.ones(), 0x80000000});
  if (L == Halves)
    Constants.push_back(L.topBits() | L.ones());
  else
    Constants.push_back(T.isAMD() ? 12 * L.ones() : L.laneMask());

  Immediates[Form::None] = {0};
  append_range(Immediates[Form::Table], seq(256u));
  Immediates[Form::Selector] = laneSelectors(L);
  Immediates[Form::Shift] = {1, L.bits() - 1, L.bits()};
  Immediates[Form::HalfShift] = Immediates[Form::Shift];
  for (const Form &F : Form::all())
    if (F.Targets & T.Bit) {
      Forms.push_back(&F);
      erase_if(Immediates[F.Immediate],
               [&](uint32_t N) { return !isValidImmediate(F, N); });
    }
}

bool Model::isValidImmediate(const Form &F, uint32_t Immediate) const {
  switch (F.Immediate) {
  case Form::None:
    return Immediate == 0;
  case Form::Table:
    return Immediate <= UINT8_MAX;
  case Form::Selector:
    // v_perm_b32 spreads the signs of odd bytes only.
    return Immediate <= UINT16_MAX &&
           !(T.isAMD() && (Immediate >> 3 & ~Immediate & 0x1111));
  case Form::Shift:
    return Immediate && Immediate < 32;
  case Form::HalfShift:
    return Immediate && Immediate < 16;
  }
  llvm_unreachable("covered switch");
}

const Form *Model::find(StringRef Name) const {
  auto It = find_if(Forms, [&](const Form *F) { return F->Name == Name; });
  return It == Forms.end() ? nullptr : *It;
}

std::string Model::describe() const {
  std::string Text;
  raw_string_ostream OS(Text);
  auto Line = [&](StringRef Part) -> raw_ostream & {
    return OS << T.Name << '\t' << L.Count << '\t' << Part << '\t';
  };
  auto Numbers = [&](StringRef Part, ArrayRef<uint32_t> Pool, unsigned Width) {
    interleave(
        Pool, Line(Part),
        [&](uint32_t N) { OS << format_hex_no_prefix(N, Width); }, " ");
    OS << '\n';
  };
  interleave(
      Forms, Line("instructions"),
      [&](const Form *F) { OS << F->Name << '(' << F->Operands << ')'; }, " ");
  OS << '\n';
  Line("constants an instruction") << T.MaxConstants << '\n';
  Numbers("constants", Constants, 8);
  Numbers("selectors", Immediates[Form::Selector], 4);
  interleave(Immediates[Form::Shift], Line("shifts"), " ");
  OS << '\n';
  return Text;
}
