//===- Compile.cpp - Compiling one input ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang compiles a CUDA file to PTX once for each virtual architecture, the
// toolkit makes a fat binary of that, and Clang compiles the host's half with
// the fat binary inside. Clang's own driver would do the same, but it cannot
// assemble one PTX for several GPUs, or embed PTX alone.
//
//===----------------------------------------------------------------------===//

#include "Compile.h"
#include "Clang.h"
#include "Dependencies.h"
#include "Diagnostics.h"
#include "Session.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace carrylane::nvcc;

std::optional<InputKind> carrylane::nvcc::classify(const Options &Opts,
                                                   StringRef Path) {
  std::string Suffix = sys::path::extension(Path).str();
  if (is_contained({".o", ".obj", ".lo", ".a", ".lib"}, Suffix))
    return InputKind::Object;
  if (Regex("\\.so(\\.[0-9]+)*$").match(Path))
    return InputKind::SharedLibrary;
  if (Opts.has(OPT_language))
    Suffix = "." + Opts.value(OPT_language);
  for (auto [Known, Kind] : {std::pair{".cu", InputKind::CUDA},
                             {".c", InputKind::C},
                             {".c++", InputKind::CXX},
                             {".cc", InputKind::CXX},
                             {".cpp", InputKind::CXX},
                             {".cxx", InputKind::CXX},
                             {".C", InputKind::CXX},
                             {".i", InputKind::Preprocessed},
                             {".ii", InputKind::Preprocessed},
                             {".ptx", InputKind::PTX},
                             {".cubin", InputKind::Cubin},
                             {".fatbin", InputKind::Fatbin}})
    if (Suffix == Known)
      return Kind;
  return std::nullopt;
}

Input::Input(Session &S, StringRef Path) : S(S), Path(Path) {
  std::optional<InputKind> Found = classify(S.Opts, Path);
  if (!Found)
    fatal("cannot tell the language of '" + Path + "'; give it with -x");
  Kind = *Found;
}

Command Input::hostCommand() const {
  if (is(InputKind::CUDA))
    return clangForHost(S, Path);
  Command Line{S.Host.compiler()};
  Line << S.preprocessorFlags() << S.Host.flags();
  if (S.Opts.has(OPT_std) && !is(InputKind::C))
    Line << "-std=" + S.Opts.value(OPT_std);
  if (hasHeaders())
    Line << "-x" << (is(InputKind::C) ? "c" : "c++");
  return Line << Path;
}

Command Input::listDependencies() {
  if (!hasHeaders() || !S.Opts.has(OPT_M, OPT_MM, OPT_MD, OPT_MMD))
    return {};
  DependencyLists << S.Steps.temporary(Path, ".deps");
  return dependencyFlags(S.Opts, DependencyLists.back());
}

void Input::scan() {
  S.Steps.run(hostCommand() << listDependencies(), "");
  if (is(InputKind::CUDA))
    for (const DeviceTarget &Target : S.Targets)
      S.Steps.run(clangForDevice(S, Path, Target.Virtual) << listDependencies(),
                  "");
}

void Input::preprocess(StringRef Output) {
  Command Line = is(InputKind::CUDA)
                     ? clangForDevice(S, Path, S.Targets.back().Virtual)
                     : hostCommand();
  S.Steps.runTo(Line << "-E", Output);
}

void Input::emitPTX(Arch Virtual, const Command &Flags, StringRef Output) {
  Command Line = clangForDevice(S, Path, Virtual) << Flags;
  if (S.Opts.has(OPT_device_syntax_only))
    return S.Steps.run(Line << "-fsyntax-only", "");
  if (Virtual.Variant != 'f')
    return S.Steps.runTo(Line << "-S", Output);
  // Clang has compiled for the family's first GPU.
  std::string Plain = S.Steps.temporary(Path, ".base.ptx");
  S.Steps.runTo(Line << "-S", Plain);
  S.Steps.transform({Plain}, Output, [](ArrayRef<std::string> PTX) {
    return Regex("^\\.target sm_[0-9]+", Regex::Newline).sub("\\0f", PTX[0]);
  });
}

void Input::compileToPTX(StringRef Output) {
  emitPTX(S.Targets.front().Virtual, listDependencies(), Output);
}

void Input::compileToCubin(StringRef Output) {
  std::string PTX = Path;
  if (is(InputKind::CUDA)) {
    PTX = S.Steps.temporary(Path, ".ptx");
    compileToPTX(PTX);
  }
  if (!S.Opts.has(OPT_device_syntax_only))
    assemble(S, PTX, S.Targets.front().GPUs.front(), Output);
}

Images Input::compileDeviceCode() {
  if (is(InputKind::Cubin))
    return imageOf("elf", S.Targets.front().GPUs.front(), Path);

  size_t Count = S.Targets.size();
  std::vector<Command> Flags(Count);
  std::generate(Flags.begin(), Flags.end(), [&] { return listDependencies(); });
  std::vector<Images> Parts(Count);
  S.Steps.forEach(Count, [&](size_t I) {
    const DeviceTarget &Target = S.Targets[I];
    std::string PTX = Path;
    if (is(InputKind::CUDA)) {
      PTX = S.Steps.temporary(
          Path, (Count > 1 ? ".compute_" + Target.Virtual.str() : "") + ".ptx");
      emitPTX(Target.Virtual, Flags[I], PTX);
    }
    if (!S.Opts.has(OPT_device_syntax_only))
      Parts[I] = assembleFor(S, Target, Path, PTX);
  });

  Images Contents;
  for (const Images &Part : Parts)
    Contents << Part;
  return Contents;
}

void Input::compileToFatbin(StringRef Output) {
  writeFatbin(S, compileDeviceCode(), Output);
}

void Input::compileToObject(StringRef Output) {
  if (is(InputKind::PTX, InputKind::Cubin))
    return wrapInObject(S, compileDeviceCode(), Output);
  Command Line = hostCommand();
  if (is(InputKind::CUDA)) {
    std::string Fatbin = S.Steps.temporary(Path, ".fatbin");
    compileToFatbin(Fatbin);
    Line.addEach("-Xclang", {"-fcuda-include-gpubinary", Fatbin});
    if (S.Host.needsGOMP()) {
      std::string Runtime = S.Steps.temporary(Path, ".openmp.bc");
      S.Steps.runTo(clangForOpenMPRuntime(S), Runtime);
      Line.addEach("-Xclang", {"-mlink-builtin-bitcode", Runtime});
    }
  }
  S.Steps.runTo(Line << listDependencies() << "-c", Output);
}
