// A function's arguments, with each grid drawn as one.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

using Json = nlohmann::json;

// Rows of one length, each a list of single values or a string of visible ASCII.
bool is_a_grid(const Json& value) {
  const auto is_row = [&](const Json& row) {
    if (row.is_string() && value[0].is_string()) {
      const auto& text = row.get_ref<const std::string&>();
      return text.size() > 1 && text.size() == value[0].get_ref<const std::string&>().size() &&
             std::all_of(text.begin(), text.end(), [](char c) { return c > ' ' && c <= '~'; });
    }
    return row.is_array() && !row.empty() && row.size() == value[0].size() &&
           std::all_of(row.begin(), row.end(),
                       [](const Json& cell) { return cell.is_number() || cell.is_boolean(); });
  };
  return value.is_array() && value.size() > 1 && std::all_of(value.begin(), value.end(), is_row);
}

Argument::Cells cells_of(const Json& grid) {
  Argument::Cells cells;
  for (const Json& row : grid) {
    std::vector<std::string>& own = cells.emplace_back();
    if (!row.is_string()) {
      for (const Json& cell : row) own.push_back(cell.dump());
      continue;
    }
    for (const char letter : row.get_ref<const std::string&>()) own.emplace_back(1, letter);
  }
  return cells;
}

std::string grid_text(const Argument::Cells& grid, bool has_strings) {
  std::size_t width = 0;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) width = std::max(width, cell.size());
  }
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    text += has_strings ? "\n  " : "\n ";
    for (const std::string& cell : row)
      text += std::string(has_strings ? 0 : width + 1 - cell.size(), ' ') + cell;
  }
  return text;
}

}  // namespace

std::vector<Argument> arguments_with_grids(const Terms& terms, const Input& input) {
  if (!terms.is_function) return {};
  constexpr int kDeepestShown = 4;
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) {
    return depth <= kDeepestShown;
  };
  const Json arguments = Json::parse(input, is_shallow, false);
  if (!arguments.is_array() || arguments != Json::parse(input, nullptr, false)) return {};
  std::vector<Argument> all;
  for (const Json& value : arguments) {
    const std::size_t at = all.size();
    Argument& own = all.emplace_back(Argument{at < terms.argument_names.size()
                                                  ? Message::of(terms.argument_names[at])
                                                  : msg::argument_number(at + 1)});
    const Json grids = is_a_grid(value) ? Json::array({value}) : value;
    if (grids.is_array() && !grids.empty() && std::all_of(grids.begin(), grids.end(), is_a_grid)) {
      for (const Json& grid : grids) own.grids.push_back(cells_of(grid));
      own.has_strings = grids[0][0].is_string();
    } else {
      own.text = printable(value.dump());
    }
  }
  const auto has_a_grid = [](const Argument& one) { return !one.grids.empty(); };
  return std::any_of(all.begin(), all.end(), has_a_grid) ? all : std::vector<Argument>();
}

Message arguments_text(const std::vector<Argument>& arguments) {
  Messages parts;
  for (const Argument& argument : arguments) {
    std::string text = argument.grids.empty() ? ' ' + argument.text : "";
    for (const Argument::Cells& grid : argument.grids)
      text += (text.empty() ? "" : "\n") + grid_text(grid, argument.has_strings);
    parts.push_back(Message::joined({argument.name, Message::of(text)}, ":"));
  }
  return Message::joined(parts, "\n");
}

}  // namespace tessera::judge
