# Compiler settings for the project's own targets. None of them reaches a user's.
function(tessera_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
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
  if(TESSERA_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${TESSERA_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${TESSERA_SANITIZE})
  endif()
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

# Makes each file in src/LAYER/assets a string_view in <LAYER_assets.hpp>. They are kept as files so
# that their own linters can read them.
function(tessera_embed_assets target layer)
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/src/${layer}/assets/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(text "#pragma once\n#include <string_view>\nnamespace tessera::${layer}::assets {\n")
  foreach(file ${files})
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} content)
    string(APPEND text "inline constexpr std::string_view ${name} = R\"asset(${content})asset\";\n")
  endforeach()
  set(header ${CMAKE_CURRENT_BINARY_DIR}/generated/${layer}_assets.hpp)
  file(WRITE ${header}.new "${text}}\n")
  file(COPY_FILE ${header}.new ${header} ONLY_IF_DIFFERENT)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
