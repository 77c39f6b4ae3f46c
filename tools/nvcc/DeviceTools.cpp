//===- DeviceTools.cpp - From PTX to what the host links ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These steps are the toolkit's own programs, used as nvcc uses them. So
// objects from either compiler can be linked by the other.
//
//===----------------------------------------------------------------------===//

#include "DeviceTools.h"
#include "Session.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace carrylane::nvcc;

static bool isFullyDebuggable(const Options &Opts) {
  return Opts.has(OPT_device_debug) && !Opts.has(OPT_dopt);
}

static Command ptxasFlags(const Session &S) {
  const Options &Opts = S.Opts;
  Command Flags = Opts.words(OPT_Xptxas);
  if (S.isRelocatable())
    Flags << "--compile-only";
  else if (Opts.has(OPT_resource_usage))
    Flags << "-v";
  if (isFullyDebuggable(Opts))
    Flags << "-g" << "--dont-merge-basicblocks" << "--return-at-end";
  else if (Opts.has(OPT_line_info, OPT_device_debug))
    Flags << "--generate-line-info";
  if (is_contained(Opts.items(OPT_Werror), "all-warnings"))
    Flags << "--warning-as-error";
  // ptxas takes 0 for a limit, where nvcc takes it for none.
  if (unsigned Limit = Opts.number(OPT_max_registers).value_or(0))
    Flags << "-maxrregcount=" + Twine(Limit);
  for (auto [ID, Flag] : {std::pair{OPT_no_warnings, "-w"},
                          {OPT_ewp, "-ewp"},
                          {OPT_tools_patch, "-astoolspatch"}})
    if (Opts.has(ID))
      Flags << Flag;
  for (auto [ID, Flag] : {std::pair{OPT_fmad, "--fmad="},
                          {OPT_fast_compile, "--Ofast-compile="},
                          {OPT_split_compile, "-split-compile="},
                          {OPT_sanitize, "-sanitize="},
                          {OPT_stack_protector, "--device-stack-protector="}})
    if (Opts.has(ID))
      Flags << Flag + Opts.value(ID);
  return Flags.addEach("-e", Opts.items(OPT_entries));
}

Images carrylane::nvcc::imageOf(StringRef Kind, Arch For, StringRef File) {
  // fatbinary splits the value at commas, as nvcc splits its own.
  StringRef Quote = File.contains(',') ? "\"" : "";
  return Images() << "--image3=kind=" + Kind + ",sm=" + For.str() +
                         ",file=" + Quote + File + Quote;
}

void carrylane::nvcc::assemble(Session &S, StringRef PTX, Arch GPU,
                               StringRef Cubin) {
  S.Steps.runTo(Command{S.Kit.tool("ptxas"), "-arch=sm_" + GPU.str()}
                    << ptxasFlags(S) << PTX,
                Cubin);
}

Images carrylane::nvcc::assembleFor(Session &S, const DeviceTarget &Target,
                                    StringRef Source, StringRef PTX) {
  Images Contents;
  for (Arch GPU : Target.GPUs) {
    std::string Cubin =
        S.Steps.temporary(Source, ".sm_" + GPU.str() + ".cubin");
    assemble(S, PTX, GPU, Cubin);
    Contents << imageOf("elf", GPU, Cubin);
  }
  // Faulty asm should stop the build, and not the program that loads it.
  if (Target.GPUs.empty())
    S.Steps.run(
        Command{S.Kit.tool("ptxas"), "-arch=compute_" + Target.Virtual.str()}
            << ptxasFlags(S) << PTX,
        "");
  if (Target.EmbedsPTX)
    Contents << imageOf("ptx", Target.Virtual, PTX);
  return Contents;
}

static Command fatbinaryFor(const Session &S, const Images &Contents) {
  const Options &Opts = S.Opts;
  Command Line{S.Kit.tool("fatbinary"), "-64"};
  // Whoever assembles the embedded PTX uses these.
  if (Command Flags = ptxasFlags(S); !Flags.empty())
    Line << "--cmdline=" + join(Flags, " ");
  if (isFullyDebuggable(Opts))
    Line << "-g";
  if (Opts.has(OPT_no_compress))
    Line << "-compress=false";
  if (Opts.has(OPT_compress_mode))
    Line << "--compress-mode=" + Opts.value(OPT_compress_mode);
  return Line << Opts.words(OPT_Xfatbin) << Contents;
}

void carrylane::nvcc::writeFatbin(Session &S, const Images &Contents,
                                  StringRef Fatbin) {
  Command Line = fatbinaryFor(S, Contents);
  if (S.isRelocatable() || S.Opts.has(OPT_ewp))
    Line << "--device-c";
  S.Steps.run(Line << "--create=" + Fatbin, Fatbin);
}

/// Compiles one of the toolkit's sources round a fat binary. \p Kind is
/// fatbinary's option for the stub's kind.
static void compileStub(Session &S, StringRef Stub, const Images &Contents,
                        StringRef Kind, const Command &Macros,
                        StringRef Object) {
  std::string Text = S.Steps.temporary(Object, ".fatbin.c");
  // fatbinary writes this file too, whether it is named or not.
  std::string Binary = S.Steps.temporary(Object, ".fatbin");
  S.Steps.run(fatbinaryFor(S, Contents) << Kind << "--create=" + Binary
                                        << "--embedded-fatbin=" + Text,
              Text);
  S.Steps.runTo(Command{S.Host.compiler(), "-c", "-x", "c++", "-I.", "-fPIC",
                        "-D__CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__",
                        "-DFATBINFILE=\"" + Text + "\"", "-isystem",
                        S.Kit.includeFolder()}
                    << Macros << S.Host.flags() << S.Kit.tool(Stub),
                Object);
}

void carrylane::nvcc::wrapInObject(Session &S, const Images &Contents,
                                   StringRef Object) {
  // No two objects of a program may have one ID.
  SmallString<128> Path(Object);
  std::ignore = sys::fs::make_absolute(Path);
  std::string ID = utohexstr(xxh3_64bits(Path));
  compileStub(S, "crt/prelink.stub", Contents, "--device-c",
              {"-D__NV_MODULE_ID=_" + ID}, Object);
}

static Command nvlinkFor(const Session &S, const Command &Inputs) {
  const Options &Opts = S.Opts;
  Command Line{S.Kit.tool("nvlink"), "-m64"};
  Line << "-cpu-arch=" + S.Host.triple().getArchName().upper()
       << Opts.words(OPT_Xnvlink);
  for (auto [ID, Flag] : {std::pair{OPT_device_debug, "-g"},
                          {OPT_no_warnings, "-w"},
                          {OPT_resource_usage, "-v"},
                          {OPT_relocatable_link, "-r"}})
    if (Opts.has(ID))
      Line << Flag;
  Line.addEach("-L", Opts.items(OPT_library_path))
      << S.Kit.libraryFlags() << Inputs;
  Line.addEach("-l", Opts.items(OPT_library));
  if (Opts.value(OPT_cudadevrt) != "none")
    Line << "-lcudadevrt";
  return Line;
}

void carrylane::nvcc::linkDeviceCode(Session &S, const Command &Inputs,
                                     LinkedForm Form, StringRef Output) {
  Command Link = nvlinkFor(S, Inputs);
  std::string Registration;
  if (Form == LinkedForm::Object && !S.Opts.has(OPT_relocatable_link)) {
    Registration = S.Steps.temporary(Output, ".reg.c");
    // nvlink leaves this file alone if it is there.
    S.Steps.remove(Registration);
    Link << "--register-link-binaries=" + Registration;
  }

  Images Contents;
  for (const DeviceTarget &Target : S.Targets)
    for (Arch GPU : Target.GPUs) {
      std::string Cubin =
          Form == LinkedForm::Cubin
              ? Output.str()
              : S.Steps.temporary(Output, ".sm_" + GPU.str() + ".cubin");
      S.Steps.runTo(Command(Link) << "--arch=sm_" + GPU.str(), Cubin);
      Contents << imageOf("elf", GPU, Cubin);
    }
  // With PTX alone, the CUDA driver links when the program starts.
  if (Contents.empty())
    S.Steps.run(Link << "--arch=compute_" + S.Targets.back().Virtual.str(),
                Registration);

  if (Form == LinkedForm::Fatbin)
    S.Steps.run(fatbinaryFor(S, Contents) << "-link" << "--create=" + Output,
                Output);
  else if (!Registration.empty())
    compileStub(S, "crt/link.stub", Contents, "-link",
                {"-DREGISTERLINKBINARYFILE=\"" + Registration + "\"",
                 "-D__NV_EXTRA_INITIALIZATION=", "-D__NV_EXTRA_FINALIZATION="},
                Output);
  else if (Form == LinkedForm::Object)
    wrapInObject(S, Contents, Output);
}
