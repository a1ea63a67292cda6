// Decides which rows make which grid, and which numbers are sizes or answers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "read/document.hpp"

namespace tessera::read {

struct Grid {
  Place place;
  std::optional<Role> role;
  bool named_in_passing = false;
  std::uint64_t rows = 0;
  std::uint64_t width = 0;
  std::vector<Block> blocks;
};

struct StatedAnswer {
  std::size_t grids_before = 0;
  std::uint64_t value = 0;
};

struct Assembly {
  std::vector<Grid> grids;  // At least one, each within the puzzle's limits.
  std::vector<StatedAnswer> answers;
};

Assembly assemble(Document& document);

}  // namespace tessera::read
