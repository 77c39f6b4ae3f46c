# The targets of utils/fuzz, with a seeded driver in place of libFuzzer.
add_library(CarrylaneFuzzDriver STATIC Driver.cpp)
target_link_libraries(CarrylaneFuzzDriver PUBLIC CarrylaneCore LLVM)

link_libraries(CarrylaneFuzzDriver)
add_executable(carrylane-fuzz-ptx PTX.cpp)
add_executable(carrylane-fuzz-template Template.cpp)
