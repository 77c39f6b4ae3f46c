//===- Main.cpp - carrylane-superopt --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Compile.h"
#include "Search.h"
#include "Tool.h"
#include "Verify.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

static cl::OptionCategory Category("Search options");
static cl::list<std::string>
    OpNames(cl::Positional, cl::cat(Category),
            cl::desc("[operation, such as vaddss4; by default all]..."));
static cl::list<std::string>
    TargetNames("target", cl::CommaSeparated, cl::cat(Category),
                cl::value_desc("gpu,..."),
                cl::desc("sm_80, sm_90, sm_120, gfx942 or gfx1100 (all)"));
static cl::opt<double>
    TimeLimit("time-limit", cl::init(60), cl::cat(Category),
              cl::value_desc("seconds"),
              cl::desc("Processor time to search, over all targets (60)"));
static cl::opt<unsigned>
    MaxLength("exhaust", cl::init(2), cl::cat(Category),
              cl::value_desc("length"),
              cl::desc("Try all sequences up to this length, 0 to 3 (2)"));
static cl::opt<bool>
    NoAnneal("no-anneal", cl::cat(Category),
             cl::desc("Do not spend the rest of the time on a random walk"));
static cl::opt<unsigned> Seed("seed", cl::init(1), cl::cat(Category),
                              cl::desc("Seed of the random walk (1)"));
static cl::list<std::string>
    Starts("start", cl::cat(Category), cl::value_desc("sequence"),
           cl::desc("Try this for the one operation, and walk from it"));
static cl::opt<std::string>
    ResultsPath("results", cl::cat(Category), cl::value_desc("file"),
                cl::desc("Go on from this file's results, and update it"));

namespace {
enum class Action { Search, PrintModel, CheckModel, CheckResults };
} // namespace
static cl::opt<Action> Chosen(
    cl::desc("Instead of searching:"), cl::init(Action::Search),
    cl::cat(Category),
    cl::values(clEnumValN(Action::PrintModel, "print-model",
                          "Print the instructions and pools"),
               clEnumValN(Action::CheckModel, "check-model",
                          "Check each instruction's values and its count"),
               clEnumValN(Action::CheckResults, "check-results",
                          "Prove and compile the results' sequences again")));

static std::vector<const Target *> chooseTargets() {
  std::vector<const Target *> Targets;
  for (const std::string &Name : TargetNames)
    if (!Targets.emplace_back(Target::find(Name)))
      fail("no target is named '" + Name + "'; see --help");
  if (Targets.empty())
    append_range(Targets, make_pointer_range(Target::all()));
  return Targets;
}

/// One of each pair of mirror images, since results serve for both.
static std::vector<Op> chooseOps() {
  std::vector<Op> Ops;
  auto Add = [&](Op O) {
    if (!is_contained(Ops, O) && !is_contained(Ops, mirrorImage(O)))
      Ops.push_back(O);
  };
  for (StringRef Name : OpNames) {
    std::optional<Op> O = Op::fromName(Name.ltrim('_'));
    if (!O || O->shape() == OpShape::Dot)
      fail("no intrinsic is named '" + Name +
           "'; docs/guide/simd.md lists them");
    Add(*O);
  }
  if (OpNames.empty())
    for (Op O : Op::all())
      if (O.shape() != OpShape::Dot)
        Add(O);
  return Ops;
}

namespace {
/// Sequences that should compile to known counts.
class Audit {
public:
  explicit Audit(const Target &T) : T(T) {}

  void expect(const Sequence &Steps, bool IsRight, unsigned Count) {
    if (!IsRight)
      complain(Steps) << "is not proved right\n";
    Sequences.push_back(Steps);
    Counts.push_back(Count);
  }

  bool finish() {
    for (auto [Steps, Wanted, Got] :
         zip_equal(Sequences, Counts, countSequences(Sequences, T)))
      if (Got != Wanted)
        complain(Steps) << "compiles to " << Got << ", not " << Wanted << '\n';
    outs() << T.Name << ": " << Sequences.size() << " checked, " << Faults
           << " wrong\n";
    return !Faults;
  }

private:
  raw_ostream &complain(const Sequence &Steps) {
    ++Faults;
    return outs() << T.Name << ": '" << print(Steps) << "' ";
  }

  const Target &T;
  std::vector<Sequence> Sequences;
  std::vector<unsigned> Counts;
  unsigned Faults = 0;
};
} // namespace

static bool checkModel(const Target &T) {
  Model M(T, Bytes);
  Samples Inputs(Bytes);
  // A third operand that merges into no instruction, and is a good selector.
  Sequence Prefix =
      cantFail(parse(T.isAMD() ? "t1 = shr.u16(b, 4); t2 = lerp(t1, 0, a)"
                               : "t1 = dot.u8(a, b, a)",
                     M));
  Audit Checks(T);
  for (const Form *F : M.Forms) {
    if (F->isMove())
      continue;
    Step S{F, F->Immediate == Form::Table      ? 0x1bu
              : F->Immediate == Form::Selector ? 0x4d2bu
                                               : M.immediates(*F).front()};
    for (unsigned I = 0; I != F->arity(); ++I)
      S.In[I] = Operand::reg(I + 1 == F->arity() ? Prefix.size() + 1 : I);
    Sequence Steps = Prefix;
    Steps.push_back(S);
    Checks.expect(Steps, agreesWithIR(Steps, T, Inputs), length(Steps));
  }
  return Checks.finish();
}

static bool checkResults(const Target &T, ArrayRef<Op> Ops,
                         const Results &Known) {
  Audit Checks(T);
  for (Op O : Ops)
    if (Finding F = Known.get(T, O); !F.Steps.empty()) {
      Samples Inputs(O.L);
      Checks.expect(F.Steps, prove(F.Steps, T, O, Inputs), F.Count);
    }
  return Checks.finish();
}

static void searchAll(ArrayRef<const Target *> Targets, ArrayRef<Op> Ops,
                      Results &Known) {
  auto Save = [&] {
    if (!ResultsPath.empty())
      OrExit(Known.write(ResultsPath));
  };
  // Better to learn now that the file cannot be written.
  Save();
  Random R(Seed);
  for (auto [Index, T] : enumerate(Targets)) {
    double Now = cpuSeconds();
    double Deadline = Now + (TimeLimit - Now) / (Targets.size() - Index);
    Campaign Search(*T, Ops, Known);
    for (const std::string &Start : Starts)
      Search.suggest(Start);
    Search.exhaustUpTo(MaxLength, Deadline);
    Save();
    if (!NoAnneal)
      Search.annealUntil(Deadline, R);
    Save();
    Search.report();
  }
}

int main(int Argc, char **Argv) {
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(
      Argc, Argv,
      "Searches for the shortest sequences for the SIMD intrinsics, proves "
      "them with Z3\nand compiles them. See "
      "docs/internals/superoptimiser.md.\n");
  std::vector<const Target *> Targets = chooseTargets();
  std::vector<Op> Ops = chooseOps();
  if (MaxLength > MaxExhaustedLength)
    fail("--exhaust goes up to " + Twine(MaxExhaustedLength));
  if (!(TimeLimit > 0))
    fail("--time-limit must be above 0");
  if (!Starts.empty() && Ops.size() != 1)
    fail("--start needs exactly one operation");
  if (Chosen == Action::CheckResults && !sys::fs::exists(ResultsPath))
    fail("--check-results needs --results to name a file that exists");
  Results Known = OrExit(Results::read(ResultsPath));

  if (Chosen == Action::Search) {
    searchAll(Targets, Ops, Known);
    return 0;
  }
  bool Passed = true;
  for (const Target *T : Targets) {
    if (Chosen == Action::PrintModel)
      outs() << Model(*T, Halves).describe() << Model(*T, Bytes).describe();
    else if (Chosen == Action::CheckModel)
      Passed &= checkModel(*T);
    else
      Passed &= checkResults(*T, Ops, Known);
  }
  return !Passed;
}
