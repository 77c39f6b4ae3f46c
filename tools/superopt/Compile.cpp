//===- Compile.cpp - The compilers' word on a candidate -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compile.h"
#include "PrintIR.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

static constexpr const char *KernelTemplate = R"(
define {0}_kernel void @k{1}(ptr addrspace(1) %base) {{
  %thread = call i32 @llvm.{2}.x()
  %p = getelementptr [4 x i32], ptr addrspace(1) %base, i32 %thread
  %p.a = getelementptr i32, ptr addrspace(1) %p, i32 1
  %p.b = getelementptr i32, ptr addrspace(1) %p, i32 2
  %a = load volatile i32, ptr addrspace(1) %p.a
  %b = load volatile i32, ptr addrspace(1) %p.b
{3}  store i32 %result, ptr addrspace(1) %p
  ret void
}
)";

namespace {
struct ScratchFile {
  explicit ScratchFile(StringRef Suffix) {
    OrExit(errorCodeToError(
        sys::fs::createTemporaryFile("superopt", Suffix, Path)));
    Remover.setFile(Path);
  }

  SmallString<64> Path;
  FileRemover Remover;
};
} // namespace

static Error runTool(SmallVector<StringRef> Command,
                     ArrayRef<std::string> Flags = {},
                     std::optional<StringRef> Output = std::nullopt) {
  ErrorOr<std::string> Program = sys::findProgramByName(Command[0]);
  if (!Program)
    return createStringError(Command[0] + " is not on the path; "
                                          "utils/superopt/run sets it up");
  append_range(Command, Flags);
  if (sys::ExecuteAndWait(*Program, Command, std::nullopt,
                          {std::nullopt, Output, std::nullopt}))
    return createStringError("this failed: " + join(Command, " "));
  return Error::success();
}

/// \p Declarations, if any, are of markers to be lowered.
static Expected<std::vector<unsigned>>
countBodies(std::vector<std::string> Bodies, StringRef Declarations,
            const Target &T) {
  Bodies.emplace_back("  %result = xor i32 %a, %b\n");
  ScratchFile IR("ll"), Assembly("s"), Cubin("cubin"), Listing("txt");
  if (Error E = writeToOutput(IR.Path, [&](raw_ostream &OS) {
        for (auto [Index, Body] : enumerate(Bodies))
          OS << formatv(KernelTemplate, T.isAMD() ? "amdgpu" : "ptx", Index,
                        T.isAMD() ? "amdgcn.workitem.id"
                                  : "nvvm.read.ptx.sreg.tid",
                        Body);
        OS << Declarations;
        return Error::success();
      }))
    return E;

  if (!Declarations.empty())
    if (Error E = runTool({CARRYLANE_OPT, "-load-pass-plugin", CARRYLANE_PLUGIN,
                           "-passes=carrylane", IR.Path, "-o", IR.Path},
                          T.flags()))
      return E;
  if (Error E = runTool({CARRYLANE_LLC, "-O3", IR.Path, "-o", Assembly.Path},
                        T.flags()))
    return E;
  if (!T.isAMD())
    if (Error E = runTool(
            {"ptxas", "-arch", T.Name, Assembly.Path, "-o", Cubin.Path}))
      return E;
  if (Error E = runTool({"python3", CARRYLANE_COUNT_SCRIPT,
                         T.isAMD() ? Assembly.Path : Cubin.Path},
                        {}, Listing.Path))
    return E;

  auto Lines = MemoryBuffer::getFile(Listing.Path);
  if (!Lines)
    return createFileError(Listing.Path, Lines.getError());
  std::vector<unsigned> Counts(Bodies.size());
  for (StringRef Line : split((*Lines)->getBuffer(), '\n'))
    if (unsigned Index = 0; Line.consume_front("k") &&
                            !Line.consumeInteger(10, Index) &&
                            Line.consume_front(" "))
      Line.consumeInteger(10, Counts[Index]);
  if (is_contained(Counts, 0u))
    return createStringError("count.py missed a kernel");
  unsigned Floor = Counts.back();
  Counts.pop_back();
  for (unsigned &Count : Counts)
    Count = Count + 1 - Floor;
  return Counts;
}

std::vector<unsigned> superopt::countSequences(ArrayRef<Sequence> Candidates,
                                               const Target &T) {
  std::vector<std::string> Bodies;
  for (const Sequence &Steps : Candidates)
    Bodies.push_back(printIR(Steps, T));
  return OrExit(countBodies(Bodies, "", T));
}

std::vector<unsigned> superopt::countRecipes(ArrayRef<Op> Ops,
                                             const Target &T) {
  std::vector<std::string> Bodies;
  std::string Declarations;
  for (Op O : Ops) {
    StringRef Operands[] = {"i32 %a", "i32 %b", "i32 0"};
    auto Marker = [&](ArrayRef<StringRef> List) {
      return "i32 @carrylane." + O.name() + "(" +
             join(List.take_front(O.numOperands()), ", ") + ")\n";
    };
    Bodies.push_back("  %result = call " + Marker(Operands));
    Declarations += "declare " + Marker({"i32", "i32", "i32"});
  }
  return OrExit(countBodies(Bodies, Declarations, T));
}
