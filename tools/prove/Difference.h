//===- Difference.h - Whether two terms can differ --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_PROVE_DIFFERENCE_H
#define CARRYLANE_TOOLS_PROVE_DIFFERENCE_H

#include <optional>
#include <z3++.h>

namespace carrylane {

/// Arguments on which the terms differ. Throws if Z3 gives up.
inline std::optional<z3::model> solveForDifference(const z3::expr &A,
                                                   const z3::expr &B) {
  z3::context &Z3 = A.ctx();
  z3::tactic Steps(Z3, "simplify");
  for (const char *Next : {"ackermannize_bv", "simplify", "bit-blast", "sat"})
    Steps = Steps & z3::tactic(Z3, Next);
  z3::solver Solver = Steps.mk_solver();
  Solver.add(A != B);
  z3::check_result Outcome = Solver.check();
  if (Outcome == z3::unknown)
    throw z3::exception(Solver.reason_unknown().c_str());
  if (Outcome == z3::unsat)
    return std::nullopt;
  return Solver.get_model();
}

/// Z3 is slow on sums of lanes, and quick on each addend.
inline bool haveEqualAddends(const z3::expr &A, const z3::expr &B) {
  auto IsSum = [](const z3::expr &E) {
    return E.decl().decl_kind() == Z3_OP_BADD;
  };
  return IsSum(A) && IsSum(B) && !solveForDifference(A.arg(1), B.arg(1)) &&
         (haveEqualAddends(A.arg(0), B.arg(0)) ||
          !solveForDifference(A.arg(0), B.arg(0)));
}

/// As solveForDifference, but quicker on sums.
inline std::optional<z3::model> findDifference(const z3::expr &A,
                                               const z3::expr &B) {
  return haveEqualAddends(A, B) ? std::nullopt : solveForDifference(A, B);
}

} // namespace carrylane

#endif // CARRYLANE_TOOLS_PROVE_DIFFERENCE_H
