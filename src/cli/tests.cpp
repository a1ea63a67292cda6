// tessera tests
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "judge/audit.hpp"
#include "judge/suite/suite.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {

int run_tests(const TestsFlags& flags) {
  const judge::Problem& problem = judge::Problem::named(flags.problem);
  const draw::Language language = choose_language(flags.language);
  if (flags.out.empty() == flags.audit.empty())
    throw InputError("tests takes --out DIR or --audit DIR, and not both");
  if (!flags.out.empty()) {
    const std::vector<judge::Test> suite = judge::make_suite(problem, flags.seed);
    judge::write_tests(problem, suite, flags.out);
    print(draw::say(language, {"Wrote {0} tests to {1}\n", "테스트 {0}개를 {1}에 저장했습니다.\n"},
                    suite.size(), printable(flags.out)));
    return kExitOk;
  }
  const judge::Audit audit =
      judge::audit(problem, judge::read_tests(problem, flags.audit, language), language);
  for (const std::string& finding : audit.findings) print(finding + '\n');
  print(audit.summary + '\n');
  return audit.findings.empty() ? kExitOk : kExitFailureFound;
}

}  // namespace tessera::cli
