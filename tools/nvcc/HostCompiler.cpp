//===- HostCompiler.cpp - The host's compiler -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostCompiler.h"
#include "Diagnostics.h"
#include "Options.h"
#include "Runner.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace carrylane::nvcc;

/// Flags whose value is the next word.
static constexpr StringLiteral TakesValue =
    "-([DUIx]|include|imacros|isystem|iquote|idirafter|isysroot|-sysroot|"
    "-param|mllvm|X[a-z_]+)";

/// nvcc preprocesses device code with the host's flags, but generates it with
/// none of them. These are the flags that decide what the source means.
static constexpr StringLiteral ShapesSource =
    "-[DUI].*|-i(nclude|macros|system|quote|dirafter|sysroot).*|--sysroot.*|"
    "-nostdinc.*|-std(lib)?=.*|-Wp,.*|-Xpreprocessor|-w|-Wno-.*|-pthread|"
    "-m(arch=|cpu=|(no-)?(sse|ssse|avx|fma|f16c|bmi|adx|aes|sha|pclmul|popcnt|"
    "lzcnt|amx|gfni|vaes|vpclmul|rdrnd|rdseed|cx16|crc32)).*|"
    "-f(no-)?(exceptions|rtti|(un)?signed-char|short-(enums|wchar)|char8_t|"
    "permissive|ms-extensions|operator-names|access-control|gnu-keywords|"
    "sized-deallocation|aligned-new.*|pack-struct.*|template-.*|constexpr-.*|"
    "bracket-depth.*|(file|macro|debug)-prefix-map.*|(input|exec)-charset.*|"
    "diagnostics-color.*|color-diagnostics)";

/// GCC's flags for its own optimiser and reports, which change no program's
/// meaning. Link-time code is among them, since GCC could not link Clang's.
static constexpr StringLiteral OnlyTunesGCC =
    "--param.*|-specs=.*|-Wa,-a.*|-m(no-)?avx256-split-.*|"
    "-m(no-)?accumulate-outgoing-args|-f(no-)?conserve-stack|"
    "-f(no-)?(tree-.*|ipa-.*|graphite.*|loop-.*|sched.*|ira-.*|gcse.*|"
    "opt-info.*|dump-.*|var-tracking.*|lto.*|fat-lto-objects|"
    "use-linker-plugin|gnu-unique|concepts.*|coroutines|analyzer|"
    "(simd|vect)-cost-model.*|predictive-commoning|split-(loops|paths)|"
    "aggressive-loop-optimizations|lifetime-dse.*|devirtualize.*|"
    "canonical-system-headers|track-macro-expansion.*|pretty-templates|"
    "large-source-files|diagnostics-(plain-output|urls.*|show-caret))";

static Regex wholeWord(StringRef Pattern) {
  return Regex(("^(" + Pattern + ")$").str());
}

static std::string findHostProgram(StringRef Choice, StringRef Default) {
  std::string Name = Choice.empty()                  ? Default.str()
                     : sys::fs::is_directory(Choice) ? joinPath(Choice, Default)
                                                     : Choice.str();
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  if (!Path || !sys::fs::can_execute(*Path))
    fatal("cannot find the host compiler '" + Name + "'; name one with -ccbin");
  return *Path;
}

static Command collectHostFlags(const Options &Opts) {
  Command Flags = Opts.forwarded(OPT_Xcompiler);
  if (Opts.has(OPT_optimize))
    Flags << "-O" + Opts.value(OPT_optimize);
  for (auto [ID, Flag] : {std::pair{OPT_debug, "-g"},
                          {OPT_profile, "-pg"},
                          {OPT_no_exceptions, "-fno-exceptions"},
                          {OPT_no_warnings, "-w"},
                          {OPT_Wno_deprecated, "-Wno-deprecated-declarations"}})
    if (Opts.has(ID))
      Flags << Flag;
  for (auto [ID, Flag] :
       {std::pair{OPT_template_depth, "-ftemplate-depth="},
        {OPT_template_backtrace, "-ftemplate-backtrace-limit="},
        {OPT_random_seed, "-frandom-seed="}})
    if (Opts.has(ID))
      Flags << Flag + Opts.value(ID);
  for (const std::string &Kind : Opts.items(OPT_Werror))
    if (Kind == "all-warnings")
      Flags << "-Werror";
    else if (Kind == "deprecated-declarations")
      Flags << "-Werror=" + Kind;
  return Flags;
}

HostCompiler::HostCompiler(const Options &Opts)
    : Opts(Opts), Flags(collectHostFlags(Opts)) {
  std::string Choice = Opts.value(OPT_ccbin, std::getenv("NVCC_CCBIN"));
  Compiler = findHostProgram(Choice, "gcc");
  Linker = findHostProgram(Choice, "g++");

  std::optional<std::string> Machine = query({Compiler, "-dumpmachine"});
  if (!Machine)
    fatal("the host compiler '" + Compiler + "' fails on -dumpmachine");
  Target = Triple(Triple::normalize(*Machine));
  std::string Library =
      query({Compiler, "-print-libgcc-file-name"}).value_or("");
  if (sys::path::filename(Library) == "libgcc.a")
    GCCFolder = sys::path::parent_path(Library);
  Sysroot = query({Compiler, "-print-sysroot"});
}

std::string HostCompiler::archiver() const {
  std::string Name = Opts.value(
      OPT_arbin, query({Compiler, "-print-prog-name=ar"}).value_or("ar"));
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  if (!Path)
    fatal("cannot find the archiver '" + Name + "'; name one with -arbin");
  return *Path;
}

bool HostCompiler::usesOpenMP() const {
  return is_contained(Flags, "-fopenmp");
}

Command HostCompiler::clangFlags(bool ForDevice) const {
  Command Result{"--target=" + Target.str(), "-Wno-unknown-warning-option",
                 "-Wno-ignored-optimization-argument"};
  if (!GCCFolder.empty())
    Result << "--gcc-install-dir=" + GCCFolder;
  // Later releases mangle some templates in ways that GCC does not.
  if (isGCC())
    Result << "-fclang-abi-compat=17";
  if (Sysroot && !Sysroot->empty())
    Result << "--sysroot=" + *Sysroot;

  // Clang defines this on the host alone, and for a later OpenMP than GCC's.
  if (usesOpenMP())
    Result << "-U_OPENMP" << "-D_OPENMP=201511";
  if (isGCC())
    Result << "-D__CARRYLANE_GCC_OMP_H=\"" +
                  joinPath(GCCFolder, "include/omp.h") + "\"";

  Regex HasValue = wholeWord(TakesValue), IsShared = wholeWord(ShapesSource),
        IsGCCs = wholeWord(OnlyTunesGCC);
  for (ArrayRef<std::string> Rest = Flags; !Rest.empty();) {
    StringRef Flag = Rest.front();
    ArrayRef<std::string> Words = Rest.take_front(1 + HasValue.match(Flag));
    Rest = Rest.drop_front(Words.size());
    if (ForDevice ? IsShared.match(Flag) : !isGCC() || !IsGCCs.match(Flag))
      append_range(Result, Words);
  }
  return Result;
}
