#include "judge/problems/folder/json.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "judge/core/compare.hpp"
#include "judge/problems/folder/candidates.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

using Json = nlohmann::json;

// Deeper values would overflow the stack of any function that walks them.
constexpr int kDeepest = 200;

// The library would round an integer past 64 bits, so it is held as a string that starts with this.
constexpr std::string_view kLongInteger = R"("\u0000#)";
constexpr std::size_t kMostPlainDigits = 18;

std::string with_long_integers_quoted(std::string_view text) {
  std::string quoted;
  bool in_string = false;
  while (!text.empty()) {
    const std::size_t number = in_string ? 0 : text.find_first_not_of("0123456789+-.eE");
    const std::string_view token = text.substr(0, number > 0 ? number : text[0] == '\\' ? 2 : 1);
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    const bool is_long =
        digits.size() > kMostPlainDigits && std::all_of(digits.begin(), digits.end(), is_digit);
    quoted += is_long ? concat(kLongInteger, token, '"') : token;
    in_string = in_string != (token == "\"");
    text.remove_prefix(token.size());
  }
  return quoted;
}

std::string written(const Json& json) {
  const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string plain;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(kLongInteger, done)) != std::string::npos; ++done) {
    plain.append(text, done, at - done);
    at += kLongInteger.size();
    done = text.find('"', at);
    plain.append(text, at, done - at);
  }
  return plain.append(text, done);
}

// Equal numbers get one text: a float that is an integer has all its digits.
std::string exact_text(const Json& value) {
  if (!value.is_number_float() || std::trunc(value.get<double>()) != value.get<double>())
    return written(value);
  std::array<char, 320> digits{};
  std::snprintf(digits.data(), digits.size(), "%.0f", value.get<double>() + 0.0);  // No -0.
  return digits.data();
}

Json parsed(std::string_view text) {
  bool too_deep = false;
  Json json = Json::parse(
      with_long_integers_quoted(text),
      [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        too_deep = too_deep || depth > kDeepest;
        return !too_deep;
      },
      false);
  return too_deep ? Json(Json::value_t::discarded) : json;
}

std::optional<Message> difference_at(const Json& got, const Json& wanted,
                                     std::optional<double> tolerance, const std::string& place) {
  if (got.is_array() && wanted.is_array()) {
    for (std::size_t i = 0; i < std::min(got.size(), wanted.size()); ++i) {
      if (auto difference = difference_at(got[i], wanted[i], tolerance, concat(place, '[', i, ']')))
        return difference;
    }
    if (got.size() == wanted.size()) return std::nullopt;
    return msg::length_differs(place, got.size(), wanted.size());
  }
  const auto is_wanted = [&](const auto& item) { return wanted.contains(item.key()); };
  if (got.is_object() && wanted.is_object() && got.size() == wanted.size() &&
      std::all_of(got.items().begin(), got.items().end(), is_wanted)) {
    for (const auto& item : got.items()) {
      const std::string inner = concat(place, "[\"", printable(item.key(), 20), "\"]");
      if (auto difference = difference_at(item.value(), wanted[item.key()], tolerance, inner))
        return difference;
    }
    return std::nullopt;
  }
  const std::string yours = exact_text(got);
  const std::string right = exact_text(wanted);
  if (yours == right ||
      (tolerance && !word_difference(yours, right, tolerance) && yours.find_first_of("\"[{") != 0))
    return std::nullopt;
  return msg::value_differs(place, printable(yours, 60), printable(right, 60));
}

// The places of the first values below the list of arguments, outermost first.
std::vector<Json::json_pointer> places_in(const Json& root) {
  constexpr std::size_t kMostPlaces = 400;
  std::vector<Json::json_pointer> places(1);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Json& value = root.at(places[i]);
    for (std::size_t item = 0;
         value.is_array() && item < value.size() && places.size() < kMostPlaces; ++item)
      places.push_back(places[i] / item);
  }
  places.erase(places.begin());
  return places;
}

std::size_t length_of(const Json& value) {
  return value.is_array() ? value.size()
         : value.is_string() && written(value).starts_with('"')
             ? value.get_ref<const std::string&>().size()
             : 0;
}

void erase_from(Json& value, Range range) {
  const auto first = static_cast<std::ptrdiff_t>(range.first);
  if (value.is_array())
    value.erase(value.begin() + first,
                value.begin() + first + static_cast<std::ptrdiff_t>(range.count));
  if (value.is_string()) value.get_ref<std::string&>().erase(range.first, range.count);
}

// Erases the range from every list and string of this length, at or below `depth`.
void erase_everywhere(Json& value, std::size_t length, Range range, int depth) {
  if (depth <= 0 && length_of(value) == length) erase_from(value, range);
  if (!value.is_array()) return;
  for (Json& item : value) erase_everywhere(item, length, range, depth - 1);
}

void offer(Candidates& candidates, const Json& json) { candidates.add(written(json) + '\n'); }

// With and without lowering an argument that is the length.
void offer_mended(Candidates& candidates, Json edited, std::size_t length, Range range) {
  offer(candidates, edited);
  for (Json& argument : edited) {
    if (argument != length && argument != length + 1) continue;
    const Json before = std::exchange(argument, argument.get<std::size_t>() - range.count);
    offer(candidates, edited);
    argument = before;
  }
}

std::vector<Input> pruned(const Input& input) {
  Json root = parsed(input);
  Candidates candidates(input);
  std::size_t last_length = 0;
  for (const Json::json_pointer& place : places_in(root)) {
    const std::size_t length = length_of(root.at(place));
    const bool is_new_length = std::exchange(last_length, length) != length;
    for (const Range range : candidates.is_full() ? std::vector<Range>() : ranges_in(length)) {
      // Lists that go together, then a grid's columns, then this one alone.
      for (const int depth : is_new_length ? std::vector{1, 2} : std::vector<int>()) {
        Json edited = root;
        erase_everywhere(edited, length, range, depth);
        offer_mended(candidates, std::move(edited), length, range);
      }
      Json edited = root;
      erase_from(edited.at(place), range);
      offer_mended(candidates, std::move(edited), length, range);
      if (candidates.is_full()) break;
    }
  }
  return candidates.take();
}

std::vector<Input> lowered(const Input& input) {
  Json root = parsed(input);
  Candidates candidates(input);
  for (const Json::json_pointer& place : places_in(root)) {
    Json* value = &root.at(place);
    if (value->is_structured() || candidates.is_full()) continue;
    const Json before = *value;
    const bool is_text = written(before).starts_with('"');
    const std::string word = is_text ? value->get<std::string>() : written(before);
    for (const std::string& simpler : simpler_words(word)) {
      *value = is_text ? Json(simpler) : parsed(simpler);
      if (is_text || value->is_number()) offer(candidates, root);
    }
    *value = before;
  }
  return candidates.take();
}

}  // namespace

std::optional<std::string> compact_json(std::string_view text) {
  const Json json = parsed(text);
  return json.is_discarded() ? std::nullopt : std::optional(written(json));
}

std::string_view without_label(std::string_view text) {
  constexpr std::string_view kSign = "〉";
  const std::size_t at = text.substr(0, text.find_first_of("\"[{")).find(kSign);
  return trimmed(at == std::string_view::npos ? text : text.substr(at + kSign.size()), kWhiteSpace);
}

std::string as_argument_list(std::string_view text, bool is_one_argument) {
  text = without_label(text);
  if (!is_one_argument && list_length(text)) return concat(text, '\n');
  std::string list = "[";
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool separates = !in_string && depth == 0 && (c == ',' || contains(kWhiteSpace, {&c, 1}));
    if (!separates || !list.ends_with(',')) list += separates ? ',' : c;
    if (in_string && c == '\\') list += text.substr(++at, 1);
    if (!in_string) depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    in_string = in_string != (c == '"');
  }
  return concat(!text.empty() && compact_json(list + ']') ? list + ']' : text, '\n');
}

std::size_t list_depth(std::string_view text) {
  const std::string_view start = text.substr(0, text.find_first_not_of("[ \t\r\n"));
  return static_cast<std::size_t>(std::count(start.begin(), start.end(), '['));
}

std::optional<std::size_t> list_length(std::string_view text) {
  const Json json = parsed(text);
  return json.is_array() ? std::optional(json.size()) : std::nullopt;
}

std::optional<Message> json_difference(std::string_view result, std::string_view expected,
                                       std::optional<double> tolerance) {
  const Json got = parsed(result);
  const Json wanted = parsed(expected);
  if (got.is_discarded() || wanted.is_discarded()) return msg::result_is_no_json();
  return difference_at(got, wanted, tolerance, "result");
}

std::vector<ShrinkStep> json_shrink_steps() { return {pruned, lowered}; }

}  // namespace tessera::judge::folder
