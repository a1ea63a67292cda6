#include "read/document.hpp"

#include <utility>

#include "messages/library.hpp"
#include "tessera/grid.hpp"

namespace tessera::read {

Item& Document::add(Item::Kind kind, Place place) {
  // Of many titles in a row, only those beside data or with a name in them can matter.
  const auto is_title = [this](std::size_t from_end) {
    return items.size() >= from_end && items[items.size() - from_end].is(Item::Kind::kTitle);
  };
  if (kind == Item::Kind::kTitle && is_title(1) && is_title(2) &&
      items.back().naming.roles.empty()) {
    items.pop_back();
  }
  Item& item = items.emplace_back();
  item.kind = kind;
  item.place = std::move(place);
  item.after_blank = std::exchange(blank_pending, false);
  return item;
}

void Document::add_row(Block row, Cursor& cursor) {
  Block* last = items.empty() || blank_pending || !items.back().is(Item::Kind::kRows)
                    ? nullptr
                    : &items.back().block;
  if (last != nullptr && last->width == row.width && last->lead == row.lead &&
      last->trail == row.trail) {
    ++last->rows;
  } else {
    row.first = cell_count() - row.width;
    row.rows = 1;
    last = &(add(Item::Kind::kRows, cursor.place()).block = row);
  }
  // Stop at once on endless input. A size line lets a board and its table share one block, and a
  // 2048 board may be one line.
  const bool sized = items.size() > 1 && items[items.size() - 2].block.rows <= 1;
  const bool may_be_two = is_fit() && sized && last->rows <= 2 * last->width;
  if (!is_fit() && last->width > Board::kMaxSide) return;
  const std::optional<Message> limit =
      limit_passed(may_be_two ? (last->rows + 1) / 2 : last->rows, last->width);
  if (limit && last->width > 0) cursor.fail(0, *limit);
}

std::optional<Message> Document::limit_passed(std::uint64_t rows, std::uint64_t width) const {
  if (is_fit() && std::max({rows, width, rows * width}) > BitGrid::kMaxCells)
    return msg::grid_too_large();
  if (!is_fit() && std::max(rows, width) > Board::kMaxSide) return msg::board_too_large();
  return std::nullopt;
}

}  // namespace tessera::read
