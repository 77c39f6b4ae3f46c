# Relinks an installed clang, llc and lld with the files that the series changes.
# Their objects come first on the link line, so the linker never takes the
# originals from the installed archives. utils/build-toolchain drives this.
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

# The archives' objects stay valid under the series' changes to these headers.
# One gains a function. The other gains a last member, in a class that only
# NVPTXTargetMachine.cpp allocates.
set(nvptx llvm/lib/Target/NVPTX)
list(REMOVE_ITEM touched ${nvptx}/NVPTX.h ${nvptx}/NVPTXMachineFunctionInfo.h)
list(APPEND touched ${nvptx}/NVPTXTargetMachine.cpp)
list(REMOVE_DUPLICATES touched)

foreach(file IN LISTS touched)
  if(file MATCHES "^clang/lib/.*\\.cpp$")
    list(APPEND clang_sources ${source}/${file})
  elseif(file MATCHES "^clang/lib/Headers/[^/]*\\.h$")
    list(APPEND clang_headers ${source}/${file})
  elseif(file MATCHES "^llvm/lib/Target/(AMDGPU|NVPTX)/[^/]*\\.cpp$")
    list(APPEND ${CMAKE_MATCH_1}_sources ${source}/${file})
  elseif(NOT file MATCHES "^(clang|llvm)/(docs|test|utils)/|/CMakeLists.txt$")
    message(FATAL_ERROR "The series changes ${file}, but only Clang's resource "
      "headers, and .cpp files of Clang and of the two GPU back ends, can be "
      "rebuilt against the installed libraries.")
  endif()
endforeach()

set(CMAKE_CXX_STANDARD 17)
# Parsing LLVM's headers is most of each file's compile time.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${TOOLCHAIN_DIR}/bin)
# Plugins take LLVM's and Clang's symbols from the executable.
set(CMAKE_ENABLE_EXPORTS ON)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
# The installed libraries have no assertions, and class layouts must match.
add_compile_definitions(NDEBUG)
add_compile_options(-fno-exceptions -Wno-macro-redefined)
add_link_options(-fuse-ld=lld)

include(BackEnds.cmake)

# libLLVM.so hides the back ends' symbols, so they cannot be replaced in it. A
# plugin may call any part of the libraries that are linked whole.
file(GLOB llvm_archives ${LLVM_LIBRARY_DIR}/libLLVM*.a ${LLVM_LIBRARY_DIR}/libPolly*.a)
set(whole Analysis AsmParser BitReader CodeGen Core Demangle InstCombine IRReader Linker MC
  Passes ScalarOpts Support Target TargetParser TransformUtils Vectorize ipo)
list(TRANSFORM whole REPLACE ".+" "${LLVM_LIBRARY_DIR}/libLLVM\\0.a")
list(REMOVE_ITEM llvm_archives ${whole})
execute_process(COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-config --link-static --system-libs
  OUTPUT_VARIABLE system_libraries COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(system_libraries UNIX_COMMAND ${system_libraries})

# add_tool(NAME FOLDER [ARCHIVE-GLOB])
function(add_tool TOOL_NAME folder)
  file(GLOB sources ${source}/${folder}/*.cpp)
  file(GLOB archives ${ARGN})
  set(target patched-${TOOL_NAME})
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${TOOL_NAME})
  # A tool with archives of its own leaves main to LLVM's template.
  if(archives)
    configure_file(${source}/llvm/cmake/modules/llvm-driver-template.cpp.in ${TOOL_NAME}-main.cpp)
    target_sources(${target} PRIVATE ${TOOL_NAME}-main.cpp)
  endif()
  target_link_libraries(${target} PRIVATE AMDGPU NVPTX ${archives}
    "$<LINK_LIBRARY:WHOLE_ARCHIVE,${whole}>" ${llvm_archives} ${system_libraries})
endfunction()

add_tool(llc llvm/tools/llc)
# With -fgpu-rdc, HIP generates code at the link.
add_tool(lld lld/tools/lld ${LLVM_LIBRARY_DIR}/liblld*.a)
add_tool(clang clang/tools/driver ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a)
target_sources(patched-clang PRIVATE ${clang_sources})
target_include_directories(patched-clang PRIVATE ${source}/clang/lib/Basic)
set_target_properties(patched-clang PROPERTIES UNITY_BUILD OFF)

file(MAKE_DIRECTORY ${TOOLCHAIN_DIR}/bin)
file(CREATE_LINK clang ${TOOLCHAIN_DIR}/bin/clang++ SYMBOLIC)
file(CREATE_LINK lld ${TOOLCHAIN_DIR}/bin/ld.lld SYMBOLIC)

# Clang looks for its own headers beside itself.
set(resources ${TOOLCHAIN_DIR}/lib/clang/${LLVM_VERSION_MAJOR})
file(COPY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include DESTINATION ${resources})
file(CREATE_LINK ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/lib ${resources}/lib SYMBOLIC)
foreach(header IN LISTS clang_headers)
  configure_file(${header} ${resources}/include COPYONLY)
endforeach()

set(suites clang llvm)
set(folders test llvm-test)
foreach(suite folder IN ZIP_LISTS suites folders)
  configure_file(lit.site.cfg.py.in ${folder}/lit.site.cfg.py @ONLY)
endforeach()
