// One trace, read as boards: where they live, which calls change them, and the recursive search.
#pragma once

#include <set>

#include "judge/problems/grid/traced_state.hpp"
#include "judge/problems/slide/positions.hpp"

namespace tessera::judge::slide {

// A board in a variable, or in one slice of a variable that has a board for each depth.
struct BoardVariable {
  Role role = Role::kArgument;
  std::string name;
  std::optional<std::size_t> slice;
  Position position = 0;
};

// A call that was given the board `from`, and made the board `to` of it.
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

class BoardTrace {
 public:
  BoardTrace(Trace trace, int moves);

  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const Positions& positions() const { return positions_; }
  [[nodiscard]] const Matrix& board(Position position) const { return positions_.board(position); }
  // Whether any variable held the input.
  [[nodiscard]] bool found_board() const { return !board_names_.empty(); }

  // A traced value as one board, laid out as the input is.
  [[nodiscard]] std::optional<Position> board_in(std::size_t value) const;

  // Only variables that hold a board of tiles at some time count as boards.
  [[nodiscard]] const std::vector<BoardVariable>& before(std::size_t call) const {
    return before_[call];
  }
  [[nodiscard]] const std::vector<BoardVariable>& after(std::size_t call) const {
    return after_[call];
  }
  // Nothing if it made no board, or it is not clear from which.
  [[nodiscard]] std::optional<Change> change_in(std::size_t call) const;
  // Those of every call, in order.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
  // Those that are more than a symmetry, by the children of `call` from `first` to before `end`.
  [[nodiscard]] std::vector<Change> changes_within(std::size_t call, std::size_t first = 0,
                                                   std::size_t end = SIZE_MAX) const;

  // The first call of the search, which is the outermost recursive function; 0 if there is none.
  [[nodiscard]] std::size_t search() const { return search_calls_.empty() ? 0 : search_calls_[0]; }
  [[nodiscard]] bool is_of_the_search(std::size_t call) const {
    return search() != 0 && trace_.function(call) == trace_.function(search());
  }
  // The calls of the search. Empty if it passes no board down.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] Position parent_position(const Node& node) const {
    return node.parent ? nodes_[*node.parent].position : Positions::kStart;
  }
  // The boards that lead to the node, from the input to its parent's.
  [[nodiscard]] std::vector<Position> path_to(const Node& node) const;

 private:
  std::vector<BoardVariable> boards_in(const Value& value, Layout layout);
  [[nodiscard]] std::string full_name(std::size_t call, const Variable& variable) const;
  [[nodiscard]] Position source_of(std::size_t call, const BoardVariable& overwritten,
                                   Position made) const;
  std::optional<Layout> find_layout();
  void find_boards(Layout layout);
  void find_search_calls();
  [[nodiscard]] std::vector<Node> nodes_through(const BoardVariable& root, int slice_offset) const;
  [[nodiscard]] bool simulates_in_leaves(const std::vector<Node>& nodes,
                                         const BoardVariable& root) const;
  void find_nodes();

  Trace trace_;
  int side_;
  Positions positions_;
  std::optional<Layout> layout_;
  std::set<std::string> board_names_;
  std::vector<std::vector<BoardVariable>> before_;
  std::vector<std::vector<BoardVariable>> after_;
  std::vector<Change> changes_;
  std::vector<std::size_t> search_calls_;
  std::vector<Node> nodes_;
};

}  // namespace tessera::judge::slide
