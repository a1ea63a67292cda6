// How the kernel holds boards: up to 64 at once, each in its own lane of every vector.
//
// A cell is a byte, its level. A board is a row of lines, and moves along them:
//
//                 line 0     line 1     line 2
//     cell 0     [64 lanes] [64 lanes] [64 lanes]   Tiles move towards cell 0.
//     cell 1     [64 lanes] [64 lanes]
//     cell 2     [64 lanes]                         The outline: lines of 3, 2 and 1 cells.
//
// So no lane is idle at any width, and a turn only changes the order in which cells are read. A
// mirror image or transpose has the same answer, and empty lines change nothing. So boards are
// never turned back, and their outline shrinks as their tiles merge.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "tessera/grid.hpp"

namespace tessera::slide {

inline constexpr int kLanes = 64;

using LaneSet = std::uint64_t;  // A bit for each lane.
template <typename Value>
using PerLane = std::array<Value, kLanes>;

constexpr LaneSet only_lane(std::size_t lane) { return LaneSet{1} << lane; }

template <typename Visit>
void for_each_lane(LaneSet lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<std::size_t>(std::countr_zero(lanes)));
}

// One cell of every board.
struct alignas(kLanes) Slice : PerLane<std::uint8_t> {};

// The cells outside which all boards are empty. No line is empty, or longer than the one before.
class Outline {
 public:
  Outline() = default;
  Outline(int lines, int length);

  [[nodiscard]] int lines() const { return lines_; }
  [[nodiscard]] int length(int line) const { return lengths_[static_cast<std::size_t>(line)]; }
  [[nodiscard]] Outline turned() const;

  // Makes this line, and those before it, at least this long.
  void extend(int line, int length);
  void cover(const Outline& other);

 private:
  int lines_ = 0;
  std::array<std::uint8_t, Board::kMaxSide> lengths_{};
};

class Boards {
 public:
  // The boards are in the first `count` lanes. The other lanes may hold anything.
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const Outline& outline() const { return outline_; }
  // From a line to the next, in slices.
  [[nodiscard]] std::ptrdiff_t pitch() const { return pitch_; }
  [[nodiscard]] Slice* line(int index) { return slices_ + index * pitch_; }
  [[nodiscard]] const Slice* line(int index) const { return slices_ + index * pitch_; }
  [[nodiscard]] std::size_t bytes() const {
    return static_cast<std::size_t>(capacity_) * sizeof(Slice);
  }

  // Room for every outline up to this one, so that a reused batch need not move.
  void reserve(const Outline& outline) { reserve(outline.lines() * pitch_for(outline)); }
  // These keep the memory. The caller then writes every cell.
  void reshape(const Outline& outline, int count) { reshape(outline, count, pitch_for(outline)); }
  void reshape_like(const Boards& other) { reshape(other.outline_, other.count_, other.pitch_); }
  void clear() { reshape({}, 0); }
  // Makes room for `count` more boards of this outline. The caller then writes every new cell.
  void extend(const Outline& outline, int count);

 private:
  // An odd pitch spreads the cells of a turned line over the cache, and leaves room to grow.
  static std::ptrdiff_t pitch_for(const Outline& outline) { return outline.length(0) | 1; }

  void reshape(const Outline& outline, int count, std::ptrdiff_t pitch);
  void reserve(std::ptrdiff_t slices);

  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would zero, and so touch, pages that stay unused.
  std::unique_ptr<std::byte[]> memory_;
  Slice* slices_ = nullptr;
  std::ptrdiff_t capacity_ = 0;
  std::ptrdiff_t pitch_ = 0;
  Outline outline_;
  int count_ = 0;
};

}  // namespace tessera::slide
