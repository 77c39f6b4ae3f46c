//===- Results.cpp - What the searches have established -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Results.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

std::optional<Op> superopt::mirrorImage(Op O) {
  if (!O.isCompare() || CmpInst::isEquality(O.predicate()))
    return std::nullopt;
  return Op::compare(O.shape(), CmpInst::getSwappedPredicate(O.predicate()),
                     O.L);
}

static std::string modelDigest(const Model &M) {
  return utohexstr(uint32_t(xxh3_64bits(M.describe())), /*LowerCase=*/true, 8);
}

Error Results::readRow(StringRef Line) {
  SmallVector<StringRef, 6> Cells;
  Line.trim().split(Cells, '\t');
  Finding F;
  if (Cells.size() != 6 || !to_integer(Cells[3], F.Bound, 10) || !F.Bound ||
      !to_integer(Cells[4], F.Count, 10))
    return createStringError("expected a target, an operation, a model, a "
                             "bound, a count and a sequence, between tabs");
  const Target *T = Target::find(Cells[0]);
  if (!T)
    return createStringError("no target is named '" + Cells[0] + "'");
  std::optional<Op> O = Op::fromName(Cells[1]);
  if (!O)
    return createStringError("no operation is named '" + Cells[1] + "'");

  Model M(*T, O->L);
  if (Cells[2] != modelDigest(M))
    F.Bound = 1;
  if (Cells[5] != "-")
    if (Error E = parse(Cells[5], M).moveInto(F.Steps))
      return E;
  Rows[{T, O->Kind, O->L.Count}] = F;
  return Error::success();
}

Expected<Results> Results::read(StringRef Path) {
  Results All;
  if (!sys::fs::exists(Path))
    return All;
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  for (line_iterator Line(**File, /*SkipBlanks=*/true, '#'); !Line.is_at_end();
       ++Line)
    if (Error E = All.readRow(*Line))
      return createFileError(Path, Line.line_number(), std::move(E));
  return All;
}

Error Results::write(StringRef Path) const {
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << "# Written by carrylane-superopt; see "
          "docs/internals/superoptimiser.md.\n"
          "# target\toperation\tmodel\tbound\tcount\tsequence\n";
    for (const auto &[Key, F] : Rows) {
      auto [T, Kind, LaneCount] = Key;
      Op O{Kind, Lanes{LaneCount}};
      OS << T->Name << '\t' << O.name() << '\t' << modelDigest(Model(*T, O.L))
         << '\t' << F.Bound << '\t' << F.Count << '\t'
         << (F.Steps.empty() ? "-" : print(F.Steps)) << '\n';
    }
    return Error::success();
  });
}

Finding Results::get(const Target &T, Op O) const {
  auto It = Rows.find({&T, O.Kind, O.L.Count});
  return It == Rows.end() ? Finding() : It->second;
}

void Results::set(const Target &T, Op O, const Finding &F) {
  Rows[{&T, O.Kind, O.L.Count}] = F;
  if (std::optional<Op> Image = mirrorImage(O))
    Rows[{&T, Image->Kind, O.L.Count}] = {F.Bound, mirrored(F.Steps), F.Count};
}
