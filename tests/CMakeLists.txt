if(TESSERA_BUILD_FUZZER)
  target_compile_options(tessera PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(read_fuzzer read/fuzz.cpp)
  tessera_settings(read_fuzzer)
  target_link_libraries(read_fuzzer PRIVATE tessera -fsanitize=fuzzer)
endif()
if(NOT TESSERA_BUILD_TESTS)
  return()
endif()

if(WIN32)  # Debian has its source.
  set(BUILD_GMOCK OFF)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  target_compile_options(gtest PRIVATE -O0)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# Each further argument is a pattern, which _test.cpp completes.
function(tessera_test name library level)
  list(TRANSFORM ARGN APPEND _test.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  tessera_settings(${name})
  target_include_directories(${name} PRIVATE .)
  tessera_optimise(${name} ${level})
  target_compile_definitions(${name} PRIVATE TESSERA_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${library} GTest::gtest_main)
  if(NOT WIN32)
    gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60)
  endif()
endfunction()

if(TESSERA_SANITIZE STREQUAL "thread")
  tessera_test(threads_test tessera_host -Og threads/* judge/core judge/process)
  return()
endif()
tessera_test(library_test tessera -O1 base/* grid/* read/* slide/* fit/* threads/*)
if(WIN32)  # windows/test_windows.py runs that, and the program.
  return()
endif()
tessera_test(judge_test tessera_host -Og draw/* judge/*)
target_sources(judge_test PRIVATE judge/recorded_program.cpp)
if(NOT TESSERA_SANITIZE)  # Their time goes to other programs, which no sanitizer sees.
  tessera_test(languages_test tessera_host -Og languages/*)
endif()

add_executable(use_library ../examples/use_library.cpp)
tessera_settings(use_library)
target_link_libraries(use_library PRIVATE tessera::tessera)
add_test(NAME example COMMAND use_library)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^16 in 1 move\n3 cells after 1 turn\n$")

if(NOT TESSERA_BUILD_PROGRAM)
  return()
endif()

foreach(tool aim sharpen)
  add_executable(${tool} EXCLUDE_FROM_ALL judge/${tool}.cpp)
  tessera_settings(${tool})
  target_link_libraries(${tool} PRIVATE tessera_judge)
endforeach()

# Tests of the real program. The slow ones spend their time in other programs, which no sanitizer sees.
find_program(TESSERA_PYTHON python3 REQUIRED)
set(suites cli.test_solvers cli.test_pictures cli.test_locale judge.test_commands judge.test_survival)
if(NOT TESSERA_SANITIZE)
  list(APPEND suites base.test_catalogue base.test_layers cli.test_docs cli.test_limits
       judge.test_accusations judge.test_languages judge.test_warm judge.test_verdicts
       judge.test_any_problem judge.test_evidence judge.test_ready judge.test_class judge.test_findings
       judge.test_which_problem judge.test_watch
       mutation.test_sample
       package.test_consumers)
endif()
foreach(suite ${suites})
  add_test(NAME ${suite} COMMAND ${TESSERA_PYTHON} -B -m unittest ${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${suite} PROPERTIES TIMEOUT 1500 ENVIRONMENT "TESSERA=$<TARGET_FILE:tessera_program>")
endforeach()
