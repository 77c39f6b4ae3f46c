//===- Debug.cpp - Find the rewrite at fault ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Debug.h"
#include "Support/Remarks.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"

using namespace llvm;
using namespace carrylane;

DEBUG_COUNTER(RewriteCounter, "carrylane-rewrite",
              "Controls which of Carrylane's rewrites are made");

#ifndef NDEBUG
// A release build of LLVM has no -debug-only.
static cl::opt<std::string>
    DebugOnlyOption("carrylane-debug-only", cl::Hidden,
                    cl::desc("Print the debug output of this type"),
                    cl::callback([](const std::string &Type) {
                      DebugFlag = true;
                      setCurrentDebugType(Type.c_str());
                    }));
#endif

bool carrylane::shouldRewrite(const Instruction &At, StringRef Name) {
  if (DebugCounter::shouldExecute(RewriteCounter))
    return true;
  remarkDeclined(At, "Skipped",
                 "the debug counter skips " + Name + " in " +
                     At.getFunction()->getName());
  return false;
}

bool carrylane::shouldRewrite(const Function &F, StringRef Name) {
  return !F.empty() && shouldRewrite(F.front().back(), Name);
}

bool carrylane::shouldRewrite(const Module &M, StringRef Name) {
  auto Defined = find_if(M, [](const Function &F) { return !F.empty(); });
  return Defined != M.end() && shouldRewrite(*Defined, Name);
}

PreservedAnalyses PrintStatisticsPass::run(Module &, ModuleAnalysisManager &) {
  PrintStatistics(errs());
  return PreservedAnalyses::all();
}
