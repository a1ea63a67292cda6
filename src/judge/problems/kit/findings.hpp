// What explainers do alike: try rules in order, word a finding's place, and ask that it recur.
#pragma once

#include "judge/core/finding.hpp"
#include "messages/findings.hpp"

namespace tessera::judge {

// A rule is a named function that gives a result or nothing. A table of them is tried in order.
template <typename Rules, typename... Arguments>
auto first_result(const Rules& rules, const Arguments&... arguments) {
  decltype(rules[0](arguments...)) result{};
  for (std::size_t i = 0; i < rules.size() && !result; ++i) result = rules[i](arguments...);
  return result;
}

inline Message lines_of(const Place& place) {
  return msg::lines(place.first_line, place.last_line);
}

// It reads "search() WHAT (lines 3-9)", or "The program WHAT" if there is no place.
inline Finding finding_at(const std::optional<Place>& place, FindingKind kind, const Message& what,
                          const Message& detail, std::vector<Exhibit> exhibits = {}) {
  return {
      kind,
      place ? msg::in_function(place->function, what, lines_of(*place)) : msg::at_top_level(what),
      place,
      {detail},
      std::move(exhibits)};
}

// One trace may mislead by chance, so a finding counts only if another input gives one with the
// same `key`, such as &Finding::kind. This keeps the first of each such group.
template <typename Key>
std::vector<Finding> recurring(const std::vector<Finding>& all, Key Finding::* key) {
  std::vector<Finding> kept;
  for (const Finding& finding : all) {
    const auto is_alike = [&](const Finding& other) { return other.*key == finding.*key; };
    if (std::count_if(all.begin(), all.end(), is_alike) > 1 &&
        std::none_of(kept.begin(), kept.end(), is_alike))
      kept.push_back(finding);
  }
  return kept;
}

inline bool has_kind(const std::vector<Finding>& findings, const FindingKinds& kinds) {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& one) { return one.is_one_of(kinds); });
}

}  // namespace tessera::judge
