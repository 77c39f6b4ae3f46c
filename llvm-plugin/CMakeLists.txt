# LLVM's symbols come from the tool that loads the plugin.
add_library(Carrylane MODULE Plugin.cpp)
set_target_properties(Carrylane PROPERTIES PREFIX "")
target_compile_definitions(Carrylane PRIVATE CARRYLANE_VERSION="${PROJECT_VERSION}")
target_compile_options(Carrylane PRIVATE -fno-exceptions)

file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/carrylane.cfg INPUT carrylane.cfg.in)
