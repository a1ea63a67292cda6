// 2048 without new tiles: the largest tile within a number of moves.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tessera/grid.hpp"

namespace tessera {

/// Why a search ended.
enum class SlideEnd : std::uint8_t { kFinished, kTimeLimit, kMemoryLimit, kCancelled };

struct SlideSolution {
  std::uint64_t largest = 0;      ///< The largest tile found.
  std::string moves;              ///< Letters L, R, U and D that reach `largest`.
  std::uint64_t upper_bound = 0;  ///< No moves within the limit make a larger tile.
  bool shortest = false;          ///< It is proven that no fewer moves reach `largest`.
  std::uint64_t nodes = 0;        ///< Positions looked at.
  SlideEnd end = SlideEnd::kFinished;

  /// Whether `largest` is proven to be the answer.
  [[nodiscard]] bool exact() const noexcept { return largest == upper_bound; }
};

struct SlideOptions {
  static constexpr int kMaxMoves = 1000;
  static constexpr std::nullopt_t kUnlimited = std::nullopt;

  std::optional<int> moves = 5;  ///< From 0 to kMaxMoves, or kUnlimited.
  bool shortest = false;         ///< Also find the fewest moves that reach the answer.
  int threads = 0;               ///< 0 means the cores available. Never changes the answer.
  std::optional<double> time_limit_seconds = std::nullopt;
  std::uint64_t memory_mib = 512;
  /// Gets the best so far when it improves and about ten times a second, always on the calling
  /// thread. An exception that it throws ends the search and reaches the caller.
  std::function<void(const SlideSolution&)> on_progress = nullptr;
  /// Set it to true from any thread or a signal handler to end the search with the best so far.
  const std::atomic<bool>* cancel = nullptr;
};

/// The largest tile within `options.moves` moves. Time is exponential in the moves at worst;
/// at a limit the result is the best so far and says so. With one thread, a search that finishes
/// repeats exactly.
SlideSolution solve_2048(const Board& board, const SlideOptions& options = {});

/// The board after `moves`, a string of L, R, U and D. Linear in cells times moves.
Board apply_moves(const Board& board, std::string_view moves);

}  // namespace tessera
