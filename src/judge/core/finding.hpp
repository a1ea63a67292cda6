// What a check found, as data. Words are chosen when a report is drawn from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/core/run.hpp"

namespace tessera::judge {

// In the user's own file. Lines count from 1.
struct Place {
  std::string function;  // Empty at the top level.
  int first_line = 0;
  int last_line = 0;
};

// One thing that the program was seen to do wrong.
struct Finding {
  std::string_view kind;
  Message text;
  std::optional<Place> place;
  Messages details;
};

struct Report {
  std::string solution;
  std::string source;
  Verdict verdict = Verdict::kAccepted;
  std::optional<Message> compile_error;
  std::optional<Run> failure;
  std::vector<Finding> findings;  // The most useful first.
  std::optional<std::string_view> diagnosis;
  Messages evidence;
  std::size_t runs = 0;
  std::optional<std::size_t> further_tests;  // How many it was to get, if it passed the suite.
  std::uint64_t seed = 0;
  std::uint64_t max_ms = 0;
  std::uint64_t max_mib = 0;
};

}  // namespace tessera::judge
