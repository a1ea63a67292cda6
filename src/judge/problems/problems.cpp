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
#include "judge/problems/ready/all.hpp"
#include "judge/problems/ready/problem.hpp"
#include "judge/problems/slide/problem.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge {
namespace {

template <ready::Rules (*kRules)()>
Problem ready_problem() {
  return ready::make_problem(kRules());
}

constexpr std::string_view kBoj = "boj";
constexpr std::string_view kProgrammers = "programmers";

constexpr auto kBuiltIn = std::to_array<BuiltIn>({
    {"12100", kBoj,
     [] { return slide::make_problem(5, assets::aimed_12100_txt, assets::sharp_12100_txt); }, true},
    {"12094", kBoj,
     [] { return slide::make_problem(10, assets::aimed_12094_txt, assets::sharp_12094_txt); },
     true},
    {"84021", kProgrammers, [] { return fit::make_problem(assets::aimed_84021_txt); }, true},
    {"2206", kBoj, ready_problem<ready::wall_breaker_rules>},
    {"2573", kBoj, ready_problem<ready::iceberg_rules>},
    {"3190", kBoj, ready_problem<ready::snake_rules>},
    {"13460", kBoj, ready_problem<ready::marbles_rules>},
    {"14499", kBoj, ready_problem<ready::die_rules>},
    {"14500", kBoj, ready_problem<ready::tetromino_rules>},
    {"14502", kBoj, ready_problem<ready::laboratory_rules>},
    {"14503", kBoj, ready_problem<ready::vacuum_rules>},
    {"14890", kBoj, ready_problem<ready::ramps_rules>},
    {"14891", kBoj, ready_problem<ready::gears_rules>},
    {"15683", kBoj, ready_problem<ready::cameras_rules>},
    {"15684", kBoj, ready_problem<ready::ladder_rules>},
    {"15686", kBoj, ready_problem<ready::chicken_rules>},
    {"16234", kBoj, ready_problem<ready::population_rules>},
    {"16235", kBoj, ready_problem<ready::trees_rules>},
    {"16236", kBoj, ready_problem<ready::baby_shark_rules>},
    {"17142", kBoj, ready_problem<ready::viruses_rules>},
    {"17144", kBoj, ready_problem<ready::dust_rules>},
    {"19236", kBoj, ready_problem<ready::teen_shark_rules>},
    {"20056", kBoj, ready_problem<ready::fireballs_rules>},
    {"17679", kProgrammers, ready_problem<ready::blocks_rules>},
    {"60059", kProgrammers, ready_problem<ready::lock_rules>},
    {"60063", kProgrammers, ready_problem<ready::robot_rules>},
    {"67259", kProgrammers, ready_problem<ready::racetrack_rules>},
    {"81302", kProgrammers, ready_problem<ready::distancing_rules>},
    {"87694", kProgrammers, ready_problem<ready::outline_rules>},
});

}  // namespace

std::span<const BuiltIn> built_in_problems() { return kBuiltIn; }

const BuiltIn* find_built_in(std::string_view name) {
  for (const BuiltIn& one : kBuiltIn) {
    if (name == one.id || name == concat(one.judge, ':', one.id)) return &one;
  }
  return nullptr;
}

Messages limits_of(const Problem& problem) {
  Messages limits = problem.statement.limits;
  limits.push_back(msg::time_and_memory(static_cast<int>(1000 * problem.terms.seconds),
                                        problem.terms.memory_mib));
  return limits;
}

const Problem& problem_named(std::string_view name) {
  static std::mutex mutex;
  static std::map<const BuiltIn*, Problem> made;
  const BuiltIn* one = find_built_in(name);
  if (one == nullptr) throw Error(msg::unknown_problem(printable(name, 40)));
  const std::lock_guard lock(mutex);
  if (!made.contains(one)) made.emplace(one, one->make()).first->second.terms.id = one->id;
  return made.at(one);
}

}  // namespace tessera::judge
