// OpenMP in a CUDA file runs on GCC's library, whoever links it.
// RUN: carrylane-nvcc -O2 -Xcompiler -fopenmp,-Wall -Werror all-warnings -c %s -o %t.o
// RUN: g++ -fopenmp %t.o %cudart -o %t && env OMP_SCHEDULE=static,7 %t | FileCheck %s

#include <algorithm>
#include <cstdio>
#include <omp.h>
#include <vector>

#ifndef _OPENMP
#error Both halves must see this.
#endif

#define PRAGMA(...) _Pragma(#__VA_ARGS__)

// Each trip runs once, and the last one's value comes out.
#define CHECK_LOOP(T, ...)                                                                             \
  for (T Trips : {1, 3, 4, 101}) {                                                                     \
    std::vector<int> Runs(Trips);                                                                      \
    T Last = 0;                                                                                        \
    long Sum = 0;                                                                                      \
    PRAGMA(omp parallel for num_threads(4) schedule(__VA_ARGS__) lastprivate(Last) reduction(+ : Sum)) \
    for (T I = 0; I < Trips; ++I) {                                                                    \
      ++Runs[I];                                                                                       \
      Last = I;                                                                                        \
      Sum += I + nested();                                                                             \
    }                                                                                                  \
    Right += T(std::count(Runs.begin(), Runs.end(), 1)) == Trips &&                                    \
             Last == Trips - 1 && T(Sum) == Trips * (Trips - 1) / 2;                                   \
  }

static int nested() {
  int Sum = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : Sum) if (false)
  for (int I = -2; I <= 2; ++I)
    Sum += I;
  return Sum;
}

int main() {
  int Right = 0;
  CHECK_LOOP(int, static)
  CHECK_LOOP(unsigned, static, 3)
  CHECK_LOOP(long, static, 1)
  CHECK_LOOP(int, dynamic, 5)
  CHECK_LOOP(size_t, guided)
  CHECK_LOOP(unsigned, runtime)
  CHECK_LOOP(long, auto)
  // CHECK: 28 loops
  std::printf("%d loops\n", Right);

  int Threads = 0, Singles = 0, Sections = 0, Named = 0, Seen = 0;
#pragma omp parallel num_threads(3)
  {
#pragma omp critical
    Threads |= 1 << omp_get_thread_num();
#pragma omp critical(named)
    ++Named;
#pragma omp barrier
#pragma omp master
    Seen = Named;
#pragma omp single
    ++Singles;
#pragma omp sections reduction(+ : Sections)
    {
      Sections += 1;
#pragma omp section
      Sections += 10;
    }
  }
  // CHECK-NEXT: 7 3 1 11
  std::printf("%d %d %d %d\n", Threads, Seen, Singles, Sections);
}
