# An ordinary project for nvcc, which knows nothing of Carrylane.
cmake_minimum_required(VERSION 3.24)
project(Separable LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)
message(STATUS "${CMAKE_CUDA_COMPILER_ID} ${CMAKE_CUDA_COMPILER_VERSION}, "
  "toolkit ${CUDAToolkit_VERSION}, default sm_${CMAKE_CUDA_ARCHITECTURES}")

set(CMAKE_CUDA_ARCHITECTURES 90)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
add_library(callee STATIC callee.cu)
target_include_directories(callee PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} "${CMAKE_BINARY_DIR}/a folder")

add_executable(program caller.cu main.cpp)
target_compile_definitions(program PRIVATE "GREETING=\"one, two\"")
target_compile_options(program PRIVATE -Wall)
target_link_libraries(program PRIVATE callee CUDA::cudart_static)
