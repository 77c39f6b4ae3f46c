// REQUIRES: cuda
// RUN: carrylane-nvcc -c -restrict -device-entity-has-hidden-visibility=true -rdc=true %s -o %t.o \
// RUN:   -Wdefault-stream-launch -Wmissing-launch-bounds -Wext-lambda-captures-this 2>&1 \
// RUN:   | grep warning: | tee %t.log | FileCheck %s
// RUN: count 3 < %t.log
// RUN: llvm-readelf -sC %t.o | FileCheck %s --check-prefix=SYMBOLS
// RUN: cuobjdump -ptx %t.o | FileCheck %s --check-prefix=RESTRICT
// RUN: not carrylane-nvcc -c -fdevice-syntax-only -Werror default-stream-launch %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ERROR --implicit-check-not=warning:

namespace library {
// SYMBOLS-DAG: HIDDEN {{.*}} library::Kept
__device__ int Kept;
// SYMBOLS-DAG: DEFAULT {{.*}} library::Offered
__attribute__((visibility("default"))) __constant__ int Offered;

// The store cannot change *In, so that is loaded once.
// RESTRICT:     ld.global
// RESTRICT-NOT: ld.global
// SYMBOLS-DAG:  HIDDEN {{.*}} library::{{.*}}twice<int>
// CHECK-DAG: [[#@LINE+1]]:{{.*}} warning: this kernel has no __launch_bounds__
template <class T> __global__ void twice(T *Out, T *In) {
  Out[0] = *In;
  Out[1] = *In;
}
} // namespace library

__global__ __launch_bounds__(32) void bounded() {}

struct Launcher {
  int Member;
  void launch() {
    // CHECK-DAG: [[#@LINE+2]]:{{.*}} warning: this launch names no stream
    // ERROR: [[#@LINE+1]]:{{.*}} error: this launch names no stream
    bounded<<<1, 1>>>();
    // CHECK-DAG: [[#@LINE+1]]:{{.*}} warning: this __device__ lambda captures
    (void)[=] __device__ { return Member; };
    (void)[*this] __device__ { return Member; };
    (void)[=] { return Member; };
  }
};

void launch(int *P) { library::twice<<<1, 1, 0, nullptr>>>(P, P + 2); }
