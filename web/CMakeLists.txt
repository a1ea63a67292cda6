function(tessera_module name factory library)
  add_executable(${name} ${ARGN})
  tessera_settings(${name})
  target_link_libraries(${name} PRIVATE ${library})
  target_link_options(${name} PRIVATE
    -O2 --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=${factory} -sENVIRONMENT=web,worker
    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,allocateUTF8)
endfunction()

tessera_module(engine createEngine tessera_draw bridge.cpp)

# Without special headers a worker cannot block on another, so Asyncify suspends the judge while a
# test runs. That makes code larger and slower, which is why the solvers have a module of their own.
file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
tessera_module(judge createJudge tessera_languages ${judge_sources})
tessera_use_headers(judge nlohmann/json.hpp nlohmann-json3-dev)
target_link_options(judge PRIVATE -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144
  # It may call a handler through a pointer, which would have all that allocates made suspendable.
  "-sASYNCIFY_REMOVE=['operator new(unsigned long)']")
# A call that may throw goes through JavaScript. These layers catch nothing, and the judge's worker
# ends with its check, so they need not run destructors either.
target_compile_options(tessera_judge PRIVATE -fignore-exceptions)

find_program(TESSERA_ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS
  src/* page.html page.css ../src/base/messages/*.json ../src/draw/assets/*
  ../src/judge/report/assets/* ../examples/wrong.py)
set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/src)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/index.html
  COMMAND ${TESSERA_ESBUILD} main=${scripts}/main.js worker=${scripts}/worker.js
          judge_worker=${scripts}/check/judge_worker.js runner=${scripts}/runners/main.js
          --bundle --charset=utf8 --loader:.css=text --loader:.py=text --outdir=. --log-level=warning
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${PROJECT_BINARY_DIR}/index.html
          -P ${CMAKE_CURRENT_SOURCE_DIR}/inline.cmake
  DEPENDS engine judge inline.cmake ${page_sources})
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/index.html)
