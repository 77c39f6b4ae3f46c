#include <hip/hip_runtime.h>

#define CARRYLANE_WARP_SIZE 32
#include "kernel.cu"
