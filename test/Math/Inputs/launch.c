// Runs a kernel on the host, with what NVPTX code needs there.
#include <math.h>
#include <pmmintrin.h>

static int Thread, Error;

int nvvm_read_ptx_sreg_tid_x(void) { return Thread; }

// The float that is farthest from 1 / X, but within 2^-22 of it.
float nvvm_rcp_approx_ftz_f(float X) {
  double Bound = (1 + Error * 0x1.fffp-23) / (fabsf(X) < 0x1p-126f ? X * 0 : X);
  float Result = Bound;
  if ((fabsf(Result) - fabs(Bound)) * Error > 0)
    Result = nextafterf(Result, Error > 0 ? 0 : Result * INFINITY);
  return fabsf(Result) < 0x1p-126f ? Result * 0 : Result;
}

double nvvm_rcp_approx_ftz_d(double X) {
  double Result = (1 + Error * 0x1.fffp-19) / (fabs(X) < 0x1p-1022 ? X * 0 : X);
  return fabs(Result) < 0x1p-1022 ? Result * 0 : Result;
}

float ptx_div_f32(float X, float Y) { return X / Y; }
double ptx_div_f64(double X, double Y) { return X / Y; }
float ptx_sqrt_f32(float X) { return sqrtf(X); }
double ptx_sqrt_f64(double X) { return sqrt(X); }

// x86 moves a bfloat through this, and libgcc 12 lacks it. The two short
// types are returned alike.
_Float16 __truncsfbf2(float X) {
  union {
    float Whole;
    _Float16 Halves[2];
  } Both = {X};
  return Both.Halves[1];
}

void launch(void (*Kernel)(void *, void *), int Threads, void *In, void *Out,
            int Direction, int Flushes) {
  unsigned Mode = _mm_getcsr();
  if (Flushes)
    _mm_setcsr(Mode | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
  Error = Direction;
  for (Thread = 0; Thread != Threads; ++Thread)
    Kernel(In, Out);
  _mm_setcsr(Mode);
}
