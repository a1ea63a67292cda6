#include "read/margins.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "messages/library.hpp"

namespace tessera::read {
namespace {

using Kind = Item::Kind;

bool is_padded_number(const Item& item) {
  return item.is(Kind::kNumber) && item.block.lead + item.block.trail > 0;
}

// A row of empty fields is a blank line in a text with margins. If no other row has an empty cell,
// it is also one beside a whole square, or if it is only tabs.
void drop_empty_rows(Document& document, bool has_margins) {
  const bool any_padding =
      std::any_of(document.items.begin(), document.items.end(), [](const Item& item) {
        return item.is(Kind::kRows) && item.block.width > 0 &&
               item.block.lead + item.block.trail > 0;
      });
  const bool empties_are_cells = !has_margins && (any_padding || document.has_inner_empty);
  std::vector<Item> kept;
  bool blank = false;
  const auto is_square = [&](std::size_t index) {
    return index < document.items.size() && document.items[index].is(Kind::kRows) &&
           document.items[index].block.rows == document.items[index].block.width;
  };
  for (std::size_t i = 0; i < document.items.size(); ++i) {
    Item& item = document.items[i];
    const bool is_empty = item.is(Kind::kRows) && item.block.width == 0;
    const bool only_tabs = consists_of(item.place.excerpt, " \t.");
    if (is_empty && (has_margins ||
                     (!empties_are_cells && (only_tabs || is_square(i - 1) || is_square(i + 1))))) {
      blank = true;
    } else {
      item.after_blank = std::exchange(blank, false) || item.after_blank;
      kept.push_back(std::move(item));
    }
  }
  document.items = std::move(kept);
}

// "4,,," is the size of a board, or its first row.
void settle_padded_numbers(Document& document) {
  std::vector<Item>& items = document.items;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!is_padded_number(items[i]) || !parse_cell(items[i].text, document.puzzle)) continue;
    const bool starts_block = i == 0 || items[i].after_blank || !items[i - 1].is(Kind::kRows);
    std::uint64_t rows = 0;
    bool has_empty_cells = document.has_inner_empty;
    bool widths_match = true;
    for (std::size_t j = i + 1; j < items.size() && rows <= 64 && !items[j].after_blank; ++j) {
      const Block& block = items[j].block;
      if (!items[j].is(Kind::kRows) && !(is_padded_number(items[j]) && rows < items[i].value))
        break;
      rows += std::max<std::uint64_t>(block.rows, 1);
      has_empty_cells = has_empty_cells || block.width != items[i].value;
      widths_match =
          widths_match && block.full_width() + (block.rows == 0 ? 1 : 0) >= items[i].value;
    }
    const bool could_be_size = rows == items[i].value && widths_match && items[i].block.lead <= 1;
    if (could_be_size && !has_empty_cells) continue;
    if (could_be_size && starts_block && items[i].block.lead == 0 &&
        items[i].block.trail + 1 == rows) {
      document.fail(items[i].place, msg::size_or_tile(printable(items[i].text)));
    }
    make_row(document, items[i]);
  }
}

void trim_block(std::span<Item> rows, bool has_margins) {
  std::uint64_t lead = UINT64_MAX;
  std::uint64_t extent = 0;
  std::uint64_t count = 0;
  for (const Item& item : rows) {
    lead = std::min(lead, item.block.lead);
    extent = std::max(extent, item.block.lead + item.block.width);
    count += item.block.rows;
  }
  // Without zeros to go by, a margin still shows when taking it off leaves a square.
  if (!has_margins && extent == count) lead = 0;
  if (!has_margins && extent - lead != count) return;
  for (Item& item : rows) {
    item.block.trail = std::min(item.block.trail, extent - item.block.lead - item.block.width);
    item.block.lead -= lead;
  }
}

}  // namespace

void make_row(Document& document, Item& number) {
  const std::optional<std::uint8_t> cell = parse_cell(number.text, document.puzzle);
  if (!cell) document.fail(number.place, why_not_a_cell(number.text, document.puzzle));
  number.kind = Kind::kRows;
  number.block.first = document.cell_count();
  number.block.rows = number.block.width = 1;
  document.add_cell(*cell);
}

void settle_margins(Document& document) {
  const bool has_margins = document.writes_zeros && !document.has_inner_empty;
  drop_empty_rows(document, has_margins);
  if (!has_margins) settle_padded_numbers(document);
  const std::span<Item> items(document.items.data(), document.items.size());
  for (std::size_t first = 0; first < items.size(); ++first) {
    if (items[first].is(Kind::kNumber)) items[first].block = {};
    if (!items[first].is(Kind::kRows)) continue;
    std::size_t end = first + 1;
    while (end < items.size() && items[end].is(Kind::kRows) && !items[end].after_blank) ++end;
    trim_block(items.subspan(first, end - first), has_margins);
    first = end - 1;
  }
}

}  // namespace tessera::read
