#include "judge/problems/problems.hpp"

#include <array>

#include "base/error.hpp"
#include "judge/problems/fit/problem.hpp"
#include "judge/problems/slide/problem.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {

namespace {

const Problem* find_problem(std::string_view id) {
  static const std::array kProblems = {
      slide::make_problem("12100", 5),
      slide::make_problem("12094", 10),
      fit::make_problem("84021"),
  };
  for (const std::unique_ptr<Problem>& problem : kProblems) {
    if (problem->terms().id == id) return problem.get();
  }
  return nullptr;
}

}  // namespace

bool is_built_in(std::string_view id) { return find_problem(id) != nullptr; }

const Problem& problem_named(std::string_view id) {
  if (const Problem* problem = find_problem(id)) return *problem;
  throw Error(msg::unknown_problem(printable(id, 40)));
}

}  // namespace tessera::judge
