// A function's arguments, with each grid drawn as one.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

using Json = nlohmann::json;

// Rows of one length, each a list of single values or a string with no space in it.
bool is_a_grid(const Json& value) {
  const auto is_row = [&](const Json& row) {
    if (row.is_string() && value[0].is_string()) {
      const auto& text = row.get_ref<const std::string&>();
      return text.size() > 1 && text.size() == value[0].get_ref<const std::string&>().size() &&
             !contains(text, " ");
    }
    return row.is_array() && !row.empty() && row.size() == value[0].size() &&
           std::all_of(row.begin(), row.end(),
                       [](const Json& cell) { return cell.is_number() || cell.is_boolean(); });
  };
  return value.is_array() && value.size() > 1 && std::all_of(value.begin(), value.end(), is_row);
}

std::string grid_text(const Json& grid) {
  std::size_t width = 0;
  for (const Json& row : grid) {
    for (const Json& cell : row) width = std::max(width, cell.dump().size());
  }
  std::string text;
  for (const Json& row : grid) {
    text += "\n ";
    for (const Json& cell : row) {
      const std::string shown = row.is_string() ? row.get<std::string>() : cell.dump();
      text += concat(std::string(row.is_string() ? 1 : width + 1 - shown.size(), ' '),
                     printable(shown));
    }
  }
  return text;
}

}  // namespace

std::optional<Message> arguments_text(const Terms& terms, const Input& input) {
  constexpr int kDeepestShown = 4;
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) {
    return depth <= kDeepestShown;
  };
  const Json arguments = Json::parse(input, is_shallow, false);
  if (!arguments.is_array() || arguments != Json::parse(input, nullptr, false)) return std::nullopt;
  Messages parts;
  bool has_a_grid = false;
  for (const Json& argument : arguments) {
    std::string text;
    if (is_a_grid(argument)) {
      text = grid_text(argument);
    } else if (argument.is_array() && std::all_of(argument.begin(), argument.end(), is_a_grid)) {
      for (const Json& grid : argument) text += (text.empty() ? "" : "\n") + grid_text(grid);
    }
    has_a_grid = has_a_grid || !text.empty();
    const std::size_t at = parts.size();
    parts.push_back(
        Message::joined({at < terms.argument_names.size() ? Message::of(terms.argument_names[at])
                                                          : msg::argument_number(at + 1),
                         Message::of(text.empty() ? ' ' + printable(argument.dump()) : text)},
                        ":"));
  }
  return has_a_grid ? std::optional(Message::joined(parts, "\n")) : std::nullopt;
}

}  // namespace tessera::judge
