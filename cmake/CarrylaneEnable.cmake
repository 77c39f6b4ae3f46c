cmake_policy(VERSION 3.24)

# carrylane_enable(<target> [PUBLIC] [DISABLE <family>...])
#
# Compiles the target with Carrylane in each language whose compiler can load
# it, and offers the headers to all. PUBLIC extends that to the target's users.
function(carrylane_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PUBLIC" "" "DISABLE")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "carrylane_enable takes one target, PUBLIC and DISABLE, "
      "but was given: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_property(config GLOBAL PROPERTY Carrylane_CONFIG_FILE)
  cmake_path(GET config PARENT_PATH home)
  _carrylane_choose_languages(languages)

  get_target_property(type ${target} TYPE)
  set(scope PRIVATE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(scope INTERFACE)
  elseif(arg_PUBLIC)
    set(scope PUBLIC)
  endif()
  # Relocatable device code is optimised again by whoever links it.
  set(link_scope ${scope})
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
    set(link_scope PUBLIC)
  endif()

  set(flags "--config=${config}")
  if(arg_DISABLE)
    list(JOIN arg_DISABLE "$<COMMA>" families)
    list(APPEND flags "SHELL:-Xclang -mllvm -Xclang -carrylane-disable=${families}")
  endif()

  # BUILD_INTERFACE keeps this machine's paths out of exported targets.
  target_include_directories(${target} SYSTEM ${scope} "$<BUILD_INTERFACE:${home}/include>")
  foreach(language IN LISTS languages)
    target_compile_options(${target} ${scope}
      "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:${language}>:${flags}>>")
    # CMake's own device link for CUDA runs nvlink, which takes no config file.
    target_link_options(${target} ${link_scope}
      "$<BUILD_INTERFACE:$<HOST_LINK:$<$<LINK_LANGUAGE:${language}>:--config=${config}>>>")
  endforeach()
  _carrylane_is_driver(CUDA is_driver)
  if(is_driver AND arg_DISABLE)
    target_compile_options(${target} ${scope}
      "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:CUDA>:-carrylane-disable=${families}>>")
  endif()
  if(TARGET carrylane-plugins)
    add_dependencies(${target} carrylane-plugins)
  endif()
endfunction()

# carrylane-nvcc passes for nvcc, and loads the plugins itself.
function(_carrylane_is_driver language result)
  set(name "")
  if(CMAKE_${language}_COMPILER_ID STREQUAL "NVIDIA")
    file(REAL_PATH "${CMAKE_${language}_COMPILER}" compiler)
    cmake_path(GET compiler FILENAME name)
  endif()
  string(COMPARE EQUAL "${name}" carrylane-nvcc is_driver)
  set(${result} ${is_driver} PARENT_SCOPE)
endfunction()

# Lists the enabled languages that can load the plugins. A host language may
# have another compiler, but the one that builds the kernels must be told of.
function(_carrylane_choose_languages result)
  get_property(needed GLOBAL PROPERTY Carrylane_LLVM_VERSION)
  set(fitting "")
  foreach(language CUDA HIP CXX C)
    if(NOT CMAKE_${language}_COMPILER_LOADED)
      continue()
    endif()
    set(id "${CMAKE_${language}_COMPILER_ID}")
    set(version "${CMAKE_${language}_COMPILER_VERSION}")
    string(REGEX MATCH "^[0-9]+\\.[0-9]+" release "${version}")
    _carrylane_is_driver(${language} is_driver)
    if(is_driver)
      set(reported ON)
    elseif(id STREQUAL "Clang" AND release VERSION_EQUAL needed)
      list(APPEND fitting ${language})
    elseif(language MATCHES "CUDA|HIP")
      _carrylane_report_compiler(${language} ${needed})
      set(reported ON)
    elseif(NOT DEFINED host)
      set(host ${language})
    endif()
  endforeach()
  if(NOT fitting AND NOT reported AND DEFINED host)
    _carrylane_report_compiler(${host} ${needed})
  endif()
  set(${result} ${fitting} PARENT_SCOPE)
endfunction()

function(_carrylane_report_compiler language needed)
  set(id "${CMAKE_${language}_COMPILER_ID}")
  set(found "${id} ${CMAKE_${language}_COMPILER_VERSION}")
  if(id STREQUAL "")
    set(found "one that CMake could not identify")
  endif()
  set(problem "Carrylane was built for Clang ${needed}, but the ${language} compiler is ${found}")
  if(id STREQUAL "Clang")
    message(FATAL_ERROR ${problem} ". Set CMAKE_${language}_COMPILER to that Clang, or build "
      "Carrylane with the LLVM_DIR of this one.")
  endif()
  message(WARNING ${problem} ", so it gets the headers without the plugins.")
endfunction()
