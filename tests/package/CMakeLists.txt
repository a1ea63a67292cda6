# A project that uses Tessera, as test_consumers.py builds it.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
find_package(tessera 0.1 REQUIRED)
add_executable(consumer ../../examples/use_library.cpp)
target_link_libraries(consumer PRIVATE tessera::tessera)
