# With CMAKE_UNITY_BUILD, LLVM's headers are parsed once for a group of files.
# A group shares its using-directives, so that no name changes its meaning.
function(group_unity_sources directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
      UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE")
    # GCC takes the joined files for headers.
    set_property(TARGET ${target} APPEND PROPERTY
      COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${directory}")
      file(STRINGS "${source}" directives REGEX "^using namespace ")
      string(REGEX REPLACE "using namespace |[^a-z0-9]" "" group "with${directives}")
      set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
        PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()

  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    group_unity_sources("${child}")
  endforeach()
endfunction()

group_unity_sources("${PROJECT_SOURCE_DIR}")
