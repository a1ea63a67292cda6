// Every hole and piece, sorted into classes of shapes that fit each other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/simd.hpp"
#include "fit/region.hpp"
#include "tessera/fit.hpp"

namespace tessera::fit {

// An array with an element for the board and one for the table.
template <typename Value>
struct BySide : std::array<Value, 2> {
  Value& of(Side side) { return (*this)[static_cast<std::size_t>(side)]; }
  [[nodiscard]] const Value& of(Side side) const { return (*this)[static_cast<std::size_t>(side)]; }
};

struct ShapeClass {
  std::uint32_t cells = 0;
  BySide<std::uint32_t> count{};
};

struct Kind {
  std::uint32_t shape_class = 0;
  std::uint8_t orientations = 0;  // As in CanonicalShape.
};

struct Shape {
  Cell first;  // In reading order.
  Kind kind;
};

struct Census {
  std::vector<ShapeClass> classes;
  BySide<std::vector<Shape>> shapes;  // Only if listed. Their order does not depend on threads.

  [[nodiscard]] FitTotals totals() const;
};

enum class Listing : std::uint8_t { kCountsOnly, kEveryShape };

Census take_census(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                   Listing listing, InstructionSet instructions = best_instruction_set());

}  // namespace tessera::fit
