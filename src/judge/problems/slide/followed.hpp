// One trace, read as boards: where they live, which calls change them, and the recursive search.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/core/trace.hpp"
#include "judge/problems/slide/positions.hpp"

namespace tessera::judge::slide {

// A board in a variable, or in one slice of a variable that has a board for each depth.
struct Held {
  Variable::Role role = Variable::Role::kArgument;
  std::string name;
  std::optional<std::size_t> slice;
  Position position = 0;
};

// What a call made of a board.
struct Change {
  std::size_t call = 0;
  Position from = 0;
  Position to = 0;
};

// A call of the recursive search, and the board that it starts with.
struct Node {
  std::size_t call = 0;
  std::optional<std::size_t> parent;            // In nodes(); nothing at the top.
  std::optional<std::size_t> previous_sibling;  // Likewise.
  std::size_t level = 0;
  Position position = 0;
};

class Followed {
 public:
  Followed(Trace trace, int moves);

  [[nodiscard]] const Trace& trace() const { return trace_; }
  Positions& positions() { return positions_; }
  // Whether any variable held the input.
  [[nodiscard]] bool found_board() const { return !board_names_.empty(); }

  // Only variables that hold a true position at some time count as boards.
  [[nodiscard]] const std::vector<Held>& before(std::size_t call) const { return before_[call]; }
  [[nodiscard]] const std::vector<Held>& after(std::size_t call) const { return after_[call]; }
  // Nothing if it made no board, or it is not clear from which.
  [[nodiscard]] std::optional<Change> change_in(std::size_t call) const;

  // The calls of the outermost recursive function, in order. Empty if there is none.
  [[nodiscard]] const std::vector<std::size_t>& search_calls() const { return search_calls_; }
  // The same with their boards. Empty if the search passes no board down.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] Position parent_position(const Node& node) const {
    return node.parent ? nodes_[*node.parent].position : Positions::kStart;
  }

 private:
  enum class Layout : std::uint8_t { kPlain, kPadded, kFlat };

  [[nodiscard]] std::optional<Matrix> board_in(const Value& value, Layout layout) const;
  std::vector<Held> boards_in(const Value& value, Layout layout);
  [[nodiscard]] std::string full_name(std::size_t call, const Variable& variable) const;
  [[nodiscard]] Position source_of(std::size_t call, const Held& overwritten, Position made) const;
  std::optional<Layout> find_layout();
  void find_boards(Layout layout);
  void find_search_calls();
  [[nodiscard]] std::vector<Node> nodes_through(const Held& root, int slice_offset) const;
  [[nodiscard]] bool simulates_in_leaves(const std::vector<Node>& nodes, const Held& root) const;
  void find_nodes();

  Trace trace_;
  int side_;
  mutable Positions positions_;  // It only remembers what it has worked out.
  std::set<std::string> board_names_;
  std::vector<std::vector<Held>> before_;
  std::vector<std::vector<Held>> after_;
  std::vector<std::size_t> search_calls_;
  std::vector<Node> nodes_;
};

}  // namespace tessera::judge::slide
