// The 2048 puzzle's own rules: a lone number is a size before it is anything else, and a whole case
// may stand on one line.
#include <bit>

#include "grid/access.hpp"
#include "messages/library.hpp"
#include "read/assembler.hpp"

namespace tessera::read {
namespace {

class BoardAssembler final : public Assembler {
 public:
  BoardAssembler(ByteSource source, std::string_view name)
      : Assembler(std::move(source), name, kTiles, 1) {}

 private:
  [[nodiscard]] bool reads_counts(const Line& line) const override {
    return line.counts.size() == 1;
  }

  std::optional<std::uint64_t> number_at(std::size_t index) override {
    return lines_[index].is(Line::Kind::kNumber) ? lines_[index].value : std::nullopt;
  }

  // A wrong size is still one, unless it can be the answer to the case before.
  bool is_size(std::size_t index, std::uint64_t number) override {
    const Line& below = lines_[past_titles(index + 1)];
    if (!below.is_grid()) return number == 1 && number_at(index + 1);
    return below.block.full_width() == number || !awaits_answer() ||
           (!is_set_apart(index) && side_on_line(below) == 0);
  }

  // N, if the line starts with N and has N*N more numbers; else 0.
  [[nodiscard]] std::uint64_t side_on_line(const Line& line) const {
    if (line.is(Line::Kind::kText)) return reads_counts(line) ? line.counts[0] : 0;
    if (!line.is_grid() || line.block.width < 2 || line.block.lead != 0) return 0;
    const auto level = static_cast<int>(std::min<std::uint64_t>(text_.cell(line.block.first), 12));
    return line.block.width == 1 + tile_of(level) * tile_of(level) ? tile_of(level) : 0;
  }

  void take_data() override {
    const Line& line = lines_[0];
    if (const std::optional<std::uint64_t> number = number_at(0)) return take_number(*number);
    column_start_.reset();
    // Such a line is a case if it stands alone, or if no board could have it as a row.
    const bool alone = line.block.rows == 1 && !lines_[1].continues_rows();
    if (side_on_line(line) > 0 &&
        (alone || line.is(Line::Kind::kText) || line.block.width > Board::kMaxSide))
      return take_case_on_line();
    take_unsized();
  }

  void take_case_on_line() {
    const Line& line = lines_[0];
    const std::uint64_t side = side_on_line(line);
    if (const auto limit = kTiles.limit_passed(side, side)) text_.fail(line.place, *limit);
    Grid& grid = start_grid(line.place, side);
    grid.rows = grid.width;
    grid.first = line.block.first + (line.is(Line::Kind::kRows) ? 1 : 0);
    lines_.pop();
  }

  void take_number(std::uint64_t number) {
    const Place place = lines_[0].place;
    if (lines_[0].after_blank) column_start_.reset();
    if (is_size(0, number)) {
      if (number > 1) column_start_.reset();
      if (number == 1 && !column_start_) column_start_.emplace(place, number);
      lines_.pop();
      take_sized(place, number, number);
      if (lines_[0].continues_rows() && side_on_line(lines_[0]) == 0)
        fail(lines_[0].place, msg::more_rows_than_size(place.line));
      return;
    }
    const bool ends_text = lines_[past_titles(1)].is(Line::Kind::kEnd);
    if (awaits_answer() && (std::popcount(number) <= 1 || !ends_text)) return take_answer(number);
    if (!awaits_answer() && number_at(1) && lines_[2].continues_rows())
      fail(lines_[1].place, msg::cells_mismatch(1, number));
    if (!awaits_answer() && (column_start_ || number_at(1))) {
      const auto [start, size] = column_start_.value_or(std::pair(place, number));
      fail(start, msg::column_read_as_size(size));
    }
    if (!ends_text || !grids_.empty()) fail(place, msg::rows_mismatch(0, number));
    lines_[0].block = {};
    text_.make_row(lines_[0]);
  }

  // Steps such as [[0, 1], [1, 0]], and flags, are no board, whatever the other lists are called.
  void rank(Grid& list) const override {
    const std::uint64_t cells = std::uint64_t{list.rows} * list.width;
    std::uint64_t ones = 0;
    for (std::uint64_t i = list.first; i < list.first + cells; ++i) {
      if (text_.cell(i) > 1) return;
      ones += text_.cell(i);
    }
    if (list.standing == Standing::kOtherName && ones < cells) list.standing = Standing::kSteps;
  }

  void finish() override {
    std::uint64_t rows = 0;
    bool same_width = true;
    for (const Grid& grid : grids_) {
      rows += grid.rows;
      same_width = same_width && grid.width == grids_[0].width;
      // Tiles 0, 1 and 2 have the levels 0, 1 and 2.
      const auto counts_up = [&](std::uint64_t i) { return text_.cell(grid.first + i) == i; };
      if (grid.width == 3 && grid.rows == 4 && counts_up(0) && counts_up(1) && counts_up(2))
        text_.remark(grid.line, msg::row_could_be_header());
    }
    // Blank lines separate boards that have no size, which may not be what the writer meant.
    if (grids_.size() > 1 && same_width && rows == grids_[0].width)
      text_.remark(0, msg::one_split_board(grids_.size()));
  }

  // The size 1 that started the present run of lone numbers, which may really be one column.
  std::optional<std::pair<Place, std::uint64_t>> column_start_;
};

}  // namespace

Grids read_board_grids(ByteSource source, std::string_view name) {
  return BoardAssembler(std::move(source), name).run();
}

}  // namespace tessera::read
