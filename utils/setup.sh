# shellcheck shell=bash
# Sourced by the other commands: finds or installs the toolchain, and builds.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/carrylane
LLVM_VERSION=${CARRYLANE_LLVM_VERSION:-22}
# The releases under the cache folder are those that Debian 12 lacks.
case $LLVM_VERSION in
  19 | 22) LLVM_ROOT=/usr/lib/llvm-$LLVM_VERSION ;;
  20 | 21) LLVM_ROOT=$CACHE/llvm-$LLVM_VERSION.1.8 ;;
  23) LLVM_ROOT=$CACHE/llvm-23/usr/lib/llvm-23 ;;
  *) echo "carrylane: CARRYLANE_LLVM_VERSION must be from 19 to 23" >&2 && exit 2 ;;
esac
BUILD=$ROOT/build
((LLVM_VERSION == 22)) || BUILD+=/llvm-$LLVM_VERSION
BUILD=${CARRYLANE_BUILD_DIR:-$BUILD}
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

# need_conda PREFIX ARGUMENT...: installs conda-forge's packages there, once.
need_conda() {
  [[ ! -f $1/complete ]] || return 0
  say "installing into $1 from conda-forge: ${*:2}"
  rm -rf "$1"
  micromamba create -q -y -p "$1" -c conda-forge "${@:2}" >&2 && touch "$1/complete"
}

# need_unstable_llvm FOLDER: unpacks LLVM from Debian unstable there, once.
need_unstable_llvm() {
  [[ ! -f $1/complete ]] || return 0
  need_packages debian-archive-keyring patchelf
  say "unpacking LLVM $LLVM_VERSION from Debian unstable into $1 (1.3 GB)"
  rm -rf "$1"
  "$ROOT/utils/unpack-llvm" "$LLVM_VERSION" "$1"
  touch "$1/complete"
}

# Also sets LLVM_OPTIONS to what CMake must be told of that LLVM.
need_llvm() {
  LLVM_OPTIONS=("-DLLVM_DIR=$LLVM_ROOT/lib/cmake/llvm")
  case $LLVM_VERSION in
    19 | 22)
      need_packages {clang,clang-tools,lld}"-$LLVM_VERSION" "libclang-$LLVM_VERSION-dev" \
        "llvm-$LLVM_VERSION"-{dev,tools}
      ;;
    20 | 21) need_conda "$LLVM_ROOT" {llvmdev,clangdev,lld}"=${LLVM_ROOT##*-}" ;;
    23)
      need_unstable_llvm "$CACHE/llvm-23"
      LLVM_OPTIONS+=("-DCMAKE_EXE_LINKER_FLAGS=\"-Wl,@$CACHE/llvm-23/linker-flags\"")
      ;;
  esac
}

have_cuda() {
  local tool
  for tool in nvcc ptxas cuobjdump nvdisasm; do
    command -v "$tool" >/dev/null || return 1
  done
  # Older Clangs include a header that CUDA 13 has dropped.
  local header=cuda.h
  ((LLVM_VERSION >= 22)) || header=texture_fetch_functions.h
  [[ -f $CUDA_HOME/include/$header ]]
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
  if [[ ! -f $prefix/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      say "found no CUDA toolkit that suits Clang $LLVM_VERSION and has cuobjdump and nvdisasm," \
        "and no micromamba to install one"
      return
    fi
    say "CUDA takes 600 MB, and comes under NVIDIA's licence"
  fi
  need_conda "$prefix" cuda-version=13.0 cuda-nvcc-tools cuda-nvcc-dev_linux-64 cuda-nvvm-impl \
    cuda-nvvm-tools cuda-cudart-dev cuda-cccl libcurand-dev cuda-cuobjdump cuda-nvdisasm
  CUDA_HOME=$prefix/targets/x86_64-linux
  PATH=$prefix/bin:$PATH
  # Without --cuda-path, Clang goes by the cuda.h beside ptxas, or else writes its newest PTX.
  [[ -e $prefix/include/cuda.h ]] || ln -sr "$CUDA_HOME/include/cuda.h" "$prefix/include"
  ((LLVM_VERSION < 22)) || return 0

  # Older Clangs cannot read CUDA 13's headers. Its ptxas still serves.
  prefix=$CACHE/cuda-headers-12.8
  need_conda "$prefix" --no-deps cuda-{cudart-dev,cudart-static,crt-dev,cccl}_linux-64=12.8 \
    cuda-{nvcc,nvvm}-tools=12.8 libcurand-dev=10.3.9
  CUDA_HOME=$prefix/targets/x86_64-linux
  mkdir -p "$CUDA_HOME/bin"
  ln -sfn "$prefix/nvvm" "$CUDA_HOME/nvvm"
  ln -sf "$CACHE"/cuda-13.0/bin/{ptxas,nvlink} "$prefix"/bin/{fatbinary,nvcc} "$CUDA_HOME/bin"
}

# configure [CMAKE-OPTION...]
configure() {
  need_packages cmake ninja-build g++ python3 libz3-dev
  need_llvm
  cmake -S "$ROOT" -B "$BUILD" -G Ninja --log-level=WARNING "$@" \
    "${LLVM_OPTIONS[@]}" ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON} >&2
}

# build [TARGET...]
build() {
  configure -DCARRYLANE_INCLUDE_TESTS=ON
  cmake --build "$BUILD" --target "${@:-all}" >&2
}
