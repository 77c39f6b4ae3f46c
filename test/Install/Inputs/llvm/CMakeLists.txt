# Adds Carrylane as LLVM's build adds an external project, with LLVM's own
# CMake functions, but against the installed libraries.
cmake_minimum_required(VERSION 3.24)
project(LLVM LANGUAGES C CXX)
find_package(LLVM REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
include(AddLLVM)
include_directories(${LLVM_INCLUDE_DIRS})
set(CMAKE_CXX_STANDARD 17)
set(LLVM_MAIN_SRC_DIR "${CMAKE_SOURCE_DIR}")

add_llvm_external_project(carrylane)

get_property(extensions GLOBAL PROPERTY LLVM_STATIC_EXTENSIONS)
message(STATUS "Linked into tools: ${extensions}")
