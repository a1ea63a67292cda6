// Finding a program's state in its trace: the grids and numbers that its variables hold.
#pragma once

#include "judge/core/trace.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge {

using Role = Variable::Role;

enum class Layout : std::uint8_t {
  kPlain,   // grid[row][column]
  kPadded,  // grid[row + 1][column + 1]
  kFlat     // grid[row * columns + column]
};

// The grid of this size at the start of a value, which may be larger. A cell that is a list reads
// as `if_a_list`. Nothing if a cell is missing, or has no such reading.
inline std::optional<Matrix> grid_in(const Value& value, int rows, int columns, Layout layout,
                                     std::optional<std::int64_t> if_a_list = std::nullopt) {
  const auto item = [](const Value* list, int index) {
    return list != nullptr && index < std::ssize(list->items)
               ? &list->items[static_cast<std::size_t>(index)]
               : nullptr;
  };
  const int margin = layout == Layout::kPadded ? 1 : 0;
  Matrix grid(rows, columns);
  for (const auto [row, column] : grid.positions()) {
    const Value* cell = layout == Layout::kFlat ? item(&value, row * columns + column)
                                                : item(item(&value, row + margin), column + margin);
    if (cell == nullptr || !(cell->number || if_a_list)) return std::nullopt;
    grid(row, column) = static_cast<std::uint64_t>(cell->number.value_or(if_a_list.value_or(0)));
  }
  return grid;
}

inline std::vector<Variable> with_role(std::vector<Variable> variables, Role role) {
  std::erase_if(variables, [&](const Variable& variable) { return variable.role != role; });
  return variables;
}

inline std::vector<Variable> arguments_of(const Trace& trace, std::size_t call) {
  return with_role(trace.calls[call].before, Role::kArgument);
}

inline std::optional<std::int64_t> number_returned(const Trace& trace, std::size_t call) {
  const Variable* result = trace.calls[call].result();
  return result == nullptr ? std::nullopt : trace.values[result->value].number;
}

// Nothing for the top level.
inline std::optional<Place> place_of(const Trace& trace, std::size_t call) {
  return call == 0 ? std::nullopt : std::optional(trace.calls[call].place);
}

}  // namespace tessera::judge
