# What users' builds read: carrylane.cfg and the CMake package. Both are made
# for the build folder and for the install tree, with relative paths only.
include(CMakePackageConfigHelpers)

get_target_property(modules carrylane-plugins MANUALLY_ADDED_DEPENDENCIES)

# Writes the files into the first folder, for use from the second.
function(write_entry_points folder home package_home library_home)
  file(RELATIVE_PATH libraries "${home}" "${library_home}")
  foreach(module IN LISTS modules)
    set(stem "<CFGDIR>/${libraries}/${module}")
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
    set(plugin "<CFGDIR>/${libraries}/Carrylane${CMAKE_SHARED_MODULE_SUFFIX}")
    string(JOIN "\n" cuda_link_flags
      "# So does CUDA with -foffload-lto. HIP's old driver gives lld the flags of every target, so"
      "# CUDA's comes as the value of an option that lld ignores, and that is for an unused target."
      "-Xoffload-linker-r600 --plugin"
      "-Xoffload-linker-nvptx64-nvidia-cuda --plugin-opt=-load-pass-plugin=${plugin}")
  endif()
  configure_file(llvm-plugin/carrylane.cfg.in "${folder}/carrylane.cfg" @ONLY)

  file(RELATIVE_PATH config_file "${package_home}" "${home}/carrylane.cfg")
  configure_file(cmake/CarrylaneConfig.cmake.in "${folder}/CarrylaneConfig.cmake" @ONLY)
  configure_file(cmake/CarrylaneEnable.cmake "${folder}" COPYONLY)
  write_basic_package_version_file("${folder}/CarrylaneConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
endfunction()

set(build "${PROJECT_BINARY_DIR}")
write_entry_points("${build}" "${build}" "${build}" "${build}/lib")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/llvm-plugin/include" "${build}/include" SYMBOLIC)

# A parent project gets what find_package would give it.
include("${build}/CarrylaneConfig.cmake")

if(NOT CARRYLANE_INSTALL)
  return()
endif()

include(GNUInstallDirs)
set(staged "${build}/to-install")
set(home "${CMAKE_INSTALL_FULL_DATADIR}/carrylane")
write_entry_points("${staged}" "${home}" "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/Carrylane"
  "${CMAKE_INSTALL_FULL_LIBDIR}")

# -isystem /usr/include would break the C++ library's #include_next, so the
# config file names a folder that leads to our headers alone.
file(RELATIVE_PATH headers "${home}/include" "${CMAKE_INSTALL_FULL_INCLUDEDIR}/carrylane")
file(MAKE_DIRECTORY "${staged}/include")
file(CREATE_LINK "${headers}" "${staged}/include/carrylane" SYMBOLIC)

install(DIRECTORY llvm-plugin/include/carrylane TYPE INCLUDE)
install(DIRECTORY "${staged}/include" DESTINATION "${CMAKE_INSTALL_DATADIR}/carrylane")
install(FILES "${staged}/carrylane.cfg" DESTINATION "${CMAKE_INSTALL_DATADIR}/carrylane")
install(FILES "${staged}/CarrylaneConfig.cmake" "${staged}/CarrylaneConfigVersion.cmake"
  cmake/CarrylaneEnable.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Carrylane")
install(FILES CHANGELOG.md LICENSE README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/carrylane")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/carrylane")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME carrylane)
set(CPACK_PACKAGE_FILE_NAME
  "carrylane-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The Carrylane project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Clang plugins for GPU integer code")
set(CPACK_PACKAGE_DESCRIPTION
  "Builds CUDA's SIMD intrinsics, carry chains and inline PTX for NVIDIA and AMD.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lld-${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
