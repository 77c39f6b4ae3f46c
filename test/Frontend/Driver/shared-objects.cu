// A __shared__ object may have a constructor, which is not run.
// REQUIRES: cuda
// DEFINE: %{ptx} = carrylane-nvcc -Xdevice -nocudainc -ptx %s -o -
// RUN: %{ptx} | FileCheck %s --implicit-check-not=12345
// RUN: not %{ptx} -DWRITTEN 2>&1 | FileCheck %s --check-prefix=WRITTEN

#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

template <class T> struct Counter {
  T Value = 12345;
};

// CHECK-DAG: .shared .align 4 .b8 {{.*}}One[4]
// CHECK-DAG: atom{{.*}}.shared
extern "C" __global__ void plain(int *P) {
  __shared__ Counter<int> One, Many[4];
  *P = __nvvm_atom_add_gen_i(&One.Value, 1) +
       __nvvm_atom_add_gen_i(&Many[*P].Value, 1);
#ifdef WRITTEN
  // WRITTEN: [[#@LINE+1]]:{{.*}} error: initialization is not supported
  __shared__ Counter<int> Given{1};
#endif
}

// Nothing else completes the last one's type.
// CHECK-DAG: .shared .align 4 .b8 {{.*}}Fixed[4]
// CHECK-DAG: .shared .align 8 .b8 {{.*}}Dependent[16]
template <class T> __global__ void generic(void **P) {
  __shared__ Counter<int> Fixed;
  __shared__ Counter<T> Dependent[2];
  P[0] = &Fixed;
  P[1] = &Dependent;
}
template __global__ void generic<double>(void **);
