// One round of exact search, shared among threads.
#pragma once

#include <cstdint>

#include "slide/beam.hpp"
#include "slide/root.hpp"
#include "slide/scoreboard.hpp"
#include "slide/table.hpp"

namespace tessera::slide {

// Tests change these to reach, on small boards, the code that only long searches need.
struct Tuning {
  InstructionSet instructions = best_instruction_set();
  bool beams = true;
  std::uint64_t nodes_before_threads = 50'000;
  std::uint64_t nodes_between_check_ins = 2048;
};

// What the rounds of one search share.
struct Search {
  const Root& root;
  Scoreboard& scoreboard;
  Table& table;
  BeamSearch& beam_search;
  const Tuning& tuning;
  int threads;
  std::uint64_t max_frontier_bytes;
};

enum class Verdict : std::uint8_t {
  kReached,     // The scoreboard has the moves.
  kImpossible,  // Proven.
  kStopped,     // The scoreboard has the reason.
};

Verdict settle(const Search& search, const Goal& goal);

}  // namespace tessera::slide
