// The functions that the config file supplies. nvcc gives the same values.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda %dialect --offload-arch=sm_90 %s
// RUN: %{clang} -Wall -Werror -S -o %t.ptx && FileCheck %s < %t.ptx
// RUN: ptxas -arch=sm_90 %t.ptx -o %t.cubin
// RUN: %if gpu %{ %clang_program %dialect --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}
// RUN: %if gpu %{ %clang_program %dialect -O0 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

#include <stdio.h>
#include <string.h>

union Memory {
  signed char Bytes[64];
  unsigned short Shorts[32];
  int Ints[16];
  unsigned Words[16];
  float Floats[16];
  long Longs[8];
  unsigned long long Wide[8];
  double Doubles[8];
  char2 Pairs[32];
  float4 Vectors[4];
  ulonglong2 Quads[4];
};

// CHECK-LABEL: .entry hints(
// CHECK: ld.global.ca.u8
// CHECK: st.global.wb.b32
// CHECK: ld.global.lu.b16
// CHECK: st.global.cs.b16
// CHECK: ld.global.cv.b64
// CHECK: st.global.wt.b64
// CHECK: ld.global.cs.v2.b64
// CHECK: st.global.cg.v2.b64
// CHECK: ld.global.cg.b32
// CHECK: st.global.{{.}}32
// CHECK: ld.global.cg.b32
extern "C" __global__ void hints(Memory *M) {
  if (threadIdx.x)
    return;
  __stwb(M->Ints + 4, __ldca(M->Bytes + 1));
  __stcs(M->Pairs + 10, __ldlu(M->Pairs + 1));
  __stwt(M->Longs + 3, __ldcv(M->Longs + 1));
  __stcg(M->Vectors + 2, __ldcs(M->Vectors));
  int Before = __ldcg(M->Ints + 12);
  M->Ints[12] = 7;
  M->Ints[13] = __ldcg(M->Ints + 12) - Before;
  __stcg(M->Bytes + 57, -2);
}

// CHECK-LABEL: .entry orders(
// CHECK: atom.relaxed.gpu.add.u32
// CHECK: atom.acquire.cta.add.f32
// CHECK: atom.release.cluster.min.s32
// CHECK: atom.acq_rel.sys.max.u64
// CHECK: fence.sc.gpu
// CHECK: atom.acquire.gpu.xor.b32
// CHECK: atom.relaxed.sys.add.f64
// CHECK: fence.acq_rel.cta
extern "C" __global__ void orders(Memory *M) {
  unsigned I = threadIdx.x;
  __nv_atomic_add(&M->Words[0], I, __NV_ATOMIC_RELAXED,
                  __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_fetch_sub(M->Floats + 1, 0.5f, __NV_ATOMIC_CONSUME,
                        __NV_THREAD_SCOPE_THREAD);
  __nv_atomic_min(M->Ints + 2, int(I) - 0x7fffffff, __NV_ATOMIC_RELEASE,
                  __NV_THREAD_SCOPE_CLUSTER);
  __nv_atomic_max(M->Wide + 2, 0ull - I, __NV_ATOMIC_ACQ_REL);
  __nv_atomic_xor(M->Words + 3, I * I * I, __NV_ATOMIC_SEQ_CST,
                  __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_add(M->Doubles + 3, 2.0, __NV_ATOMIC_RELAXED);
  __nv_atomic_thread_fence(__NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_sub(M->Wide + 4, 3ull, __NV_ATOMIC_RELAXED);
  __nv_atomic_and(M->Wide + 5, ~(1ull << 2 * I), __NV_ATOMIC_RELAXED);
  __nv_atomic_or(M->Words + 12, 1u << I / 2, __NV_ATOMIC_RELAXED);
  __nv_atomic_max(M->Ints + 13, int(I), __NV_ATOMIC_RELAXED);
}

// CHECK-LABEL: .entry exchanges(
// CHECK: ld.acquire.sys.u8
// CHECK: st.release.gpu.u8
// CHECK: atom.acq_rel.sys.cas.b16
// CHECK: atom.relaxed.sys.cas.b32
// CHECK: atom.relaxed.sys.exch.b64
// CHECK: atom.relaxed.gpu.cas.b128
// CHECK: atom.relaxed.cta.exch.b128
// CHECK: ld.relaxed.sys.b128
// CHECK: st.relaxed.sys.b128
extern "C" __global__ void exchanges(Memory *M) {
  if (threadIdx.x)
    return;
  signed char Byte = __nv_atomic_load_n(M->Bytes + 1, __NV_ATOMIC_ACQUIRE);
  __nv_atomic_store_n(&M->Bytes[0], Byte, __NV_ATOMIC_RELEASE,
                      __NV_THREAD_SCOPE_DEVICE);
  unsigned short Short = M->Shorts[1];
  M->Bytes[4] = __nv_atomic_compare_exchange_n(
      M->Shorts + 1, &Short, (unsigned short)5, false, __NV_ATOMIC_RELEASE,
      __NV_ATOMIC_ACQUIRE);
  unsigned Word = 1, Other = 2;
  M->Bytes[5] =
      __nv_atomic_compare_exchange(M->Words + 2, &Word, &Other, false,
                                   __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED);
  M->Words[3] = Word;
  M->Wide[2] = __nv_atomic_exchange_n(M->Wide + 3, 9ull, __NV_ATOMIC_RELAXED);
  ulonglong2 Old = atomicCAS(M->Quads + 2, M->Quads[2], M->Quads[0]);
  Old = atomicExch_block(M->Quads + 3, Old);
  M->Wide[3] += Old.y;
  __nv_atomic_load(M->Quads + 1, &Old, __NV_ATOMIC_RELAXED);
  ++Old.x;
  __nv_atomic_store(M->Quads + 1, &Old, __NV_ATOMIC_RELAXED);
}

// CHECK-LABEL: .entry others(
// CHECK: mov.b32 [[ALL:%r[0-9]+]], -1;
// CHECK-DAG: redux.sync.add.s32 {{%r[0-9]+}}, {{%r[0-9]+}}, [[ALL]];
// CHECK-DAG: redux.sync.min.u32 {{%r[0-9]+}}, {{%r[0-9]+}}, [[ALL]];
// CHECK-DAG: tanh.approx.f32
// CHECK-DAG: sqrt.rn.f32
// CHECK-DAG: %clock64
// CHECK-DAG: isspacep.param
extern "C" __global__ void others(Memory *M) {
  int I = threadIdx.x;
  long Sum = __reduce_add_sync(~0u, -I);
  unsigned Least = __reduce_min_sync(~0u, 5u - I);
  if (I)
    return;
  M->Longs[0] = Sum;
  M->Words[2] = Least;
  M->Words[3] = __nv_bswap32(M->Words[3]);
  M->Wide[2] = __nv_bswap64(M->Wide[2]);
  M->Shorts[12] = __nv_bswap16(M->Shorts[12]);
  M->Floats[7] = __tanhf(M->Bytes[28] / 128.f);
  M->Floats[8] = sqrtf(M->Words[8]);
  M->Floats[9] = nanf("0x12");
  M->Doubles[5] = nan("");
  M->Bytes[48] = __signbit(M->Doubles[6]) != 0;
  M->Bytes[49] = clock() >= 0;
  M->Bytes[50] = __isGridConstant(M);
  void *Aligned = __nv_aligned_device_malloc(8, 1024);
  M->Bytes[51] = Aligned && size_t(Aligned) % 1024 == 0;
}

int main() {
  Memory *M;
  cudaMallocManaged(&M, sizeof *M);
  void (*Kernels[])(Memory *) = {hints, orders, exchanges, others};
  for (auto Kernel : Kernels) {
    for (int I = 0; I < 64; ++I)
      M->Bytes[I] = 0x80 + 37 * I;
    Kernel<<<1, 32>>>(M);
    printf("%s:", cudaGetErrorString(cudaDeviceSynchronize()));
    for (unsigned Word : M->Words)
      printf(" %x", Word);
    puts("");
  }
}

// These are from nvcc 13.0 on an H200.
// VALUE: no error: efcaa580 835e3914 17f2cda8 ab86613c ffffffa5 d3aeefca 17f2cda8 ab86613c efcaa580 835e3914 17f2cda8 ab86613c 7 20456a97 7e2fe98 9b76512c
// VALUE: no error: efcaa770 c1800000 80000001 ab8649fc ffffffff ffffffff 67421df8 fbd6b18c 8f6a44c0 23fed9b4 a2822808 a220088 dfbaffff 734e2904 7e2bd98 9b76512c
// VALUE: no error: 5a5a5 835e0001 17f2cda8 17f2cda8 67421df9 fbd6b18c 7e2bda1 9b76512c 5a5a5 835e0001 17f2cda8 17f2cda8 8f6a4520 23fed9b4 b7926d48 4b2601dc
// VALUE: no error: fffffe10 ffffffff 0 3c6186ab 6489aed3 d0f51a3f 6742f81d bf382579 473f9c14 7fc00012 0 7ff80000 1000100 734e2904 7e2bd98 9b76512c
