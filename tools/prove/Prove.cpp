//===- Prove.cpp - carrylane-prove ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Proves that each function of one module returns, for all arguments, what its
// namesake in a second module does.
//
//===----------------------------------------------------------------------===//

#include "Difference.h"
#include "EncodeIR.h"
#include "SIMD/Ops/Marker.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace carrylane;

static cl::opt<std::string> BeforePath(cl::Positional, cl::Required,
                                       cl::desc("<before>"));
static cl::opt<std::string> AfterPath(cl::Positional, cl::init("-"),
                                      cl::desc("<after>"));
static cl::opt<bool> AllowMarkers("allow-markers",
                                  cl::desc("Accept markers in <after>"));

static std::unique_ptr<Module> load(StringRef Path, LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseIRFile(Path, Problem, Context);
  if (!M)
    fail(Path + ": " + Problem.getMessage());
  return M;
}

static bool prove(z3::context &Z3, Function &Before, Function &After) {
  std::vector<z3::expr> Arguments;
  for (Argument &A : Before.args())
    Arguments.push_back(
        Z3.constant(Z3.int_symbol(A.getArgNo()),
                    Z3.bv_sort(A.getType()->getIntegerBitWidth())));
  z3::expr Wanted = encodeFunction(Z3, Before, Arguments);
  z3::expr Got = encodeFunction(Z3, After, Arguments);

  // Z3 has no time limit, so that the outcome does not depend on the machine.
  std::optional<z3::model> Model = findDifference(Wanted, Got);
  if (!Model) {
    outs() << "proved " << Before.getName() << '\n';
    return true;
  }

  auto Show = [&](const z3::expr &Term) {
    APInt Number(Term.get_sort().bv_size(),
                 Model->eval(Term, true).get_decimal_string(0), 10);
    std::string Digits = toString(Number, 16, /*Signed=*/false);
    Digits.insert(0, 8 - std::min<size_t>(Digits.size(), 8), '0');
    return "0x" + StringRef(Digits).lower();
  };
  outs() << "WRONG " << Before.getName() << '(';
  interleaveComma(map_range(Arguments, Show), outs());
  outs() << ") is " << Show(Got) << ", not " << Show(Wanted) << '\n';
  return false;
}

int main(int Argc, char **Argv) try {
  cl::ParseCommandLineOptions(Argc, Argv, "Proves a rewrite with Z3\n");
  LLVMContext Context;
  std::unique_ptr<Module> Before = load(BeforePath, Context);
  std::unique_ptr<Module> After = load(AfterPath, Context);
  for (Function &F : *After)
    if (getMarkerOp(F) && !AllowMarkers)
      fail(F.getName() + " was not lowered");

  z3::context Z3;
  unsigned Proved = 0, Wrong = 0;
  for (Function &F : *Before) {
    if (F.isDeclaration())
      continue;
    Function *Rewritten = After->getFunction(F.getName());
    if (!Rewritten || Rewritten->isDeclaration())
      fail("no proof for " + F.getName() + ": it is missing from " + AfterPath);
    ++(prove(Z3, F, *Rewritten) ? Proved : Wrong);
  }
  outs() << Proved << " proved, " << Wrong << " wrong\n";
  return Wrong || !Proved;
} catch (const z3::exception &Problem) {
  fail(Problem.msg());
}
