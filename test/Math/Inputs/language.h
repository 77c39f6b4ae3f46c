// Lets one source hold kernels for CUDA, HIP, OpenCL C and the host.
#include <carrylane/math.h>

#ifdef __cplusplus
#define C_NAME extern "C"
#else
#define C_NAME
#endif

#if defined(__OPENCL_C_VERSION__)
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define KERNEL kernel void
#define GLOBAL global
#define DEVICE
#elif defined(__CUDA__) || defined(__HIP__)
#define KERNEL C_NAME __attribute__((global)) void
#define GLOBAL
#define DEVICE __attribute__((device))
#else
#define KERNEL C_NAME void
#define GLOBAL
#define DEVICE
#endif

#if defined(__AMDGCN__)
#define THREAD                                                                 \
  (__builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x())
#elif defined(__NVPTX__)
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#else
C_NAME int nvvm_read_ptx_sreg_tid_x(void);
#define THREAD nvvm_read_ptx_sreg_tid_x()
#endif
