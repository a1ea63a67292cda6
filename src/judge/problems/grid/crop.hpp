// Ways to make a square grid smaller, for shrinking.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge {

bool is_row_of(const Matrix& grid, int row, std::uint64_t value);

// Without `count` rows and as many columns, starting at those of `from`.
Matrix without_lines(const Matrix& grid, Cell from, int count);

// Only the rows and columns that have cells, with one empty line where there were any, in the
// corner of a grid of this side. Nothing if they do not fit.
std::optional<Matrix> squeezed(const Matrix& grid, std::uint64_t background, int side);

// Each corner of a grid larger than 4x4: half of the side, then three quarters, and so on.
std::vector<Matrix> corners_of(const Matrix& grid);

// The grid less a row and a column, those that lose the fewest cells first.
std::vector<Matrix> least_losses(const Matrix& grid, std::uint64_t background, std::size_t most);

// Element 0 has the grid with each half of the groups cleared, element 1 each quarter, and so on
// down to each group alone.
std::vector<std::vector<Matrix>> with_groups_cleared(const Matrix& grid, std::uint64_t background,
                                                     const std::vector<Cells>& groups);

}  // namespace tessera::judge
