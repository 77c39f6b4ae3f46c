add_executable(carrylane-superopt
  Anneal.cpp
  Campaign.cpp
  Compile.cpp
  Exhaust.cpp
  Main.cpp
  Model.cpp
  PrintIR.cpp
  Results.cpp
  Samples.cpp
  Sequence.cpp
  Verify.cpp
  )
target_link_libraries(carrylane-superopt PRIVATE CarrylaneSpec)
target_compile_definitions(carrylane-superopt PRIVATE
  CARRYLANE_COUNT_SCRIPT="${PROJECT_SOURCE_DIR}/utils/count.py"
  CARRYLANE_LLC="${LLVM_TOOLS_BINARY_DIR}/llc"
  CARRYLANE_OPT="${LLVM_TOOLS_BINARY_DIR}/opt"
  CARRYLANE_PLUGIN="$<TARGET_FILE:Carrylane>"
  )
add_dependencies(carrylane-superopt Carrylane)

# The searches need optimised vector code, whatever the build type.
target_compile_options(carrylane-superopt PRIVATE
  -O2 -Wno-psabi $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mavx2>)
set_target_properties(carrylane-superopt PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
