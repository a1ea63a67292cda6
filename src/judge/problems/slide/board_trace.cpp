#include "judge/problems/slide/board_trace.hpp"

#include <algorithm>
#include <map>

#include "judge/problems/slide/board.hpp"

namespace tessera::judge::slide {
namespace {

// A search that goes too deep seldom goes further than this.
constexpr int kExtraMoves = 2;
// A search is started once, or once for each direction.
constexpr int kMostStartsOfASearch = 4;

const BoardVariable* same_variable(const std::vector<BoardVariable>& boards,
                                   const BoardVariable& wanted) {
  const auto found = std::find_if(boards.begin(), boards.end(), [&](const BoardVariable& held) {
    return held.role == wanted.role && held.name == wanted.name && held.slice == wanted.slice;
  });
  return found == boards.end() ? nullptr : &*found;
}

}  // namespace

BoardTrace::BoardTrace(Trace trace, int moves)
    : trace_(std::move(trace)),
      side_(parse(trace_.run.input).rows()),
      positions_(parse(trace_.run.input), moves + kExtraMoves),
      before_(trace_.calls.size()),
      after_(trace_.calls.size()) {
  layout_ = find_layout();
  if (!layout_) return;
  find_boards(*layout_);
  for (std::size_t call = 1; call < trace_.calls.size(); ++call) {
    if (const std::optional<Change> change = change_in(call)) changes_.push_back(*change);
  }
  find_search_calls();
  find_nodes();
}

std::vector<BoardVariable> BoardTrace::boards_in(const Value& value, Layout layout) {
  if (const std::optional<Matrix> board = grid_in(value, side_, side_, layout))
    return {{.position = positions_.intern(*board)}};
  std::vector<BoardVariable> slices;
  for (std::size_t slice = 0; slice < value.items.size(); ++slice) {
    if (const std::optional<Matrix> board = grid_in(value.items[slice], side_, side_, layout))
      slices.push_back({.slice = slice, .position = positions_.intern(*board)});
  }
  return slices;
}

std::optional<Position> BoardTrace::board_in(std::size_t value) const {
  const auto board = layout_ ? grid_in(trace_.values[value], side_, side_, *layout_) : std::nullopt;
  return board ? std::optional(positions_.intern(*board)) : std::nullopt;
}

// The layout in which some value equals the input.
std::optional<Layout> BoardTrace::find_layout() {
  const auto is_input = [&](const Value& value, Layout layout) {
    const std::vector<BoardVariable> boards = boards_in(value, layout);
    return std::any_of(boards.begin(), boards.end(), [](const BoardVariable& held) {
      return held.position == Positions::kStart;
    });
  };
  for (const Value& value : trace_.values) {
    for (const Layout layout : {Layout::kPlain, Layout::kPadded}) {
      if (is_input(value, layout)) return layout;
    }
  }
  // The input may also be kept in a flat list just as it was read, so that layout comes last.
  for (const Value& value : trace_.values) {
    if (is_input(value, Layout::kFlat)) return Layout::kFlat;
  }
  return std::nullopt;
}

std::string BoardTrace::full_name(std::size_t call, const Variable& variable) const {
  return variable.role == Role::kGlobal ? variable.name
                                        : concat(trace_.function(call), ' ', variable.name);
}

void BoardTrace::find_boards(Layout layout) {
  std::vector<std::vector<BoardVariable>> by_value;
  std::vector<bool> is_position;
  for (const Value& value : trace_.values) {
    const std::vector<BoardVariable>& boards = by_value.emplace_back(boards_in(value, layout));
    // A broken move may never give a reachable board, but it keeps tiles of about the input's size.
    is_position.push_back(std::any_of(boards.begin(), boards.end(), [&](const BoardVariable& held) {
      return positions_.is_valid(held.position) &&
             2 * positions_.board(held.position).largest() >=
                 positions_.board(Positions::kStart).largest();
    }));
  }
  for (std::size_t call = 1; call < trace_.calls.size(); ++call) {
    for (const auto* variables : {&trace_.calls[call].before, &trace_.calls[call].after}) {
      for (const Variable& variable : *variables) {
        if (is_position[variable.value]) board_names_.insert(full_name(call, variable));
      }
    }
  }
  const auto held_in = [&](std::size_t call, const std::vector<Variable>& variables) {
    std::vector<BoardVariable> boards;
    for (const Variable& variable : variables) {
      if (variable.role == Role::kLocal || by_value[variable.value].empty() ||
          !board_names_.contains(full_name(call, variable)))
        continue;
      for (const BoardVariable& held : by_value[variable.value])
        boards.push_back({variable.role, variable.name, held.slice, held.position});
    }
    return boards;
  };
  for (std::size_t call = 1; call < trace_.calls.size(); ++call) {
    before_[call] = held_in(call, trace_.calls[call].before);
    after_[call] = held_in(call, trace_.calls[call].after);
  }
}

// `next = move(board)` changes its argument into its result. `move(board)` and `move()` change a
// board in place, and `move(from, to)` changes one argument into another.
std::optional<Change> BoardTrace::change_in(std::size_t call) const {
  const BoardVariable* result = nullptr;
  std::vector<std::pair<const BoardVariable*, const BoardVariable*>> changed;
  for (const BoardVariable& held : after_[call]) {
    const BoardVariable* earlier = same_variable(before_[call], held);
    if (held.role == Role::kResult && !held.slice) result = &held;
    if (earlier != nullptr && earlier->position != held.position)
      changed.emplace_back(earlier, &held);
  }
  std::vector<const BoardVariable*> arguments;
  std::vector<const BoardVariable*> globals;
  for (const BoardVariable& held : before_[call]) {
    if (!held.slice) (held.role == Role::kArgument ? arguments : globals).push_back(&held);
  }
  if (result != nullptr) {
    const auto& sources = arguments.empty() ? globals : arguments;
    return sources.size() == 1 ? std::optional(Change{call, sources[0]->position, result->position})
                               : std::nullopt;
  }
  // An argument and a global may be one board. Several boards that change differently are unclear.
  if (changed.empty() || std::any_of(changed.begin(), changed.end(), [&](const auto& one) {
        return one.second->position != changed[0].second->position;
      }))
    return std::nullopt;
  const auto [old, made] = changed.back();
  // With two boards given, one is read and the other is written.
  std::erase_if(arguments, [&](const BoardVariable* held) {
    return std::any_of(changed.begin(), changed.end(),
                       [&](const auto& one) { return one.first == held; });
  });
  if (arguments.size() == 1) return Change{call, arguments[0]->position, made->position};
  if (!arguments.empty()) return std::nullopt;
  return Change{call, source_of(call, *old, made->position), made->position};
}

std::vector<Change> BoardTrace::changes_within(std::size_t call, std::size_t first,
                                               std::size_t end) const {
  std::vector<Change> changes;
  for (const std::size_t child : trace_.calls[call].children) {
    const auto change = child >= first && child < end ? change_in(child) : std::nullopt;
    if (change && !positions_.alike(change->from, change->to)) changes.push_back(*change);
  }
  return changes;
}

std::vector<Position> BoardTrace::path_to(const Node& node) const {
  if (!node.parent) return {Positions::kStart};
  const Node& parent = nodes_[*node.parent];
  std::vector<Position> path = path_to(parent);
  // The top call may be given the input, or a board that is moved already.
  if (parent.parent || parent.position != Positions::kStart) path.push_back(parent.position);
  return path;
}

// A call that writes a global may have read it, or another one, or the next slice of it. The
// reading that makes the call right is taken, if there is one.
Position BoardTrace::source_of(std::size_t call, const BoardVariable& overwritten,
                               Position made) const {
  std::vector<Position> sources;
  for (const BoardVariable& held : before_[call]) {
    const bool is_beside =
        held.slice && overwritten.slice && held.name == overwritten.name &&
        (*held.slice + 1 == *overwritten.slice || *overwritten.slice + 1 == *held.slice);
    if (is_beside) sources.push_back(held.position);
  }
  sources.push_back(overwritten.position);
  for (const BoardVariable& held : before_[call]) {
    if (held.position == made && positions_.board(made).largest() > 0 &&
        (held.name != overwritten.name || held.slice != overwritten.slice))
      sources.push_back(made);
    if (!held.slice) sources.push_back(held.position);
  }
  const auto legal = std::find_if(sources.begin(), sources.end(), [&](Position source) {
    return positions_.is_legal(source, made);
  });
  return legal == sources.end() ? sources[0] : *legal;
}

void BoardTrace::find_search_calls() {
  std::size_t first = 0;
  for (std::size_t call = 1; call < trace_.calls.size(); ++call) {
    const std::size_t outer = trace_.recursion_parent(call);
    if (outer != 0 && (first == 0 || outer < first)) first = outer;
  }
  for (std::size_t call = 1; call < trace_.calls.size() && first != 0; ++call) {
    if (trace_.function(call) == trace_.function(first)) search_calls_.push_back(call);
  }
  // A function that moves a single tile may also recurse, but it is started over and over.
  const auto tops =
      std::count_if(search_calls_.begin(), search_calls_.end(),
                    [&](std::size_t call) { return trace_.recursion_parent(call) == 0; });
  if (tops > kMostStartsOfASearch) search_calls_.clear();
}

// Empty unless every call has a board in the root's variable.
std::vector<Node> BoardTrace::nodes_through(const BoardVariable& root, int slice_offset) const {
  std::vector<Node> nodes;
  std::map<std::size_t, std::size_t> node_of_call;
  std::map<std::size_t, std::size_t> last_child_of_call;
  for (const std::size_t call : search_calls_) {
    const std::size_t outer = trace_.recursion_parent(call);
    Node node = {call};
    if (outer != 0) node.level = nodes[*(node.parent = node_of_call[outer])].level + 1;
    if (last_child_of_call.contains(outer)) node.previous_sibling = last_child_of_call[outer];
    BoardVariable wanted = root;
    if (root.slice)
      wanted.slice = *root.slice + node.level * static_cast<std::size_t>(slice_offset);
    const BoardVariable* held = same_variable(before_[call], wanted);
    if (held == nullptr) return {};
    node.position = held->position;
    last_child_of_call[outer] = node_of_call[call] = nodes.size();
    nodes.push_back(node);
  }
  return nodes;
}

// Some searches only choose the directions, and play them all at the end on a board that they
// reset first. That board is not passed down, whatever it holds between calls.
bool BoardTrace::simulates_in_leaves(const std::vector<Node>& nodes,
                                     const BoardVariable& root) const {
  for (std::size_t i = 0; i + 1 < nodes.size() && nodes[i].position == Positions::kStart; ++i) {
    const BoardVariable* left = same_variable(after_[nodes[i].call], root);
    const bool is_leaf = nodes[i + 1].parent != i;
    if (is_leaf && left != nullptr && left->position != Positions::kStart) return true;
  }
  return false;
}

// The search's board is the variable that starts as the input, and then changes most as moves do.
void BoardTrace::find_nodes() {
  std::pair<int, int> best = {-1, -1};
  for (const BoardVariable& root :
       search_calls_.empty() ? std::vector<BoardVariable>() : before_[search_calls_[0]]) {
    const bool starts_right =
        positions_.is_legal(Positions::kStart, root.position) || root.role == Role::kArgument;
    for (const int slice_offset : root.slice ? std::vector{1, -1} : std::vector{0}) {
      std::vector<Node> nodes =
          starts_right ? nodes_through(root, slice_offset) : std::vector<Node>();
      if (nodes.empty() || simulates_in_leaves(nodes, root)) continue;
      std::pair<int, int> moves_and_changes = {0, 0};
      for (const Node& node : nodes) {
        const Position from = node.parent ? nodes[*node.parent].position : Positions::kStart;
        if (positions_.alike(from, node.position)) continue;
        moves_and_changes.first += positions_.is_one_move(from, node.position) ? 1 : 0;
        ++moves_and_changes.second;
      }
      if (moves_and_changes <= best) continue;
      best = moves_and_changes;
      nodes_ = std::move(nodes);
    }
  }
}

}  // namespace tessera::judge::slide
