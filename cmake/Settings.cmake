set(TESSERA_GENERATED ${PROJECT_BINARY_DIR}/generated)

# Highway compiles a kernel by including its file again, and flags.cpp is large: those stay apart.
function(tessera_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "(kernel|flags)[.]cpp$")
  foreach(source ${sources})
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "of_${folder}")
  endforeach()
endfunction()

# Compiler settings for the project's own targets. None of them reaches a user's.
function(tessera_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${TESSERA_GENERATED})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
    -ffunction-sections -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.
    $<$<BOOL:${TESSERA_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # GCC bug 105329, in std::string.
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # libstdc++ 12's stable_sort calls one of its own deprecated functions.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(TESSERA_UNITY)
    tessera_unite(${target})
  endif()
  if(TESSERA_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${TESSERA_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${TESSERA_SANITIZE})
  endif()
endfunction()

# Optimising is most of a build's time, so code that no user waits on gets little of it.
function(tessera_optimise target level)
  if(level STREQUAL -Og AND EMSCRIPTEN)
    set(level -O1)  # It has no -Og.
  elseif(level STREQUAL -Og)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitize>:-O0>)  # Clang's -Og is -O1.
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# Finds a header-only dependency, and says which package has it if it is missing.
function(tessera_use_headers target header package)
  string(MAKE_C_IDENTIFIER "TESSERA_${package}_INCLUDE" variable)
  find_path(${variable} ${header} PATHS /usr/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT ${variable})
    message(FATAL_ERROR "Tessera needs <${header}>. On Debian or Ubuntu: sudo apt-get install ${package}")
  endif()
  set(folder ${${variable}})
  if(CMAKE_CROSSCOMPILING)
    # The host's C library is in the same folder, and must stay out of sight.
    get_filename_component(name ${header} DIRECTORY)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/host-headers)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${${variable}}/${name} ${folder}/${name} SYMBOLIC)
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Prefers the static library, so that the program is one file.
function(tessera_use_library target name header package)
  if(TARGET tessera_${name})
    target_link_libraries(${target} PRIVATE tessera_${name})
    return()
  endif()
  tessera_use_headers(${target} ${header} ${package})
  find_library(TESSERA_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  target_link_libraries(${target} PRIVATE ${TESSERA_${name}_LIBRARY})
  if(NOT TESSERA_${name}_LIBRARY MATCHES "[.]a$")
    set(TESSERA_STATIC_PROGRAM OFF PARENT_SCOPE)
  endif()
endfunction()

# Highway has moved its version numbers from highway.h to base.h.
function(tessera_require_highway folder)
  file(STRINGS ${folder}/hwy/highway.h lines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
  if(NOT lines)
    file(STRINGS ${folder}/hwy/base.h lines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
  endif()
  string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
  list(JOIN numbers . version)
  if(version VERSION_LESS 1.0.3 OR version VERSION_GREATER_EQUAL 2)
    message(FATAL_ERROR "Tessera needs Highway 1.0.3 or a later 1.x, but ${folder}/hwy has '${version}'. "
      "Ubuntu 22.04's is too old: use Debian 12 or Ubuntu 24.04 or later, or take the static program "
      "or the .deb from a release, which need no Highway.")
  endif()
endfunction()

# Leaves the file's time alone if it can, so that nothing is rebuilt.
function(tessera_write_if_different file text)
  file(WRITE ${file}.new "${text}")
  file(COPY_FILE ${file}.new ${file} ONLY_IF_DIFFERENT)
endfunction()

# Makes each file NAME.EXT in an assets folder the string_view assets::NAME_EXT, in the header
# <assets/NAME_EXT.hpp>. They are kept as files so that their own linters can read them.
function(tessera_embed_assets)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*)
  list(FILTER files INCLUDE REGEX "/assets/[^/]+$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file ${files})
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} content)
    tessera_write_if_different(${TESSERA_GENERATED}/assets/${name}.hpp
      "#pragma once\n#include <string_view>\nnamespace tessera::assets {
inline constexpr std::string_view ${name} = R\"asset(${content})asset\";\n}\n")
  endforeach()
endfunction()
