#include "fit/canonical.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "base/bits.hpp"

namespace tessera::fit {
namespace {

// Up to this many squares, a key lists them all; above, only those with cells in them.
constexpr std::size_t kFewSquares = 16;

std::size_t squares_for(int cells) {
  return static_cast<std::size_t>((cells + kPatchSide - 1) / kPatchSide);
}

}  // namespace

Canonicaliser::Box Canonicaliser::box_of(std::span<const Patch> patches) {
  int top = INT_MAX;
  int left = INT_MAX;
  int bottom = INT_MIN;
  int right = INT_MIN;
  for (const Patch& patch : patches) {
    std::uint64_t columns = patch.cells | patch.cells >> 32U;
    columns |= columns >> 16U;
    columns = (columns | columns >> 8U) & 0xFFU;
    top = std::min(top, patch.row + std::countr_zero(patch.cells) / kPatchSide);
    bottom = std::max(bottom, patch.row + kPatchSide - std::countl_zero(patch.cells) / kPatchSide);
    left = std::min(left, patch.column + std::countr_zero(columns));
    right = std::max(right, patch.column + 64 - std::countl_zero(columns));
  }
  return {top, left, bottom - top, right - left};
}

// Walks from square to square. The order depends on the cells alone, so equal shapes get equal
// keys.
void Canonicaliser::collect_connected(std::size_t first, std::size_t across, std::size_t count) {
  const auto visit = [&](std::size_t index) {
    if (index >= count || squares_[index] == 0) return;
    key_.push_back(index);
    key_.push_back(std::exchange(squares_[index], 0));
  };
  visit(first);
  for (std::size_t at = 1; at < key_.size(); at += 2) {
    const auto index = static_cast<std::size_t>(key_[at]);
    for (const std::size_t next : {index + 1, index - 1, index + across, index - across})
      visit(next);
  }
}

void Canonicaliser::encode(std::span<const Patch> patches, const Box& box,
                           Orientation orientation) {
  const bool transposes = orientation.transposes();
  const int height = transposes ? box.width : box.height;
  const int width = transposes ? box.height : box.width;
  const std::size_t across = squares_for(width);
  const std::size_t count = squares_for(height) * across;
  key_.assign(1, static_cast<std::uint64_t>(height) << 32U | static_cast<std::uint64_t>(width));
  if (patches.empty()) return;
  if (squares_.size() < count) squares_.resize(count);

  std::size_t first = count;
  const auto put = [&](std::size_t index, std::uint64_t cells) {
    if (cells == 0) return;
    squares_[index] |= cells;
    first = std::min(first, index);
  };
  for (const Patch& patch : patches) {
    Patch at = {patch.row - box.top, patch.column - box.left, patch.cells};
    if (transposes) at = {at.column, at.row, transposed(at.cells)};
    if (orientation.reverses_rows())
      at = {height - kPatchSide - at.row, at.column, rows_reversed(at.cells)};
    if (orientation.reverses_columns())
      at = {at.row, width - kPatchSide - at.column, columns_reversed(at.cells)};
    // The patch lies across up to four squares; those outside the box get no cells.
    const auto row = static_cast<std::size_t>(at.row + kPatchSide);
    const auto column = static_cast<std::size_t>(at.column + kPatchSide);
    const std::size_t index = (row / kPatchSide - 1) * across + column / kPatchSide - 1;
    const auto down = static_cast<unsigned>(row % kPatchSide * kPatchSide);
    const auto right = static_cast<unsigned>(column % kPatchSide);
    const std::uint64_t staying = at.cells & kFirstColumn * (0xFFU >> right);
    const std::uint64_t near = staying << right;
    const std::uint64_t far = (at.cells ^ staying) >> (kPatchSide - right);
    put(index, near << down);
    put(index + 1, far << down);
    put(index + across, near >> 1U >> (63 - down));
    put(index + across + 1, far >> 1U >> (63 - down));
  }

  if (count > kFewSquares) return collect_connected(first, across, count);
  for (std::size_t index = 0; index < count; ++index)
    key_.push_back(std::exchange(squares_[index], 0));
}

CanonicalShape Canonicaliser::operator()(std::span<const Patch> patches) {
  std::uint32_t cells = 0;
  for (const Patch& patch : patches)
    cells += static_cast<std::uint32_t>(std::popcount(patch.cells));
  const Box box = box_of(patches);
  const bool solid =
      cells == static_cast<std::uint64_t>(box.height) * static_cast<std::uint64_t>(box.width);
  return solid ? rectangle(box.height, box.width) : least_form(patches, box, cells);
}

CanonicalShape Canonicaliser::rectangle(int height, int width) {
  return least_form({}, {0, 0, height, width}, static_cast<std::uint32_t>(height * width));
}

CanonicalShape Canonicaliser::least_form(std::span<const Patch> patches, const Box& box,
                                         std::uint32_t cells) {
  CanonicalShape shape = {.cells = cells};
  for (unsigned index = 0; index < Orientation::kCount; ++index) {
    const Orientation orientation = Orientation::from_index(index);
    // A key starts with the height, so a form that is taller than wide is never the least.
    const bool tall = orientation.transposes() ? box.width > box.height : box.height > box.width;
    if (!allows(options_, orientation) || (options_.rotate && tall)) continue;
    encode(patches, box, orientation);
    if (shape.orientations == 0 || key_ < least_key_) {
      std::swap(key_, least_key_);
      shape.orientations = static_cast<std::uint8_t>(1U << index);
    } else if (key_ == least_key_) {
      shape.orientations |= static_cast<std::uint8_t>(1U << index);
    }
  }
  shape.key = least_key_;
  return shape;
}

}  // namespace tessera::fit
