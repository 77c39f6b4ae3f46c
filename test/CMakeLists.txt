configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# The quick loop: the .ll tests need the pass plugin and small tools, but no Clang plugin or CUDA.
# They are chosen by --filter-out, so that LIT_FILTER in the environment can narrow them.
find_program(CARRYLANE_LIT NAMES lit llvm-lit lit.py
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit)
add_custom_target(check-carrylane-ir
  COMMAND ${CARRYLANE_LIT} -sv "--filter-out=(?<!\\.ll)$" ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
add_dependencies(check-carrylane-ir
  Carrylane carrylane-amdgpu-run carrylane-evaluate carrylane-ops carrylane-prove)
