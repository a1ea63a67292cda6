# The version is that of the last release's tag, such as v1.2.0. `git archive` writes the tag below.
set(tag "$Format:%(describe:tags=true,match=v[0-9]*)$")
if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/../.git)
  execute_process(COMMAND git describe --tags --abbrev=0 --match "v[0-9]*"
                  WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} OUTPUT_VARIABLE tag ERROR_QUIET)
endif()
if(tag MATCHES "^v([0-9]+([.][0-9]+)*)")
  set(TESSERA_TAGGED_VERSION ${CMAKE_MATCH_1})
else()
  set(TESSERA_TAGGED_VERSION 0.1.0)
endif()
