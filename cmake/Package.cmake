# What users' builds read: carrylane.cfg and the CMake package. They hold relative
# paths only, so the same files serve in the build folder and once installed.
include(CMakePackageConfigHelpers)

get_target_property(modules carrylane-plugins MANUALLY_ADDED_DEPENDENCIES)
set(build "${PROJECT_BINARY_DIR}")

function(write_config_file)
  foreach(module IN LISTS modules)
    set(stem "<CFGDIR>/lib/${module}")
    list(APPEND module_flags "-fplugin=${stem}${CMAKE_SHARED_MODULE_SUFFIX} -imacros ${stem}.stamp")
  endforeach()
  list(JOIN module_flags "\n" module_flags)
  if(CarrylaneFrontend IN_LIST modules)
    string(JOIN "\n" bit_int_flags
      "# GPU targets stop at 128 bits. This is LLVM's limit, and that of the hosts."
      "-Xclang -fexperimental-max-bitint-width=8388608")
  else()
    set(bit_int_flags "# Wide _BitInt needs the Clang plugin, which gives it the host's layout.")
  endif()
  if(LLVM_VERSION_MAJOR LESS 20)
    set(cuda_link_flags "# No flag here could reach CUDA's link-time optimiser before Clang 20.")
  else()
    set(plugin "<CFGDIR>/lib/Carrylane${CMAKE_SHARED_MODULE_SUFFIX}")
    string(JOIN "\n" cuda_link_flags
      "# So does CUDA with -foffload-lto. HIP's old driver gives lld the flags of every target, so"
      "# CUDA's comes as the value of an option that lld ignores, and that is for an unused target."
      "-Xoffload-linker-r600 --plugin"
      "-Xoffload-linker-nvptx64-nvidia-cuda --plugin-opt=-load-pass-plugin=${plugin}")
  endif()
  configure_file(llvm-plugin/carrylane.cfg.in "${build}/carrylane.cfg" @ONLY)
endfunction()

write_config_file()
configure_file(cmake/CarrylaneConfig.cmake.in "${build}/CarrylaneConfig.cmake" @ONLY)
configure_file(cmake/CarrylaneEnable.cmake "${build}" COPYONLY)
write_basic_package_version_file("${build}/CarrylaneConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/llvm-plugin/include" "${build}/include" SYMBOLIC)

# A parent project gets what find_package would give it.
include("${build}/CarrylaneConfig.cmake")

if(CARRYLANE_INSTALL)
  include(cmake/Install.cmake)
endif()
