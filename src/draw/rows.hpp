#pragma once

#include "base/json.hpp"

namespace tessera::draw {

// A Board or a BitGrid, as a list of rows.
template <typename Grid>
void write_rows(JsonWriter& json, const Grid& grid) {
  json.array([&] {
    for (int row = 0; row < grid.rows(); ++row) {
      json.array([&] {
        for (int column = 0; column < grid.columns(); ++column)
          json.value(static_cast<std::uint64_t>(grid.at(row, column)));
      });
    }
  });
}

}  // namespace tessera::draw
