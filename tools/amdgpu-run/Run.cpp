//===- Run.cpp - carrylane-amdgpu-run -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs kernels from AMDGPU assembly and prints their buffers. The commands are
// described in docs/internals/amdgpu-interpreter.md.
//
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::amdgpu;

namespace {
class Shell {
public:
  Shell(Device &GPU, bool PrintsCounts)
      : GPU(GPU), PrintsCounts(PrintsCounts) {}
  void run(StringRef File, StringRef Script);

private:
  void runCommand();
  StringRef takeWord();
  LaunchArgument takeArgument();
  Memory::Bytes parseWords(StringRef Words) const;

  Device &GPU;
  bool PrintsCounts;
  SourceLine Line;
  StringRef Rest;
  StringMap<LaunchArgument> Named;
};
} // namespace

StringRef Shell::takeWord() {
  StringRef Word;
  std::tie(Word, Rest) = Rest.split(' ');
  Rest = Rest.ltrim();
  return Word;
}

Memory::Bytes Shell::parseWords(StringRef Words) const {
  Memory::Bytes Bytes;
  while (!(Words = Words.ltrim()).empty()) {
    uint32_t Word, Count = 1;
    if (Words.consumeInteger(16, Word) ||
        (Words.consume_front("*") && Words.consumeInteger(10, Count)))
      Line.fail("expected a hexadecimal word at '" + Words.take_front(16) +
                "'");
    while (Count--)
      for (unsigned Shift = 0; Shift != 32; Shift += 8)
        Bytes.push_back(Word >> Shift);
  }
  return Bytes;
}

LaunchArgument Shell::takeArgument() {
  if (Rest.consume_front("[")) {
    auto [Words, After] = Rest.split(']');
    Rest = After.ltrim();
    return {parseWords(Words), /*IsBuffer=*/true};
  }
  StringRef Word = takeWord();
  if (auto It = Named.find(Word); It != Named.end())
    return It->second;
  bool Minus = Word.consume_front("-");
  APInt Value;
  if (Word.getAsInteger(0, Value))
    Line.fail("unknown argument '" + Word + "'");
  unsigned Size = divideCeil(Value.getActiveBits(), 8);
  Value = Value.zextOrTrunc(8 * Size + 8);
  if (Minus)
    Value.negate();
  LaunchArgument Integer;
  Integer.IsNegative = Value.isNegative();
  for (unsigned I = 0; I != Size; ++I)
    Integer.Bytes.push_back(Value.extractBitsAsZExtValue(8, 8 * I));
  return Integer;
}

static void printBuffer(const Memory::Bytes &Bytes) {
  std::string Text;
  for (size_t Word = 0; Word != Bytes.size(); Word += 4) {
    if (Word)
      Text += ' ';
    for (size_t I = Word + 4; I-- != Word;) {
      Text += hexdigit(Bytes[I] >> 4, /*LowerCase=*/true);
      Text += hexdigit(Bytes[I] & 15, /*LowerCase=*/true);
    }
  }
  outs() << " [" << Text << ']';
}

void Shell::runCommand() {
  StringRef Name = takeWord();
  if (Rest.consume_front("= ")) {
    Named[Name] = takeArgument();
    return;
  }
  unsigned Threads;
  if (takeWord().getAsInteger(0, Threads))
    Line.fail("expected the number of threads");
  std::vector<LaunchArgument> Arguments;
  SmallVector<size_t> Printed;
  while (!Rest.empty()) {
    bool IsInput = Rest.consume_front("in:");
    Arguments.push_back(takeArgument());
    if (Arguments.back().IsBuffer && !IsInput)
      Printed.push_back(Arguments.size() - 1);
  }
  LaunchCounts Counts = GPU.launch(Line, Name, Threads, Arguments);
  outs() << Name << ':';
  for (size_t Index : Printed)
    printBuffer(Arguments[Index].Bytes);
  if (PrintsCounts)
    outs() << " waves=" << Counts.Waves << " vector=" << Counts.VectorALU
           << " scalar=" << Counts.ScalarALU
           << " backward=" << Counts.BackwardBranches;
  outs() << '\n';
}

void Shell::run(StringRef File, StringRef Script) {
  Line = {File, "", 0};
  for (StringRef Text : split(Script, '\n')) {
    Rest = Text.split('#').first.trim();
    Line.Text = Rest.take_front(120);
    ++Line.Number;
    if (!Rest.empty())
      runCommand();
  }
}

static std::unique_ptr<MemoryBuffer> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    fail(Path + ": " + Buffer.getError().message());
  return std::move(*Buffer);
}

int main(int Argc, char **Argv) {
  cl::OptionCategory Category("Interpreter options");
  cl::opt<std::string> AssemblyPath(cl::Positional, cl::Required,
                                    cl::desc("<assembly>"), cl::cat(Category));
  cl::opt<std::string> ScriptPath(cl::Positional, cl::init("-"),
                                  cl::desc("[commands]"), cl::cat(Category));
  cl::list<std::string> Commands("e", cl::desc("A command to run"),
                                 cl::cat(Category));
  cl::opt<unsigned> GroupSize("group-size", cl::init(256),
                              cl::desc("Threads in a work-group"),
                              cl::cat(Category));
  cl::opt<uint64_t> MaxSteps("max-steps", cl::init(10'000'000),
                             cl::desc("Instructions that one wave may run"),
                             cl::cat(Category));
  cl::opt<unsigned> Garbage("garbage",
                            cl::desc("Fill unset registers with this word"),
                            cl::cat(Category));
  cl::opt<int> Error(
      "approximate",
      cl::desc("1 or -1: round v_rcp and its kin as far up or down as allowed"),
      cl::cat(Category));
  cl::opt<bool> Counts("count", cl::desc("Print how many instructions ran"),
                       cl::cat(Category));
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(Argc, Argv, "AMDGPU interpreter for tests\n");
  if (GroupSize == 0 || GroupSize > 1024)
    fail("the group size must be from 1 to 1024");
  if (Error < -1 || Error > 1)
    fail("the direction of approximation must be -1, 0 or 1");

  LaunchOptions Options{GroupSize, MaxSteps, std::nullopt, int8_t(Error)};
  if (Garbage.getNumOccurrences())
    Options.Garbage = Garbage.getValue();
  std::unique_ptr<MemoryBuffer> Assembly = readFile(AssemblyPath);
  Device GPU(
      Program::parse(Assembly->getBufferIdentifier(), Assembly->getBuffer()),
      Options);
  if (Commands.empty())
    Shell(GPU, Counts).run("<commands>", readFile(ScriptPath)->getBuffer());
  else
    Shell(GPU, Counts).run("<commands>", join(Commands, "\n"));
}
