#include "read/assemble.hpp"

#include <algorithm>
#include <utility>

#include "grid/access.hpp"
#include "messages/library.hpp"
#include "read/margins.hpp"

namespace tessera::read {
namespace {

using Kind = Item::Kind;

// N, for a line of 1 + N*N numbers.
std::uint64_t side_on_one_line(std::uint64_t numbers) {
  std::uint64_t side = 1;
  while (side * side + 1 < numbers) ++side;
  return side;
}

class Assembler {
 public:
  explicit Assembler(Document& document) : document_(document), items_(document.items) {}

  Assembly run() {
    while (at_ < items_.size()) {
      const Item& item = items_[at_];
      if (item.is(Kind::kTitle)) {
        take_title();
      } else if (item.is(Kind::kAnswer)) {
        take_answer(item.value.value_or(0));
      } else if (item.is(Kind::kAnswerLabel)) {
        take_labelled_answer();
      } else if (item.is(Kind::kList)) {
        take_list();
      } else if (const std::optional<std::uint64_t> number = number_at(at_);
                 !number || !take_number(*number)) {
        take_unsized();
      }
    }
    if (result_.grids.empty()) document_.fail({}, msg::no_grid());
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is(std::size_t index, Kind kind) const {
    return index < items_.size() && items_[index].is(kind);
  }

  [[nodiscard]] std::uint64_t cell(std::uint64_t index) const {
    const std::uint64_t bits = document_.cell_bits();
    return bits_at(document_.cells.words(), index * bits) & low_bits(static_cast<int>(bits));
  }

  // A lone number. In fit, a line such as 10 is one as well as a row.
  [[nodiscard]] std::optional<std::uint64_t> number_at(std::size_t index) const {
    if (is(index, Kind::kNumber)) return items_[index].value;
    if (!document_.is_fit() || !is(index, Kind::kRows) || items_[index].block.rows != 1)
      return std::nullopt;
    const std::string_view line = trimmed(items_[index].place.excerpt, " \t,;\"");
    if (line.size() > 9 || !consists_of(line, "01") || (line.size() > 1 && line[0] == '0'))
      return std::nullopt;
    const std::optional<Number> number = parse_number(line);
    return number ? std::optional(number->value) : std::nullopt;
  }

  [[nodiscard]] std::size_t past_titles(std::size_t index) const {
    while (is(index, Kind::kTitle)) ++index;
    return index;
  }

  // Whether the number at `index` is the size of what follows it.
  [[nodiscard]] bool is_size(std::size_t index, std::uint64_t number) const {
    const std::size_t next = past_titles(index + 1);
    if (!is(next, Kind::kRows) && !is(next, Kind::kList)) {
      return !document_.is_fit() && number == 1 && is(index + 1, Kind::kNumber);
    }
    const Block& below = items_[next].block;
    if (number >= (document_.is_fit() ? 2 : 1) && below.full_width() == number) return true;
    // A wrong size is still one, unless it can be the answer to the case before.
    if (document_.is_fit() && items_[index].is(Kind::kRows)) return false;
    const bool set_apart = next > index + 1 || items_[next].after_blank || is(next, Kind::kList);
    return !(set_apart && awaits_answer()) && !(awaits_answer() && is_one_line_case(below));
  }

  [[nodiscard]] bool awaits_answer() const {
    const std::size_t grids = result_.grids.size();
    return grids > 0 && (!document_.is_fit() || grids % 2 == 0) &&
           (result_.answers.empty() || result_.answers.back().grids_before < grids);
  }

  void take_answer(std::uint64_t value) {
    result_.answers.push_back({result_.grids.size(), value});
    ++at_;
  }

  void take_labelled_answer() {
    const std::optional<std::uint64_t> own = items_[at_].value;
    const std::optional<std::uint64_t> next = number_at(at_ + 1);
    if (next && awaits_answer() && !(own && is_size(at_ + 1, *next))) {
      ++at_;
      take_answer(*next);
    } else if (own) {
      take_answer(*own);
    } else {
      ++at_;
    }
  }

  // False if the number turns out to be a row.
  bool take_number(std::uint64_t number) {
    Item& item = items_[at_];
    if (is_size(at_, number)) {
      take_sized(number);
      return true;
    }
    const bool ends_text = past_titles(at_ + 1) == items_.size();
    if (item.is(Kind::kRows)) {
      if (!awaits_answer() || result_.grids.back().rows == 1) return false;
      const bool set_apart = item.after_blank && !ends_text && !is(at_ + 1, Kind::kTitle);
      if (set_apart && is(at_ + 1, Kind::kRows) && items_[at_ + 1].block.rows > 1) {
        document_.fail(item.place, msg::answer_or_board());
      }
      if (set_apart || (is(at_ + 1, Kind::kRows) && !items_[at_ + 1].after_blank)) return false;
    } else if (!awaits_answer()) {
      if (is(at_ + 1, Kind::kNumber) && !document_.is_fit()) {
        document_.fail(items_[at_ + 1].place, msg::cells_mismatch(1, number));
      }
      if (document_.is_fit() || !ends_text || !result_.grids.empty()) fail_lone(item, number);
      make_row(document_, item);
      return false;
    } else if (!document_.is_fit() && std::popcount(number) > 1 && ends_text) {
      fail_lone(item, number);
    }
    take_answer(number);
    return true;
  }

  [[noreturn]] void fail_lone(const Item& item, std::uint64_t number) const {
    if (document_.is_fit()) {
      const std::size_t bad = std::min(item.text.find_first_not_of("01"), item.text.size() - 1);
      document_.fail({item.place.line, item.place.column + bad, item.place.excerpt},
                     msg::neither_bit_nor_size(item.text[bad]));
    }
    document_.fail(item.place, msg::rows_mismatch(0, number));
  }

  void take_title() {
    const Item& title = items_[at_++];
    const std::vector<Role>& named = title.naming.roles;
    if (named.empty() || (title.naming.in_passing && !roles_.empty() && !in_passing_)) return;
    // A header row may have been pasted one cell a line.
    const bool continues = !title.naming.in_passing && !in_passing_ && roles_.size() == 1 &&
                           named != roles_ && title.place.line == named_on_line_ + 1 &&
                           title.place.excerpt.size() < 16;
    if (!continues) roles_.clear();
    roles_.insert(roles_.end(), named.begin(), named.end());
    in_passing_ = title.naming.in_passing;
    named_on_line_ = title.place.line;
    if (roles_.size() == 2) header_roles_ = roles_;
  }

  Grid& start_grid(const Place& place, std::uint64_t width) {
    if (roles_.empty() && result_.grids.size() % 2 == 0) roles_ = header_roles_;
    Grid& grid = result_.grids.emplace_back();
    grid.place = place;
    grid.width = width;
    if (!roles_.empty()) {
      grid.role = roles_.front();
      grid.named_in_passing = std::exchange(in_passing_, false);
      roles_.erase(roles_.begin());
    }
    return grid;
  }

  // Moves up to `rows` rows of the current item into the grid.
  void take_rows(Grid& grid, std::uint64_t rows) {
    Item& item = items_[at_];
    Block taken = item.block;
    if (taken.full_width() != grid.width)
      document_.fail(item.place, msg::cells_mismatch(taken.full_width(), grid.width));
    taken.rows = std::min(taken.rows, rows);
    for (std::size_t row = 0; !document_.is_fit() && taken.width > 0 && row < taken.rows; ++row) {
      if (cell(taken.first + row * taken.width) != kNotATile) continue;
      document_.fail({item.place.line + row, 1, {}},
                     msg::not_a_power_of_two(side_on_one_line(taken.width)));
    }
    grid.rows += taken.rows;
    grid.blocks.push_back(taken);
    const std::optional<Message> limit = document_.limit_passed(grid.rows, grid.width);
    if (limit) document_.fail(grid.place, *limit);
    item.block.first += taken.rows * taken.width;
    item.block.rows -= taken.rows;
    if (item.block.rows == 0) {
      ++at_;
    } else {
      item.place = {item.place.line + static_cast<std::size_t>(taken.rows), 1, {}};
      item.after_blank = false;
    }
  }

  void take_list() {
    take_rows(start_grid(items_[at_].place, items_[at_].block.width), UINT64_MAX);
  }

  void take_square(const Place& place, std::uint64_t side) {
    while (is(at_, Kind::kTitle)) take_title();
    Grid& grid = start_grid(place, side);
    if (is(at_, Kind::kList)) take_rows(grid, UINT64_MAX);
    while (grid.rows < side) {
      if (side == 1 && is(at_, Kind::kNumber)) make_row(document_, items_[at_]);
      if (is(at_, Kind::kRows)) {
        Block& block = items_[at_].block;
        block.trail -=
            std::min(block.trail, block.full_width() - std::min(side, block.full_width()));
        take_rows(grid, side - grid.rows);
      } else if (is(at_, Kind::kTitle) && items_[at_].is_comment) {
        ++at_;
      } else {
        if (is(at_, Kind::kTitle) && items_[at_].block.width == side) fail_damaged(items_[at_]);
        break;
      }
    }
    if (grid.rows != side) document_.fail(place, msg::rows_mismatch(grid.rows, side));
  }

  [[nodiscard]] bool rows_continue() const {
    return is(at_, Kind::kRows) && !items_[at_].after_blank;
  }

  void take_sized(std::uint64_t side) {
    const Place place = items_[at_].place;
    const std::size_t first = past_titles(at_ + 1);
    if (document_.is_fit() && items_[first].block.full_width() != side) {
      const bool has_bits =
          items_[at_].text.size() > 1 && items_[at_].text.size() == items_[first].block.width;
      if (has_bits) fail_lone(items_[at_], side);
    }
    ++at_;
    if (side == 0) document_.fail(place, msg::size_is_zero());
    const std::optional<Message> limit = document_.limit_passed(side, side);
    if (limit) document_.fail(place, *limit);
    take_square(place, side);
    // One size may serve both the board and the table.
    const std::size_t next = past_titles(at_);
    if (document_.is_fit() && is(next, Kind::kRows) && items_[next].block.full_width() == side &&
        (rows_continue() || (result_.grids.size() % 2 == 1 && items_[next].block.rows <= side))) {
      take_square(Place(items_[next].place), side);
    }
    if (rows_continue() && !number_at(at_) && !is_one_line_case(items_[at_].block)) {
      document_.fail(items_[at_].place, msg::more_rows_than_size(place.line));
    }
  }

  // Whether the block's first row is 1 + N*N numbers, the first being N.
  [[nodiscard]] bool is_one_line_case(const Block& block) const {
    if (document_.is_fit() || block.width < 2 || block.lead != 0) return false;
    const std::uint64_t level = cell(block.first);
    const std::uint64_t side = tile_of(static_cast<int>(std::min<std::uint64_t>(level, 8)));
    return level == kNotATile || block.width == 1 + side * side;
  }

  // Such a line is a case if it stands alone, or if no board could have it as a row.
  bool take_one_line_cases() {
    const Block block = items_[at_].block;
    if (!is_one_line_case(block)) return false;
    const bool alone =
        block.rows == 1 && (!is(at_ + 1, Kind::kRows) || items_[at_ + 1].after_blank);
    if (!alone && cell(block.first) != kNotATile && block.width <= Board::kMaxSide) return false;
    Place place = items_[at_++].place;
    const std::uint64_t side = side_on_one_line(block.width);
    for (std::uint64_t row = 0; row < block.rows; ++row, place = {place.line + 1, 1, {}}) {
      const std::uint64_t first = block.first + row * block.width;
      if (!is_one_line_case({first, 1, block.width})) document_.fail(place, msg::board_too_large());
      Grid& grid = start_grid(place, side);
      grid.rows = side;
      grid.blocks.push_back({first + 1, side, side});
    }
    return true;
  }

  [[noreturn]] void fail_damaged(const Item& title) const {
    document_.fail(title.place, msg::damaged_row(why_not_a_cell(title.text, document_.puzzle)));
  }

  // A title that is as wide as the rows it touches, and would make them a square, is a row.
  void check_neighbours(const Grid& grid, std::size_t first) const {
    const auto as_wide = [&](std::size_t index) {
      return is(index, Kind::kTitle) && grid.width > 1 && items_[index].block.width == grid.width;
    };
    if (as_wide(at_) && !items_[at_].after_blank) {
      const bool rows_follow = is(at_ + 1, Kind::kRows) && !items_[at_ + 1].after_blank &&
                               items_[at_ + 1].block.full_width() == grid.width;
      const std::uint64_t rows = grid.rows + 1 + (rows_follow ? items_[at_ + 1].block.rows : 0);
      if (rows == grid.width) fail_damaged(items_[at_]);
    }
    if (first > 0 && as_wide(first - 1) && !items_[first].after_blank &&
        items_[first - 1].has_cell && grid.rows + 1 == grid.width) {
      fail_damaged(items_[first - 1]);
    }
  }

  void take_unsized() {
    if (take_one_line_cases()) return;
    const std::size_t first = at_;
    Grid& grid = start_grid(items_[at_].place, items_[at_].block.full_width());
    do {
      take_rows(grid, UINT64_MAX);
      // A comment between the rows of a square that is not yet whole does not end it.
      const bool unfinished =
          grid.rows < grid.width && is(at_ + 1, Kind::kRows) && !items_[at_ + 1].after_blank;
      if (unfinished && is(at_, Kind::kTitle) && items_[at_].is_comment &&
          !items_[at_].after_blank && items_[at_].naming.roles.empty() &&
          grid.rows + items_[at_ + 1].block.rows <= grid.width) {
        ++at_;
      }
    } while (rows_continue() && (grid.width <= 9 || !number_at(at_)));
    check_neighbours(grid, first);
    // A number right below could be a row that lost its other cells.
    if (is(at_, Kind::kNumber) && !items_[at_].after_blank && grid.rows != grid.width) {
      if (document_.is_fit() && items_[at_].text.size() == grid.width) fail_lone(items_[at_], 0);
      if (grid.rows < grid.width || is(at_ + 1, Kind::kRows))
        document_.fail(items_[at_].place, msg::cells_mismatch(1, grid.width));
    }
  }

  Document& document_;
  std::vector<Item>& items_;
  std::size_t at_ = 0;
  std::vector<Role> roles_;         // Of the grids to come.
  std::vector<Role> header_roles_;  // From a header that names both, for every case below it.
  bool in_passing_ = false;
  std::size_t named_on_line_ = 0;
  Assembly result_;
};

}  // namespace

Assembly assemble(Document& document) {
  settle_margins(document);
  return Assembler(document).run();
}

}  // namespace tessera::read
