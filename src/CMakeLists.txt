function(tessera_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/assets/[^/]*$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

tessera_generate_messages(${TESSERA_GENERATED})

# The public library.
tessera_sources(sources base grid read slide fit)
add_library(tessera STATIC ${sources})
add_library(tessera::tessera ALIAS tessera)
tessera_settings(tessera)
tessera_use_headers(tessera hwy/highway.h libhwy-dev)
tessera_require_highway(${TESSERA_libhwy_dev_INCLUDE})
set_target_properties(tessera PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
target_compile_options(tessera PRIVATE -fno-semantic-interposition)
target_compile_definitions(tessera PRIVATE TESSERA_VERSION="${PROJECT_VERSION}")
target_include_directories(tessera PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(tessera PRIVATE Threads::Threads)
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  # A parent project with no build type would get vector code that is a hundred times slower.
  target_compile_options(tessera PRIVATE -O3 -DNDEBUG)
endif()

if(NOT (TESSERA_BUILD_PROGRAM OR TESSERA_BUILD_TESTS OR EMSCRIPTEN))
  return()
endif()

# The other layers are private to the program, the page and the tests.
function(tessera_layer name below)
  tessera_sources(sources ${ARGN})
  add_library(${name} STATIC ${sources})
  tessera_settings(${name})
  target_link_libraries(${name} PUBLIC ${below})
endfunction()

tessera_embed_assets()
tessera_layer(tessera_draw tessera draw)
tessera_layer(tessera_judge tessera_draw judge/core judge/problems judge/report)
tessera_use_headers(tessera_judge nlohmann/json.hpp nlohmann-json3-dev)
if(EMSCRIPTEN)
  return()
endif()
# The part of the judge that needs an operating system.
tessera_layer(tessera_host tessera_judge judge/exec judge/languages judge/store)
if(NOT TESSERA_BUILD_PROGRAM)
  return()
endif()

tessera_sources(sources cli)
add_executable(tessera_program ${sources})
tessera_settings(tessera_program)
tessera_use_headers(tessera_program CLI/CLI.hpp libcli11-dev)
target_link_libraries(tessera_program PRIVATE tessera_host)
set_target_properties(tessera_program PROPERTIES
  OUTPUT_NAME tessera RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Parsing flags is never hot, and CLI11 takes twice as long to compile at -O3.
set_source_files_properties(cli/flags.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(TESSERA_STATIC_PROGRAM AND NOT TESSERA_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static TESSERA_CAN_LINK_STATICALLY)
  if(TESSERA_CAN_LINK_STATICALLY)
    target_link_options(tessera_program PRIVATE -static -Wl,--gc-sections)
  endif()
endif()
