// Waves exchange values of every width through LDS, across a barrier.
//
// DEFINE: %{flags} =
// DEFINE: %{check} = %amdgpu %{flags} -S %s -o %t.s && \
// DEFINE:   carrylane-amdgpu-run %t.s --group-size=128 -e 'exchange 256 [0*8]' \
// DEFINE:   | FileCheck %s
//
// REDEFINE: %{flags} = --offload-arch=gfx803 -O2
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx900 -O2
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx942 -O0
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx942 -O3
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx1100 -O0
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx1100 -O3
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx1201 -O2
// RUN: %{check}
//
// Thread 1 of the second group reads what its thread 126 wrote.
// CHECK: [fffffffe 00fefefe 00fdfffe 00000207 000002fa 000004fa 000003f8 00000001]

#define SHARED __attribute__((shared))
typedef unsigned Words __attribute__((ext_vector_type(4)));
typedef short Halves __attribute__((ext_vector_type(2)));

extern "C" __attribute__((global)) void exchange(unsigned *out) {
  SHARED signed char bytes[128];
  SHARED unsigned short halves[128];
  SHARED unsigned words[256];
  SHARED unsigned long long pairs[256];
  SHARED Words quads[128];
  unsigned thread = __builtin_amdgcn_workitem_id_x();
  unsigned group = __builtin_amdgcn_workgroup_id_x();
  unsigned id = 128 * group + thread;
  bytes[thread] = id;
  halves[thread] = id * 0x10101 >> 8;
  words[thread] = id;
  words[thread + 128] = id + 11;
  pairs[2 * thread] = id;
  pairs[2 * thread + 1] = (unsigned long long)id << 33;
  quads[thread] = Words{id, id, id, 2 * id};
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  unsigned other = 127 - thread;
  if (id % 127 != 2 || !group)
    return;
  out[0] = bytes[other];
  out[1] = halves[other] | id / 129 * 0xfe0000;
  out[2] = __builtin_bit_cast(
      unsigned, Halves{bytes[other], (unsigned char)bytes[other - 1]});
  out[3] = words[other] + words[other + 128];
  unsigned long long sum = pairs[2 * other] + pairs[2 * other + 1];
  out[4] = sum + (sum >> 32);
  Words quad = quads[other];
  out[5] = quad.x + quad.y + quad.z + quad.w + 4;
  out[6] = words[other] + words[other - 1] + words[other + 1] + words[other];
  out[7] = group;
}
