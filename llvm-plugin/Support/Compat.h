//===- Compat.h - Differences between LLVM releases -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every check of LLVM's version lives here. A snapshot, such as ROCm's, has the
// next release's number but only some of its changes, so from LLVM 22 on a
// change is found by looking for it and not by the number.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SUPPORT_COMPAT_H
#define CARRYLANE_SUPPORT_COMPAT_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/Analysis/DomConditionCache.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Instructions.h"
#include <string>

#if __has_include("llvm/TargetParser/AMDGPUTargetParser.h")
#include "llvm/TargetParser/AMDGPUTargetParser.h"
#else
#include "llvm/TargetParser/TargetParser.h"
#endif

#if __has_include("llvm/Plugins/PassPlugin.h")
#define CARRYLANE_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#else
#define CARRYLANE_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#endif

// APFloat's inline functions name data that older releases lack. As weak
// symbols they let such a release load the plugin as far as its version check.
#if LLVM_VERSION_MAJOR >= 22 && defined(__ELF__)
asm(".weak _ZN4llvm11APFloatBase11semIEEEquadE\n"
    ".weak _ZN4llvm11APFloatBase13semIEEEsingleE\n"
    ".weak _ZN4llvm11APFloatBase18semPPCDoubleDoubleE");
#endif

namespace carrylane_fallback {
/// Stands in where LLVM has no function of this name. If it has, that is the
/// better match. Within namespace carrylane, this would hide it.
template <typename SubArchT> llvm::StringRef getArchNameFromSubArch(SubArchT) {
  return "";
}
} // namespace carrylane_fallback

namespace carrylane {

/// Releases are N.1, so a snapshot, N.0, counts as older than all of them.
constexpr bool isBeforeLLVMRelease(unsigned Major) {
  return LLVM_VERSION_MAJOR + (LLVM_VERSION_MINOR != 0) <= Major;
}

/// Whether this may hold a change that came with that release, as its snapshots
/// may.
constexpr bool mayBeFromLLVMRelease(unsigned Major) {
  return LLVM_VERSION_MAJOR >= Major;
}

/// Clang 19's linker wrapper optimises by itself, out of a config file's reach.
constexpr bool LinkerWrapperRunsLTO = LLVM_VERSION_MAJOR < 20;

/// LLVM 19 and 20 have no such point in its pipeline.
template <typename BuilderT, typename CallbackT>
void registerAfterVectorizer([[maybe_unused]] BuilderT &PB,
                             [[maybe_unused]] CallbackT Callback) {
#if LLVM_VERSION_MAJOR >= 21
  PB.registerVectorizerEndEPCallback(Callback);
#endif
}

/// Without that point, markers live to meet AMDGPU's attributor, which takes
/// an unknown callee to need every hidden argument unless it says otherwise.
template <typename AttrBuilderT>
void addNoHiddenArguments([[maybe_unused]] AttrBuilderT &Attributes) {
#if LLVM_VERSION_MAJOR < 21
  for (const char *Input :
       {"agpr", "completion-action", "default-queue", "dispatch-id",
        "dispatch-ptr", "flat-scratch-init", "heap-ptr", "hostcall-ptr",
        "implicitarg-ptr", "lds-kernel-id", "multigrid-sync-arg", "queue-ptr",
        "workgroup-id-x", "workgroup-id-y", "workgroup-id-z", "workitem-id-x",
        "workitem-id-y", "workitem-id-z"})
    Attributes.addAttribute(std::string("amdgpu-no-") + Input);
#endif
}

template <typename InfoT>
using HasDivergenceAtDef = decltype(&InfoT::isDivergentAtUse);

/// Whether \p V differs between threads. For a terminator, whether its
/// destination does. LLVM 23 splits this query in two.
template <typename InfoT, typename ValueT>
bool isDivergent(const InfoT &UI, const ValueT *V) {
  if constexpr (!llvm::is_detected<HasDivergenceAtDef, InfoT>::value)
    return UI.isDivergent(V);
  else if (auto *I =
               llvm::dyn_cast<llvm::Instruction>(llvm::cast<llvm::Value>(V));
           I && I->isTerminator())
    return UI.isDivergentTerminator(I);
  else
    return UI.isDivergentAtDef(V);
}

template <typename InfoT>
bool isDivergentUse(const InfoT &UI, const llvm::Use &U) {
  if constexpr (llvm::is_detected<HasDivergenceAtDef, InfoT>::value)
    return UI.isDivergentAtUse(U);
  else
    return UI.isDivergentUse(U);
}

/// CondBrInst from LLVM 23 on, and BranchInst before.
using ConditionalBranch = std::remove_pointer_t<llvm::function_traits<
    decltype(&llvm::DomConditionCache::registerBranch)>::arg_t<0>>;

inline ConditionalBranch *asConditionalBranch(llvm::Value *V) {
  auto *Branch = llvm::dyn_cast<ConditionalBranch>(V);
  return Branch && Branch->getNumSuccessors() == 2 ? Branch : nullptr;
}

/// From LLVM 23 on, `br` has two opcodes.
inline bool isBranch(const llvm::Value *V) {
  auto *I = llvm::dyn_cast<llvm::Instruction>(V);
  return I && I->isTerminator() && llvm::StringRef(I->getOpcodeName()) == "br";
}

template <typename ValueT, typename QueryT>
using HasRangeQuery = decltype(computeConstantRange(
    std::declval<ValueT *>(), false, std::declval<QueryT>()));

/// computeConstantRange takes a SimplifyQuery from LLVM 23 on.
template <typename ValueT, typename QueryT>
auto computeUnsignedRange(ValueT *V, const QueryT &Query) {
  if constexpr (llvm::is_detected<HasRangeQuery, ValueT, QueryT>::value)
    return computeConstantRange(V, /*ForSigned=*/false, Query);
  else
    return computeConstantRange(V, /*ForSigned=*/false, /*UseInstrInfo=*/true,
                                Query.AC, Query.CxtI, Query.DT);
}

/// From LLVM 23 on a triple can name the chip, as amdgpu9.42 does.
template <typename TripleT>
llvm::StringRef chipInTriple(const TripleT &Machine) {
  using namespace carrylane_fallback;
  using namespace llvm::AMDGPU;
  return getArchNameFromSubArch(Machine.getSubArch());
}

/// From LLVM 21 on, the back end reads a kernel's limits from its attributes.
template <typename ModuleT>
void adoptNVVMAnnotations([[maybe_unused]] ModuleT &M) {
#if LLVM_VERSION_MAJOR >= 21
  UpgradeNVVMAnnotations(M);
#endif
}

// Clang's side. These are templates so that the passes need no Clang headers.
#if LLVM_VERSION_MAJOR >= 21
constexpr bool HasCCAsmModifier = true;
template <typename AsmT> auto *getAsmTemplate(AsmT &Asm) {
  return Asm.getAsmStringExpr();
}
template <typename AsmT> auto getAsmTemplateText(AsmT &Asm) {
  return Asm.getAsmString();
}
template <typename AsmT, typename LiteralT>
void setAsmTemplate(AsmT &Asm, LiteralT *Template) {
  Asm.setAsmStringExpr(Template);
}
template <typename LiteralT, typename LocsT, typename... ArgTs>
LiteralT *createStringLiteral(const LocsT &Locs, const ArgTs &...Args) {
  return LiteralT::Create(Args..., Locs);
}
#else
constexpr bool HasCCAsmModifier = false;
template <typename AsmT> auto *getAsmTemplate(AsmT &Asm) {
  return Asm.getAsmString();
}
template <typename AsmT> auto getAsmTemplateText(AsmT &Asm) {
  return Asm.getAsmString()->getString();
}
template <typename AsmT, typename LiteralT>
void setAsmTemplate(AsmT &Asm, LiteralT *Template) {
  Asm.setAsmString(Template);
}
template <typename LiteralT, typename LocsT, typename... ArgTs>
LiteralT *createStringLiteral(const LocsT &Locs, const ArgTs &...Args) {
  return LiteralT::Create(Args..., Locs.data(), Locs.size());
}
#endif

/// From Clang 20 on, a cast on an asm output is a diagnostic like any other.
template <typename OptionsT>
void allowCastAsmOutputs([[maybe_unused]] OptionsT &Options) {
#if LLVM_VERSION_MAJOR < 20
  Options.HeinousExtensions = true;
#endif
}

} // namespace carrylane

#endif // CARRYLANE_SUPPORT_COMPAT_H
