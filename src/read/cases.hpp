// The reader as the front ends use it: cases are kept packed, and unpacked one at a time.
#pragma once

#include <deque>
#include <iosfwd>
#include <optional>
#include <vector>

#include "read/lines.hpp"
#include "tessera/read.hpp"

namespace tessera::read {

struct Grid {
  std::uint64_t first = 0;  // Of its cells, which follow each other.
  std::size_t line = 0;
  std::uint32_t rows = 0;
  std::uint32_t width = 0;
  std::optional<std::uint64_t> answer;
  std::optional<Role> role;
  bool named_in_passing = false;
  Standing standing = Standing::kUnnamed;
};

struct Grids {
  BitString cells;
  std::deque<Grid> grids;
  std::vector<Remark> remarks;
  int threads = 1;  // The source's, for unpacking.
};

ByteSource bytes_of(std::istream& stream, std::string_view name);
ByteSource bytes_of(std::string_view text);

Grids read_board_grids(ByteSource source, std::string_view name);
// A board, its table, the next board, and so on.
Grids read_fit_grids(ByteSource source, std::string_view name);
Grids read_one_bit_grid(ByteSource source, std::string_view name);

// Each takes from the front. The cells are freed with the last grid.
BoardCase take_board_case(Grids& grids);
FitCase take_fit_case(Grids& grids);
BitGrid take_bit_grid(Grids& grids);

}  // namespace tessera::read
