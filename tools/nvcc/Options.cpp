//===- Options.cpp - nvcc's command line ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::opt;
using namespace carrylane::nvcc;

namespace {
enum OptionFlags { Unsupported = 1 << 4, Numeric = 1 << 5 };

// LLVM 20 moved the names into a string table.
#if LLVM_VERSION_MAJOR >= 20
#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#define OPTION_NAME_TABLES OptionStrTable, OptionPrefixesTable,
#else
#define PREFIX(NAME, VALUE)                                                    \
  constexpr StringLiteral NAME##_init[] = VALUE;                               \
  constexpr ArrayRef<StringLiteral> NAME(NAME##_init,                          \
                                         std::size(NAME##_init) - 1);
#define OPTION_NAME_TABLES
#endif
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE
#undef PREFIX

constexpr OptTable::Info InfoTable[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct NVCCOptTable : GenericOptTable {
  NVCCOptTable() : GenericOptTable(OPTION_NAME_TABLES InfoTable) {}
};
} // namespace

static const OptTable &optionTable() {
  static const NVCCOptTable Table;
  return Table;
}

/// Splits \p Text at each of \p Separators that is neither between double
/// quotes nor after a backslash. Quotes stay, and so do backslashes unless
/// \p Unescape is set.
static Command splitOutsideQuotes(StringRef Text, StringRef Separators,
                                  bool Unescape) {
  Command Items(1);
  bool IsQuoted = false, IsEscaped = false;
  for (char C : Text) {
    if (std::exchange(IsEscaped, false)) {
      Items.back() += C;
    } else if (!IsQuoted && Separators.contains(C)) {
      Items.emplace_back();
    } else {
      IsQuoted ^= C == '"';
      IsEscaped = C == '\\';
      if (!IsEscaped || !Unescape)
        Items.back() += C;
    }
  }
  llvm::erase(Items, "");
  return Items;
}

static Command splitList(const Arg &A) {
  return splitOutsideQuotes(A.getValue(), ",", /*Unescape=*/true);
}

static std::string unquote(std::string Text) {
  llvm::erase(Text, '"');
  return Text;
}

static Command itemsOf(const Arg &A) {
  Command Items = splitList(A);
  transform(Items, Items.begin(), unquote);
  return Items;
}

static Command wordsOf(const Arg &A) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  for (const std::string &Item : splitList(A))
    cl::TokenizeGNUCommandLine(Item, Saver, Words);
  return {Words.begin(), Words.end()};
}

/// The option's name as the user wrote it.
static std::string writtenName(const Arg &A) {
  return (A.getAlias() ? *A.getAlias() : A).getSpelling().rtrim('=').str();
}

static InputArgList parse(ArrayRef<const char *> Words) {
  unsigned Index, Missing;
  InputArgList Args = optionTable().ParseArgs(Words, Index, Missing);
  if (Missing)
    fatal("option '" + Twine(Words[Index]) + "' needs a value");
  return Args;
}

Options::Options(ArrayRef<const char *> Argv) {
  expandVariable("NVCC_PREPEND_FLAGS");
  expand(Argv, /*Depth=*/0);
  expandVariable("NVCC_APPEND_FLAGS");
  Args = parse(Expanded);
  for (const Arg *A : Args)
    check(*A);
}

void Options::expandVariable(const char *Name) {
  SmallVector<const char *> Words;
  for (const std::string &Word :
       splitOutsideQuotes(std::getenv(Name), " \t\r\n", /*Unescape=*/false))
    Words.push_back(Saver.save(Word).begin());
  expand(Words, /*Depth=*/0);
}

void Options::expandFile(StringRef Path, unsigned Depth) {
  // nvcc's own limit.
  constexpr unsigned MaxDepth = 15;
  if (Depth == MaxDepth)
    fatal("options file '" + Path + "' is nested more than " + Twine(MaxDepth) +
          " deep");
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    fatal("cannot read options file '" + Path +
          "': " + File.getError().message());
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  expand(Words, Depth + 1);
}

// Only parsing tells an options file from another option's value.
void Options::expand(ArrayRef<const char *> Words, unsigned Depth) {
  InputArgList Parsed = parse(Words);
  for (auto I = Parsed.begin(), End = Parsed.end(); I != End;) {
    const Arg &A = **I++;
    StringRef First = Words[A.getIndex()];
    if (A.getOption().matches(OPT_options_file))
      for (const std::string &Path : itemsOf(A))
        expandFile(Path, Depth);
    else if (First.consume_front("@"))
      expandFile(First, Depth);
    else
      Expanded.append(Words.begin() + A.getIndex(),
                      I == End ? Words.end() : &Words[(*I)->getIndex()]);
  }
}

void Options::check(const Arg &A) const {
  const Option &O = A.getOption();
  std::string Name = writtenName(A);
  if (O.matches(OPT_UNKNOWN) &&
      !has(OPT_forward_to_compiler, OPT_forward_to_linker)) {
    std::string Nearest;
    if (optionTable().findNearest(Name, Nearest) > 1)
      fatal("unknown option '" + Name + "'");
    fatal("unknown option '" + Name + "'; did you mean '" + Nearest + "'?");
  }

  const OptTable::Info &Info = InfoTable[O.getID() - 1];
  // The text starts with the option's short name.
  if (O.hasFlag(Unsupported))
    fatal("option '" + Name +
          "' is not supported: " + StringRef(Info.HelpText).split(' ').second);
  if (unsigned Number;
      O.hasFlag(Numeric) && !to_integer(unquote(A.getValue()), Number, 10))
    fatal("option '" + Name + "' takes a number, not '" + A.getValue() + "'");

  StringRef Allowed = Info.Values;
  if (Allowed.empty())
    return;
  for (const std::string &Item :
       O.matches(OPT_Werror) ? itemsOf(A) : Command{unquote(A.getValue())})
    if (!is_contained(split(Allowed, ','), Item))
      fatal("option '" + Name + "' takes one of {" + Allowed + "}, not '" +
            Item + "'");
}

std::string Options::value(OptionID ID, StringRef Default) const {
  const Arg *A = Args.getLastArgNoClaim(ID);
  return A ? unquote(A->getValue()) : Default.str();
}

std::optional<unsigned> Options::number(OptionID ID) const {
  if (unsigned Number; to_integer(value(ID), Number, 10))
    return Number;
  return std::nullopt;
}

bool Options::truth(OptionID ID, bool Default) const {
  return has(ID) ? value(ID) == "true" : Default;
}

Command Options::items(OptionID ID) const {
  Command Items;
  for (const Arg *A : Args.filtered(ID))
    Items << itemsOf(*A);
  return Items;
}

Command Options::words(OptionID ID) const {
  Command Words;
  for (const Arg *A : Args.filtered(ID))
    Words << wordsOf(*A);
  return Words;
}

Command Options::preprocessorFlags() const {
  Command Flags;
  for (const Arg *A : Args)
    switch (A->getOption().getID()) {
    case OPT_define:
      // Quotes here belong to a string literal.
      Flags.addEach("-D", splitList(*A));
      break;
    case OPT_undefine:
      Flags.addEach("-U", itemsOf(*A));
      break;
    case OPT_include_path:
      Flags.addEach("-I", itemsOf(*A));
      break;
    case OPT_system_include:
      Flags.addEach("-isystem", itemsOf(*A));
      break;
    case OPT_pre_include:
      Flags.addEach("-include", itemsOf(*A));
      break;
    default:
      break;
    }
  return Flags;
}

Command Options::forwarded(OptionID ID) const {
  // The compiler also links, so the linker needs no copy of what it gets.
  OptionID Taker = has(OPT_forward_to_compiler) ? OPT_Xcompiler : OPT_Xlinker;
  Command Words;
  for (const Arg *A : Args.filtered(ID, OPT_UNKNOWN))
    if (A->getOption().matches(ID))
      Words << wordsOf(*A);
    else if (ID == Taker)
      Words << A->getSpelling();
  return Words;
}

void Options::printHelp() {
  optionTable().printHelp(outs(), "carrylane-nvcc [options] <file>...",
                          "Builds CUDA with Clang and Carrylane, from nvcc's "
                          "command line");
}
