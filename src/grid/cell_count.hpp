#pragma once

#include <cstdint>

namespace tessera {

// Of anything with rows() and columns().
template <typename Grid>
std::uint64_t cell_count(const Grid& grid) {
  return static_cast<std::uint64_t>(grid.rows()) * static_cast<std::uint64_t>(grid.columns());
}

}  // namespace tessera
