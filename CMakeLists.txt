cmake_minimum_required(VERSION 3.24)
project(Carrylane VERSION 0.1.0 LANGUAGES C CXX)

# As one of LLVM_EXTERNAL_PROJECTS, the passes are built by LLVM's own rules.
if(CMAKE_SOURCE_DIR STREQUAL LLVM_MAIN_SRC_DIR)
  set(CARRYLANE_IN_LLVM_BUILD ON)
  add_subdirectory(llvm-plugin)
  return()
endif()

option(CARRYLANE_INCLUDE_TESTS "Build the test suite" ${PROJECT_IS_TOP_LEVEL})
option(CARRYLANE_INSTALL "Generate install and packaging rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Inside another project, the plugins must fit the Clang that it compiles with.
if(NOT PROJECT_IS_TOP_LEVEL)
  foreach(language CUDA HIP CXX C)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
      file(REAL_PATH "${CMAKE_${language}_COMPILER}" compiler)
      cmake_path(GET compiler PARENT_PATH tools)
      list(APPEND compiler_prefixes "${tools}/..")
    endif()
  endforeach()
  # That Clang has no sanitiser's runtime to offer them.
  add_compile_options(-fno-sanitize=all)
  add_link_options(-fno-sanitize=all)
endif()

# LLVM's version file accepts one release only, so sort instead of asking.
set(CMAKE_FIND_PACKAGE_SORT_ORDER NATURAL)
set(CMAKE_FIND_PACKAGE_SORT_DIRECTION DEC)
find_package(LLVM REQUIRED CONFIG HINTS ${compiler_prefixes})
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

include(cmake/AddCarrylaneModule.cmake)
add_subdirectory(llvm-plugin)
add_subdirectory(tools)
include(cmake/Package.cmake)
if(CARRYLANE_INCLUDE_TESTS)
  add_subdirectory(test)
endif()
if(CMAKE_UNITY_BUILD)
  include(cmake/UnityGroups.cmake)
endif()
