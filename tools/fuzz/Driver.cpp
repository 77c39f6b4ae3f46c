//===- Driver.cpp - Runs a fuzz target without libFuzzer ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: TARGET SEEDS DICTIONARY COUNT
//
// Tries each seed, and then COUNT edits of them, the same ones in every run.
//
//===----------------------------------------------------------------------===//

#include "Target.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <random>

using namespace llvm;
using namespace carrylane;

/// The lines of a file, without quotes round them and with escapes replaced.
static std::vector<std::string> readEntries(StringRef Path) {
  std::unique_ptr<MemoryBuffer> File =
      OrExit(errorOrToExpected(MemoryBuffer::getFile(Path)));
  std::vector<std::string> Entries;
  for (StringRef Line : split(File->getBuffer().rtrim(), '\n')) {
    Line.consume_back("\r");
    if (Line.consume_front("\""))
      Line = Line.drop_back();
    std::string &Entry = Entries.emplace_back();
    while (!Line.empty()) {
      bool IsHex = Line.consume_front("\\x");
      Line.consume_front("\\");
      StringRef Spelling = Line.take_front(1 + IsHex);
      Entry += IsHex ? fromHex(Spelling) : Spelling.str();
      Line = Line.drop_front(Spelling.size());
    }
  }
  return Entries;
}

static void tryInput(const std::string &Input) {
  PrettyStackTraceString Note(Input.c_str());
  LLVMFuzzerTestOneInput(arrayRefFromStringRef(Input).data(), Input.size());
}

int main(int Argc, char **Argv) {
  EnablePrettyStackTrace();
  unsigned Count = 0;
  if (Argc != 4 || !to_integer(Argv[3], Count))
    fail("expected a file of seeds, a dictionary and a count");
  std::vector<std::string> Seeds = readEntries(Argv[1]),
                           Words = readEntries(Argv[2]);
  for_each(Seeds, tryInput);

  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937 Random(1);
  auto Pick = [&](ArrayRef<std::string> From) {
    return From[Random() % From.size()];
  };
  for (unsigned Run = 0; Run != Count; ++Run) {
    std::string Input = Pick(Seeds);
    for (unsigned Edits = 1 + Random() % 4; Edits != 0; --Edits) {
      size_t Place = Random() % (Input.size() + 1);
      size_t Replaced = Random() % 2 ? 0 : Random() % 6;
      Input.replace(Place, Replaced, Pick(Random() % 8 ? Words : Seeds));
    }
    tryInput(Input);
  }
  outs() << Seeds.size() + Count << " inputs have every property\n";
}
