# shellcheck shell=bash
# Sourced by the other commands: finds or installs the toolchain, and builds.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${CARRYLANE_BUILD_DIR:-$ROOT/build}
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/carrylane
LLVM_VERSION=22
LLVM_ROOT=/usr/lib/llvm-$LLVM_VERSION
PATH=$LLVM_ROOT/bin:$PATH

say() { echo "carrylane: $*" >&2; }

# need_packages NAME...: installs the Debian packages that are missing.
need_packages() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing with apt-get: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

have_cuda() {
  local tool
  for tool in nvcc ptxas cuobjdump nvdisasm; do
    command -v "$tool" >/dev/null || return 1
  done
  [[ -f $CUDA_HOME/include/cuda.h ]]
}

# Sets CUDA_HOME and PATH to a toolkit with the disassembler, if one can be
# had; have_cuda then says whether it could.
find_cuda() {
  export CUDA_HOME=${CUDA_HOME:-/usr/local/cuda}
  PATH=$PATH:$CUDA_HOME/bin
  if have_cuda || [[ ${CARRYLANE_INSTALL_CUDA:-1} == 0 ]]; then
    return
  fi
  local prefix=$CACHE/cuda-13.0
  local packages=(cuda-version=13.0 cuda-nvcc-tools cuda-nvcc-dev_linux-64 cuda-nvvm-impl
    cuda-nvvm-tools cuda-cudart-dev cuda-cccl libcurand-dev cuda-cuobjdump cuda-nvdisasm)
  if [[ ! -f $prefix/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      say "found no CUDA toolkit with cuobjdump and nvdisasm, and no micromamba to install one"
      return
    fi
    say "installing into $prefix (600 MB, NVIDIA's licence) from conda-forge: ${packages[*]}"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "${packages[@]}" >&2
    touch "$prefix/complete"
  fi
  CUDA_HOME=$prefix/targets/x86_64-linux
  PATH=$prefix/bin:$PATH
}

# configure [CMAKE-OPTION...]
configure() {
  need_packages cmake ninja-build g++ python3 libz3-dev \
    "clang-$LLVM_VERSION" "libclang-$LLVM_VERSION-dev" "llvm-$LLVM_VERSION"-{dev,tools}
  cmake -S "$ROOT" -B "$BUILD" -G Ninja --log-level=WARNING "$@" \
    -DLLVM_DIR="$LLVM_ROOT/lib/cmake/llvm" ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON} >&2
}

# build [TARGET...]
build() {
  configure -DCARRYLANE_INCLUDE_TESTS=ON
  cmake --build "$BUILD" --target "${@:-all}" >&2
}
