add_executable(engine bridge.cpp)
tessera_settings(engine)
target_link_libraries(engine PRIVATE tessera_draw)
target_link_options(engine PRIVATE
  -O3 --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,allocateUTF8)

find_program(TESSERA_ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*.js page.html page.css ../src/base/messages/*.json)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/index.html
  COMMAND ${TESSERA_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/src/main.js ${CMAKE_CURRENT_SOURCE_DIR}/src/worker.js
          --bundle --charset=utf8 --outdir=. --log-level=warning
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${PROJECT_BINARY_DIR}/index.html
          -P ${CMAKE_CURRENT_SOURCE_DIR}/inline.cmake
  DEPENDS engine inline.cmake ${page_sources})
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/index.html)
