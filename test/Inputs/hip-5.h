// Debian's HIP 5 calls these, and Clang 23 no longer declares them.
#if defined(__HIP__) && __clang_major__ >= 23
extern "C" __attribute__((device, const)) double __ocml_ceil_f64(double),
    __ocml_floor_f64(double), __ocml_rint_f64(double);
#endif
