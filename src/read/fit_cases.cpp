// The fit puzzle's own rules: grids come in pairs, and a line such as 10 is a row or a number.
#include <algorithm>

#include "messages/library.hpp"
#include "read/assembler.hpp"

namespace tessera::read {
namespace {

class FitAssembler final : public Assembler {
 public:
  FitAssembler(ByteSource source, std::string_view name, bool in_pairs)
      : Assembler(std::move(source), name, kBits, in_pairs ? 2 : 1), in_pairs_(in_pairs) {}

 private:
  [[nodiscard]] bool reads_counts(const Line& line) const override {
    return line.counts.size() == 2;
  }

  std::optional<std::uint64_t> number_at(std::size_t index) override {
    const Line& line = lines_[index];
    if (line.is(Line::Kind::kNumber)) return line.value;
    const bool is_number = line.is(Line::Kind::kRows) && line.block.rows == 1 &&
                           (line.written == "0" || line.written.starts_with('1'));
    return is_number ? parse_count(line.written) : std::nullopt;
  }

  // A wrong size is still one, unless it can be a row, or the answer to the case before.
  bool is_size(std::size_t index, std::uint64_t number) override {
    const Line& below = lines_[past_titles(index + 1)];
    if (!below.is_grid()) return false;
    if (number >= 2 && below.block.full_width() == number) return true;
    return !lines_[index].is(Line::Kind::kRows) && !(is_set_apart(index) && awaits_pair_answer());
  }

  [[nodiscard]] bool awaits_pair_answer() const {
    return awaits_answer() && grids_.size() % 2 == 0;
  }

  void take_data() override {
    const Line& line = lines_[0];
    const Line& below = lines_[line.is(Line::Kind::kRows) && !number_at(0) ? 0 : past_titles(1)];
    const std::optional<std::uint64_t> number = number_at(0);
    if (line.is(Line::Kind::kText)) {
      const bool gives_sizes = below.is_grid() && below.block.full_width() == line.counts[1];
      gives_sizes ? take_grids_of(line.counts[0], line.counts[1]) : take_text();
    } else if (number && is_size(0, *number)) {
      if (below.block.full_width() != *number && line.written.size() > 1 &&
          line.written.size() == below.block.width)
        fail_as_row(line);
      take_grids_of(*number, *number);
    } else if (number && is_answer()) {
      take_answer(*number);
    } else {
      line.is(Line::Kind::kRows) ? take_unsized() : fail_as_row(line);
    }
  }

  // Of a number that is no size.
  bool is_answer() {
    const Line& line = lines_[0];
    const Line& next = lines_[1];
    if (!awaits_pair_answer() || !line.is(Line::Kind::kRows)) return awaits_pair_answer();
    if (grids_.back().rows == 1) return false;
    const bool set_apart = line.after_blank && !next.is(Line::Kind::kEnd) &&
                           !next.is(Line::Kind::kText) && next.naming.roles.empty();
    if (set_apart && next.is(Line::Kind::kRows) && next.block.rows > 1)
      fail(line.place, msg::answer_or_board());
    return !set_apart && !next.continues_rows();
  }

  void take_grids_of(std::uint64_t rows, std::uint64_t width) {
    const Place size = lines_[0].place;
    lines_.pop();
    take_sized(size, rows, width);
    // One size may serve both the board and the table.
    const Line& next = lines_[past_titles(0)];
    if (next.is(Line::Kind::kRows) && next.block.full_width() == width &&
        (lines_[0].continues_rows() || (grids_.size() % 2 == 1 && next.block.rows <= rows)))
      take_sized(Place(next.place), rows, width);
    if (lines_[0].continues_rows() && !number_at(0))
      fail(lines_[0].place, msg::more_rows_than_size(size.line));
  }

  [[noreturn]] void fail_as_row(const Line& line) {
    const std::size_t bad = std::min(line.written.find_first_not_of("01"), line.written.size() - 1);
    fail({line.place.line, line.place.column + bad, line.place.excerpt},
         msg::neither_bit_nor_size(line.written[bad]));
  }

  void finish() override {
    if (!in_pairs_ && grids_.size() > 1) fail({grids_[1].line, 1, {}}, msg::second_grid());
    const auto is_row_like_first = [&](const Grid& grid) {
      return grid.rows == 1 && grid.width == grids_[0].width;
    };
    if (grids_.size() > 2 && grids_.size() == 2ULL * grids_[0].width &&
        std::all_of(grids_.begin(), grids_.end(), is_row_like_first))
      fail({grids_[1].line, 1, {}}, msg::double_spaced());
    for (std::size_t i = 0; in_pairs_ && i < grids_.size(); i += 2)
      put_board_first(grids_[i], grids_[std::min(i + 1, grids_.size() - 1)]);
  }

  void put_board_first(Grid& first, Grid& second) {
    const bool both_named = first.role && second.role && first.role != second.role;
    const auto role_of = [&](const Grid& grid) {
      return both_named || !grid.named_in_passing ? grid.role : std::nullopt;
    };
    if (&first == &second || (role_of(first) && role_of(first) == role_of(second))) {
      const Message missing =
          role_of(first) == Role::kTable ? msg::board_missing() : msg::table_missing();
      fail_for_lack({first.line, 1, {}},
                    first.rows == 2 * first.width ? msg::separate_the_grids(missing) : missing);
    }
    if (role_of(first) != Role::kTable && role_of(second) != Role::kBoard) return;
    std::swap(first.first, second.first);
    std::swap(first.rows, second.rows);
    std::swap(first.width, second.width);
  }

  bool in_pairs_;
};

}  // namespace

Grids read_fit_grids(ByteSource source, std::string_view name) {
  return FitAssembler(std::move(source), name, true).run();
}

Grids read_one_bit_grid(ByteSource source, std::string_view name) {
  return FitAssembler(std::move(source), name, false).run();
}

}  // namespace tessera::read
