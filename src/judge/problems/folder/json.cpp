#include "judge/problems/folder/json.hpp"

#include <nlohmann/json.hpp>

#include "judge/problems/folder/candidates.hpp"
#include "judge/problems/folder/compare.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

using Json = nlohmann::ordered_json;

// Deeper values would overflow the stack of any function that walks them.
constexpr int kDeepest = 200;

Json parsed(std::string_view text) {
  bool too_deep = false;
  Json json = Json::parse(
      text,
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
  const bool numbers = got.is_number() && wanted.is_number();
  if (got == wanted ||
      (tolerance && numbers && is_close(got.get<double>(), wanted.get<double>(), *tolerance)))
    return std::nullopt;
  return msg::value_differs(place, printable(got.dump(), 60), printable(wanted.dump(), 60));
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
  return value.is_array()    ? value.size()
         : value.is_string() ? value.get_ref<const std::string&>().size()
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

void offer(Candidates& candidates, const Json& json) {
  candidates.add(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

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
    const std::string word = value->is_string() ? value->get<std::string>() : value->dump();
    for (const std::string& simpler : simpler_words(word)) {
      *value = before.is_string() ? Json(simpler) : parsed(simpler);
      if (before.is_string() || value->is_number()) offer(candidates, root);
    }
    *value = before;
  }
  return candidates.take();
}

}  // namespace

std::optional<std::string> compact_json(std::string_view text) {
  const Json json = parsed(text);
  return json.is_discarded() ? std::nullopt : std::optional(json.dump());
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
