#include "read/cases.hpp"

#include <istream>

#include "base/threads.hpp"
#include "grid/access.hpp"
#include "messages/library.hpp"

namespace tessera::read {
namespace {

void pop_grid(Grids& grids) {
  grids.grids.pop_front();
  if (grids.grids.empty()) grids.cells = {};
}

BitGrid unpack(const BitString& cells, const Grid& grid) {
  return GridAccess::adopt(static_cast<int>(grid.rows), static_cast<int>(grid.width),
                           cells.copy(grid.first, std::uint64_t{grid.rows} * grid.width));
}

template <typename Case>
std::vector<Case> take_all(Grids&& grids, Case (*take)(Grids&)) {
  std::vector<Case> cases;
  while (!grids.grids.empty()) cases.push_back(take(grids));
  return cases;
}

}  // namespace

ByteSource bytes_of(std::istream& stream, std::string_view name) {
  return {[&stream, name](std::uint64_t /*offset*/, char* buffer, std::size_t size) {
    const bool was_unusable = stream.fail() && !stream.eof();
    stream.read(buffer, static_cast<std::streamsize>(size));
    if (was_unusable || stream.bad()) fail(name, {}, msg::text_unreadable());
    return static_cast<std::size_t>(stream.gcount());
  }};
}

ByteSource bytes_of(std::string_view text) {
  const auto read = [text](std::uint64_t offset, char* buffer, std::size_t size) {
    return text.copy(buffer, size, static_cast<std::size_t>(offset));
  };
  return {read, text.size()};
}

BoardCase take_board_case(Grids& grids) {
  const Grid grid = grids.grids.front();
  Board board(static_cast<int>(grid.rows), static_cast<int>(grid.width));
  std::uint64_t cell = grid.first;
  for (std::uint8_t& level : GridAccess::levels(board))
    level = static_cast<std::uint8_t>(bits_at(grids.cells.words(), 8 * cell++));
  pop_grid(grids);
  return {std::move(board), grid.line, grid.answer};
}

BitGrid take_bit_grid(Grids& grids) {
  BitGrid grid = unpack(grids.cells, grids.grids.front());
  pop_grid(grids);
  return grid;
}

FitCase take_fit_case(Grids& grids) {
  constexpr std::uint64_t kCellsWorthAThread = std::uint64_t{1} << 21U;
  const Grid first = grids.grids.front();
  const bool large = std::uint64_t{first.rows} * first.width >= kCellsWorthAThread;
  FitCase one = {BitGrid(1, 1), BitGrid(1, 1), first.line, first.answer};
  run_jobs(2, large ? resolve_threads(grids.threads) : 1,
           [&](std::size_t job, std::size_t /*worker*/) {
             (job == 0 ? one.board : one.table) = unpack(grids.cells, grids.grids[job]);
           });
  pop_grid(grids);
  pop_grid(grids);
  return one;
}

}  // namespace tessera::read

namespace tessera {

std::vector<BoardCase> read_boards(std::istream& text, std::string_view name) {
  return read::take_all(read::read_board_grids(read::bytes_of(text, name), name),
                        read::take_board_case);
}

std::vector<BoardCase> read_boards(std::string_view text, std::string_view name) {
  return read::take_all(read::read_board_grids(read::bytes_of(text), name), read::take_board_case);
}

std::vector<FitCase> read_fit_cases(std::istream& text, std::string_view name) {
  return read::take_all(read::read_fit_grids(read::bytes_of(text, name), name),
                        read::take_fit_case);
}

std::vector<FitCase> read_fit_cases(std::string_view text, std::string_view name) {
  return read::take_all(read::read_fit_grids(read::bytes_of(text), name), read::take_fit_case);
}

BitGrid read_bit_grid(std::istream& text, std::string_view name) {
  read::Grids grids = read::read_one_bit_grid(read::bytes_of(text, name), name);
  return read::take_bit_grid(grids);
}

BitGrid read_bit_grid(std::string_view text, std::string_view name) {
  read::Grids grids = read::read_one_bit_grid(read::bytes_of(text), name);
  return read::take_bit_grid(grids);
}

}  // namespace tessera
