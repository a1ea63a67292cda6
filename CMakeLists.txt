cmake_minimum_required(VERSION 3.22)
include(cmake/Version.cmake)
project(tessera VERSION ${TESSERA_TAGGED_VERSION} LANGUAGES CXX
        DESCRIPTION "Exact solvers and an offline judge for two grid puzzles")

option(TESSERA_BUILD_PROGRAM "Build the tessera program" ${PROJECT_IS_TOP_LEVEL})
option(TESSERA_BUILD_TESTS "Build the tests" OFF)
option(TESSERA_BUILD_FUZZER "Build the reader's libFuzzer target (needs Clang)" OFF)
option(TESSERA_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(TESSERA_STATIC_PROGRAM "Link the program statically, which halves its launch time" ON)
option(TESSERA_WERROR "Treat warnings as errors" OFF)
option(TESSERA_UNITY "Compile each folder as one unit, which makes a full build quicker" ON)
set(TESSERA_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Static libraries are built side by side.

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Messages.cmake)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
if(TESSERA_BUILD_TESTS OR TESSERA_BUILD_FUZZER)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL AND TESSERA_BUILD_PROGRAM)
  add_subdirectory(bench)
endif()
if(TESSERA_INSTALL)
  include(cmake/Install.cmake)
endif()
