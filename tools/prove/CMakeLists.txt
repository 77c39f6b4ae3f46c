find_path(Z3_INCLUDE_DIR z3++.h REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)

add_library(CarrylaneSpec STATIC EncodeAsm.cpp EncodeIR.cpp Spec.cpp)
target_include_directories(CarrylaneSpec SYSTEM PUBLIC ${Z3_INCLUDE_DIR})
target_include_directories(CarrylaneSpec PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(CarrylaneSpec PUBLIC CarrylaneCore LLVM ${Z3_LIBRARY})

link_libraries(CarrylaneSpec)
add_executable(carrylane-check-values CheckValues.cpp)
add_executable(carrylane-evaluate Evaluate.cpp)
add_executable(carrylane-ops ListOps.cpp)
add_executable(carrylane-prove Prove.cpp)
