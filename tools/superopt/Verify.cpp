//===- Verify.cpp - Z3's word on a candidate ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Verify.h"

#include "Difference.h"
#include "EncodeIR.h"
#include "PrintIR.h"
#include "Spec.h"
#include "Tool.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::superopt;

static z3::context &solverContext() {
  static z3::context Z3;
  Z3.set("timeout", 6'000);
  return Z3;
}

static std::unique_ptr<Module> toModule(ArrayRef<Step> Steps, const Target &T) {
  static LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M =
      parseAssemblyString("define i32 @candidate(i32 %a, i32 %b) {\n" +
                              printIR(Steps, T) + "  ret i32 %result\n}\n",
                          Problem, Context);
  if (!M)
    fail("bad IR for '" + print(Steps) + "': " + Problem.getMessage());
  return M;
}

bool superopt::prove(ArrayRef<Step> Steps, const Target &T, Op Goal,
                     Samples &Inputs) try {
  z3::context &Z3 = solverContext();
  z3::expr A = Z3.bv_const("a", 32), B = Z3.bv_const("b", 32);
  z3::expr Operands[] = {A, B, Z3.bv_val(0, 32)};
  std::optional<z3::model> Example = findDifference(
      *spec::operation(Goal.name(), ArrayRef(Operands, Goal.numOperands())),
      encodeFunction(Z3, *toModule(Steps, T)->begin(), {A, B}));
  if (Example)
    Inputs.add(Example->eval(A, true).get_numeral_uint(),
               Example->eval(B, true).get_numeral_uint());
  return !Example;
} catch (const z3::exception &) {
  return false;
}

bool superopt::agreesWithIR(ArrayRef<Step> Steps, const Target &T,
                            const Samples &Inputs) try {
  z3::context &Z3 = solverContext();
  std::unique_ptr<Module> M = toModule(Steps, T);
  Column Got = Inputs.run(Steps);
  for (unsigned Sample = 0; Sample != 3 * BatchSize; ++Sample) {
    auto At = [&](const Column &C) { return Z3.bv_val(wordAt(C, Sample), 32); };
    z3::expr Meant =
        encodeFunction(Z3, *M->begin(), {At(Inputs.A), At(Inputs.B)});
    if (!(Meant == At(Got)).simplify().is_true())
      return false;
  }
  return true;
} catch (const z3::exception &Problem) {
  fail(Problem.msg());
}
