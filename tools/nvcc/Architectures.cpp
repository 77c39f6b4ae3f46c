//===- Architectures.cpp - The GPUs to compile for ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Architectures.h"
#include "Diagnostics.h"
#include "Options.h"
#include "Runner.h"
#include "Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <set>

using namespace llvm;
using namespace carrylane::nvcc;

static std::optional<Arch> parseArch(StringRef Text) {
  Arch Result;
  if (Text.consumeInteger(10, Result.Number) ||
      !is_contained({"", "a", "f"}, Text))
    return std::nullopt;
  Result.Variant = Text.empty() ? '\0' : Text.front();
  return Result;
}

SmallVector<Arch> carrylane::nvcc::knownArchs(const Toolkit &Kit) {
  std::string Ptxas = Kit.tool("ptxas");
  std::string Help = query({Ptxas, "--help"}).value_or("");
  std::set<Arch> Known;
  for (StringRef Quoted : split(Help, "'compute_"))
    if (std::optional<Arch> Found = parseArch(Quoted.split('\'').first))
      Known.insert(*Found);
  if (Known.empty())
    fatal("cannot read the toolkit's architectures from '" + Ptxas + "'");
  return {Known.begin(), Known.end()};
}

/// Whether PTX for \p Virtual can be assembled for \p GPU.
static bool runsOn(Arch Virtual, Arch GPU) {
  if (Virtual.Variant == 'a')
    return GPU == Virtual;
  return GPU.Number >= Virtual.Number &&
         (!Virtual.Variant || GPU.Number / 10 == Virtual.Number / 10);
}

namespace {
class TargetSelector {
public:
  TargetSelector(const Options &Opts, const Toolkit &Kit)
      : Opts(Opts), Kit(Kit), Known(knownArchs(Kit)) {}

  SmallVector<DeviceTarget> select() {
    for (const opt::Arg *A : Opts.args().filtered(OPT_gencode))
      addGencode(A->getValue());
    if (Opts.has(OPT_gpu_code) && !Opts.has(OPT_arch))
      fatal("option '-code' needs '-arch'");
    if (Opts.has(OPT_gpu_code))
      addPair(Opts.value(OPT_arch), Opts.items(OPT_gpu_code));
    else if (Opts.has(OPT_arch))
      addShorthand(Opts.value(OPT_arch));
    if (Targets.empty())
      addGPUWithPTX(defaultArch());
    return to_vector(make_second_range(Targets));
  }

private:
  /// Toolkits that still have sm_50 start from the one after it.
  Arch defaultArch() const { return std::max(Known.front(), Arch{52, 0}); }

  /// The architecture that \p Name gives after \p Prefix, if it starts so.
  std::optional<Arch> lookUp(StringRef Name, StringRef Prefix) const {
    if (Name.starts_with("lto_"))
      fatal("architecture '" + Name +
            "' is not supported: only nvcc writes NVIDIA's link-time code");
    bool IsNamed = Name.starts_with("sm_") || Name.starts_with("compute_");
    std::optional<Arch> Found = parseArch(Name.split('_').second);
    if (!IsNamed || !Found || !is_contained(Known, *Found))
      fatal("CUDA " + Kit.version().getAsString() + " has no architecture '" +
            Name + "'; --list-gpu-code shows those that it has");
    return Name.starts_with(Prefix) ? Found : std::nullopt;
  }

  DeviceTarget &target(Arch Virtual) {
    DeviceTarget &Target = Targets[Virtual];
    Target.Virtual = Virtual;
    return Target;
  }

  void addGPU(Arch Virtual, Arch GPU) {
    if (SmallVector<Arch> &GPUs = target(Virtual).GPUs;
        !is_contained(GPUs, GPU))
      GPUs.push_back(GPU);
  }

  void addGPUWithPTX(Arch GPU) {
    addGPU(GPU, GPU);
    target(GPU).EmbedsPTX = true;
  }

  void addPair(StringRef VirtualName, ArrayRef<std::string> Codes) {
    std::optional<Arch> Virtual = lookUp(VirtualName, "compute_");
    if (!Virtual)
      fatal("with a list of codes, the architecture must be virtual, not '" +
            VirtualName + "'");
    for (const std::string &Code : Codes) {
      std::optional<Arch> GPU = lookUp(Code, "sm_");
      if (GPU && runsOn(*Virtual, *GPU))
        addGPU(*Virtual, *GPU);
      else if (Code == VirtualName)
        target(*Virtual).EmbedsPTX = true;
      else
        fatal("code for '" + Code + "' cannot be made from '" + VirtualName +
              "'");
    }
  }

  /// Builds quote a list of codes in many ways, and none changes its meaning.
  void addGencode(StringRef Text) {
    SmallVector<StringRef> Items;
    SplitString(Text, Items, ",[]\"'\\ ");
    std::map<StringRef, Command> Values;
    StringRef Key;
    for (StringRef Item : Items) {
      if (Item.contains('='))
        std::tie(Key, Item) = Item.split('=');
      if (!Item.empty())
        Values[Key] << Item;
    }
    if (Values["arch"].size() != 1 || Values["code"].empty() ||
        Values.size() != 2)
      fatal("option '-gencode' takes arch=<arch>,code=<code>, not '" + Text +
            "'");
    addPair(Values["arch"].front(), Values["code"]);
  }

  void addShorthand(StringRef Name) {
    if (Name == "native")
      return addNative();
    if (Name == "all" || Name == "all-major")
      return addAll(/*OnlyMajor=*/Name != "all");
    if (std::optional<Arch> Virtual = lookUp(Name, "compute_")) {
      target(*Virtual).EmbedsPTX = true;
      return;
    }
    Arch GPU = *lookUp(Name, "sm_");
    addGPUWithPTX(GPU);
    // Later GPUs need PTX without this one's own features.
    if (!Opts.has(OPT_ptx, OPT_cubin))
      target(GPU.base()).EmbedsPTX = true;
  }

  void addAll(bool OnlyMajor) {
    Arch LastMajor = Known.front();
    for (Arch GPU : Known) {
      bool IsMajor = GPU.Number % 10 == 0 || GPU == Known.front();
      if (GPU.Variant || (OnlyMajor && !IsMajor))
        continue;
      addGPU(GPU, GPU);
      if (IsMajor)
        LastMajor = GPU;
    }
    target(LastMajor).EmbedsPTX = true;
  }

  void addNative() {
    std::string Answer = query({Kit.tool("__nvcc_device_query")}).value_or("");
    SmallVector<StringRef> Numbers;
    SplitString(Answer, Numbers, ", \n");
    for (StringRef Number : Numbers) {
      Arch GPU = *lookUp(("sm_" + Number).str(), "sm_");
      addGPU(GPU, GPU);
    }
    if (!Numbers.empty())
      return;
    if (!Opts.has(OPT_no_warnings))
      warn("'-arch=native' found no GPU, so sm_" + defaultArch().str() +
           " is used");
    addGPUWithPTX(defaultArch());
  }

  const Options &Opts;
  const Toolkit &Kit;
  SmallVector<Arch> Known;
  std::map<Arch, DeviceTarget> Targets;
};
} // namespace

SmallVector<DeviceTarget> carrylane::nvcc::selectTargets(const Options &Opts,
                                                         const Toolkit &Kit) {
  return TargetSelector(Opts, Kit).select();
}

std::string carrylane::nvcc::archListMacro(ArrayRef<DeviceTarget> Targets) {
  Command Values;
  for (const DeviceTarget &Target : Targets)
    Values << Twine(Target.Virtual.Number * 10);
  Values.erase(llvm::unique(Values), Values.end());
  return "-D__CUDA_ARCH_LIST__=" + join(Values, ",");
}
