// The problems that are built in: the two puzzles, and the ready problems.
#pragma once

#include <span>
#include <string_view>

#include "judge/core/problem.hpp"

namespace tessera::judge {

struct BuiltIn {
  std::string_view id;
  std::string_view judge;  // boj or programmers.
  Problem (*make)();       // Called only for a problem that is used.
  bool is_puzzle = false;  // Its bare number comes even before a folder of that name.
};

std::span<const BuiltIn> built_in_problems();

// By its number, alone or as boj:NUMBER or programmers:NUMBER. Null if there is none.
const BuiltIn* find_built_in(std::string_view name);

// Those of its statement, and then its time and memory.
Messages limits_of(const Problem& problem);

// Throws InputError, which lists the ways on, for an unknown name.
const Problem& problem_named(std::string_view name);

}  // namespace tessera::judge
