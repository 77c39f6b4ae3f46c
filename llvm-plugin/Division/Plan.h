//===- Plan.h - The method of each division ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_PLAN_H
#define CARRYLANE_DIVISION_PLAN_H

#include "Division/ByConstant.h"
#include "Division/Placement.h"
#include "llvm/ADT/MapVector.h"

namespace carrylane::division {

enum class Method {
  /// One instruction of 32 or 64 bits, for the back end to expand.
  Native,
  ByConstant,
  /// By a variable, with operands of two words, and with longer ones.
  Short,
  Long,
  CallByConstant,
  CallUnrolled,
  CallLoop,
};

/// The divisions that can use one reciprocal.
struct DivisorGroup : RequestGroup {
  /// Its bounds hold at each of the divisions, whose roots may differ.
  Operand Divisor;
  bool IsShort = false;
  /// The bound of the longest dividend.
  llvm::APInt MaxDividend;
};

/// A division with its method.
struct Job {
  Division Div;
  Method How = Method::Native;
  const ConstantPlan *Plan = nullptr;
  DivisorGroup *Group = nullptr;
  unsigned RequestIndex = 0;

  bool wantsQuotient() const { return !Div.Quotients.empty(); }
  unsigned dividendWords() const { return wordsFor(Div.Dividend.Max); }
  unsigned divisorWords() const { return wordsFor(Div.Divisor.Max); }
  unsigned longest() const { return std::max(dividendWords(), divisorWords()); }
  Request &request() const { return Group->Requests[RequestIndex]; }
  /// Whether it stays as it is.
  bool isKept() const;
};

struct FunctionPlan {
  std::vector<Job> Jobs;
  /// Keyed by the divisor or the address that it is loaded from, by its type
  /// and
  /// signedness, and by its length in long division.
  llvm::MapVector<std::tuple<llvm::Value *, llvm::Type *, unsigned, unsigned>,
                  std::unique_ptr<DivisorGroup>>
      Groups;
};

/// Keyed by the dividend's bound, the divisor, and the need for a quotient.
using ConstantPlans =
    llvm::DenseMap<std::tuple<llvm::APInt, llvm::APInt, unsigned>,
                   std::unique_ptr<ConstantPlan>>;

/// Chooses and reports how to do each wide division in \p F. A loop that a
/// reciprocal is hoisted from gets a preheader.
FunctionPlan planDivisions(llvm::Function &F,
                           llvm::FunctionAnalysisManager &FAM,
                           ConstantPlans &Constants);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_PLAN_H
