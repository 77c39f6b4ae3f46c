cmake_minimum_required(VERSION 3.24)
project(Carrylane VERSION 0.1.0 LANGUAGES C CXX)

option(CARRYLANE_INCLUDE_TESTS "Build the test suite" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# LLVM's version file accepts one release only, so sort instead of asking.
set(CMAKE_FIND_PACKAGE_SORT_ORDER NATURAL)
set(CMAKE_FIND_PACKAGE_SORT_DIRECTION DEC)
find_package(LLVM REQUIRED CONFIG)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "Carrylane needs LLVM 19 or later, but ${LLVM_DIR} is "
    "${LLVM_PACKAGE_VERSION}. Install llvm-22-dev and configure with --fresh, "
    "or set LLVM_DIR.")
endif()
message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION} from ${LLVM_DIR}")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
# As in LLVM itself: GCC sees this in the small containers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

add_subdirectory(llvm-plugin)
if(CARRYLANE_INCLUDE_TESTS)
  add_subdirectory(test)
  add_subdirectory(utils/superopt)
endif()
