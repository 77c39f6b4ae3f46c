# add_carrylane_module(<name> <source>...)
#
# Builds a plugin, which takes LLVM's symbols from the tool that loads it.
function(add_carrylane_module name)
  add_library(${name} MODULE ${ARGN} ${PROJECT_SOURCE_DIR}/llvm-plugin/Support/VersionCheck.cpp)
  set_target_properties(${name} PROPERTIES PREFIX "" DEBUG_POSTFIX "")
  target_link_libraries(${name} PRIVATE CarrylaneCore)
  # Another release lacks some functions, and the version check must get to say so.
  target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,lazy>)
  add_dependencies(carrylane-plugins ${name})

  set(stamp ${PROJECT_BINARY_DIR}/lib/${name}.stamp)
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DMODULE=$<TARGET_FILE:${name}> -DSTAMP=${stamp}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteStamp.cmake
    BYPRODUCTS ${stamp} VERBATIM)
endfunction()
