//===- runtime.cpp - Clang's OpenMP calls on GCC's library ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A build that gives -fopenmp to nvcc links libgomp, often in a command that
// the driver never sees. Clang's code calls libomp instead. So the driver
// compiles this file, and Clang links what it needs of it into the object.
//
// Clang counts every loop from 0 in steps of 1, and its bounds are inclusive.
// The first two arguments of each call, a source location and a thread's ID,
// are not needed here. Tasks and ordered loops are missing, and fail to link.
//
//===----------------------------------------------------------------------===//

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
using Count = unsigned long long;

extern "C" {
int omp_get_num_threads();
int omp_get_thread_num();
void GOMP_atomic_end();
void GOMP_atomic_start();
void GOMP_barrier();
void GOMP_critical_end();
void GOMP_critical_name_end(void *Lock);
void GOMP_critical_name_start(void *Lock);
void GOMP_critical_start();
void GOMP_loop_end_nowait();
bool GOMP_loop_runtime_next(long *Begin, long *End);
bool GOMP_loop_start(long Begin, long End, long Step, long Kind, long Chunk,
                     long *FirstBegin, long *FirstEnd, void *Reductions,
                     void *Memory);
void GOMP_parallel(void (*Body)(void *), void *Data, unsigned Threads,
                   unsigned Binding);
void GOMP_parallel_end();
void GOMP_parallel_start(void (*Body)(void *), void *Data, unsigned Threads);
bool GOMP_single_start();
long write(int File, const void *Bytes, unsigned long Size);
}

/// The lock of Clang's critical sections that have no name.
extern __attribute__((weak)) char
    UnnamedLock[] __asm__(".gomp_critical_user_.var");

namespace {
/// The clauses of the next region, which Clang gives in calls before it.
struct Clauses {
  unsigned Threads, Binding;
};
thread_local Clauses NextRegion;

Clauses takeClauses() {
  Clauses Taken = NextRegion;
  NextRegion = {};
  return Taken;
}

/// A region's body takes one word for each variable that it captures.
struct Region {
  void *Body;
  int Words;
  void **Captures;
};

template <int> using Word = void *;

/// A callee ignores extra arguments, so a few lengths serve for all.
template <class, int... I> struct Caller {
  static void call(void *Data) {
    auto &R = *static_cast<Region *>(Data);
    int ID = 0;
    reinterpret_cast<void (*)(int *, int *, Word<I>...)>(R.Body)(
        &ID, &ID, (I < R.Words ? R.Captures[I] : nullptr)...);
  }
};
template <int Length>
constexpr auto callWith = __make_integer_seq<Caller, int, Length>::call;

// Clang's numbers for the schedules, without their modifiers.
enum Schedule { Static = 34, Dynamic, Guided, Runtime };
Schedule withoutModifiers(int Kind) { return Schedule(Kind & 63); }

template <class T, class Signed>
void shareStatically(int Kind, int &IsLast, T &Lower, T &Upper, Signed &Stride,
                     Signed Chunk) {
  Count Threads = omp_get_num_threads(), Me = omp_get_thread_num();
  Count Trips = Count(Upper) + 1, Size = Chunk > 0 ? Chunk : 1;
  Count First = Me * Size;
  if (withoutModifiers(Kind) == Static) {
    Count Longer = Trips % Threads;
    First = Me * (Trips / Threads) + (Me < Longer ? Me : Longer);
    Size = Trips / Threads + (Me < Longer);
    IsLast = Size && First + Size == Trips;
    Stride = Trips;
  } else {
    IsLast = (Trips - 1) / Size % Threads == Me;
    Stride = Size * Threads < Trips ? Size * Threads : Trips;
  }
  Lower = First < Trips ? First : Trips;
  Upper = (First + Size < Trips ? First + Size : Trips) - 1;
}

/// The trips of a loop that has started, until it takes its first chunk.
thread_local Count StartedTrips;

void startSharing(int Kind, Count Trips, long long Chunk) {
  // libgomp's numbers. Its top bit asks for the chunks in order.
  constexpr long AtRunTime = 0, ByChunks = 2, ByShrinkingChunks = 3,
                 InOrder = 1L << 31;
  Schedule Asked = withoutModifiers(Kind);
  long Way = Asked == Runtime   ? AtRunTime
             : Asked == Dynamic ? ByChunks
                                : ByShrinkingChunks;
  GOMP_loop_start(0, Trips, 1, Way | InOrder, Chunk > 0 ? Chunk : 1, nullptr,
                  nullptr, nullptr, nullptr);
  StartedTrips = Trips;
}

/// Loops can nest, so each keeps its trips in its own stride, which Clang does
/// not use under these schedules.
template <class T, class Signed>
bool takeChunk(int &IsLast, T &Lower, T &Upper, Signed &Stride) {
  if (StartedTrips)
    Stride = StartedTrips;
  StartedTrips = 0;
  long Begin, End;
  if (!GOMP_loop_runtime_next(&Begin, &End)) {
    GOMP_loop_end_nowait();
    return false;
  }
  Lower = Begin;
  Upper = End - 1;
  IsLast = T(End) == T(Stride);
  return true;
}
} // namespace

extern "C" {
int __kmpc_global_thread_num(void *) { return 0; }
void __kmpc_push_num_threads(void *, int, int Threads) {
  NextRegion.Threads = Threads;
}
void __kmpc_push_proc_bind(void *, int, int Binding) {
  NextRegion.Binding = Binding;
}

void __kmpc_fork_call(void *, int Words, void *Body, ...) {
  constexpr int Few = 16, Most = 256;
  if (Words > Most) {
    constexpr char Message[] =
        "a parallel region uses more than 256 variables\n";
    write(2, Message, sizeof(Message) - 1);
    __builtin_abort();
  }
  void *Captures[Most];
  __builtin_va_list Arguments;
  __builtin_va_start(Arguments, Body);
  for (int I = 0; I != Words; ++I)
    Captures[I] = __builtin_va_arg(Arguments, void *);
  __builtin_va_end(Arguments);
  Region R{Body, Words, Captures};
  Clauses Asked = takeClauses();
  GOMP_parallel(Words <= Few ? callWith<Few> : callWith<Most>, &R,
                Asked.Threads, Asked.Binding);
}

// Between these two, Clang calls the body itself.
void __kmpc_serialized_parallel(void *, int) {
  takeClauses();
  GOMP_parallel_start(nullptr, nullptr, 1);
}
void __kmpc_end_serialized_parallel(void *, int) { GOMP_parallel_end(); }

#define LOOP_CALLS(SUFFIX, T, Signed)                                          \
  void __kmpc_for_static_init_##SUFFIX(void *, int, int Kind, int &IsLast,     \
                                       T &Lower, T &Upper, Signed &Stride,     \
                                       Signed, Signed Chunk) {                 \
    shareStatically(Kind, IsLast, Lower, Upper, Stride, Chunk);                \
  }                                                                            \
  void __kmpc_dispatch_init_##SUFFIX(void *, int, int Kind, T, T Upper,        \
                                     Signed, Signed Chunk) {                   \
    startSharing(Kind, Count(Upper) + 1, Chunk);                               \
  }                                                                            \
  int __kmpc_dispatch_next_##SUFFIX(void *, int, int &IsLast, T &Lower,        \
                                    T &Upper, Signed &Stride) {                \
    return takeChunk(IsLast, Lower, Upper, Stride);                            \
  }
LOOP_CALLS(4, int, int)
LOOP_CALLS(4u, unsigned, int)
LOOP_CALLS(8, long long, long long)
LOOP_CALLS(8u, unsigned long long, long long)
void __kmpc_for_static_fini(void *, int) {}
void __kmpc_dispatch_deinit(void *, int) {}

void __kmpc_barrier(void *, int) { GOMP_barrier(); }
void __kmpc_flush(void *) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
int __kmpc_single(void *, int) { return GOMP_single_start(); }
void __kmpc_end_single(void *, int) {}
int __kmpc_master(void *, int) { return omp_get_thread_num() == 0; }
void __kmpc_end_master(void *, int) {}
int __kmpc_masked(void *, int, int Thread) {
  return omp_get_thread_num() == Thread;
}
void __kmpc_end_masked(void *, int) {}

// Sections without a name also exclude those in files that GCC compiled.
void __kmpc_critical(void *, int, void *Lock) {
  Lock == UnnamedLock ? GOMP_critical_start() : GOMP_critical_name_start(Lock);
}
void __kmpc_end_critical(void *, int, void *Lock) {
  Lock == UnnamedLock ? GOMP_critical_end() : GOMP_critical_name_end(Lock);
}

// The answer 1 has each thread add its share, under the lock.
int __kmpc_reduce_nowait(void *, int, int, unsigned long, void *, void *,
                         void *) {
  GOMP_atomic_start();
  return 1;
}
void __kmpc_end_reduce_nowait(void *, int, void *) { GOMP_atomic_end(); }
int __kmpc_reduce(void *, int, int, unsigned long, void *, void *, void *) {
  GOMP_atomic_start();
  return 1;
}
void __kmpc_end_reduce(void *, int, void *) {
  GOMP_atomic_end();
  GOMP_barrier();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
