#include "judge/problems/problems.hpp"

#include <array>
#include <map>
#include <mutex>

#include "assets/aimed_12094_txt.hpp"
#include "assets/aimed_12100_txt.hpp"
#include "assets/aimed_84021_txt.hpp"
#include "assets/sharp_12094_txt.hpp"
#include "assets/sharp_12100_txt.hpp"
#include "base/error.hpp"
#include "judge/problems/fit/problem.hpp"
#include "judge/problems/slide/problem.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

struct BuiltIn {
  std::string_view id;
  Problem (*make)();  // Called only for a problem that is used.
};

constexpr std::array kBuiltIn = {
    BuiltIn{
        "12100",
        [] { return slide::make_problem(5, assets::aimed_12100_txt, assets::sharp_12100_txt); }},
    BuiltIn{
        "12094",
        [] { return slide::make_problem(10, assets::aimed_12094_txt, assets::sharp_12094_txt); }},
    BuiltIn{"84021", [] { return fit::make_problem(assets::aimed_84021_txt); }},
};

}  // namespace

Message built_in_ids() {
  Messages ids;
  for (const BuiltIn& one : kBuiltIn) ids.push_back(Message::of(one.id));
  ids.pop_back();
  return msg::those_or_the_last(Message::joined(ids, ", "), kBuiltIn.back().id);
}

bool is_built_in(std::string_view id) {
  return std::any_of(kBuiltIn.begin(), kBuiltIn.end(), [&](BuiltIn one) { return one.id == id; });
}

const Problem& problem_named(std::string_view id) {
  static std::mutex mutex;
  static std::map<std::string_view, Problem> made;
  const std::lock_guard lock(mutex);
  for (const BuiltIn& one : kBuiltIn) {
    if (one.id != id) continue;
    if (!made.contains(id)) made.emplace(one.id, one.make()).first->second.terms.id = id;
    return made.at(id);
  }
  throw Error(msg::unknown_problem(built_in_ids(), printable(id, 40)));
}

}  // namespace tessera::judge
