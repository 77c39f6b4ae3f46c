// What the examples of modular arithmetic share.
#ifndef CARRYLANE_EXAMPLES_TIMING_H
#define CARRYLANE_EXAMPLES_TIMING_H

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

inline void require(cudaError_t Status) {
  if (Status == cudaSuccess)
    return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(Status));
  std::exit(1);
}

template <typename T> T *upload(const std::vector<T> &Values) {
  T *Copy;
  require(cudaMalloc(&Copy, Values.size() * sizeof(T)));
  require(cudaMemcpy(Copy, Values.data(), Values.size() * sizeof(T),
                     cudaMemcpyHostToDevice));
  return Copy;
}

template <typename T> void download(std::vector<T> &Values, const T *From) {
  require(cudaMemcpy(Values.data(), From, Values.size() * sizeof(T),
                     cudaMemcpyDeviceToHost));
}

/// The least time of several launches, in milliseconds.
template <typename LaunchT> float bestTime(LaunchT Launch) {
  cudaEvent_t Start, End;
  require(cudaEventCreate(&Start));
  require(cudaEventCreate(&End));
  float Best = 1e30f;
  for (int Round = 0; Round != 9; ++Round) {
    require(cudaEventRecord(Start));
    Launch();
    require(cudaGetLastError());
    require(cudaEventRecord(End));
    require(cudaEventSynchronize(End));
    float Time;
    require(cudaEventElapsedTime(&Time, Start, End));
    Best = std::min(Best, Time);
  }
  return Best;
}

#endif // CARRYLANE_EXAMPLES_TIMING_H
