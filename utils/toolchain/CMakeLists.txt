# Relinks an installed Clang with the files that the series changes. Their
# objects come first on the link line, so the linker never takes the originals
# from the installed archives. utils/build-toolchain drives this.
cmake_minimum_required(VERSION 3.24)
project(PatchedToolchain LANGUAGES C CXX)

find_package(LLVM REQUIRED CONFIG)
set(source ${TOOLCHAIN_DIR}/src)

file(GLOB series ${PROJECT_SOURCE_DIR}/../../clang-patches/*.patch)
foreach(patch IN LISTS series)
  file(STRINGS ${patch} headers REGEX "^\\+\\+\\+ b/")
  list(APPEND touched ${headers})
endforeach()
list(TRANSFORM touched REPLACE "^\\+\\+\\+ b/" "")
list(REMOVE_DUPLICATES touched)

foreach(file IN LISTS touched)
  if(file MATCHES "^clang/lib/.*\\.cpp$")
    list(APPEND clang_sources ${source}/${file})
  elseif(NOT file MATCHES "^(clang|llvm)/(docs|test)/")
    message(FATAL_ERROR "The series changes ${file}, but only .cpp files under "
      "clang/lib can be rebuilt against the installed libraries.")
  endif()
endforeach()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${TOOLCHAIN_DIR}/bin)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
# The installed libraries have no assertions, and class layouts must match.
add_compile_definitions(NDEBUG)
add_compile_options(-O1 -fno-exceptions)
add_link_options(-fuse-ld=lld)

set(TOOL_NAME clang)
configure_file(${source}/llvm/cmake/modules/llvm-driver-template.cpp.in clang-main.cpp)
file(GLOB driver_sources ${source}/clang/tools/driver/*.cpp)
add_executable(clang clang-main.cpp ${driver_sources} ${clang_sources})
# Plugins take Clang's symbols from the executable.
set_target_properties(clang PROPERTIES ENABLE_EXPORTS ON)
file(GLOB clang_archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a)
target_link_libraries(clang PRIVATE ${clang_archives} LLVM)

# Clang looks for its own headers and its helper programs beside itself.
file(MAKE_DIRECTORY ${TOOLCHAIN_DIR}/bin ${TOOLCHAIN_DIR}/lib)
file(CREATE_LINK clang ${TOOLCHAIN_DIR}/bin/clang++ SYMBOLIC)
file(CREATE_LINK ${LLVM_LIBRARY_DIR}/clang ${TOOLCHAIN_DIR}/lib/clang SYMBOLIC)
foreach(tool lld ld.lld)
  file(CREATE_LINK ${LLVM_TOOLS_BINARY_DIR}/${tool} ${TOOLCHAIN_DIR}/bin/${tool} SYMBOLIC)
endforeach()

configure_file(lit.site.cfg.py.in test/lit.site.cfg.py @ONLY)
