// What C and C++ solutions need of any compiler: a standard, and a unit that calls `solution`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/core/problem.hpp"

namespace tessera::judge {

struct Standard {
  std::string_view flag;
  std::string_view name;
};

// The judges' usual one first.
std::vector<Standard> c_standards();
std::vector<Standard> cpp_standards();

// These include driver.h or driver.hpp, and solution.c or solution.cpp. In C++, no parameters
// means that the function may have any.
std::string c_driver(const std::vector<Parameter>& parameters);
std::string cpp_driver(std::string_view source, const std::vector<Parameter>& parameters);

// GCC takes a precompiled header only before any other code.
bool starts_with_all_headers(std::string_view source);

bool has_void_main(std::string_view source);

}  // namespace tessera::judge
