// tessera tests
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "judge/core/audit.hpp"
#include "judge/problems/problems.hpp"
#include "judge/store/folder.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {

int run_tests(const TestsFlags& flags) {
  const judge::Problem& problem = judge::problem_named(flags.problem);
  if (flags.out.empty() == flags.audit.empty()) throw Error(msg::out_or_audit());
  if (!flags.out.empty()) {
    const std::vector<judge::Test> suite = problem.suite(flags.seed);
    judge::write_tests(problem, suite, flags.out);
    print(say(msg::wrote_tests(suite.size(), printable(flags.out))) + '\n');
    return kExitOk;
  }
  const judge::Audit audit = judge::audit(problem, judge::read_tests(problem, flags.audit));
  for (const Message& fault : audit.faults) print(say(fault) + '\n');
  for (const Message& goal : audit.unmet_goals) print(say(goal) + '\n');
  print(say(audit.summary) + '\n');
  return audit.faults.empty() ? kExitOk : kExitFailureFound;
}

}  // namespace tessera::cli
