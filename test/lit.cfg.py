import os
import shlex
import shutil

import lit.formats

config.name = "Carrylane"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".cu", ".hip", ".c", ".cpp", ".test"]
config.excludes = ["Inputs", "tools"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)
config.environment["PYTHONPATH"] = os.pathsep.join(
    os.path.join(config.source_dir, folder)
    for folder in ("benchmarks", "utils", "test/tools/AMDGPU")
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["CARRYLANE_BUILD_DIR"] = config.build_dir


def optional_feature(name, present, what):
    """Tests that need a missing tool are skipped, except in CI."""
    if present:
        config.available_features.add(name)
    elif os.environ.get("CI"):
        lit_config.fatal(f"{what} is missing")


def substitute(name, *words):
    config.substitutions.append((name, shlex.join(words)))


config.available_features.add(f"llvm-{config.llvm_version}")
cuda_home = os.environ.get("CUDA_HOME", "/usr/local/cuda")
optional_feature(
    "cuda",
    os.path.exists(os.path.join(cuda_home, "include", "cuda.h"))
    and all(map(shutil.which, ["nvcc", "ptxas", "cuobjdump", "nvdisasm"])),
    "a CUDA toolkit with cuobjdump and nvdisasm",
)
config.environment["CUDA_HOME"] = cuda_home

optional_feature("hip", os.path.exists("/usr/include/hip/hip_runtime.h"), "libamdhip64-dev")

config.toolchain_dir = os.path.join(config.build_dir, "toolchain")
optional_feature(
    "toolchain",
    os.path.exists(os.path.join(config.toolchain_dir, "plugins", "lib", "CarrylaneFrontend.so")),
    "the result of utils/build-toolchain --plugins",
)

plugin = os.path.join(config.build_dir, "lib", "Carrylane.so")
substitute("%plugin", plugin)
substitute("%config", os.path.join(config.build_dir, "carrylane.cfg"))
substitute("%root", config.source_dir)
substitute("%opt", "opt", "-load-pass-plugin", plugin)
substitute("%generate", "python3", os.path.join(config.test_source_root, "Inputs", "generate.py"))
# One target for each set of SIMD recipes.
for gpu in "sm_80", "sm_90", "sm_120":
    substitute(f"%{gpu}", "-mtriple=nvptx64", f"-mcpu={gpu}", "-mattr=+ptx87")
for chip in "gfx803", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201":
    substitute(f"%{chip}", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}")
# Device code with the toolkit's headers, and with none.
device = ["clang++", "-x", "cuda", "--cuda-device-only", "-Wno-unknown-cuda-version"]
substitute("%clang_cuda", *device, f"--cuda-path={cuda_home}")
substitute("%clang_bare", *device, "-nocudainc", "-nocudalib")
# Debian's HIP headers are older than Clang, and still read this macro.
substitute("%clang_hip", "clang++", "-x", "hip", "--rocm-path=/usr", "-nogpulib",
           "-D__AMDGCN_WAVEFRONT_SIZE=32")
