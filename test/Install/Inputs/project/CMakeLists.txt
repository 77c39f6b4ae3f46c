# A user's project, with a target for each of LANGUAGES.
cmake_minimum_required(VERSION 3.24)
project(User LANGUAGES CXX ${LANGUAGES})

if(URL)
  include(FetchContent)
  FetchContent_Declare(Carrylane GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Carrylane)
else()
  find_package(Carrylane 0.1 REQUIRED)
endif()

add_executable(host host.cpp)
carrylane_enable(host)

add_compile_options(-Rpass=carrylane)

if(CUDA IN_LIST LANGUAGES)
  add_library(nvidia STATIC kernel.cu)
  carrylane_enable(nvidia DISABLE ${DISABLE})
endif()

if(HIP IN_LIST LANGUAGES)
  add_library(amd STATIC kernel.hip)
  carrylane_enable(amd DISABLE ${DISABLE})
endif()

# Exporting a target must not ask for Carrylane's.
add_library(headers INTERFACE)
carrylane_enable(headers)
install(TARGETS headers EXPORT User)
install(EXPORT User DESTINATION lib)
