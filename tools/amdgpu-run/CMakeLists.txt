add_executable(carrylane-amdgpu-run
  Decode.cpp
  Device.cpp
  Evaluate.cpp
  Floats.cpp
  Hazards.cpp
  Opcodes.cpp
  Program.cpp
  Run.cpp
  Statement.cpp
  Wave.cpp
  )
# A product and a sum must round twice unless the instruction fuses them.
target_compile_options(carrylane-amdgpu-run PRIVATE -ffp-contract=off -fno-exceptions)
target_link_libraries(carrylane-amdgpu-run PRIVATE LLVM)
