//===- Runner.cpp - Running commands --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runner.h"
#include "Diagnostics.h"
#include "Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/ThreadPool.h"
#include <chrono>
#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace carrylane::nvcc;

Runner::Runner(const Options &Opts) : Opts(Opts) {
  // With -keep, an intermediate file could otherwise replace one of these.
  for (const opt::Arg *A : Opts.args().filtered(OPT_INPUT, OPT_output))
    Taken.insert(sys::path::remove_leading_dotslash(A->getValue()));
}

/// The folder of temporary files. It goes however the driver ends.
static SmallString<128> ScratchFolder;

static void removeScratchAndStop() {
  // The files in it have been removed already.
  ::rmdir(ScratchFolder.data());
  std::_Exit(128 + SIGINT);
}

static StringRef scratchFolder(const Options &Opts) {
  if (!ScratchFolder.empty())
    return ScratchFolder;
  SmallString<128> Parent;
  if (Opts.has(OPT_objtemp))
    Parent = sys::path::parent_path(Opts.value(
        OPT_output, joinPath(Opts.value(OPT_output_directory), "a")));
  else
    sys::path::system_temp_directory(/*erasedOnReboot=*/true, Parent);
  SmallString<128> Prefix(joinPath(Parent, ToolName));
  std::error_code EC = sys::fs::make_absolute(Prefix);
  if (!EC)
    EC = sys::fs::createUniqueDirectory(Prefix, ScratchFolder);
  if (EC)
    fatal("cannot create temporary files in '" + Parent + "': " + EC.message());
  std::atexit([] { std::ignore = sys::fs::remove_directories(ScratchFolder); });
  sys::SetInterruptFunction(removeScratchAndStop);
  return ScratchFolder.c_str();
}

std::string Runner::temporary(StringRef Source, const Twine &Suffix) {
  std::lock_guard Guard(Lock);
  // The name is also written into C source.
  std::string Stem = sys::path::stem(Source).str();
  std::replace_if(
      Stem.begin(), Stem.end(), [](char C) { return C == '"' || C == '\\'; },
      '_');

  bool Keeps = Opts.has(OPT_keep);
  std::string Folder =
      Keeps ? Opts.value(OPT_keep_dir, Opts.value(OPT_output_directory))
            : scratchFolder(Opts).str();
  std::string Path = joinPath(Folder, Stem + Suffix);
  // Sources in different folders can have one name.
  for (unsigned Copy = 1; !Taken.insert(Path).second; ++Copy)
    Path = joinPath(Folder, Stem + "." + Twine(Copy) + Suffix);
  if (!Keeps)
    sys::RemoveFileOnSignal(Path);
  else if (Opts.has(OPT_clean))
    remove(Path);
  return Path;
}

void Runner::remove(StringRef File) {
  if (Opts.has(OPT_dryrun))
    return;
  if (std::error_code EC = sys::fs::remove(File))
    fail("cannot remove '" + File + "': " + EC.message());
}

void Runner::fail(const Twine &Message) {
  std::lock_guard Guard(Lock);
  error(Message);
  Status = 1;
}

void Runner::log(const Twine &Line) {
  std::lock_guard Guard(Lock);
  if (Opts.has(OPT_verbose, OPT_dryrun) && !Status)
    errs() << ("#$ " + Line + "\n").str();
}

bool Runner::shouldMake(StringRef Output) {
  if (Opts.has(OPT_clean) && sys::fs::is_regular_file(Output))
    remove(Output);
  return !Status && !Opts.has(OPT_clean, OPT_dryrun);
}

void Runner::run(const Command &Line, StringRef Output) {
  log(quote(Line));
  if (!shouldMake(Output))
    return;
  std::string Problem;
  auto Start = std::chrono::steady_clock::now();
  int Result = sys::ExecuteAndWait(
      Line.front(), SmallVector<StringRef>(Line.begin(), Line.end()),
      /*Env=*/std::nullopt, /*Redirects=*/{}, /*SecondsToWait=*/0,
      /*MemoryLimit=*/0, &Problem);
  std::chrono::duration<double, std::milli> Time =
      std::chrono::steady_clock::now() - Start;
  if (Result < 0)
    fail("'" + Line.front() + "' failed: " + Problem);
  else if (Result)
    Status = Result;
  else if (Opts.has(OPT_time))
    recordTime(sys::path::filename(Line.front()), Output, Time.count());
}

// The columns are nvcc's.
void Runner::recordTime(StringRef Tool, StringRef Output, double Millis) {
  std::string Path = Opts.value(OPT_time);
  std::error_code EC;
  raw_fd_ostream Table(Path, EC, sys::fs::OF_Append);
  if (EC)
    return fail("cannot write '" + Path + "': " + EC.message());
  std::lock_guard Guard(Lock);
  uint64_t Size = 0;
  if (!std::exchange(HasTimed, true) &&
      (sys::fs::file_size(Path, Size) || !Size))
    Table << "source file name , phase name , phase input files , "
             "phase output file , arch , tool, metric , unit\n";
  Table << formatv("{0} , {1} ,  , {2} ,  , {3} , {4:f4} , ms\n",
                   join(Opts.args().getAllArgValues(OPT_INPUT), " "), Tool,
                   Output, ToolName, Millis);
  Table.flush();
}

void Runner::transform(ArrayRef<std::string> Inputs, StringRef Output,
                       function_ref<std::string(ArrayRef<std::string>)> Step) {
  if (!shouldMake(Output))
    return;
  std::vector<std::string> Texts;
  for (const std::string &Input : Inputs) {
    auto File = MemoryBuffer::getFile(Input);
    if (!File)
      return fail("cannot read '" + Input + "': " + File.getError().message());
    Texts.push_back((*File)->getBuffer().str());
  }
  std::error_code EC;
  raw_fd_ostream Stream(Output, EC);
  if (!EC) {
    Stream << Step(Texts);
    Stream.flush();
    EC = Stream.error();
    Stream.clear_error();
  }
  if (EC)
    fail("cannot write '" + Output + "': " + EC.message());
}

void Runner::forEach(size_t Count, function_ref<void(size_t)> Task) {
  bool IsSerial = Opts.has(OPT_jobserver, OPT_dryrun);
  DefaultThreadPool Pool(hardware_concurrency(
      IsSerial ? 1 : Opts.number(OPT_threads).value_or(1)));
  for (size_t I = 0; I != Count; ++I)
    Pool.async(Task, I);
  Pool.wait();
}

std::string carrylane::nvcc::quote(const Command &Line) {
  std::string Text;
  raw_string_ostream Stream(Text);
  ListSeparator Space(" ");
  for (StringRef Word : Line)
    sys::printArg(Stream << Space, Word,
                  /*Quote=*/Word.find_first_of("'()<>;&|*?#") != Word.npos);
  return Text;
}

std::optional<std::string> carrylane::nvcc::query(const Command &Line) {
  SmallString<128> Answer;
  if (std::error_code EC =
          sys::fs::createTemporaryFile(ToolName, "txt", Answer))
    fatal("cannot create a temporary file: " + EC.message());
  FileRemover Remover(Answer);
  if (sys::ExecuteAndWait(
          Line.front(), SmallVector<StringRef>(Line.begin(), Line.end()),
          /*Env=*/std::nullopt, {StringRef(), StringRef(Answer), StringRef()}))
    return std::nullopt;
  auto File = MemoryBuffer::getFile(Answer);
  if (!File)
    return std::nullopt;
  return (*File)->getBuffer().trim().str();
}
